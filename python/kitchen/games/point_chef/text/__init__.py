"""Point Chef in words and lines, which need no pixel art."""
