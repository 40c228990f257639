"""Plays every bot against every other, and reports their ratings."""

import contextlib
import itertools
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from kitchen.core import Halt, Setup
from kitchen.core.text import printable
from kitchen.lab import charts
from kitchen.lab.arena import ratings
from kitchen.lab.arena.matches import Entrant, Leg, Result
from kitchen.lab.executors import Workers
from kitchen.lab.progress import progress
from kitchen.text.lines import Line, pad, width_of

# A user's bot starts afresh for each leg, so a leg's size must not depend on the machine.
_MOST_PAIRS, _FEWEST_LEGS = 50, 4


class RoundRobin:
    def __init__(self, entrants: Sequence[Entrant], scale: Mapping[str, int], shown: int) -> None:
        """`scale` has the built-in bots' ratings. Entrants after the first `shown` are yardsticks."""
        self._entrants, self._scale, self._shown = entrants, scale, shown
        self._scores = defaultdict[tuple[int, int], Counter[float]](Counter)
        self._forfeits, self._first_faults = Counter[int](), dict[int, str]()

    def _add(self, match: tuple[int, int], pair: Sequence[Result]) -> None:
        self._scores[match][sum(result.score for result in pair) / 2] += 1
        for score, fault in pair:
            if fault:
                self._forfeits[loser := match[int(score)]] += 1
                self._first_faults.setdefault(loser, fault)

    def play(self, setup: Setup, seed: int, pairs: int, workers: Workers) -> None:
        entrants, halt, frozen, done = self._entrants, Halt(), setup.freeze(), 0
        matches = [*itertools.combinations(range(len(entrants)), 2)]
        size = min(max(pairs // _FEWEST_LEGS, 1), _MOST_PAIRS)
        legs = (
            ((a, b), [Leg(frozen, (entrants[a], entrants[b]), seed, part, halt).play])
            for part in (range(at, min(at + size, pairs)) for at in range(0, pairs, size))
            for a, b in matches
        )
        with contextlib.ExitStack() as stack:
            stack.callback(halt.set)
            show = stack.enter_context(progress("Playing", 2 * pairs * len(matches)))
            for match, (played,) in workers.in_order(legs):
                for pair in played:
                    self._add(match, pair)
                show(done := done + 2 * len(played))

    def as_json(self) -> dict[str, Any]:
        names = [entrant.name for entrant in self._entrants]
        anchors = {at: self._scale[name] for at, name in enumerate(names) if name in self._scale}
        rows: list[dict[str, Any]] = [
            {
                "name": names[at],
                "rating": round(found.value),
                "low": round(found.low),
                "high": round(found.high),
                "forfeits": self._forfeits[at],
                "first_fault": self._first_faults.get(at),
            }
            for at, found in enumerate(ratings.rate(len(names), self._scores, anchors))
        ]
        matches = [
            {
                "bots": [names[at] for at in match],
                "games": 2 * seen.total(),
                "score": sum(score * pairs for score, pairs in seen.items()) / seen.total(),
            }
            for match, seen in self._scores.items()
        ]
        ranked = sorted(rows[: self._shown], key=lambda row: -row["rating"])
        return {"ratings": ranked, "matches": matches}

    def as_lines(self) -> list[Line]:
        report = self.as_json()
        width = max(width_of([(row["name"], "")]) for row in report["ratings"]) + 2
        lines = [
            *charts.heading("Ratings", "with 95% intervals, on the built-in bots' scale"),
            *(
                [
                    (f"  {pad(row['name'], width)}", ""),
                    (f"{row['rating']:>5}", "bold"),
                    (f"  {row['low']} to {row['high']}", "muted"),
                    (f"  forfeits: {row['forfeits']}" if row["forfeits"] else "", "bad"),
                ]
                for row in report["ratings"]
            ),
            *charts.heading("Matches", "a draw scores a half"),
        ]
        for match in report["matches"]:
            (first, second), score = match["bots"], match["score"]
            lines += charts.paragraph(
                f"{first} scored {score:.1%} against {second} in {match['games']:,} games."
            )
        lines += charts.heading("First forfeits") if self._first_faults else []
        for at, fault in self._first_faults.items():
            told = f"{self._entrants[at].name} {fault}"
            lines += [[(f"  {printable(line)}", "")] for line in told.splitlines()]
        return [*lines, []]
