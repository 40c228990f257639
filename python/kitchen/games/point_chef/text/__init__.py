"""Point Chef's wording and text-only drawing."""
