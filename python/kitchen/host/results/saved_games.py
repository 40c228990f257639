"""The stored games in brief. An index holds each outcome, so a save is replayed only once."""

import contextlib
import os
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from kitchen.core import VERSION, KitchenError, SaveError
from kitchen.core.outcome import Outcome
from kitchen.core.session import Session
from kitchen.core.types import Facts
from kitchen.host.game_rules import GameRules
from kitchen.storage import files, locks, saves, writing

Books = Mapping[str, GameRules[Any, Any, Any]]
B = TypeVar("B", bound=GameRules[Any, Any, Any])
MAX_INDEX_BYTES = 256 * 1024 * 1024


class Listing(NamedTuple):
    """A file on a shelf, with its outcome or the reason that it has none."""

    path: Path
    modified: float
    outcome: Outcome | None
    problem: str = ""


# By the file's name: its size and time of change, and its outcome.
_Index = dict[str, tuple[int, int, Outcome]]


class _IndexFile(msgspec.Struct):
    """It is only a copy, so one that is damaged, edited or from another release is made again."""

    version: str
    checksum: int
    games: msgspec.Raw


def book_of(books: Mapping[str, B], session: Session) -> B:
    return books[session.facts.game].played_with(session.facts.rules)


def _read_index(path: Path) -> _Index:
    with contextlib.suppress(KitchenError, msgspec.DecodeError, UnicodeError, RecursionError):
        data = files.read_bytes(path, MAX_INDEX_BYTES, KitchenError)
        stored = msgspec.json.decode(data, type=_IndexFile)
        if (stored.version, stored.checksum) == (VERSION, zlib.crc32(stored.games)):
            return msgspec.json.decode(stored.games, type=_Index)
    return {}


def _write_index(path: Path, index: _Index) -> None:
    with contextlib.suppress(OSError, UnicodeError):
        games = msgspec.json.encode(index)
        stored = _IndexFile(VERSION, zlib.crc32(games), msgspec.Raw(games))
        writing.store(path, msgspec.json.encode(stored).decode())


def _listing(books: Books, path: Path, file: os.stat_result, index: _Index) -> Listing:
    stamp, known = (file.st_size, file.st_mtime_ns), index.get(path.name)
    if not known or known[:2] != stamp or known[2].game not in books:
        try:
            session = saves.read(path)
        except SaveError as error:
            return Listing(path, file.st_mtime, None, str(error).removeprefix(f"{path}: "))
        known = index[path.name] = (*stamp, book_of(books, session).outcome(session))
    return Listing(path, file.st_mtime, known[2])


def listings(books: Books, shelf: saves.Folder) -> Iterator[Listing]:
    """A shelf's files, the newest first, each read only when it is reached."""
    path, files_in = files.home() / "index" / f"{shelf}.json", saves.files_in(shelf)
    old = _read_index(path)
    names = {save.name for save, _ in files_in}
    index = {name: game for name, game in old.items() if name in names}
    try:
        yield from (_listing(books, save, file, index) for save, file in files_in)
    finally:
        if index != old:
            _write_index(path, index)


def outcomes(books: Books, shelf: saves.Folder) -> Iterator[Outcome]:
    return (listing.outcome for listing in listings(books, shelf) if listing.outcome)


def drill_bests(books: Books) -> dict[str, int]:
    ranked = sorted(outcomes(books, "drills"), key=lambda outcome: outcome.score.points)
    return {outcome.drill: outcome.score.points for outcome in ranked if outcome.drill}


def latest() -> tuple[Path, Facts] | None:
    """The unfinished game that was played last, of those that no other window is playing."""
    for path, _ in saves.files_in("saves"):
        with contextlib.suppress(SaveError):
            if not locks.is_locked(path):
                return path, saves.read(path).facts
    return None


def delete(path: Path) -> None:
    """Raises `SaveError` if it can't, or if another window is playing the game."""
    claim = locks.SaveLock(path)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"Not deleted: {files.cause(error)}.") from None
    finally:
        claim.release()
