"""A week's file: its rules, its choices, and each day's shift as an ordinary save."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from kitchen.core import KitchenError, SaveError
from kitchen.core.session import Session
from kitchen.games.dinner_rush.second.codec import CODEC
from kitchen.games.dinner_rush.week import pack
from kitchen.games.dinner_rush.week.state import Week
from kitchen.storage import files, saves

FORMAT, VERSION = "kitchen-week", 1
_Days = Annotated[int, msgspec.Meta(ge=0, le=pack.MOST_DAYS)]
_Text = Annotated[str, msgspec.Meta(max_length=60)]


class Brief(msgspec.Struct):
    """What the lists show. It is only a copy of what the rest of the file comes to."""

    pack_name: _Text = ""
    grade_name: _Text = ""
    ending: Literal["", "won", "lost"] = ""
    days_paid: _Days = 0
    days: _Days = 0
    cents: Annotated[int, msgspec.Meta(ge=-(10**12), le=10**12)] = 0


class Heading(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    seed: int
    grade: Annotated[int, msgspec.Meta(ge=1, le=pack.MOST_GRADES)]
    # The date of a daily week.
    daily: _Text = ""
    # As they sat on the latest day.
    crew: Annotated[list[_Text], msgspec.Meta(min_length=2, max_length=4)]
    assists: dict[str, str] = {}
    rotates: bool = True
    brief: Brief = msgspec.field(default_factory=Brief)


class Record(Heading, kw_only=True):
    rules: pack.Rules
    # Each card's name as it was chosen, and "" for each time that the crew left the shop.
    choices: list[str] = []
    shifts: list[msgspec.Raw] = []


class _Mark(msgspec.Struct):
    format: str = ""
    version: int = 0


def takings_of(session: Session) -> int:
    """A shift that is lost earns nothing."""
    return CODEC.view(session, "public").cents if session.native.winners else 0


def _replayed(record: Record) -> tuple[Week, list[Session]]:
    pack.check(record.rules)
    if record.grade > len(record.rules.pack.grade):
        raise SaveError("It has no such grade.")
    week, shifts = (
        Week(record.rules, record.seed, record.grade),
        [Session.load(bytes(it).decode()) for it in record.shifts],
    )
    unplayed = iter(shifts)
    for name in record.choices:
        if not week.choose(name):
            raise SaveError("Its choices don't fit its days.")
        if week.phase == "service" and (shift := next(unplayed, None)):
            if shift.native.setup.pack != week.shift():
                raise SaveError("A shift is not the one that its day calls for.")
            if shift.native.is_over:
                week.close_day(takings_of(shift))
    if next(unplayed, None):
        raise SaveError("It has more shifts than days.")
    return week, shifts


def _text(path: Path) -> str:
    text = files.decode(files.read_bytes(path, saves.MAX_BYTES, SaveError), errors="replace")
    try:
        mark = msgspec.json.decode(text, type=_Mark)
    except (msgspec.DecodeError, RecursionError):
        raise SaveError(f"{path}: This week is cut short or damaged.") from None
    if mark.format != FORMAT:
        raise SaveError(f"{path}: This is not a saved week.")
    if mark.version > VERSION:
        raise SaveError(f"{path}: This week is from a newer version. Update kitchen-tui.")
    return text


def read(path: Path) -> tuple[Record, Week, list[Session]]:
    text = _text(path)
    try:
        record = msgspec.json.decode(text, type=Record)
        return record, *_replayed(record)
    except (KitchenError, msgspec.DecodeError) as error:
        raise SaveError(f"{path}: This week is damaged. {error}") from None


def headings() -> Iterator[tuple[Path, Heading | str]]:
    """Every stored week, the newest first, or why it can't be read."""
    for path, _ in saves.files_in("weeks"):
        try:
            yield path, msgspec.json.decode(_text(path), type=Heading)
        except SaveError as error:
            yield path, str(error)
        except msgspec.DecodeError as error:
            yield path, f"{path}: This week is damaged. {error}"
