"""Measures what Restaurant Week's cards are worth, alone and in pairs, and plays weeks with that."""

import functools
import itertools
import json
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from kitchen.core import WeekCrew, WeekRules, setups
from kitchen.core.jobs import Job
from kitchen.core.types import Frozen
from kitchen.games.dinner_rush.week.types import pack_of

# How many shifts each card is tried in. More trials make the bots choose better, so this
# must not depend on how many weeks they then play.
USUAL_TRIALS = 32
# A pair is a combination if it earns this many times as much together as apart.
COMBINATION = 1.25


class Worth(NamedTuple):
    """What is added to a shift, in dollars, with its 95% margin."""

    mean: float
    margin: float


class Pair(NamedTuple):
    cards: tuple[str, str]
    apart: float
    extra: Worth

    @property
    def is_combination(self) -> bool:
        """The whole of its extra's interval must clear the bar, so that noise can't."""
        return self.extra.mean - self.extra.margin >= max((COMBINATION - 1) * self.apart, 1)


class PlayedWeek(Frozen, frozen=True):
    is_won: bool
    days_paid: int
    # In cents.
    score: int
    venue: str | None
    faced: tuple[str, ...]
    owned: tuple[str, ...]
    # How many different complications and upgrades it offered.
    shown: int


def _worth(gains: Sequence[float]) -> Worth:
    return Worth(statistics.fmean(gains), 1.96 * statistics.stdev(gains) / len(gains) ** 0.5)


class Crew:
    def __init__(
        self,
        rules: WeekRules,
        players: Sequence[str],
        grade: int,
        threads: int,
        house_rules: Mapping[str, str] | None = None,
        is_first_week: bool = False,
    ) -> None:
        chosen = setups.encodable_rules(house_rules or {})
        self._core = WeekCrew(rules, [*players], grade, chosen, is_first_week, threads)
        self.pack, self.players, self.grade = pack_of(rules), players, grade
        self.families = [*dict.fromkeys(card.family for card in self.pack.upgrades if card.family)]
        # Set by `study`: the mean dollars of a shift with no cards, and what cards add.
        self.usual, self.worths, self.pairs = 0.0, dict[str, Worth](), list[Pair]()

    def _trials(self, hands: Sequence[Sequence[str]], shifts: int) -> list[list[float]]:
        """For each hand, the dollars of each of its shifts. All get the same dice."""
        rounds = max(-(-shifts // max(len(self.pack.days) - 1, 1)), 2)
        job = Job(functools.partial(self._core.trials, [[*hand] for hand in hands], rounds))
        return [[cents / 100 for cents in hand] for hand in job.result()]

    def study(self, shifts: int = USUAL_TRIALS) -> None:
        """Tries each card alone, and each two upgrades of one family that both react."""
        names = [card.name for card in (*self.pack.complications, *self.pack.upgrades)]
        reacting = [card for card in self.pack.upgrades if card.reacts]
        pairs = [
            (one.name, other.name)
            for one, other in itertools.combinations(reacting, 2)
            if one.family == other.family != ""
        ]
        plain, *results = self._trials([(), *([name] for name in names), *pairs], shifts)
        gains = [[a - b for a, b in zip(took, plain, strict=True)] for took in results]
        alone = dict(zip(names, gains, strict=False))
        self.usual, self.worths = statistics.fmean(plain), {n: _worth(alone[n]) for n in names}
        self.pairs = [
            Pair(
                (one, other),
                self.worths[one].mean + self.worths[other].mean,
                _worth([a - b - c for a, b, c in zip(both, alone[one], alone[other], strict=True)]),
            )
            for (one, other), both in zip(pairs, gains[len(names) :], strict=True)
        ]

    def best_worth(self, name: str) -> float:
        """What a card adds to a shift, alone or beside the partner that suits it best."""
        extras = [pair.extra.mean for pair in self.pairs if name in pair.cards]
        return self.worths[name].mean + max([0, *extras])

    def play(self, seed: int, count: int, family: str | None = None) -> list[PlayedWeek]:
        """Chooses by what `study` found. With a `family`, it buys from no other."""
        worths = {
            "usual": self.usual,
            "cards": {name: worth.mean for name, worth in self.worths.items()},
            "pairs": [(*pair.cards, pair.extra.mean) for pair in self.pairs],
            "family": family,
        }
        return self._play(seed, count, json.dumps(worths))

    def play_at_random(self, seed: int, count: int) -> list[PlayedWeek]:
        return self._play(seed, count, None)

    def _play(self, seed: int, count: int, worths: str | None) -> list[PlayedWeek]:
        weeks = Job(functools.partial(self._core.play_weeks, seed, count, worths)).result()
        return msgspec.json.decode(weeks, type=list[PlayedWeek])
