"""Loads the bots that a command line names as `py:FILE.py:NAME`. Nothing else runs a user's code."""

import contextlib
import functools
import hashlib
import importlib.machinery
import importlib.util
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from kitchen.api.game import Seat
from kitchen.core import KitchenError
from kitchen.core.session import Session
from kitchen.core.text import printable
from kitchen.core.types import SCRIPT
from kitchen.host.bots.user_bots import UserBot, UserBots, own_traceback
from kitchen.storage import files

# A title holds 24 characters, with room for a number.
_LONGEST_NAME = 20


# The folders of the bots that have been loaded, the latest first.
_folders: list[str] = []


def _import_from(folder: Path) -> None:
    """As for a script, the files beside a bot can be imported. No two loads share those modules."""
    for name, module in [*sys.modules.items()]:
        file, top = getattr(module, "__dict__", {}).get("__file__") or "", name.partition(".")[0]
        if any(
            file.startswith((f"{it}{os.sep}{top}.", f"{it}{os.sep}{top}{os.sep}"))
            for it in _folders
        ):
            del sys.modules[name]
    others = [entry for entry in sys.path if entry not in _folders]
    # A folder that Python already searches may hold libraries, which are left alone.
    _folders[:] = [it for it in dict.fromkeys([str(folder), *_folders]) if it not in others]
    sys.path[:] = [*others, *_folders]


class Source(NamedTuple):
    """A file of Python. It is read once, so that an edit can't change a run that is under way."""

    path: Path
    code: bytes

    def run(self) -> ModuleType:
        path, name = self.path, f"_kitchen_bot_{hashlib.sha256(bytes(self.path)).hexdigest()[:12]}"
        loader = importlib.machinery.SourceFileLoader(name, str(path))
        spec = importlib.machinery.ModuleSpec(name, loader, origin=str(path))
        spec.has_location = True
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        _import_from(path.resolve().parent)
        try:
            with contextlib.redirect_stdout(sys.stderr):
                exec(loader.source_to_code(self.code, str(path)), vars(module))
        except (Exception, SystemExit) as error:
            raise KitchenError(f"{path} failed as it was loaded.\n{own_traceback(error)}") from None
        return module


class Script(NamedTuple):
    # As the command line gave it.
    spec: str
    source: Source
    name: str


def _choose(bot: Callable[[Seat[Any]], object], known: Session, seat: int, reaction: int) -> object:
    return bot(Seat(known, seat, reaction))


@dataclass(frozen=True)
class Scripts:
    """A list of players, with the source of the users' bots among them."""

    # As a game's record names them.
    players: Sequence[str]
    by_player: Mapping[str, Script]

    def load(self) -> UserBots:
        """Runs each file, once however many bots it has."""
        bots, run = dict[str, UserBot](), functools.cache(Source.run)
        for player, (spec, source, name) in self.by_player.items():
            if not callable(bot := getattr(run(source), name, None)):
                raise KitchenError(f"{source.path} has no function or other callable named {name}.")
            bots[player] = UserBot(spec, functools.partial(_choose, bot))
        return bots


def _script(spec: str) -> Script:
    file, _, name = spec.removeprefix("py:").rpartition(":")
    if not file or not name.isidentifier():
        raise KitchenError(f"Write a bot of your own as py:FILE.py:NAME, not {spec!r}.")
    path = Path(os.path.expanduser(file))  # noqa: PTH111 (pathlib's raises for an unknown user)
    try:
        if not path.is_file():
            raise KitchenError(f"{path}: There is no such file.")
        return Script(spec, Source(path, path.read_bytes()), name)
    except OSError as error:
        raise KitchenError(f"{path} can't be read: {files.cause(error)}.") from None


def read(players: Sequence[str]) -> Scripts:
    """Reads each `py:` bot's file, and runs none."""
    scripts: dict[str, Script] = {}
    names: dict[str, str] = {}
    for spec in dict.fromkeys(player for player in players if player.startswith("py:")):
        script = _script(spec)
        player = printable(f"{SCRIPT}{script.name[:_LONGEST_NAME]}")
        names[spec] = f"{player}-{len(names) + 1}" if player in scripts else player
        scripts[names[spec]] = script
    return Scripts([names.get(player, player) for player in players], scripts)


def load(players: Sequence[str]) -> tuple[list[str], UserBots]:
    """Loads each `py:` bot. Returns the player names for the record, and the bots by name."""
    scripts = read(players)
    return [*scripts.players], scripts.load()
