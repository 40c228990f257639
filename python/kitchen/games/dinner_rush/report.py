"""Dinner Rush in the lab."""

from typing import Any

from kitchen.lab import charts, stats
from kitchen.lab.runs import Variant
from kitchen.lab.study import Metric, Study
from kitchen.ui.canvas import Line

METRICS = (
    Metric("dollars", lambda game: game["cents"], 0.01),
    Metric("stars", lambda game: game["stars"]),
    Metric("shifts lost, %", lambda game: game["lost"], 100),
    Metric("dishes sold", lambda game: game["sold"]),
    Metric("dishes dropped", lambda game: game["dropped"]),
)


def as_json(variant: Variant) -> dict[str, Any]:
    figures = variant.figures
    return {
        "median_dollars": stats.median(figures["cents"]) / 100,
        "stars": [figures["stars"][stars] for stars in range(5)],
    }


def sections(variant: Variant) -> list[Line]:
    figures, games = variant.figures, variant.games
    mean = stats.mean(figures["cents"], 0.01)
    drops = {name: row["drops"] for name, row in variant.tables["stations"].items()}
    recipes = sorted(
        variant.tables["recipes"].items(),
        key=lambda item: -item[1]["sold"] / max(item[1]["drawn"], 1),
    )
    return [
        *charts.heading(
            "Earnings in dollars",
            f"median {stats.median(figures['cents']) / 100:.2f}, mean {mean.value:.2f} ({mean.low:.2f} to {mean.high:.2f})",
        ),
        *charts.spread(figures["cents"], 100),
        *charts.heading("Stars"),
        *charts.shares(
            [
                *(("★" * stars or "none", figures["stars"][stars], games) for stars in range(5)),
                ("shifts lost", figures["lost"][1], games),
            ]
        ),
        *charts.heading("Drops by station", f"{sum(drops.values()) / games:.2f} a shift"),
        *charts.shares((name, count, sum(drops.values())) for name, count in drops.items()),
        *charts.heading("Recipes", "how often each is sold, once drawn"),
        *charts.shares((name, row["sold"], row["drawn"]) for name, row in recipes),
    ]


STUDY = Study(METRICS, sections, as_json)
