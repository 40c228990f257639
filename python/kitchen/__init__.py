"""Three restaurant tabletop games. The names here are the whole public API."""

from typing import TYPE_CHECKING

from kitchen.core import VERSION as __version__  # noqa: N811
from kitchen.core import Action, IllegalActionError, KitchenError, PackError, SaveError

if TYPE_CHECKING:
    from kitchen.api.bots import bot
    from kitchen.api.game import Game, Seat, load, new_game
else:

    def __getattr__(name: str) -> object:
        """Imports the API on first use, so that the command's menu shows sooner."""
        if name not in __all__:
            raise AttributeError(f"module 'kitchen' has no attribute {name!r}")
        from kitchen.api import bots, game

        return bots.bot if name == "bot" else getattr(game, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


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
