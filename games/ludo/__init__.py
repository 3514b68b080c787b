"""Royal Ludo."""
