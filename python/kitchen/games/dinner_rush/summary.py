"""A finished shift in words: its result, and its place in the scores."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kitchen.core.outcome import Outcome
from kitchen.games.dinner_rush import art
from kitchen.games.dinner_rush.codec import GameFrame
from kitchen.games.dinner_rush.view import ROLE_TITLES, Shift, Station, View
from kitchen.text.lines import Line, bar, clip, pad

_DIFFICULTIES = ("recipes", "head_chef", "line_cook", "sous_chef", "server")
_ASSISTS = ("speed", "wide", "auto_flip", "notes")
SHIFTS_LISTED = 3


def headline(outcome: Outcome) -> str:
    cents, stars = outcome.score.points, outcome.score.stars
    if not outcome.winners:
        return "Shift lost: the sand ran out"
    return f"{art.dollars(cents)}  {art.stars(stars)}"


def _bottleneck(view: View) -> Station:
    """A stuck role keeps those before it busy too, so of the busiest it is the last."""
    most = max(station.busy for station in view.stations)
    return [station for station in view.stations if station.busy >= 0.8 * most][-1]


def stations(frame: GameFrame) -> list[Line]:
    view = frame.view
    lines: list[Line] = []
    for station in view.stations:
        share = station.busy / max(view.clock, 1)
        losses = {
            "head-chef": f"{art.seconds(view.wasted_sand)} of sand wasted",
            "line-cook": f"{view.misses}/{view.throws} missed, {station.drops} wrong",
        }.get(station.role, f"{station.drops} dropped")
        who = pad(frame.facts.titles[station.seat], 13)
        lines.append(
            [
                (f"{ROLE_TITLES[station.role]:<11}", "bold"),
                (who, "muted"),
                (bar(share, 12), "accent raised"),
                (f" busy {share:>4.0%}  ", "muted"),
                (losses, ""),
            ]
        )
    return [
        *lines,
        [(f"The kitchen waited longest on the {ROLE_TITLES[_bottleneck(view).role]}.", "accent")],
    ]


def ladder(view: Shift) -> Line:
    return [
        (f"{'★' * stars} ${price}   ", "accent" if stars <= view.stars else "faint")
        for stars, price in enumerate(view.star_dollars, 1)
    ]


def story(frame: GameFrame, _: Sequence[Outcome]) -> list[Line]:
    view = frame.view
    endings = {
        "lost": f"{view.undrawn} recipes were still undrawn, so there are no stars.",
        "time": "The last grain fell.",
        "closed": "The kitchen closed with nothing left to cook.",
    }
    return [
        [("Tips   ", "muted"), (f"{art.dollars(view.tips_cents):>8}", "")],
        [
            ("Sales  ", "muted"),
            (f"{art.dollars(view.sales_cents):>8}", ""),
            (f"   {view.sold} dish{'es' * (view.sold != 1)}", "muted"),
        ],
        [
            ("Total  ", "muted"),
            (f"{art.dollars(view.cents):>8}", "good bold"),
            (f"   {endings.get(view.ending or '', '')}", "muted"),
        ],
        [],
        ladder(view),
        [],
        [("Where the time went", "bold")],
        *stations(frame),
    ]


def scores(outcomes: Iterable[Outcome]) -> list[Line]:
    """The best shifts at each difficulty."""
    groups = defaultdict(list)
    for outcome in outcomes:
        rules, people = outcome.house_rules, outcome.people
        if outcome.winners and "practice" not in rules:
            setting = [
                f"{key.replace('_', ' ')} {value}"
                for key, value in rules.items()
                if key not in _ASSISTS
            ]
            easy = "all easy" if rules.keys().isdisjoint(_DIFFICULTIES) else ""
            assists = ", ".join(f"{key}={rules[key]}" for key in _ASSISTS if key in rules)
            bots = len(outcome.players) - len(people)
            crew = ", ".join(people) + (f" + {bots} bot{'s' * (bots > 1)}" if bots else "")
            edition = "First edition" if outcome.edition == 1 else ""
            groups[
                -outcome.edition,
                ", ".join(filter(None, [edition, outcome.pack_name, easy, *setting])),
            ].append((outcome.score.points, outcome.score.stars, crew, assists))
    lines: list[Line] = []
    for (_, label), shifts in sorted(groups.items()):
        lines.append([(clip(label, 74), "bold")])
        for cents, stars, crew, assists in sorted(shifts, reverse=True)[:SHIFTS_LISTED]:
            lines.append(
                [
                    (f"{art.dollars(cents):>9} ", "good"),
                    (art.stars(stars), "accent"),
                    (f"  {clip(crew, 58)}", ""),
                ]
            )
            lines += [[(f"{'':16}assists: {assists}", "yellow")]] if assists else []
    return lines
