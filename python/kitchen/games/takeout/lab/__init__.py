"""Takeout in the lab."""
