"""Takeout in pixel art."""
