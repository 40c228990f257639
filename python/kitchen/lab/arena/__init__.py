"""A round robin between bots, and their ratings."""
