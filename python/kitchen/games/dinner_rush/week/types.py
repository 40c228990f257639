"""The types of a week and its pack, decoded from the core. Money is in cents unless noted."""

from typing import Literal

import msgspec

from kitchen.core import Week, WeekRules
from kitchen.core.types import Frozen, is_bot
from kitchen.games.dinner_rush.types.pieces import Role
from kitchen.games.dinner_rush.types.view import Look, Report


class Card(Frozen, frozen=True):
    """A complication, an upgrade or a venue."""

    name: str
    role: Role
    # What it does, which the core makes from its data, and the pack's own words.
    wording: str
    about: str
    is_upgrade: bool
    # The bonus that it adds to each day's takings, in per cent.
    pays: int
    lasts_all_week: bool
    # In dollars.
    price: int
    resale: int
    family: str
    look: Look | None
    reacts: bool
    # In a week: how far it has grown, and whether it can be taken now.
    growth: int = 0
    is_open: bool = False


class _Named(msgspec.Struct, frozen=True):
    name: str


class WeekPack(msgspec.Struct, frozen=True):
    name: str
    days: tuple[_Named, ...]
    grades: tuple[_Named, ...]
    complications: tuple[Card, ...]
    upgrades: tuple[Card, ...]
    venues: tuple[Card, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.venues, *self.complications, *self.upgrades)


class Terms(Frozen, frozen=True):
    """What a week starts from."""

    seed: int
    grade: int
    # The date of a daily week.
    daily: str
    crew: tuple[str, ...]
    assists: dict[str, str]
    rotates: bool
    is_built_in: bool
    locked: tuple[str, ...] = ()
    # For a daily week that had been begun before, which try this is.
    attempt: int | None = None
    venue: str | None = None


class Choice(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: Literal["take", "sell", "reroll", "leave", "overtime"]
    card: str | None = None


class Ledger(Frozen, frozen=True):
    takings: int
    bonus: int
    rent: int


class Day(Frozen, frozen=True):
    name: str
    # In dollars.
    rent: int
    ledger: Ledger | None
    report: Report | None


class Feat(Frozen, frozen=True):
    name: str
    task: str
    best: int
    least: int
    opens: tuple[str, ...]

    @property
    def is_earned(self) -> bool:
        return self.best >= self.least


class WeekView(Frozen, frozen=True):
    id: str
    # When the week was last played, in RFC 3339, which sorts as text.
    played: str
    terms: Terms
    pack_name: str
    pack_digest: str
    grades: tuple[str, ...]
    phase: Literal["venue", "morning", "service", "shop", "won", "lost"]
    # The week's own days, which number `length`, and then any of overtime.
    days: tuple[Day, ...]
    length: int
    menu_name: str
    cash: int
    score: int
    overtime_score: int
    days_paid: int
    # What the core needs of this week to work out the feats.
    deeds: msgspec.Raw
    offers: tuple[Card, ...]
    venue: Card | None
    faced: tuple[Card, ...]
    in_force: tuple[Card, ...]
    owned: tuple[Card, ...]
    # The upgrades that were sold tonight.
    sold: tuple[str, ...]
    most_upgrades: int
    # In dollars.
    reroll_price: int
    can_reroll: bool
    can_go_on: bool

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def is_won(self) -> bool:
        return self.days_paid >= self.length

    @property
    def has_a_person(self) -> bool:
        return not all(map(is_bot, self.terms.crew))

    @property
    def has_overtime(self) -> bool:
        """Whether a day of overtime has been played, even if its rent was missed."""
        return self.days_played > self.length

    @property
    def overtime_paid(self) -> int:
        return max(self.days_paid - self.length, 0)

    @property
    def days_played(self) -> int:
        return sum(day.ledger is not None for day in self.days)

    @property
    def grade_name(self) -> str:
        return self.grades[self.terms.grade - 1]


def view_of(week: Week) -> WeekView:
    return msgspec.json.decode(week.view(), type=WeekView)


def pack_of(rules: WeekRules) -> WeekPack:
    return msgspec.json.decode(rules.contents(), type=WeekPack)
