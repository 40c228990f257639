"""Bots playing whole weeks. They value each card by trying it first."""

import random
import statistics
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import msgspec

from kitchen.core import Halt, Setup
from kitchen.games.dinner_rush.week import pack
from kitchen.games.dinner_rush.week.pack import Card, Complication, Rules, Upgrade
from kitchen.games.dinner_rush.week.state import Week
from kitchen.lab.runs import Batch

Choosing = Literal["well", "random"]
# The trials' shifts have seeds of their own, so that no week is tuned to its own dice.
_TRIAL_SEED = 0x7E57
# The shifts in which each card is tried. More make the bots choose better, so the number of weeks
# that they then play must have no say in it.
USUAL_TRIALS = 400


class Worth(NamedTuple):
    """What a card adds to a shift, in dollars, with its 95% margin."""

    mean: float
    margin: float


@dataclass
class Crew:
    rules: Rules
    players: Sequence[str]
    grade: int
    threads: int
    house_rules: dict[str, str] = field(default_factory=dict)
    halt: Halt = field(default_factory=Halt)
    usual: float = 0
    worths: dict[str, Worth] = field(default_factory=dict)

    def takings(self, text: str, seed: int, shifts: int, threads: int) -> list[int]:
        rules = Week(self.rules, 0, self.grade).house_rules | self.house_rules
        played = Setup(pack.GAME, text, rules, len(self.players)).simulate(
            [*self.players], (seed, None), (0, shifts), threads, True, self.halt
        )
        return [game["cents"] for game in msgspec.json.decode(played, type=Batch).games()]

    def trial(self, cards: Iterable[Card], shifts: int) -> list[float]:
        """Dollars from the same shifts whatever the cards, spread over the week's days."""
        days, cards = self.rules.pack.day, [*cards]
        each = -(-shifts // len(days))
        runs = (
            self.takings(self.rules.shift(day, 0, cards), _TRIAL_SEED + at, each, self.threads)
            for at, day in enumerate(days)
        )
        return [cents / 100 for run in runs for cents in run]

    def study(self, shifts: int = USUAL_TRIALS) -> None:
        plain = self.trial((), shifts)
        self.usual = statistics.fmean(plain)
        for card in (*self.rules.pack.complication, *self.rules.pack.upgrade):
            gains = [a - b for a, b in zip(self.trial([card], shifts), plain, strict=True)]
            margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
            self.worths[card.name] = Worth(statistics.fmean(gains), margin)

    def _pay(self, card: Complication, days_left: int) -> float:
        daily = (self.usual + self.worths[card.name].mean) * (1 + card.pays / 100) - self.usual
        return daily * (days_left if card.lasts == "week" else 1)

    def _profit(self, card: Upgrade, days_left: int) -> float:
        return self.worths[card.name].mean * days_left - card.price

    def _shop(self, week: Week, choosing: Choosing, whim: random.Random, days_left: int) -> None:
        for card in (
            sorted(week.shop, key=lambda it: -self._profit(it, days_left))
            if choosing == "well"
            else week.shop
        ):
            is_wanted = (
                self._profit(card, days_left) > 0 if choosing == "well" else whim.random() < 0.5
            )
            if is_wanted and week.can_buy(card):
                week.buy(card)
        week.leave_shop()

    def play(self, seed: int, choosing: Choosing, days: int = 99) -> Week:
        week, whim = Week(self.rules, seed, self.grade), random.Random(seed)
        while not week.is_over and len(week.ledgers) < days and not self.halt.is_set:
            left = len(week.days) - len(week.ledgers)
            if week.phase == "shop":
                self._shop(week, choosing, whim, left)
            offers = week.complications
            week.take_on(
                max(offers, key=lambda it: self._pay(it, left))
                if choosing == "well"
                else whim.choice(offers)
            )
            week.close_day(sum(self.takings(week.shift(), week.shift_seed, 1, 1)))
        return week

    def play_many(self, seed: int, count: int, choosing: Choosing) -> list[Week]:
        """The same on any number of threads."""
        with ThreadPoolExecutor(self.threads) as pool:
            try:
                return [*pool.map(lambda at: self.play(seed * 10**9 + at, choosing), range(count))]
            except BaseException:
                self.halt.set()
                raise
