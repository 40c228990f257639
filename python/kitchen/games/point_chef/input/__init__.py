"""From a player's keys and clicks to a move."""
