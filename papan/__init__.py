"""Builds and serves the site. The `papan` command is public; these modules are not."""
