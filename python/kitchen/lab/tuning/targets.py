"""The ranges that a designer asks `tune` for."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from kitchen.core import KitchenError
from kitchen.core.text import keyword
from kitchen.lab.study import Metric

_END = r"\s*\$?(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})?\s*%?\s*"


@dataclass(frozen=True)
class Target:
    metric: Metric
    low: float
    high: float

    def __str__(self) -> str:
        return (
            f"{self.low:g} or more" if self.high == math.inf else f"{self.low:g} to {self.high:g}"
        )

    def narrowed(self, by: float) -> "Target":
        """Shrinks the range at each end, except at a natural limit such as 0 or 100%."""
        by = min(by, 0.4 * (self.high - self.low))
        is_full = self.metric.equals is not None and self.high >= 100
        return Target(self.metric, self.low + by * (self.low > 0), self.high - by * (not is_full))

    def miss(self, value: float) -> float:
        return max(self.low - value, value - self.high, 0)


def _parse(text: str, metrics: Sequence[Metric]) -> Target:
    name, _, span = text.partition("=")
    ends = re.fullmatch(rf"{_END}\.\.{_END}", span[:80])
    if not ends or not any(ends.groups()):
        raise KitchenError(f'Write a target like "{metrics[1].short_name}=2..4", not {text!r:.80}.')
    wanted = keyword(name.strip(" ,%"))
    # One word of a name will do, if no other name has it.
    named = [metric for metric in metrics if keyword(metric.short_name) == wanted]
    named = named or [metric for metric in metrics if wanted in metric.short_name.split()]
    metric = named[0] if len(named) == 1 else None
    if not metric:
        names = ", ".join(metric.short_name for metric in metrics)
        raise KitchenError(f"There is no figure {name.strip()!r:.80}. Use one of: {names}.")
    target = Target(metric, float(ends[1] or 0), float(ends[2] or math.inf))
    if target.low > target.high:
        raise KitchenError(f"The target {text!r} runs backwards. Put the lower end first.")
    if metric.equals is not None and target.low > 100:
        raise KitchenError(
            f"{metric.short_name} is a percentage, so it can't reach {target.low:g}."
        )
    return target


def parse(texts: Sequence[str], metrics: Sequence[Metric]) -> list[Target]:
    targets = [_parse(text, metrics) for text in texts]
    names = [target.metric.short_name for target in targets]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise KitchenError(f"{twice} has two targets. Give it one.")
    return targets
