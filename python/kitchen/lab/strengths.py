"""Measures each card's strength against control games on the same seeds."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kitchen.core.types import MAX_SEED
from kitchen.lab import stats
from kitchen.lab.bench import Bench
from kitchen.lab.runs import Batch, Run
from kitchen.lab.workshop import Arm, Trials

# The shares of the games after which a card may stop early, and each look's share of the 5% risk.
# The looks are fixed beforehand and split that risk, so stopping at any of them is honest.
_EARLY_LOOKS, _EARLY_RISK, _FEWEST_GAMES = (1 / 16, 1 / 8, 1 / 4, 1 / 2), 0.05, 100
# A strength is clear once its margin of error is under this share of it.
_CLEAR = 1 / 3
_MOST_FOR_A_SECOND_OPINION = 2000


class Strengths:
    """`is_alone` also lets a card stop once it is clearly ordinary, as no ranking needs more."""

    def __init__(self, bench: Bench, run: Run, trials: Trials, *, is_alone: bool = False) -> None:
        self.bench, self.run, self.trials, self._is_alone = bench, run, trials, is_alone
        self.control = bench.variant(Arm())
        self._pairs = {name: stats.Pairs() for name in trials.arms}
        self._variants = {name: [*map(bench.variant, arms)] for name, arms in trials.arms.items()}
        looks = (round(run.games * share) for share in _EARLY_LOOKS)
        self._early_looks = [games for games in looks if games >= _FEWEST_GAMES]

    def games(self, name: str) -> int:
        return self._pairs[name].changes.total()

    def strength(self, name: str) -> stats.Estimate:
        is_whole = self.games(name) == self.run.games
        risk = 1 - _EARLY_RISK * len(self._early_looks) if is_whole else _EARLY_RISK
        change = self.trials.metric.change(self._pairs[name], len(self._pairs) / risk, self.control)
        return change.scaled(self.trials.sign)

    def ranked(self) -> list[tuple[str, stats.Estimate]]:
        return sorted(
            ((name, self.strength(name)) for name in self._pairs), key=lambda it: -it[1].value
        )

    def _is_clear(self, name: str) -> bool:
        found, slight = self.strength(name), self.trials.slight
        is_ordinary = self._is_alone and -slight < found.low and found.high < slight
        return is_ordinary or found.margin < _CLEAR * abs(found.value)

    def _play(self, names: Sequence[str], done: int, games: int) -> None:
        """Takes these cards from `done` games to `games`, which are split between their arms."""

        def add(_: int, batches: Sequence[Batch]) -> None:
            before, *others = map(self.trials.metric.of, batches)
            for name, after in zip(names, others, strict=True):
                self._pairs[name].add(before, after)

        run, parts = self.run, [*zip(*(self._variants[name] for name in names), strict=True)]
        for at, variants in enumerate(parts):
            first, last = ((count + at) // len(parts) for count in (done, games))
            seed = (run.seed * len(parts) + at) & MAX_SEED
            part = replace(run, first=first, games=last, seed=seed, seconds=0)
            part.play([self.control, *variants], add)
            run.seconds, run.interrupted = run.seconds + part.seconds, part.interrupted
            if run.interrupted:
                return

    def measure(self) -> None:
        names, done = [*self._pairs], 0
        for games in (*self._early_looks, self.run.games):
            if names and not self.run.interrupted:
                self._play(names, done, games)
                names, done = [name for name in names if not self._is_clear(name)], games


class Opinion(NamedTuple):
    """One card's strength between bots of another level."""

    bot: str
    games: int
    strength: stats.Estimate
    disagrees: bool


def second_opinion(first: Strengths) -> Opinion | None:
    """Measures a lone card again with hard bots or, if those or better measured it, medium ones."""
    run, (name,) = first.run, first.trials.arms
    bot = "bot:medium" if {*run.players} <= {"bot:hard", "bot:expert"} else "bot:hard"
    games, seed = min(run.games, _MOST_FOR_A_SECOND_OPINION), (run.seed + 1) & MAX_SEED
    other = replace(run.between(bot), games=games, seed=seed)
    second = Strengths(first.bench, other, first.trials, is_alone=True)
    second.measure()
    run.seconds, run.interrupted = other.seconds, other.interrupted
    if run.interrupted:
        return None
    one, two = first.strength(name), second.strength(name)
    disagrees = abs(one.value - two.value) > math.hypot(one.margin, two.margin)
    return Opinion(bot, second.games(name), two, disagrees)
