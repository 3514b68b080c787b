"""Snakes and Ladders: one engine, and the Kota and Party editions."""
