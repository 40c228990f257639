"""The types of a week and its pack, decoded from the core. Money is in cents unless noted."""

from typing import Literal

import msgspec

from kitchen.core import Week, WeekRules
from kitchen.core.types import Frozen
from kitchen.games.dinner_rush.types.pieces import Role


class Card(Frozen, frozen=True):
    """A complication or an upgrade."""

    name: str
    role: Role
    about: str
    effects: dict[str, int]
    is_upgrade: bool
    # The bonus that it adds to each day's takings, in per cent.
    pays: int
    lasts_all_week: bool
    # In dollars.
    price: int


class _Named(msgspec.Struct, frozen=True):
    name: str


class WeekPack(msgspec.Struct, frozen=True):
    name: str
    days: tuple[_Named, ...]
    grades: tuple[_Named, ...]
    complications: tuple[Card, ...]
    upgrades: tuple[Card, ...]


class Terms(Frozen, frozen=True):
    """What a crew chooses as it starts a week."""

    seed: int
    grade: int
    # The date of a daily week.
    daily: str
    crew: tuple[str, ...]
    assists: dict[str, str]
    rotates: bool
    is_built_in: bool


class Ledger(Frozen, frozen=True):
    takings: int
    bonus: int
    rent: int


class Day(Frozen, frozen=True):
    name: str
    # In dollars.
    rent: int
    ledger: Ledger | None


class CardOffer(Frozen, frozen=True):
    card: Card
    is_open: bool


class WeekView(Frozen, frozen=True):
    id: str
    # When the week was last played, in RFC 3339, which sorts as text.
    played: str
    terms: Terms
    pack_name: str
    pack_digest: str
    grades: tuple[str, ...]
    phase: Literal["morning", "service", "shop", "won", "lost"]
    days: tuple[Day, ...]
    menu_name: str
    cash: int
    score: int
    days_paid: int
    offers: tuple[CardOffer, ...]
    faced: tuple[Card, ...]
    in_force: tuple[Card, ...]
    owned: tuple[Card, ...]

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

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
