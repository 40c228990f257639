"""The Rust core with types. Nothing else imports `_core`."""

import functools
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Self, TypeVar

import msgspec

from kitchen import _core
from kitchen._core import (
    VERSION,
    Action,
    IllegalActionError,
    KitchenError,
    PackError,
    SaveError,
    Setup,
)

__all__ = [
    "VERSION",
    "Action",
    "IllegalActionError",
    "KitchenError",
    "PackError",
    "SaveError",
    "Setup",
]

TICKS_PER_SECOND = 100
MAX_SEED = 2**64 - 1
BOTS = ("bot:random", "bot:easy", "bot:medium", "bot:hard")

T = TypeVar("T")
Pace = Literal["paused", "stalled", "countdown", "running", "ended"]
# A seat, the public's eyes, or every card face up.
Viewer = int | Literal["public", "everything"]


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Data from the core. An unknown field is an error, so the two sides can't drift apart."""


class HouseRule(Frozen, frozen=True):
    key: str
    help: str
    choices: tuple[str, ...]
    least: int
    most: int
    default: int

    @property
    def default_text(self) -> str:
        return self.choices[self.default] if self.choices else str(self.default)


class GameFacts(Frozen, frozen=True):
    least: int
    most: int
    real_time: bool
    house_rules: tuple[HouseRule, ...]


class SessionFacts(Frozen, frozen=True):
    game: str
    players: tuple[str, ...]
    titles: tuple[str, ...]
    seed: int
    rewinds: int
    rules: dict[str, str]
    pack_name: str
    pack: str


class Event(Frozen, frozen=True, array_like=True):
    tick: int
    text: str
    detail: dict[str, Any]

    @property
    def kind(self) -> str:
        return str(self.detail["kind"])


class Verdict(Frozen, frozen=True):
    """The hard bot's opinion of one move of a finished game."""

    number: int
    seat: int
    played: str
    best: str
    cost: float
    chances: tuple[float, ...]


class Advice(Frozen, frozen=True):
    action: Action
    win_chance: float | None
    played_out: int


def is_bot(player: str) -> bool:
    return player.replace(" ", "").lower().startswith("bot:")


def new_seed() -> int:
    return int.from_bytes(os.urandom(4))


def proper_name(game: str) -> str:
    """The game's name as the core spells it, or an error with the likely one."""
    return _core.facts(_encodable(game))[0]


@functools.cache
def game_facts(game: str) -> GameFacts:
    return msgspec.json.decode(_core.facts(game)[1], type=GameFacts)


def preview_pack(text: str) -> tuple[str, str, list[str]]:
    """The game that a pack is for, its name, and lines that show what it holds."""
    game, (name, *lines) = _core.preview(text)
    return game, name, lines


def _encodable(text: str) -> str:
    """Command lines can hold bytes that are no text, which the core would not take."""
    return text.encode(errors="replace").decode()


@functools.lru_cache(maxsize=32)
def _prepare(game: str, pack: str, rules: tuple[tuple[str, str], ...], seats: int) -> Setup:
    return Setup(game, pack, {_encodable(key): _encodable(value) for key, value in rules}, seats)


def prepare(game: str, pack: str, rules: Mapping[str, str], seats: int) -> Setup:
    """A game ready to play. Recent ones are kept, since reading a pack costs more than a game."""
    return _prepare(game, pack, tuple(rules.items()), seats)


def start(setup: Setup, players: Sequence[str], seed: int) -> _core.Session:
    return setup.start([*map(_encodable, players)], seed)


@functools.lru_cache(maxsize=4096)
def fields(action: Action) -> Mapping[str, Any]:
    """An action's parts. `do` is its kind."""
    return msgspec.json.decode(action._json, type=dict[str, Any])


def number_of(action: Action) -> int:
    """An action's place in `Setup.every_action()`."""
    return action._number


def _eyes(viewer: Viewer) -> tuple[int | None, bool]:
    return (None, viewer == "everything") if viewer in ("public", "everything") else (viewer, False)


def _micros(seconds: float) -> int:
    return round(seconds * 1e6)


class Session:
    """A game in progress. `core` has the methods that need no conversion."""

    def __init__(self, core: _core.Session) -> None:
        self.core = core

    @classmethod
    def load(cls, text: str) -> Self:
        return cls(_core.load(text))

    @functools.cached_property
    def facts(self) -> SessionFacts:
        return msgspec.json.decode(self.core.facts(), type=SessionFacts)

    @property
    def people(self) -> list[int]:
        """The seats that no bot plays."""
        return [seat for seat, name in enumerate(self.facts.players) if not is_bot(name)]

    @property
    def house_rules(self) -> dict[str, str]:
        """The rules that differ from the printed game."""
        defaults = {rule.key: rule.default_text for rule in game_facts(self.facts.game).house_rules}
        return {key: value for key, value in self.facts.rules.items() if value != defaults[key]}

    def copy(self) -> Self:
        return type(self)(self.core.copy())

    def rematch(self, players: Sequence[str]) -> Self:
        return type(self)(start(self.core.setup, players, new_seed()))

    def action(self, do: str, **parts: int | str) -> Action:
        """The action with these parts, legal or not."""
        found = self.core.setup.find(msgspec.json.encode({"do": do, **parts}).decode())
        if found is None:
            raise IllegalActionError("That can't be done from here")
        return found

    def view(self, kind: type[T], viewer: Viewer) -> T:
        return msgspec.json.decode(self.core.view(*_eyes(viewer)), type=kind)

    def events(self, viewer: Viewer, skip: int = 0) -> list[Event]:
        return msgspec.json.decode(self.core.events(*_eyes(viewer), skip), type=list[Event])

    def undo(self) -> None:
        self.core.undo()
        vars(self).pop("facts", None)

    def take_over(self, players: Sequence[str]) -> None:
        self.core.take_over(list(players))
        vars(self).pop("facts", None)

    def advise(self, bot: str) -> Advice:
        """What `bot` would do for the seat to move. It releases the GIL."""
        return Advice(*self.core.decide(bot))

    def judge(self, number: int, budget: int) -> Verdict | None:
        text = self.core.judge(number, budget)
        return None if text is None else msgspec.json.decode(text, type=Verdict)

    def resume(self, now: float) -> None:
        self.core.resume(_micros(now))

    def pump(self, now: float) -> tuple[Pace, int]:
        """Tells the scheduler the time. It answers with its pace and any countdown."""
        return msgspec.json.decode(self.core.pump(_micros(now)), type=tuple[Pace, int])

    def tap(self, action: Action, seat: int, arrived: float) -> bool:
        return self.core.tap(action, seat, _micros(arrived))
