"""Starts the app in the terminal."""

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from kitchen import console
from kitchen.core import KitchenError
from kitchen.core.text import printable
from kitchen.games import CATALOGUE
from kitchen.host.bots.user_bots import NoKeyboard

if TYPE_CHECKING:
    from kitchen.ui.app.kitchen_app import KitchenApp
    from kitchen.ui.app.local_games import LocalGames

Opening = Callable[["LocalGames"], None]


def has_terminal() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(map(console.is_terminal, streams)) and os.environ.get("TERM") != "dumb"


def _report(error: BaseException) -> None:
    """Prints the error that ended the app, once the terminal has been restored."""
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


def _resume_collecting() -> None:
    gc.freeze()
    gc.enable()


def run_app(opening: Opening | None = None, *, force_ascii: bool = False) -> NoReturn:
    if not has_terminal():
        raise KitchenError(
            "This needs a terminal. For pipes, use 'play GAME --plain' or 'simulate'."
        )
    if not console.turn_on_escape_codes(sys.stdout):
        raise KitchenError(
            "This console can't draw the game. Use Windows Terminal, or turn off "
            "'Use legacy console' in the window's properties."
        )
    # What is made before the first frame lives for ever, so the garbage collector need not scan it.
    gc.disable()
    app = make_app(opening, force_ascii=force_ascii)
    app.call_after_refresh(_resume_collecting)
    # The app itself reads `sys.__stdin__`.
    sys.stdin = NoKeyboard()
    app.run()
    if app.error:
        _report(app.error)
    sys.exit(app.return_code)
