"""Registers `kitchen_takeout` and `kitchen_point_chef` with OpenSpiel. It needs the `openspiel` extra."""

try:
    import pyspiel

    from kitchen.api.open_spiel.game import GAMES, game_type
    from kitchen.api.open_spiel.search import search_bot
except ImportError as error:
    raise ImportError(
        'kitchen.openspiel needs its extra: pip install ".[openspiel]" in a clone.'
    ) from error

__all__ = ["search_bot"]

for _name, _game in GAMES.items():
    pyspiel.register_game(game_type(_name), _game)
