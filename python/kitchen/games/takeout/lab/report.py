"""Takeout's metrics, warnings and sections for the lab's report."""

from kitchen.lab import charts, stats
from kitchen.lab.runs import Variant
from kitchen.lab.study import CONTEST, Metric, Study
from kitchen.text.lines import Line

# A card is far ahead if being dealt it is worth this many points of winning chance.
FAR_AHEAD = 15


def strongest(variant: Variant) -> tuple[str, stats.Estimate]:
    """The card that is most surely worth being dealt, and its lead in points over an average one.

    The deal is random, so how often a card's holders win is the card's own doing.
    """
    rows = variant.tables["deals"]
    shares = {name: stats.share(row["won"], row["dealt"], len(rows)) for name, row in rows.items()}
    name = max(shares, key=lambda card: shares[card].low)
    return name, shares[name].shifted(-1 / variant.seats).scaled(100).within(0, 100)


class _CardLead(Metric):
    def estimate(self, variant: Variant) -> stats.Estimate:
        return strongest(variant)[1]


class _DealsShare(Metric):
    def estimate(self, variant: Variant) -> stats.Estimate:
        """The share of a result's variance that the deal explains, from how often rematches agree."""
        by_chance = 100 / variant.seats
        found = super().estimate(variant).shifted(-by_chance).scaled(100 / (100 - by_chance))
        return stats.Estimate(*(max(end, 0) for end in (found.value, found.low, found.high)))


DEAL = _DealsShare(
    "deal decides, %",
    "same_winner",
    1,
    meaning=lambda _: (
        "How much of a result between medium bots the first hands and who starts explain. At 100, a deal always has the same winner."
    ),
    most_games=20_000,
)
SKILL = Metric(
    "skill wins, %",
    "skilled_won",
    1,
    meaning=lambda variant: (
        f"How often a hard bot beats medium ones. With no skill it would be {100 / variant.seats:.0f}."
    ),
    most_games=2000,
)
LEAD = _CardLead(
    "card lead",
    "winner",
    meaning=lambda variant: (
        f"The points of winning chance from being dealt the strongest card, {strongest(variant)[0]}."
    ),
)


def own_warnings(variant: Variant) -> list[str]:
    name, lead = strongest(variant)
    far = f"{name} is far ahead: being dealt it is worth {lead.value:.0f} points of winning chance."
    return [far] if lead.low > FAR_AHEAD else []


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


STUDY = Study(CONTEST, sections, warnings=own_warnings, balance=(DEAL, SKILL, LEAD))
