"""The kitchen in pixel art."""
