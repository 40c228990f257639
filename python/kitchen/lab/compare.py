"""Differences between variants. Each game is paired with its twin on the same seed."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from kitchen.lab import charts, report, stats
from kitchen.lab.runs import Batch, Run, Variant
from kitchen.lab.study import Study
from kitchen.ui.canvas import Line
from kitchen.ui.kit import AnyKit


@dataclass(frozen=True)
class Difference:
    metric: str
    before: float
    change: stats.Estimate

    @property
    def verdict(self) -> str:
        if self.change.low > 0 or self.change.high < 0:
            return "higher" if self.change.value > 0 else "lower"
        return "same" if self.change.low == self.change.high else "noise"


class Comparison:
    """Every variant against the first."""

    def __init__(self, kit: AnyKit, study: Study, run: Run, variants: Sequence[Variant]) -> None:
        self._kit, self._study, self._run, self._variants = kit, study, run, variants
        self._baseline: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._changes: defaultdict[tuple[int, str], Counter[int]] = defaultdict(Counter)

    def add(self, first: int, batches: Sequence[Batch]) -> None:
        games = [list(batch.games()) for batch in batches]
        for metric in self._study.metrics:
            before = [metric.of(game) for game in games[0]]
            self._baseline[metric.name].update(before)
            for at, others in enumerate(games[1:], 1):
                self._changes[at, metric.name].update(
                    metric.of(game) - old for game, old in zip(others, before, strict=True)
                )

    def _differences(self) -> Iterator[tuple[Variant, list[Difference]]]:
        for at, variant in enumerate(self._variants[1:], 1):
            yield (
                variant,
                [
                    Difference(
                        metric.name,
                        stats.mean(self._baseline[metric.name], metric.scale).value,
                        stats.mean(self._changes[at, metric.name], metric.scale),
                    )
                    for metric in self._study.metrics
                ],
            )

    def as_json(self) -> dict[str, Any]:
        def bound(value: float) -> float | None:
            return value if math.isfinite(value) else None

        return {
            "games": self._variants[0].games,
            "variants": [
                {"variant": variant.label}
                | report.as_json(self._kit, self._study, self._run, variant)
                for variant in self._variants
            ],
            "differences": [
                {
                    "variant": variant.label,
                    "metric": found.metric,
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

    def as_lines(self) -> list[Line]:
        lines = report.title(self._kit, self._run, self._variants[0].games)
        for variant, differences in self._differences():
            lines += charts.heading(variant.label, f"against {self._variants[0].label}")
            lines.append([(f"  {'':<20}{'before':>8}{'after':>8}{'change':>8}  interval", "muted")])
            for found in differences:
                change, real = found.change, found.verdict in ("higher", "lower")
                figures = f"  {found.metric:<20}{found.before:>8.2f}{found.before + change.value:>8.2f}{change.value:>+8.2f}"
                interval = f"  {change.low:+.2f} to {change.high:+.2f}"
                lines.append(
                    [
                        (figures, ""),
                        (f"{interval:<21}", "muted"),
                        (found.verdict, "accent bold" if real else "muted"),
                    ]
                )
            changed = [
                f"{found.metric.removesuffix(', %')} {found.verdict}"
                for found in differences
                if found.verdict in ("higher", "lower")
            ]
            lines.append(
                [(f"  Verdict: {', '.join(changed) or 'no difference beyond noise'}.", "bold")]
            )
        return [
            *lines,
            [],
            [
                (
                    "About one line in twenty looks real by luck. Confirm a near thing on another --seed.",
                    "muted",
                )
            ],
        ]
