"""Saved games, each in a file of its own, on a shelf."""

import contextlib
import os
import time
from pathlib import Path
from typing import Literal, get_args

from kitchen.core import SaveError
from kitchen.core.session import Session
from kitchen.storage import files, locks, user_files, writing

MAX_BYTES = 32 * 1024 * 1024
SUFFIXES = (".json", ".save", ".sav")
_MARK = b'{"format":"kitchen-save"'

Folder = Literal["saves", "finished", "drills", "weeks", "faults"]


def read(path: Path) -> Session:
    # A cut can fall inside a character, and the core tells what is wrong better than a codec.
    text = files.decode(files.read_bytes(path, MAX_BYTES, SaveError), errors="replace")
    try:
        return Session.load(text)
    except SaveError as error:
        raise SaveError(f"{path}: {error}") from None


def write(session: Session, path: Path) -> None:
    """Saves a program's game. It replaces an earlier save, and keeps a copy of anything else."""
    user_files.write(path, session.native.to_json(), SaveError, lambda old: old.startswith(_MARK))


def fresh_path(shelf: Folder, prefix: str) -> Path:
    name = f"{prefix}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.json"
    return files.home() / shelf / name


def is_on(shelf: Folder, path: Path) -> bool:
    return Path(os.path.realpath(path)).parent == Path(os.path.realpath(files.home() / shelf))


def files_in(shelf: Folder) -> list[tuple[Path, os.stat_result]]:
    """A shelf's files, the newest first."""
    found = []
    with contextlib.suppress(OSError):
        for path in (files.home() / shelf).glob("*.json"):
            with contextlib.suppress(OSError):
                found.append((path, path.stat()))
    return sorted(found, key=lambda file: (file[1].st_mtime_ns, file[0].name), reverse=True)


def sweep() -> None:
    """Removes what killed processes left behind."""
    home = files.home()
    for folder in (home, files.home(config=True), *(home / shelf for shelf in get_args(Folder))):
        writing.sweep(folder, is_ours=True)
    locks.sweep()
