"""Saved games. Each has a file of its own, so no two copies of the program share one."""

import contextlib
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from kitchen import files
from kitchen.engine import SaveError, Session

MAX_BYTES = 32 * 1024 * 1024

Shelf = Literal["saves", "finished", "drills"]


def read(path: Path) -> Session:
    # A cut can fall inside a character, and the core tells what is wrong better than a codec.
    text = files.decode(files.read_bytes(path, MAX_BYTES, SaveError), errors="replace")
    try:
        return Session.load(text)
    except SaveError as error:
        raise SaveError(f"{path}: {error}") from None


def write(session: Session, path: Path) -> None:
    try:
        files.write_text(path, session.core.to_json())
    except OSError as error:
        raise SaveError(f"{path}: Can't write it: {files.cause(error)}.") from None


def _fresh_name(game: str) -> str:
    return f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.json"


class Autosave:
    """The file that one game in progress is kept in."""

    def __init__(self, game: str, resumed: Path | None = None, shelf: Shelf = "saves") -> None:
        self.path = files.home() / shelf / _fresh_name(game)
        if resumed and resumed.resolve().parent == self.path.parent.resolve():
            # A new name claims it. Another copy that is still playing it goes on under the old.
            with contextlib.suppress(OSError):
                resumed.rename(self.path)

    def write(self, session: Session, *, final: bool = False) -> str | None:
        """Saves, and gives a warning if it could not. A `final` game joins the finished ones."""
        try:
            files.store(self.path, session.core.to_json())
            if final:
                shelf = files.home() / "finished"
                shelf.mkdir(exist_ok=True)
                self.path = self.path.replace(shelf / self.path.name)
        except OSError as error:
            return f"Not saved: {files.cause(error)}. Play goes on."
        return None


@dataclass(frozen=True)
class Saved:
    """A file on a shelf, with its game or the reason that it has none."""

    path: Path
    modified: float
    session: Session | None
    problem: str = ""


def shelved(shelf: Shelf, prefix: str = "") -> Iterator[Saved]:
    """A shelf's files, the newest first, each read only when it is reached."""
    dated = []
    with contextlib.suppress(OSError):
        for path in (files.home() / shelf).glob(f"{prefix}*.json"):
            with contextlib.suppress(OSError):
                dated.append((path.stat().st_mtime, path))
    for modified, path in sorted(dated, reverse=True):
        try:
            yield Saved(path, modified, read(path))
        except SaveError as error:
            yield Saved(path, modified, None, str(error).removeprefix(f"{path}: "))


def latest() -> tuple[Path, Session] | None:
    """The unfinished game that was played last."""
    return next(((save.path, save.session) for save in shelved("saves") if save.session), None)
