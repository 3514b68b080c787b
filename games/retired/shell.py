"""Retired names of what the games share."""
