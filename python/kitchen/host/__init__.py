"""Runs a table, and knows no Textual: seats, the clock, bots, undo and autosave."""
