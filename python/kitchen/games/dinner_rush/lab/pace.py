"""How quick a shift is, and how long each role goes without a tap."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from kitchen.core.types import TICKS_PER_SECOND
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES, Role
from kitchen.lab import stats

Figures = Mapping[str, Counter[int]]


class Pauses(NamedTuple):
    """One role's gaps between taps. Times are in seconds, and are medians over the shifts."""

    first_tap: float
    median_longest_pause: float
    # The mean share of a shift that it spends in gaps of over four seconds.
    paused_share: float


def by_role(figures: Figures) -> dict[Role, Pauses]:
    def of(role: str) -> Pauses:
        first, longest, paused = (
            figures[f"{role.replace('-', '_')}_{name}"]
            for name in ("first_tap", "longest_pause", "paused")
        )
        seconds = (stats.median(ticks) / TICKS_PER_SECOND for ticks in (first, longest))
        return Pauses(next(seconds), next(seconds), stats.mean(paused, 0.001).value)

    return {role: of(role) for role in ROLE_TITLES}


def most_paused_share(figures: Figures) -> float:
    """The same share for a player, who may have two roles. It is that of each shift's stillest."""
    return stats.mean(figures["most_paused_player"], 0.001).value


def dishes_a_minute(figures: Figures) -> float:
    ticks = max(stats.mean(figures["ticks"]).value, 1)
    return stats.mean(figures["sold"]).value / ticks * 60 * TICKS_PER_SECOND


def half_sold_share(figures: Figures) -> float:
    """The share of the shifts that sell at least half of the dishes dealt."""
    sold, dealt = figures["sold"], max(figures["dealt"], default=0)
    return sum(shifts for dishes, shifts in sold.items() if 2 * dishes >= dealt) / max(
        sold.total(), 1
    )
