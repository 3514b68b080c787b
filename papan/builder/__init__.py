"""Builds the tuned site from the checkout and the locked npm packages."""
