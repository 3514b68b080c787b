"""Builds and serves the site. The wheel holds the command and the server, and both stay stable."""
