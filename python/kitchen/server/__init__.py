"""Runs a room on the event loop, with one Textual app for each guest."""
