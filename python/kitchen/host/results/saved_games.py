"""Lists and deletes saved games. Each save holds its outcome, so listing needs no replay."""

import contextlib
import datetime
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from kitchen.core import SaveError
from kitchen.core.outcome import Outcome
from kitchen.core.session import Session
from kitchen.core.text import name_key
from kitchen.core.types import Facts, is_bot
from kitchen.host.game_rules import AnyGameRules, Catalogue
from kitchen.storage import files, locks, saves, writing
from kitchen.storage.migrations import originals

_UNKNOWN_GAME = "This save is of a game that this version lacks. It may be from a newer version."


class Listing(NamedTuple):
    """A stored file, with its outcome or the reason that it has none."""

    path: Path
    # In seconds since 1970: when the game ended, or else when it was last played.
    date: float
    outcome: Outcome | None
    problem: str = ""


def rules_of(games: Catalogue, session: Session) -> AnyGameRules:
    if session.facts.game not in games:
        raise SaveError(_UNKNOWN_GAME)
    return games[session.facts.game]


def read_and_migrate(path: Path) -> Session:
    """Reads a save in the data folder, and upgrades an old format. The caller holds its lock."""
    session = saves.read(path)
    if saves.read_outcome(path) is None:
        originals.rewrite(path, session.native.to_json(), is_private=not session.native.is_over)
    return session


def _migrated_outcome(path: Path) -> Outcome:
    if locks.is_locked(path):
        return saves.read(path).outcome
    with locks.SaveLock(path):
        return read_and_migrate(path).outcome


def _listing(games: Catalogue, path: Path, *, may_migrate: bool) -> Listing:
    date = files.modified(path) / 1e9
    try:
        outcome = saves.read_outcome(path) or (_migrated_outcome(path) if may_migrate else None)
    except SaveError as error:
        return Listing(path, date, None, str(error).removeprefix(f"{path}: "))
    if outcome and outcome.game not in games:
        return Listing(path, date, None, _UNKNOWN_GAME)
    if outcome and outcome.finished:
        with contextlib.suppress(ValueError):
            date = datetime.datetime.fromisoformat(outcome.finished).timestamp()
    return Listing(path, date, outcome)


def last_campaign_played() -> int:
    """When a campaign's file last changed, as `files.modified` counts, or -1 if there is none."""
    return max(map(files.modified, saves.files_in("weeks")), default=-1)


def listings(games: Catalogue, folder: saves.Folder) -> Iterator[Listing]:
    """A folder's files, the newest first. An old one is migrated when it is reached."""
    found = [_listing(games, path, may_migrate=False) for path in saves.files_in(folder)]
    for listing in sorted(found, key=lambda listing: listing.date, reverse=True):
        is_old = not listing.outcome and not listing.problem
        yield _listing(games, listing.path, may_migrate=True) if is_old else listing


def in_order(listed: Iterable[Listing]) -> list[Outcome]:
    """The outcomes in order of finishing, without duplicates, and with one spelling per person.

    A game that was finished again from a copy keeps its first ending.
    """
    dated = (
        (one.outcome.finished or "", one.path.name, one.outcome) for one in listed if one.outcome
    )
    first_endings: dict[str, Outcome] = {}
    for *_, outcome in sorted(dated, key=lambda entry: entry[:2]):
        first_endings.setdefault(outcome.id, outcome)
    return with_one_spelling(first_endings.values())


def with_one_spelling(outcomes: Iterable[Outcome]) -> list[Outcome]:
    """Respells each name as it was first spelt. Matching names within one game stay distinct."""
    spellings: dict[str, str] = {}
    respelled = []
    for outcome in outcomes:
        keys = [*map(name_key, outcome.players)]
        players = tuple(
            name if is_bot(name) or keys.count(key) > 1 else spellings.setdefault(key, name)
            for name, key in zip(outcome.players, keys, strict=True)
        )
        respelled.append(msgspec.structs.replace(outcome, players=players))
    return respelled


def drill_bests(games: Catalogue) -> dict[tuple[str, int], int]:
    """The best score for each drill and edition."""
    bests: dict[tuple[str, int], int] = {}
    for outcome in filter(None, (listing.outcome for listing in listings(games, "drills"))):
        if drill := games[outcome.game].drill_of(outcome.house_rules):
            key = drill, outcome.edition
            bests[key] = max(bests.get(key, 0), outcome.points)
    return bests


def latest(games: Catalogue) -> tuple[Path, Facts] | None:
    """The unfinished game that was played last, of those that no other window is playing."""
    for path in saves.files_in("saves"):
        with contextlib.suppress(SaveError):
            if not locks.is_locked(path) and (facts := saves.read(path).facts).game in games:
                return path, facts
    return None


def delete(path: Path) -> None:
    """Deletes a save. Raises `SaveError` on failure, or if another window has it open."""
    with locks.SaveLock(path):
        try:
            writing.delete(path)
            originals.delete(path)
        except OSError as error:
            raise SaveError(f"Not deleted: {files.cause(error)}.") from None
