"""Takeout, by Meg Stivison."""
