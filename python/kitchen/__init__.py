"""Three restaurant tabletop games. The names here are the whole public API."""

from kitchen._api import Game, load, new_game
from kitchen.core import VERSION as __version__  # noqa: N811
from kitchen.core import Action, IllegalActionError, KitchenError, PackError, SaveError

__all__ = [
    "Action",
    "Game",
    "IllegalActionError",
    "KitchenError",
    "PackError",
    "SaveError",
    "__version__",
    "load",
    "new_game",
]
