"""Starts the app in the terminal."""

import gc
import io
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from kitchen.core import KitchenError
from kitchen.core.text import printable
from kitchen.games import CATALOGUE

if TYPE_CHECKING:
    from kitchen.ui.app.kitchen_app import KitchenApp
    from kitchen.ui.app.local_games import LocalGames

Opening = Callable[["LocalGames"], None]


def has_terminal() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


class _NoKeyboard(io.TextIOBase):
    """Takes the place of standard input, where a user's bot would wait and steal the keys."""

    def read(self, size: int | None = -1) -> NoReturn:
        raise OSError(
            "A bot can't read the keyboard while the game is on screen. To debug it, use 'simulate'."
        )

    readline = read


def _report(error: BaseException) -> None:
    """Prints the whole of the error that ended the app, now that the terminal is back."""
    import traceback

    if isinstance(error, KitchenError):
        text = f"kitchen-tui: {error}"
    else:
        text = "".join(traceback.format_exception(error))
    print(*map(printable, text.splitlines()), sep="\n", file=sys.stderr)


def make_app(opening: Opening | None = None, **options: Any) -> "KitchenApp":
    from kitchen.server.hosting import AppHosting
    from kitchen.ui import game_ui
    from kitchen.ui.app.kitchen_app import KitchenApp

    return KitchenApp(game_ui.load(CATALOGUE), AppHosting, opening, **options)


def run_app(opening: Opening | None = None, *, force_ascii: bool = False) -> NoReturn:
    if not has_terminal():
        raise KitchenError(
            "This needs a terminal. For pipes, use 'play GAME --plain' or 'simulate'."
        )
    # Imports make no garbage, and searching them for it slows the start and then every frame.
    gc.disable()
    app = make_app(opening, force_ascii=force_ascii)
    gc.freeze()
    gc.enable()
    # The app itself reads `sys.__stdin__`.
    sys.stdin = _NoKeyboard()
    app.run()
    if app.error:
        _report(app.error)
    sys.exit(app.return_code)
