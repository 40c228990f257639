"""Screens. One that shows a game holds a seat, and nothing else of it."""
