"""Retired names of Royal Ludo."""
