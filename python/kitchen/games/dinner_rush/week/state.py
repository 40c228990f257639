"""The rules of a week, between its shifts. A saved week replays through them, so they never change."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from kitchen.games.dinner_rush.week.pack import Card, Complication, Day, Rules, Upgrade

C = TypeVar("C", bound=Card)
SHOP_OFFERS = 3


class Ledger(NamedTuple):
    """One day's money, in cents."""

    takings: int
    bonus: int
    rent: int


@dataclass
class Week:
    rules: Rules
    seed: int
    # Counted from 1.
    grade: int
    phase: Literal["morning", "service", "shop", "won", "lost"] = "morning"
    chosen: list[Complication] = field(default_factory=list)
    owned: list[Upgrade] = field(default_factory=list)
    ledgers: list[Ledger] = field(default_factory=list)
    shop: list[Upgrade] = field(default_factory=list)

    def _draw(self, *subject: object) -> int:
        """Chance that is the same on every machine, whatever was chosen before."""
        return int.from_bytes(hashlib.sha256(repr((self.seed, *subject)).encode()).digest()[:8])

    def _shuffled(self, cards: Iterable[C]) -> list[C]:
        return sorted(cards, key=lambda card: self._draw(len(self.ledgers), card.name))

    @property
    def days(self) -> tuple[Day, ...]:
        return self.rules.pack.day

    @property
    def today(self) -> Day:
        """The day that is being played, or comes next."""
        return self.days[min(len(self.ledgers), len(self.days) - 1)]

    def rent_of(self, day: Day) -> int:
        """In whole dollars."""
        return day.rent * self.rules.pack.grade[self.grade - 1].rent // 100

    @property
    def cents(self) -> int:
        made = sum(it.takings + it.bonus - it.rent for it in self.ledgers)
        return 100 * (self.rules.pack.cash - sum(it.price for it in self.owned)) + made

    @property
    def score(self) -> int:
        return sum(it.takings + it.bonus for it in self.ledgers)

    @property
    def days_paid(self) -> int:
        return len(self.ledgers) - (self.phase == "lost")

    @property
    def is_over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def in_force(self) -> list[Complication]:
        today = self.chosen[-1:] * (self.phase == "service")
        return [it for it in self.chosen if it.lasts == "week" or it in today]

    @property
    def complications(self) -> list[Complication]:
        """This morning's two, the easier first."""
        first, *others = self._shuffled(
            it for it in self.rules.pack.complication if it not in self.chosen
        )
        second = next((it for it in others if it.pays != first.pays), others[0])
        return sorted([first, second], key=lambda it: it.pays)

    def take_on(self, complication: Complication) -> None:
        self.chosen.append(complication)
        self.phase = "service"

    @property
    def shift_seed(self) -> int:
        return self._draw("shift", len(self.ledgers))

    @property
    def house_rules(self) -> dict[str, str]:
        return self.rules.pack.grade[self.grade - 1].rules | {"edition": "2"}

    @property
    def bonus_percent(self) -> int:
        return sum(it.pays for it in self.in_force)

    @property
    def goal(self) -> int:
        """The dollars that today's shift must take, with its bonus and the cash in hand."""
        short = max(100 * self.rent_of(self.today) - self.cents, 0)
        return -(-short // (100 + self.bonus_percent))

    def shift(self) -> str:
        return self.rules.shift(self.today, self.goal, [*self.in_force, *self.owned])

    def close_day(self, takings: int) -> None:
        bonus = takings * self.bonus_percent // 100
        self.ledgers.append(Ledger(takings, bonus, 100 * self.rent_of(self.today)))
        self.shop = self._shuffled(it for it in self.rules.pack.upgrade if it not in self.owned)[
            :SHOP_OFFERS
        ]
        self.phase = (
            "lost" if self.cents < 0 else "won" if len(self.ledgers) == len(self.days) else "shop"
        )

    def can_buy(self, upgrade: Upgrade) -> bool:
        return upgrade not in self.owned and 100 * upgrade.price <= self.cents

    def buy(self, upgrade: Upgrade) -> None:
        self.owned.append(upgrade)

    def leave_shop(self) -> None:
        self.phase = "morning"

    def choose(self, name: str) -> bool:
        """By a card's name, or "" to leave the shop. It says whether that was on offer."""
        if self.phase == "morning" and (
            trouble := [it for it in self.complications if it.name == name]
        ):
            self.take_on(trouble[0])
        elif self.phase == "shop" and (
            wares := [it for it in self.shop if it.name == name and self.can_buy(it)]
        ):
            self.buy(wares[0])
        elif self.phase == "shop" and not name:
            self.leave_shop()
        else:
            return False
        return True
