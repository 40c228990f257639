"""Measures differences between variants, by pairing games that have the same seed."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from kitchen.host.game_rules import AnyGameRules
from kitchen.lab import charts, report, stats, warnings
from kitchen.lab.runs import Batch, Run, Variant
from kitchen.lab.study import FIRST_SIDE, Metric, Study
from kitchen.text.lines import Line


@dataclass(frozen=True)
class Difference:
    metric: Metric
    before: float
    change: stats.Estimate
    # Whether the figure was the same in every pair of games.
    is_same: bool

    @property
    def is_real(self) -> bool:
        return self.change.low > 0 or self.change.high < 0

    @property
    def verdict(self) -> str:
        if self.is_real:
            return "higher" if self.change.value > 0 else "lower"
        return "same" if self.is_same else "noise"


class Comparison:
    """Compares every variant with the first."""

    def __init__(
        self, game: AnyGameRules, study: Study, run: Run, variants: Sequence[Variant]
    ) -> None:
        self._game, self._study, self._run, self._variants = game, study, run, variants
        self._pairs: defaultdict[tuple[int, str], stats.Pairs] = defaultdict(stats.Pairs)
        self._figures = (len(variants) - 1) * len(study.metrics)

    def add(self, first: int, batches: Sequence[Batch]) -> None:
        for metric in self._study.metrics:
            before, *others = map(metric.of, batches)
            for at, after in enumerate(others, 1):
                self._pairs[at, metric.name].add(before, after)

    def _difference(self, at: int, metric: Metric) -> Difference:
        first, pairs = self._variants[0], self._pairs[at, metric.name]
        change = metric.change(pairs, self._figures, first, self._variants[at])
        return Difference(metric, metric.estimate(first).value, change, {*pairs.changes} == {0})

    def _differences(self) -> Iterator[tuple[Variant, list[Difference]]]:
        for at, variant in enumerate(self._variants[1:], 1):
            yield variant, [self._difference(at, metric) for metric in self._study.metrics]

    def as_json(self) -> dict[str, Any]:
        def bound(value: float) -> float | None:
            return value if math.isfinite(value) else None

        return {
            "games": self._variants[0].games,
            "variants": [
                {"variant": variant.label}
                | report.as_json(self._game, self._study, self._run, variant)
                for variant in self._variants
            ],
            "differences": [
                {
                    "variant": variant.label,
                    "metric": found.metric.name,
                    "baseline": found.before,
                    "change": found.change.value,
                    "low": bound(found.change.low),
                    "high": bound(found.change.high),
                    "verdict": found.verdict,
                }
                for variant, differences in self._differences()
                for found in differences
            ],
        }

    def _table(self, variant: Variant, differences: Sequence[Difference]) -> list[Line]:
        side = f"{warnings.side_title(self._study, variant, 0)} wins, %"
        names = [
            side if difference.metric == FIRST_SIDE else difference.metric.name
            for difference in differences
        ]
        width = max(*map(len, names), 20)
        lines: list[Line] = [
            [(f"  {'':<{width}}{'before':>7}{'after':>7}{'change':>8}  interval", "muted")]
        ]
        for name, found in zip(names, differences, strict=True):
            before, change = found.before, found.change
            lines.append(
                [
                    (
                        f"  {name:<{width}}{before:>7.2f}{before + change.value:>7.2f}{change.value:>+8.2f}",
                        "",
                    ),
                    (f"  {change.span('+'):<17} ", "muted"),
                    (found.verdict, "accent bold" if found.is_real else "muted"),
                ]
            )
        changed = ", ".join(
            f"{difference.metric.short_name} {difference.verdict}"
            for difference in differences
            if difference.is_real
        )
        return lines + charts.paragraph(
            f"Verdict: {changed or 'no difference beyond noise'}.", "bold"
        )

    def as_lines(self) -> list[Line]:
        first = self._variants[0]
        lines = report.title(self._game, self._run, first.games)
        if not first.games:
            return lines
        wrong = [
            f"{variant.label}: {words}"
            for variant in self._variants
            for words in warnings.of(self._study, variant)
        ]
        lines += charts.warnings([*wrong, *warnings.of_the_size(first.games)])
        for variant, differences in self._differences():
            lines += charts.heading(variant.label, f"against {first.label}")
            lines += self._table(variant, differences)
        note = f"All {self._figures} intervals hold together, so equal packs get any verdict in under 5% of runs."
        return [*lines, [], *charts.paragraph(note, "muted", "")]
