"""Saved games, each in a file of its own."""

import contextlib
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, get_args

from kitchen.core import SaveError, outcome
from kitchen.core.outcome import Outcome
from kitchen.core.session import Session
from kitchen.storage import files, locks, user_files, writing

MAX_BYTES = 32 * 1024 * 1024
SUFFIXES = (".json", ".save", ".sav")
_MARK = b'{"format":"kitchen-save"'
# The suffix of an empty file beside an unfinished save, which says that its game has since ended.
_FINISHED = ".finished"

Folder = Literal["saves", "finished", "drills", "weeks", "faults"]


def read_text(path: Path) -> str:
    return files.read_stored(path, MAX_BYTES, SaveError)


def read(path: Path) -> Session:
    text = read_text(path)
    try:
        return Session.load(text, files.modified(path))
    except SaveError as error:
        raise SaveError(f"{path}: {error}") from None


def read_outcome(path: Path) -> Outcome | None:
    """Reads a save's outcome without replaying it. A save in an earlier format has none."""
    return outcome.of_save(read_text(path))


def storer(session: Session) -> Callable[[Path], None]:
    """Returns a function that writes the game as it is now, and that any thread can call.

    An unfinished save is private, since its seed reveals the hidden cards.
    """
    native = session.native
    return partial(writing.store, text=native.to_json(), is_private=not native.is_over)


def store(session: Session, path: Path) -> None:
    storer(session)(path)


def finish(path: Path, store: Callable[[Path], None]) -> Path:
    """Stores a game among the finished ones, and gives its new path.

    Another program may have its unfinished save open. A mark then hides that until it can be swept.
    """
    finished = files.home() / "finished" / path.name
    try:
        store(finished)
    except OSError:
        store(path)
        raise
    if path != finished and path.exists():
        path.with_suffix(_FINISHED).touch()
        _remove_marked(path)
    return finished


def _remove_marked(path: Path) -> None:
    with contextlib.suppress(OSError):
        writing.delete(path)
        writing.delete(path.with_suffix(_FINISHED))


def write(session: Session, path: Path) -> None:
    """Saves to a path that the user chose. Any file there that is not a save is backed up first."""
    text, is_private = session.native.to_json(), not session.native.is_over
    user_files.write(
        path, text, SaveError, lambda old: old.startswith(_MARK), is_private=is_private
    )


def fresh_path(folder: Folder, prefix: str) -> Path:
    name = f"{prefix}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.json"
    return files.home() / folder / name


def is_in(folder: Folder, path: Path) -> bool:
    return Path(os.path.realpath(path)).parent == Path(os.path.realpath(files.home() / folder))


def files_in(folder: Folder) -> list[Path]:
    """The JSON files in a data folder, most recently changed first."""
    paths: list[Path] = []
    with contextlib.suppress(OSError):
        place = files.home() / folder
        ended = {mark.stem for mark in place.glob(f"*{_FINISHED}")}
        paths += (path for path in place.glob("*.json") if path.stem not in ended)
    return sorted(paths, key=lambda path: (files.modified(path), path.name), reverse=True)


def sweep() -> None:
    """Removes what killed processes left behind, and the saves of games that have since ended."""
    home = files.home()
    for folder in (home, files.home(config=True), *(home / name for name in get_args(Folder))):
        writing.sweep(folder)
    with contextlib.suppress(OSError):
        for mark in (home / "saves").glob(f"*{_FINISHED}"):
            _remove_marked(mark.with_suffix(".json"))
    locks.sweep()
