"""The types from the Rust core that all games share. Each game adds its view, events and moves."""

import functools
from collections.abc import Mapping
from typing import Generic, Literal, TypeVar

import msgspec

TICKS_PER_SECOND = 100
MAX_SEED = 2**64 - 1
# The bots of a game with turns, and those of a real-time game. The weakest is first.
BOTS = ("bot:random", "bot:easy", "bot:medium", "bot:hard", "bot:expert")
REAL_TIME_BOTS = ("bot:random", "bot:newcomer", "bot:easy", "bot:medium", "bot:hard")
# The prefix of a user's bot's name in a game record. The record never holds the bot's path.
SCRIPT = "bot:py:"
# What someone is called until they give their name.
NAMELESS = "Player"
# The bot that plays for someone who has resigned or left.
STAND_IN = "bot:medium"

Pace = Literal["paused", "stalled", "countdown", "running", "ended"]
# A seat, the seats that share one screen in real time, the public, or every card face up.
Viewer = int | tuple[int, ...] | Literal["public", "everything"]


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Data from the core. An unknown field is an error, so the two sides can't drift apart."""


def _snake_case(name: str) -> str:
    return "".join(f"_{char.lower()}" if char.isupper() else char for char in name).lstrip("_")


class BaseEvent(Frozen, frozen=True, tag_field="kind", tag=_snake_case):
    """Something that happened. A subclass has the name of its variant in Rust."""


class BaseMove(Frozen, frozen=True, tag_field="do", tag=_snake_case):
    """An action with its parts. A subclass has the name of its variant in Rust."""


# A game's view, event and move.
V = TypeVar("V")
E = TypeVar("E", bound=BaseEvent)
M = TypeVar("M", bound=BaseMove)


class Told(Frozen, Generic[E], frozen=True, array_like=True):
    """An event with its tick, and a sentence that describes it for display only."""

    tick: int
    text: str
    event: E


class HouseRule(Frozen, frozen=True):
    key: str
    help: str
    choices: tuple[str, ...]
    least: int
    most: int
    default: int
    # Where the default comes from. An "extra" is an optional rule that is off by default.
    source: Literal["printed", "reading", "ours", "extra"]
    # For each of `choices`, the defaults that it gives to other rules. Most rules have none.
    presets: tuple[tuple[tuple[str, str], ...], ...]

    @property
    def default_text(self) -> str:
        return self.choices[self.default] if self.choices else str(self.default)


class GameFacts(Frozen, frozen=True):
    least: int
    most: int
    edition: int
    real_time: bool
    has_coach: bool
    house_rules: tuple[HouseRule, ...]
    # The text of its tuning.toml, if it has one.
    tuning: str

    def presets(self, rules: Mapping[str, str]) -> dict[str, str]:
        """The defaults that the choices among these house rules give to others."""
        return {
            key: value
            for rule in self.house_rules
            if rule.presets and rules.get(rule.key) in rule.choices
            for key, value in rule.presets[rule.choices.index(rules[rule.key])]
        }

    def with_changes(self, rules: Mapping[str, str], changes: Mapping[str, str]) -> dict[str, str]:
        """A game's rules with some changed. Those that only followed a preset follow the new one."""
        defaults = {rule.key: rule.default_text for rule in self.house_rules}
        old, new = (defaults | self.presets(each) for each in (rules, {**rules, **changes}))
        followers = {key: new[key] for key in old if rules.get(key) == old[key]}
        return {**rules, **followers, **changes}


class Label(Frozen, frozen=True):
    name: str
    about: str
    author: str
    version: str
    # The pack's default house rules.
    rules: dict[str, str]


class Preview(Frozen, frozen=True):
    label: Label
    # Lines that summarise the pack's contents for its designer.
    preview: tuple[str, ...]
    # The pack's contents as JSON, which each game decodes for itself.
    contents: msgspec.Raw


class Facts(Frozen, frozen=True, dict=True):
    """The public information about a game in progress. It excludes the seed."""

    game: str
    players: tuple[str, ...]
    titles: tuple[str, ...]
    rewinds: int
    hints: int
    resigned: tuple[int, ...]
    # Every house rule, and any tuning number that was changed.
    rules: dict[str, str]
    pack_name: str
    # The names of the cards that events give by number.
    cards: tuple[str, ...]

    @functools.cached_property
    def people(self) -> tuple[int, ...]:
        """The seats that no bot plays."""
        return tuple(seat for seat in range(len(self.players)) if not self.bot_of(seat))

    @property
    def may_hop(self) -> bool:
        """Whether one person plays with built-in bots, and so may swap places with any of them."""
        return len(self.people) == 1 and not any(name.startswith(SCRIPT) for name in self.players)

    def bot_of(self, seat: int) -> str | None:
        if is_bot(self.players[seat]):
            return self.players[seat]
        return STAND_IN if seat in self.resigned else None


class Weighed(Frozen, frozen=True):
    """A whole move that the coach has evaluated, using only what the mover knows."""

    # As JSON objects, which a game's `Codec` reads.
    actions: tuple[dict[str, int | str], ...]
    chance: float
    words: str
    reason: str


class Verdict(Frozen, frozen=True):
    """The coach's opinion of one whole move of a finished game."""

    # How many actions there had been before it, and after.
    start: int
    end: int
    seat: int
    played: Weighed
    # The best first.
    best: tuple[Weighed, ...]
    # What its rolls and draws added to each seat's chance of winning. The first includes the deal.
    luck: tuple[float, ...] = ()

    @property
    def cost(self) -> float:
        """The chance of winning that it gave up."""
        return max(self.best[0].chance - self.played.chance, 0)


def is_bot(player: str) -> bool:
    return player.replace(" ", "").lower().startswith("bot:")


def title_of(player: str) -> str:
    if player.startswith(SCRIPT):
        return player.removeprefix(SCRIPT)
    return f"{player[4:].title()} bot" if is_bot(player) else player
