"""A finished shift in words: the verdict, the next star, the crew's best and what cost most."""

from collections.abc import Sequence

from kitchen.core.outcome import Outcome
from kitchen.core.text import name_key
from kitchen.games.dinner_rush.text import art
from kitchen.games.dinner_rush.types import GameFrame
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES
from kitchen.games.dinner_rush.types.view import Cost, View
from kitchen.text.lines import Line, pad

COSTS_LISTED = 2
_VERDICTS = (
    "The diners went home and made toast.",
    "Everyone ate, in the end. Nobody asked for the recipe.",
    "A decent little place. They might come back.",
    "There is a queue round the block.",
    "The critic wept, and asked for seconds.",
)


def headline(outcome: Outcome) -> str:
    cents, stars = outcome.points, outcome.stars
    if not outcome.winners:
        return "Shift lost: the sand ran out"
    return f"{art.dollars(cents)}  {art.stars(stars)}"


def ladder(view: View) -> Line:
    return [
        (f"{'★' * stars} ${price}   ", "accent" if stars <= view.stars else "faint")
        for stars, price in enumerate(view.star_dollars, 1)
    ]


def _count(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def cause_of(cost: Cost) -> str:
    who = ROLE_TITLES[cost.role]
    words = {
        "drops": f"The {who} lost {_count(cost.count, 'dish', 'dishes')}",
        "refunds": f"The {who} let {_count(cost.count, 'wrong dish', 'wrong dishes')} out",
        "stillness": f"The {who} stood still for {cost.count} s with work in hand",
        "early_flips": f"Early flips wasted {cost.count} s",
        "small_tips": f"{_count(cost.count, 'tip was', 'tips were')} short of a six",
        "walkouts": f"{_count(cost.count, 'diner', 'diners')} walked out, with tickets never called",
    }
    return words[cost.cause]


def _cost(cost: Cost) -> Line:
    return [(f"{f'about ${cost.dollars}':>11}  ", "bad"), (cause_of(cost), "")]


def _next_star(view: View) -> str:
    if view.ending == "lost":
        return "A shift earns no stars if the timer runs out before the last order."
    if view.stars == len(view.star_dollars):
        return "There is no higher star."
    return (
        f"The next star was {art.dollars(view.star_dollars[view.stars] * 100 - view.cents)} away."
    )


def _best(own: Outcome, earlier: Sequence[Outcome]) -> Line:
    def is_alike(other: Outcome) -> bool:
        is_same_crew = sorted(map(name_key, other.players)) == sorted(map(name_key, own.players))
        return is_same_crew and (other.version, other.house_rules) == (own.version, own.house_rules)

    best = max(
        (shift.points for shift in earlier if shift.winners and is_alike(shift)), default=None
    )
    if best is None:
        return [("This crew's first score at this level." if own.winners else "", "muted")]
    if own.winners and own.points > best:
        return [(f"A new best for this crew! It was {art.dollars(best)}.", "good bold")]
    return [(f"This crew's best at this level is {art.dollars(best)}.", "muted")]


def stations(frame: GameFrame) -> list[Line]:
    view = frame.view
    return [
        [
            (f"{ROLE_TITLES[station.role]:<11}", "bold"),
            (pad(frame.facts.titles[station.seat], 15), "muted"),
            (
                pad(f"{_count(station.drops, 'dish', 'dishes')} lost", 17),
                "bad" if station.drops else "muted",
            ),
            (
                f"helped {_count(station.favours_done, 'time', 'times')}"
                if view.extras.helping
                else "",
                "muted",
            ),
        ]
        for station in view.stations
    ]


def story(frame: GameFrame, earlier: Sequence[Outcome] | None) -> list[Line]:
    view = frame.view
    verdict = "Nobody was watching the sand." if view.ending == "lost" else _VERDICTS[view.stars]
    refunds = f"   Refunds -{art.dollars(view.refunds_cents)}" if view.refunds_cents else ""
    sales = f"   {_count(view.sold, 'dish', 'dishes')} {art.dollars(view.sales_cents)}"
    bonus = f"   Bonus {art.dollars(view.bonus_cents)}" if view.bonus_cents else ""
    lost = [(" every star  ", "bad"), ("The Head Chef did not flip the timer in time", "")]
    costs = [*[lost] * (view.ending == "lost"), *map(_cost, view.costs)][:COSTS_LISTED] or [
        [("  Nothing to speak of.", "muted")]
    ]
    return [
        [(verdict, "bold")],
        [(f"Tips {art.dollars(view.tips_cents)}{sales}{bonus}", ""), (refunds, "bad")],
        [],
        ladder(view),
        [(_next_star(view), "")],
        _best(frame.outcome, earlier) if frame.outcome and earlier is not None else [],
        [],
        [("What cost most", "bold")],
        *costs,
        [],
        *stations(frame),
    ]
