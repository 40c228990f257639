"""The screens around the games: menu, lobby, settings, results and replays."""
