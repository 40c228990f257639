"""What the lab needs of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kitchen.lab.runs import Variant
from kitchen.ui.canvas import Line


@dataclass(frozen=True)
class Metric:
    name: str
    of: Callable[[Mapping[str, int]], int]
    scale: float = 1


CONTEST = (
    Metric("player 1 wins, %", lambda game: game["winner"] == 0, 100),
    Metric("starter wins, %", lambda game: game["winner_turn_order"] == 0, 100),
    Metric("draws, %", lambda game: game["draw"], 100),
    Metric("turn limit hits, %", lambda game: game["turn_limit_hit"], 100),
    Metric("turns", lambda game: game["turns"]),
    Metric("lead changes", lambda game: game["lead_changes"]),
)


@dataclass(frozen=True)
class Study:
    # What `compare` weighs.
    metrics: Sequence[Metric]
    # What the game adds to the readable report, and to the JSON.
    sections: Callable[[Variant], list[Line]]
    as_json: Callable[[Variant], dict[str, Any]] = lambda _: {}
