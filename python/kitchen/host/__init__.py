"""Runs a game without any UI code: seats, the clock, bots, undo and autosave."""
