"""Loads the bots that a command line names as `py:FILE.py:NAME`. Nothing else runs a user's code."""

import contextlib
import functools
import importlib.machinery
import importlib.util
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from kitchen.api.game import Seat
from kitchen.core import KitchenError
from kitchen.core.session import Session
from kitchen.core.text import printable
from kitchen.core.types import SCRIPT
from kitchen.host.bots.user_bots import UserBot, UserBots, own_traceback

# A title holds 24 characters, with room for a number.
_LONGEST_NAME = 20


def _run(path: Path, name: str) -> ModuleType:
    if not path.is_file():
        raise KitchenError(f"{path}: There is no such file.")
    loader = importlib.machinery.SourceFileLoader(name, str(path))
    spec = importlib.machinery.ModuleSpec(name, loader, origin=str(path))
    spec.has_location = True
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # As for a script, the files beside it can be imported.
    sys.path.append(str(path.resolve().parent))
    try:
        with contextlib.redirect_stdout(sys.stderr):
            # Compile from source, since cached bytecode can miss an edit within the same second.
            exec(loader.source_to_code(path.read_bytes(), str(path)), vars(module))
    except (Exception, SystemExit) as error:
        raise KitchenError(f"{path} failed as it was loaded.\n{own_traceback(error)}") from None
    return module


def _choose(bot: Callable[[Seat[Any]], object], known: Session, seat: int, reaction: int) -> object:
    return bot(Seat(known, seat, reaction))


def load(players: Sequence[str]) -> tuple[list[str], UserBots]:
    """Loads each `py:` bot. Returns the player names for the record, and the bots by name."""
    modules: dict[Path, ModuleType] = {}
    scripts: dict[str, UserBot] = {}
    names: dict[str, str] = {}
    for spec in dict.fromkeys(player for player in players if player.startswith("py:")):
        file, _, name = spec.removeprefix("py:").rpartition(":")
        if not file or not name.isidentifier():
            raise KitchenError(f"Write a bot of your own as py:FILE.py:NAME, not {spec!r}.")
        path = Path(file).expanduser()
        if path not in modules:
            modules[path] = _run(path, f"_kitchen_bot_{len(sys.modules)}")
        if not callable(bot := getattr(modules[path], name, None)):
            raise KitchenError(f"{path} has no function or other callable named {name}.")
        player = printable(f"{SCRIPT}{name[:_LONGEST_NAME]}")
        names[spec] = f"{player}-{len(names) + 1}" if player in scripts else player
        scripts[names[spec]] = UserBot(spec, functools.partial(_choose, bot))
    return [names.get(player, player) for player in players], scripts
