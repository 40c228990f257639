"""Measures what each Restaurant Week card is worth, so that bots can play whole weeks well."""

import functools
import json
import statistics
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

import msgspec

from kitchen.core import WeekCrew, WeekRules, setups
from kitchen.core.jobs import Job
from kitchen.core.types import Frozen
from kitchen.games.dinner_rush.week.types import pack_of

Choosing = Literal["well", "random"]
# How many shifts each card is tried in. More trials make the bots choose better, so this
# must not depend on how many weeks they then play.
USUAL_TRIALS = 400


class Worth(NamedTuple):
    """What a card adds to a shift, in dollars, with its 95% margin."""

    mean: float
    margin: float


class PlayedWeek(Frozen, frozen=True):
    is_won: bool
    days_paid: int
    # In cents.
    score: int
    faced: tuple[str, ...]
    owned: tuple[str, ...]


class Crew:
    def __init__(
        self,
        rules: WeekRules,
        players: Sequence[str],
        grade: int,
        threads: int,
        house_rules: Mapping[str, str] | None = None,
    ) -> None:
        chosen = setups.encodable_rules(house_rules or {})
        self._core = WeekCrew(rules, [*players], grade, chosen, threads)
        self.pack, self.players, self.grade = pack_of(rules), players, grade
        # Set by `study`: the mean dollars of a shift with no cards, and what each card adds.
        self.usual, self.worths = 0.0, dict[str, Worth]()

    def dollars(self, day: int, cards: Iterable[str], shifts: int) -> list[float]:
        """The takings of each trial shift on one day. The seeds do not depend on `cards`."""
        trial = functools.partial(self._core.trial, day, [*cards], shifts)
        return [cents / 100 for cents in Job(trial).result()]

    def trial(self, cards: Sequence[str], shifts: int) -> list[float]:
        """The takings of each trial shift, with the shifts spread evenly over the week's days."""
        days = len(self.pack.days)
        return [
            took for day in range(days) for took in self.dollars(day, cards, -(-shifts // days))
        ]

    def study(self, shifts: int = USUAL_TRIALS) -> None:
        plain = self.trial((), shifts)
        self.usual = statistics.fmean(plain)
        for card in (*self.pack.complications, *self.pack.upgrades):
            gains = [a - b for a, b in zip(self.trial([card.name], shifts), plain, strict=True)]
            margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
            self.worths[card.name] = Worth(statistics.fmean(gains), margin)

    def play(self, seed: int, count: int, choosing: Choosing) -> list[PlayedWeek]:
        means = {name: worth.mean for name, worth in self.worths.items()}
        worths = json.dumps({"usual": self.usual, "cards": means}) if choosing == "well" else None
        weeks = Job(functools.partial(self._core.play_weeks, seed, count, worths)).result()
        return msgspec.json.decode(weeks, type=list[PlayedWeek])
