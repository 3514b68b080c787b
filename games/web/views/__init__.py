"""What the screens share, and then a module or a folder for each game."""
