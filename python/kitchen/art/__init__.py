"""Sprites and their files, used by both the screens and the printable pages."""
