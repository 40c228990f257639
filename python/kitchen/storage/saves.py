"""Saved games, each in a file of its own."""

import contextlib
import os
import time
from pathlib import Path
from typing import Literal, get_args

from kitchen.core import SaveError, outcome
from kitchen.core.outcome import Outcome
from kitchen.core.session import Session
from kitchen.storage import files, locks, user_files, writing

MAX_BYTES = 32 * 1024 * 1024
SUFFIXES = (".json", ".save", ".sav")
_MARK = b'{"format":"kitchen-save"'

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
    """The game in brief, with no replay. A save of an earlier format has none."""
    return outcome.of_save(read_text(path))


def store(session: Session, path: Path) -> None:
    """An unfinished game's seed gives its hidden cards away, so only its owner may read it."""
    writing.store(path, session.native.to_json(), is_private=not session.native.is_over)


def write(session: Session, path: Path) -> None:
    """Saves a program's game. It replaces an earlier save, and keeps a copy of anything else."""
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
    """The one that was changed last comes first."""
    paths: list[Path] = []
    with contextlib.suppress(OSError):
        paths += (files.home() / folder).glob("*.json")
    return sorted(paths, key=lambda path: (files.modified(path), path.name), reverse=True)


def sweep() -> None:
    """Removes what killed processes left behind."""
    home = files.home()
    for folder in (home, files.home(config=True), *(home / name for name in get_args(Folder))):
        writing.sweep(folder)
    locks.sweep()
