"""Dinner Rush's metrics, warnings and sections for the lab's report."""

from typing import Any

from kitchen.games.dinner_rush.lab import pace
from kitchen.games.dinner_rush.menu import Menu
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES
from kitchen.lab import charts, stats, warnings
from kitchen.lab.runs import Variant
from kitchen.lab.study import Metric, Study
from kitchen.storage import packs
from kitchen.text.lines import Line, bar

# Thirty dice tip $180 at most, and a dish sells for $15 at most. Twists can treble either.
_TIPS, _SALE, _TWISTS = 180, 15, 3
# With our extras a dish can also earn two sixes and its bonuses, and all of that twice.
_WITH_EXTRAS = 2 * (_SALE + 12 + 50 + 20)
_MANY_LOST, _NEARLY_ALL, _FEW_SOLD = 0.1, 0.9, 0.02


def _cards(variant: Variant) -> int:
    return len(Menu.of(packs.parse(variant.setup.pack)).easy)


def _most_dollars(variant: Variant) -> int:
    has_extras = any(variant.rules[key] == "on" for key in ("diners", "deliveries", "last_orders"))
    plain = _TIPS + (_WITH_EXTRAS if has_extras else _SALE) * _cards(variant)
    return plain * (_TWISTS if "twist" in variant.setup.pack.lower() else 1)


DOLLARS = Metric("dollars", "cents", scale=0.01, most=_most_dollars)
METRICS = (
    DOLLARS,
    Metric("stars", "stars", most=lambda _: 4),
    Metric("shifts lost, %", "lost", 1),
    Metric("dishes sold", "sold", most=_cards),
    Metric("dishes dropped", "dropped", most=_cards),
)


def own_warnings(variant: Variant) -> list[str]:
    signs = (
        ("lost", 1, _MANY_LOST, "The sand runs out too often: the crew loses"),
        ("stars", 0, _NEARLY_ALL, "The first star is out of reach: the crew gets none in"),
        ("stars", 4, _NEARLY_ALL, "The stars are too cheap: the crew gets all four in"),
    )
    found = [
        f"{words} {warnings.how_often(variant, figure, value)}."
        for figure, value, share, words in signs
        if warnings.is_over(variant, figure, value, share)
    ]
    recipes = variant.tables["recipes"].items()
    unsold = [
        name
        for name, counts in recipes
        if stats.share(counts["sold"], counts["drawn"]).high < _FEW_SOLD
    ]
    return found + ([f"These recipes are hardly ever sold: {', '.join(unsold)}."] if unsold else [])


def as_json(variant: Variant) -> dict[str, Any]:
    figures = variant.figures
    return {
        "median_dollars": stats.median(figures["cents"]) / 100,
        "stars": [figures["stars"][stars] for stars in range(5)],
        "dishes_a_minute": pace.dishes_a_minute(figures),
        "half_sold_share": pace.half_sold_share(figures),
        "roles": {role: pauses._asdict() for role, pauses in pace.by_role(figures).items()},
        "most_paused_share": pace.most_paused_share(figures),
    }


def _pauses(variant: Variant) -> list[Line]:
    figures = variant.figures
    lines = charts.heading("Pauses", "share of the shift in gaps of over 4 s between taps")
    for role, (first, longest, share) in pace.by_role(figures).items():
        lines.append(
            [
                (f"  {ROLE_TITLES[role]:<{charts.LABEL}}", ""),
                (bar(share, charts.BAR // 2), "accent"),
                (f"{share:>7.1%}", "bold"),
                (f"  first tap {first:.1f} s, longest {longest:.1f} s", "muted"),
            ]
        )
    notes = (
        f"The stillest player pauses for {pace.most_paused_share(figures):.1%} of it.",
        f"The crew sells {pace.dishes_a_minute(figures):.2f} dishes a minute, and half the deck "
        f"in {pace.half_sold_share(figures):.1%} of shifts.",
    )
    return [*lines, *([(f"  {note}", "muted")] for note in notes)]


def sections(variant: Variant) -> list[Line]:
    figures, games = variant.figures, variant.games
    mean = DOLLARS.estimate(variant)
    assisted = [title for role, title in ROLE_TITLES.items() if role == variant.rules["wide"]]
    drops = {
        name + (" (wide)" if name in assisted else ""): row["drops"]
        for name, row in variant.tables["stations"].items()
    }
    recipes = sorted(
        variant.tables["recipes"].items(),
        key=lambda item: -item[1]["sold"] / max(item[1]["drawn"], 1),
    )
    return [
        *charts.heading(
            "Earnings in dollars",
            f"median {stats.median(figures['cents']) / 100:.2f}, mean {mean.value:.2f} ({mean.span()})",
        ),
        *charts.spread(figures["cents"], 100),
        *charts.heading("Stars"),
        *charts.shares(
            [
                *(("★" * stars or "none", figures["stars"][stars], games) for stars in range(5)),
                ("shifts lost", figures["lost"][1], games),
            ]
        ),
        *_pauses(variant),
        *charts.heading("Drops by station", f"{sum(drops.values()) / games:.2f} a shift"),
        *charts.shares((name, count, sum(drops.values())) for name, count in drops.items()),
        *charts.heading("Recipes", "how often each is sold, once drawn"),
        *charts.shares((name, row["sold"], row["drawn"]) for name, row in recipes),
    ]


STUDY = Study(METRICS, sections, as_json, own_warnings)
