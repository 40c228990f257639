"""A week at the restaurant: our own campaign of five short shifts, for the second edition."""
