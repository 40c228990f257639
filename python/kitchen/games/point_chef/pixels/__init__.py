"""Point Chef in pixel art."""
