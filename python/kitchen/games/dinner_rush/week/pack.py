"""A week's pack: its days, grades, complications and upgrades."""

import functools
import json
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from kitchen.core import KitchenError, PackError, setups
from kitchen.core.text import printable
from kitchen.core.types import Frozen
from kitchen.games.dinner_rush.view import Role
from kitchen.storage import files, packs, settings
from kitchen.storage.packs import lost_letters

GAME, KIND, FORMAT = "dinner-rush", "dinner-rush-week", 1
BUILT_IN = Path(__file__).with_name("week.toml")
MAX_BYTES = 64 * 1024
MOST_DAYS, MOST_GRADES = 7, 12
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=24)]
Dollars = Annotated[int, msgspec.Meta(ge=0, le=9999)]
_KEYWORDS = ("game", "role", "lasts")


class Card(Frozen, frozen=True):
    name: Name
    role: Role
    effects: dict[str, int]
    about: Annotated[str, msgspec.Meta(max_length=120)] = ""


class Complication(Card, frozen=True):
    # In percent, on top of each day's takings.
    pays: Annotated[int, msgspec.Meta(ge=0, le=200)] = 0
    lasts: Literal["day", "week"] = "day"


class Upgrade(Card, frozen=True):
    price: Dollars = 0


class Day(Frozen, frozen=True):
    name: Name
    menu: str
    rent: Dollars


class Grade(Frozen, frozen=True):
    name: Name
    rent: Annotated[int, msgspec.Meta(ge=1, le=1000)] = 100
    rules: dict[str, str] = msgspec.field(default_factory=dict)


class WeekPack(Frozen, frozen=True):
    game: Literal["dinner-rush-week"]
    day: Annotated[tuple[Day, ...], msgspec.Meta(min_length=1, max_length=MOST_DAYS)]
    grade: Annotated[tuple[Grade, ...], msgspec.Meta(min_length=1, max_length=MOST_GRADES)]
    complication: Annotated[tuple[Complication, ...], msgspec.Meta(max_length=60)]
    upgrade: Annotated[tuple[Upgrade, ...], msgspec.Meta(max_length=60)] = ()
    format: int = FORMAT
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=40)] = "Unnamed"
    about: str = ""
    cash: Dollars = 0
    orders: Annotated[int, msgspec.Meta(ge=2, le=60)] = 12


class Rules(Frozen, frozen=True):
    """A pack with the whole text of each menu that it names, so that a saved week needs no file."""

    pack: WeekPack
    menus: dict[str, str]

    def shift(self, day: Day, goal: int, cards: Iterable[Card]) -> str:
        """The pack of one day's shift."""

        def table(heading: str, entries: Mapping[str, object]) -> str:
            spell = functools.partial(json.dumps, ensure_ascii=False)
            return "\n".join(
                [heading, *(f"{spell(key)} = {spell(it)}" for key, it in entries.items())]
            )

        twists = (
            table(
                "[[twist]]",
                it.effects
                | {"name": it.name, "role": it.role, "helps": int(isinstance(it, Upgrade))},
            )
            for it in cards
        )
        heading = table("[day]", {"name": day.name, "goal": goal, "orders": self.pack.orders})
        return "\n\n".join([self.menus[day.menu], heading, *twists, ""])


def _tidied(value: Any, key: str = "") -> Any:
    """Letter case and stray spaces in keys and keywords don't matter, as in any pack."""
    if isinstance(value, dict):
        return {settings.word(name): _tidied(it, settings.word(name)) for name, it in value.items()}
    if isinstance(value, list):
        return [_tidied(it, key) for it in value]
    if isinstance(value, str):
        return settings.word(value, "-") if key in _KEYWORDS else printable(" ".join(value.split()))
    return value


def _document(text: str) -> dict[str, Any]:
    settings.check_limits(text)
    try:
        document: dict[str, Any] = _tidied(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise PackError(f"This is not TOML: {error}.") from None
    return document


def is_week(path: Path) -> bool:
    try:
        return _document(files.read_text(path, MAX_BYTES, PackError)).get("game") == KIND
    except KitchenError:
        return False


def check(rules: Rules) -> None:
    """The engine judges the effects and the house rules, on a shift made of each."""
    pack, first = rules.pack, rules.pack.day[0]
    names = [it.name for it in (*pack.complication, *pack.upgrade)]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise PackError(f'Two cards are called "{twice}". Rename one.')
    if len(pack.complication) <= len(pack.day):
        raise PackError(
            f"{len(pack.day)} days need at least {len(pack.day) + 1} complications to choose from."
        )
    if missing := next((it.menu for it in pack.day if it.menu not in rules.menus), None):
        raise PackError(f'The menu "{missing}" is missing.')
    trials: list[tuple[str, str, dict[str, str]]] = [
        *((it.name, rules.shift(it, 0, ()), {}) for it in pack.day),
        *((it.name, rules.shift(first, 0, [it]), {}) for it in (*pack.complication, *pack.upgrade)),
        *((it.name, rules.shift(first, 0, ()), it.rules) for it in pack.grade),
    ]
    for name, text, house_rules in trials:
        try:
            setups.prepare(GAME, text, house_rules | {"edition": "2"}, 4)
        except KitchenError as error:
            cause = str(error).splitlines()[0]
            raise PackError(
                f"{name}: {cause.partition(': ')[2] if cause.startswith('line') else cause}"
            ) from None
    if any({"practice", "edition"} & {*map(settings.word, it.rules)} for it in pack.grade):
        raise PackError("A grade can't set the practice or the edition.")


def _menu(name: str, folder: Path) -> packs.Pack:
    """A built-in menu keeps its name in a week, whatever the packs folder holds."""
    if name in packs.built_in_files(GAME):
        return packs.built_in(GAME, name)
    return packs.find(GAME, folder / name if Path(name).suffix else name)


def text_of(path: Path | None) -> str:
    """The text of a sound week's pack, or of the built-in one."""
    read(path)
    return files.read_text(path or BUILT_IN, MAX_BYTES, PackError)


def read(path: Path | None = None) -> Rules:
    path = path or BUILT_IN
    text = files.read_text(path, MAX_BYTES, PackError)
    try:
        document = _document(text)
        lost_letters.check(text)
        if isinstance(version := document.get("format"), int) and version > FORMAT:
            raise PackError("This pack is from a newer version. Update kitchen-tui.")
        pack = msgspec.convert(document, WeekPack, strict=False)
        menus = {day.menu: _menu(day.menu, path.parent).text for day in pack.day}
        check(rules := Rules(pack, menus))
    except (KitchenError, msgspec.ValidationError) as error:
        raise PackError(f"{path}: {printable(str(error))}") from None
    return rules
