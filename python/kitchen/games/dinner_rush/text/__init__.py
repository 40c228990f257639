"""Dinner Rush's wording and text-only drawing. Each role has a pane of its own."""
