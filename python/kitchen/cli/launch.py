"""Starts the app in the terminal."""

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NoReturn

from kitchen.core import KitchenError
from kitchen.games import CATALOGUE

if TYPE_CHECKING:
    from kitchen.ui.app import KitchenApp

Opening = Callable[["KitchenApp"], None]


def has_terminal() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(it and it.isatty() for it in streams) and os.environ.get("TERM") != "dumb"


def run_app(opening: Opening | None = None, *, force_ascii: bool = False) -> NoReturn:
    if not has_terminal():
        raise KitchenError(
            "This needs a terminal. For pipes, use 'play GAME --plain' or 'simulate'."
        )
    # Imports make no garbage, and searching them for it slows the start and then every frame.
    gc.disable()
    from kitchen.ui.app import KitchenApp

    gc.freeze()
    gc.enable()
    app = KitchenApp(CATALOGUE, opening, force_ascii=force_ascii)
    app.run()
    sys.exit(app.return_code)
