"""Three restaurant tabletop games. The names here are the whole public API."""

from kitchen.api.bots import bot
from kitchen.api.game import Game, Seat, load, new_game
from kitchen.core import VERSION as __version__  # noqa: N811
from kitchen.core import Action, IllegalActionError, KitchenError, PackError, SaveError

__all__ = [
    "Action",
    "Game",
    "IllegalActionError",
    "KitchenError",
    "PackError",
    "SaveError",
    "Seat",
    "__version__",
    "bot",
    "load",
    "new_game",
]
