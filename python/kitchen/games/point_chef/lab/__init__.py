"""Point Chef in the lab."""
