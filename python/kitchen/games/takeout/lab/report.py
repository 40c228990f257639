"""Takeout's sections for the lab's report."""

from kitchen.lab import charts
from kitchen.lab.runs import Variant
from kitchen.lab.study import CONTEST, Study
from kitchen.text.lines import Line


def sections(variant: Variant) -> list[Line]:
    cards = sorted(
        variant.tables["cards"].items(),
        key=lambda item: -item[1]["won"] / max(item[1]["played"], 1),
    )
    return [
        *charts.heading("Cards", "how often a player who played one went on to win"),
        *charts.shares((name, row["won"], row["played"]) for name, row in cards),
        [("  Winners play more cards. 'kitchen-tui cards' measures their strength.", "muted")],
    ]


STUDY = Study(CONTEST, sections)
