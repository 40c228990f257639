"""Turns a terminal's bytes into key and mouse events."""
