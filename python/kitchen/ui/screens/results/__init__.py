"""The screens after a game: its result and its review."""
