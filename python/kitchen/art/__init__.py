"""Sprites and their files, for the screens and the printer alike."""
