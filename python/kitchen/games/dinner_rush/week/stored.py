"""Reads and migrates the weeks stored in the data folder."""

from pathlib import Path

from kitchen.core import SaveError, Week
from kitchen.core.session import Session
from kitchen.games.dinner_rush.week.types import WeekView, view_of
from kitchen.storage import files, locks, saves
from kitchen.storage.migrations import originals


def read(path: Path) -> Week:
    text = saves.read_text(path)
    try:
        return Week.load(text, files.modified(path))
    except SaveError as error:
        raise SaveError(f"{path}: {error}") from None


def read_and_migrate(path: Path) -> Week:
    """Reads a week, and rewrites its file if the format is old. The caller must hold its lock."""
    week = read(path)
    if week.is_migrated:
        originals.rewrite(path, week.to_json(), is_private=True)
    return week


def shifts_of(path: Path, week: Week) -> list[Session]:
    try:
        return [*map(Session.load, week.shifts())]
    except SaveError as error:
        raise SaveError(f"{path}: A shift of this week can't be opened. {error}") from None


def _view(path: Path) -> WeekView | str:
    try:
        week = read(path)
        if week.is_migrated and not locks.is_locked(path):
            with locks.SaveLock(path):
                week = read_and_migrate(path)
    except SaveError as error:
        return str(error)
    return view_of(week)


def views() -> list[tuple[Path, WeekView | str]]:
    """Every stored week, most recently played first. An unreadable one gives its error instead."""
    found = [(path, _view(path)) for path in saves.files_in("weeks")]
    return sorted(
        found, key=lambda one: "" if isinstance(one[1], str) else one[1].played, reverse=True
    )
