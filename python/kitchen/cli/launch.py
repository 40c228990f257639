"""Starts the app in the terminal."""

import gc
import importlib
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


def _import_asyncio_without_tls() -> None:
    """asyncio loads OpenSSL if it can, which costs 3 MB and 10 ms. The app has no use for it."""
    if "ssl" not in sys.modules:
        sys.modules["ssl"] = None  # type: ignore[assignment]
        try:
            importlib.import_module("asyncio")
        finally:
            del sys.modules["ssl"]


def run_app(opening: Opening | None = None, *, force_ascii: bool = False) -> NoReturn:
    if not has_terminal():
        raise KitchenError(
            "This needs a terminal. For pipes, use 'play GAME --plain' or 'simulate'."
        )
    # Imports make no garbage, and searching them for it slows the start and then every frame.
    gc.disable()
    _import_asyncio_without_tls()
    from kitchen.ui.app import KitchenApp

    gc.freeze()
    gc.enable()
    app = KitchenApp(CATALOGUE, opening, force_ascii=force_ascii)
    app.run()
    sys.exit(app.return_code)
