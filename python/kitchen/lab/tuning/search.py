"""Searches for a pack that meets some targets with few changes.

Each step races all the candidate edits: each plays a few games, and the best third go on to play
three times as many. Once the targets are met, edits that undo changes are raced in the same way.
Every round has a fresh seed, so a lucky result is never counted twice.
"""

import contextlib
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from kitchen.core import KitchenError
from kitchen.lab import stats
from kitchen.lab.bench import Bench
from kitchen.lab.runs import Run, Variant
from kitchen.lab.tuning.targets import Target
from kitchen.lab.workshop import Arm, C, Levers

# Aim this many margins of error inside each range, so that fresh seeds also meet it.
_CAUTION = 1.25
_FIRST_HEAT, _MOST_STALLS = 1 / 40, 2


@dataclass
class Entrant(Generic[C]):
    changes: C
    variant: Variant


def _decisions(entrants: Iterable[Entrant[C]]) -> int:
    return sum(stats.total(entrant.variant.figures["decisions"]) for entrant in entrants)


class Search(Generic[C]):
    """One tuning search. `tell` reports each improvement. Ctrl-C raises `KeyboardInterrupt`."""

    def __init__(
        self,
        bench: Bench,
        run: Run,
        levers: Levers[C],
        targets: Sequence[Target],
        tell: Callable[[str, Entrant[C]], None],
    ) -> None:
        self._bench, self._run, self._levers, self._tell = bench, run, levers, tell
        self._targets, self._seeds = targets, random.Random(run.seed)
        self._left = levers.effort * run.games
        self._margins = dict.fromkeys(targets, 1.0)

    def _play(self, entrants: Sequence[Entrant[C]], games: int, label: str) -> None:
        run = replace(self._run, games=games, seed=self._seeds.getrandbits(64), label=label)
        before = _decisions(entrants)
        run.play([entrant.variant for entrant in entrants])
        self._left -= _decisions(entrants) - before
        if run.interrupted:
            raise KeyboardInterrupt

    def _entrant(self, changes: C) -> Entrant[C]:
        return Entrant(changes, self._bench.variant(Arm(self._levers.values(changes))))

    def measured(self, changes: C, label: str) -> Entrant[C]:
        """Measures a set of changes in a full run on fresh seeds."""
        self._play([entrant := self._entrant(changes)], self._run.games, label)
        return entrant

    def _aim_from(self, entrant: Entrant[C]) -> None:
        for target in self._targets:
            found = target.metric.estimate(entrant.variant)
            self._margins[target] = max(found.margin, 1e-6)

    def _miss(self, entrant: Entrant[C], caution: float = _CAUTION) -> float:
        """The total distance from the targets, with each figure in its own margins of error."""
        return sum(
            target.narrowed(caution * margin).miss(target.metric.estimate(entrant.variant).value)
            / margin
            for target, margin in self._margins.items()
        )

    def _race(self, moves: Iterable[C], like: Entrant[C]) -> Entrant[C] | None:
        """Races the candidates and measures the winner again, or gives `None` if none can run.

        The length of `like`'s games predicts whether the remaining budget is enough.
        """
        field = []
        for changes in dict.fromkeys(moves):
            with contextlib.suppress(KitchenError):
                field.append(self._entrant(changes))
        games = max(round(self._run.games * _FIRST_HEAT), 2)
        # The budget is in decisions, not time, so a seed gives one result on any machine.
        length = _decisions([like]) / like.variant.games
        if not field or self._left < (len(field) * games + self._run.games) * length:
            return None
        while len(field) > 1 and self._left >= len(field) * games * length:
            self._play(field, games, f"Trying {len(field)} packs")
            field.sort(
                key=lambda entrant: (self._miss(entrant), self._levers.size(entrant.changes))
            )
            keep = 1 if games == self._run.games else -(-len(field) // 3)
            field, games = field[:keep], min(3 * games, self._run.games)
        return self.measured(field[0].changes, "Checking the best")

    def _is_met(self, entrant: Entrant[C]) -> bool:
        return not self._miss(entrant, caution=1)

    def _approach(self, best: Entrant[C]) -> Entrant[C]:
        stalls = 0
        while not self._is_met(best) and stalls < _MOST_STALLS:
            moves = (step for step in self._levers.steps(best.changes) if step != best.changes)
            if not (found := self._race(moves, best)):
                break
            # A smaller gain is likely to be luck, and would only add changes.
            if self._is_met(found) or self._miss(found) < self._miss(best) - 0.5:
                self._tell("Nearer", best := found)
                self._aim_from(best)
            else:
                stalls += 1
        return best

    def _simplify(self, best: Entrant[C]) -> Entrant[C]:
        size, too_few = self._levers.size, 0
        while self._is_met(best):
            sizes = range(too_few + 1, size(best.changes))
            moves = (step for step in self._levers.steps(best.changes) if size(step) in sizes)
            if not (found := self._race(moves, best)):
                break
            if self._is_met(found):
                self._tell("Simpler", best := found)
            else:
                too_few = size(found.changes)
        return best

    def run(self) -> tuple[Entrant[C], C]:
        """Returns the original pack's results, and the changes that came nearest the targets."""
        first = self.measured(self._levers.untouched, "Measuring")
        self._tell("As it is", first)
        self._aim_from(first)
        return first, self._simplify(self._approach(first)).changes
