"""The screens before a game: the menu, the lobby, the lists and the settings."""
