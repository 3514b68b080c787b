"""Finds the slips in an owner's edits, and names the file, the value and what is allowed."""
