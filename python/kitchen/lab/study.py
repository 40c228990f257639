"""The metrics and extra report sections that a game gives the lab."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from kitchen.lab import stats
from kitchen.lab.runs import Batch, Variant
from kitchen.text.lines import Line


def turn_limit(variant: Variant) -> float:
    return float(variant.rules.get("turn_limit", math.inf))


@dataclass(frozen=True)
class Metric:
    """The mean of one of a game's figures, or the share of games in which it `equals` a value."""

    name: str
    figure: str
    equals: int | None = None
    scale: float = 1
    # The upper bound of the figure after scaling. The lower bound is zero.
    most: Callable[[Variant], float] = lambda _: math.inf
    # For the report: what it means, and the most games worth playing for it.
    meaning: Callable[[Variant], str] = lambda _: ""
    most_games: int = 10**9

    @property
    def short_name(self) -> str:
        return self.name.removesuffix(", %")

    def of(self, batch: Batch) -> list[int]:
        at, wanted = batch.figures.index(self.figure), self.equals
        return [row[at] if wanted is None else row[at] == wanted for row in batch.rows]

    def estimate(self, variant: Variant) -> stats.Estimate:
        seen: Counter[int] = variant.figures[self.figure]
        if self.equals is None:
            return stats.mean(seen, self.scale).within(0, self.most(variant))
        return stats.share(seen[self.equals], variant.games).scaled(100)

    def change(self, pairs: stats.Pairs, figures: float, *variants: Variant) -> stats.Estimate:
        """Estimates the change, corrected for making `figures` comparisons at once."""
        if self.equals is not None:
            return pairs.of_shares(figures).scaled(100)
        most = max(map(self.most, variants))
        return pairs.of_means(figures, self.scale).within(-most, most)


WINS = (
    Metric("player 1 wins, %", "winner", 0),
    Metric("starter wins, %", "winner_turn_order", 0),
    Metric("draws, %", "draw", 1),
)
CONTEST = (
    *WINS,
    Metric("turn limit hits, %", "turn_limit_hit", 1),
    Metric("turns", "turns", most=turn_limit),
    Metric("lead changes", "lead_changes", most=turn_limit),
)
FIRST_SIDE = Metric("side 1 wins, %", "winner_seat", 0)


@dataclass(frozen=True)
class Study:
    # The metrics that `compare` reports and `tune` can target.
    metrics: Sequence[Metric]
    # What the game adds to the readable report, to its warnings and to the JSON.
    sections: Callable[[Variant], list[Line]] = lambda _: []
    as_json: Callable[[Variant], dict[str, Any]] = lambda _: {}
    warnings: Callable[[Variant], list[str]] = lambda _: []
    # The game's word for a seat, and any handicap of the first seat, such as "no Waiter".
    seat: str = "seat"
    handicap: Callable[[Variant], str] = lambda _: ""
    # Further metrics that `tune` can target, and that `simulate` reports unless its bots are random.
    balance: Sequence[Metric] = ()
