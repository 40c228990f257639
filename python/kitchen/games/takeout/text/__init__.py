"""Takeout's wording and text-only drawing."""
