"""Dinner Rush in words and lines, which need no pixel art. Each role has a pane of its own."""
