"""Retired names of Snakes and Ladders."""
