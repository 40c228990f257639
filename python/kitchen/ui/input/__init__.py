"""From the bytes that a terminal sends to the keys that a player meant."""
