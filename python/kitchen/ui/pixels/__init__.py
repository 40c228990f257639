"""Pixel art: a canvas of half blocks, sprites, and what the scenes share."""
