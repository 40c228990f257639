"""Measures each card's strength against control games on the same seeds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kitchen.core.types import MAX_SEED
from kitchen.host.game_rules import AnyGameRules
from kitchen.lab import charts, report, stats, warnings
from kitchen.lab.bench import Bench
from kitchen.lab.runs import Batch, Run
from kitchen.lab.workshop import Arm, Trials
from kitchen.text.lines import Line, pad

_SCALE = 27


class Strengths:
    def __init__(self, game: AnyGameRules, bench: Bench, run: Run, trials: Trials) -> None:
        self._game, self._bench, self._run, self._trials = game, bench, run, trials
        self._pairs = {name: stats.Pairs() for name in trials.arms}
        self._control = bench.variant(Arm())

    def _add(self, first: int, batches: Sequence[Batch]) -> None:
        before, *others = map(self._trials.metric.of, batches)
        for pairs, after in zip(self._pairs.values(), others, strict=True):
            pairs.add(before, after)

    def measure(self) -> None:
        run, parts = self._run, [*zip(*self._trials.arms.values(), strict=True)]
        for at, arms in enumerate(parts):
            games = (run.games + at) // len(parts)
            part = replace(
                run, games=games, seed=(run.seed * len(parts) + at) & MAX_SEED, seconds=0
            )
            part.play([self._control, *map(self._bench.variant, arms)], self._add)
            run.seconds, run.interrupted = run.seconds + part.seconds, part.interrupted
            if run.interrupted:
                return

    def _ranked(self) -> list[tuple[str, stats.Estimate]]:
        metric, sign, count = self._trials.metric, self._trials.sign, len(self._pairs)
        found = {
            name: metric.change(pairs, count, self._control) for name, pairs in self._pairs.items()
        }
        return sorted(
            ((name, change.scaled(sign)) for name, change in found.items()),
            key=lambda entry: -entry[1].value,
        )

    def as_json(self) -> dict[str, Any]:
        return report.of_the_run(self._game, self._run, self._control) | {
            "meaning": self._trials.meaning,
            "cards": [
                {
                    "name": name,
                    "strength": strength.value,
                    "low": strength.low,
                    "high": strength.high,
                }
                for name, strength in self._ranked()
            ],
        }

    def as_lines(self) -> list[Line]:
        games, ranked = self._control.games, self._ranked()
        lines = report.title(self._game, self._run, games, " for each")
        if not games:
            return lines
        lines += charts.warnings(warnings.of_the_size(games))
        lines += [[], *charts.paragraph(_gist(ranked), "bold", ""), []]
        least, most = (
            min(0, *(strength.low for _, strength in ranked)),
            max(0, *(strength.high for _, strength in ranked)),
        )
        for name, strength in ranked:
            ink = "good" if strength.low > 0 else "bad" if strength.high < 0 else "muted"
            lines.append(
                [
                    (f"  {pad(name, charts.LABEL - 2)} ", ""),
                    (charts.whisker(strength, least, most, _SCALE), ink),
                    (f"{strength.value:>+7.1f}", "bold"),
                    (f"  {strength.span('+', 1)}", "muted"),
                ]
            )
        note = f"{self._trials.meaning} All the intervals hold together, and two that overlap may be equal."
        return [*lines, [], *charts.paragraph(note, "muted", "")]


def _gist(ranked: Sequence[tuple[str, stats.Estimate]]) -> str:
    """Summarises the strongest and weakest cards, as far as the intervals support it."""
    (best, top), (worst, bottom) = ranked[0], ranked[-1]
    if top.low <= bottom.high:
        return "These games tell no two apart."
    above = sum(top.low > strength.high for _, strength in ranked)
    below = sum(bottom.high < strength.low for _, strength in ranked)

    def others(count: int) -> str:
        return "all the others" if count == len(ranked) - 1 else f"{count} of the others"

    return f"{best} is stronger than {others(above)}. {worst} is weaker than {others(below)}."
