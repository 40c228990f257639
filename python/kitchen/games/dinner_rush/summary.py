"""A finished shift in words: its result, its timeline, and its place in the scores."""

from collections import defaultdict
from collections.abc import Iterable

from kitchen.engine import TICKS_PER_SECOND, Event, Session
from kitchen.games.dinner_rush import art
from kitchen.games.dinner_rush.view import ROLE_TITLES, Station, View
from kitchen.ui.canvas import Line, Span, bar, clip, pad

_DIFFICULTIES = ("recipes", "head_chef", "line_cook", "sous_chef", "server")
_ASSISTS = ("speed", "wide", "auto_flip")
# The stage that each event begins, with its mark and ink.
_STAGES = {
    "called": ("·", "faint", "on the rail"),
    "fired": ("≡", "bad", "grill"),
    "passed": ("▒", "yellow", "plating"),
    "plated": ("█", "blue", "carrying"),
    "arrived": ("?", "accent", "check"),
    "sold": ("$", "good", "tips"),
}
SHIFTS_LISTED = 3


def _view(session: Session) -> View:
    return session.view(View, "public")


def headline(session: Session) -> str:
    view = _view(session)
    return (
        "Shift lost: the sand ran out"
        if view.ending == "lost"
        else f"{art.dollars(view.cents)}  {art.stars(view.stars)}"
    )


def _bottleneck(view: View) -> Station:
    return max(view.stations, key=lambda station: station.busy)


def _stations(session: Session, view: View) -> list[Line]:
    lines: list[Line] = []
    for station in view.stations:
        share = station.busy / max(view.clock, 1)
        losses = {
            "head-chef": f"{art.seconds(view.wasted_sand)} of sand wasted",
            "line-cook": f"{view.misses}/{view.throws} missed, {station.drops} wrong",
        }.get(station.role, f"{station.drops} dropped")
        who = pad(session.facts.titles[station.seat], 13)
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


def story(session: Session) -> list[Line]:
    view = _view(session)
    ladder: list[Span] = [
        (f"{'★' * stars} ${price}   ", "accent" if stars <= view.stars else "faint")
        for stars, price in enumerate(view.star_dollars, 1)
    ]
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
        ladder,
        [],
        [("Where the time went", "bold")],
        *_stations(session, view),
    ]


def _lives(session: Session) -> list[list[Event]]:
    """The events of each dish that reached the grill, in the order that they did."""
    told: defaultdict[int, list[Event]] = defaultdict(list)
    fired: dict[int, list[Event]] = {}
    cooking: list[Event] = []
    for event in session.events("public"):
        if "card" not in event.detail:
            continue
        life = told[event.detail["card"]]
        if event.kind == "fired":
            if cooking and cooking[-1].kind == "fired":
                # The Cook has turned to another ticket, so this one is back on the rail.
                cooking.append(Event(event.tick, "", {"kind": "called"}))
            cooking = fired[event.detail["card"]] = life
        life.append(event)
    return list(fired.values())


def timeline(session: Session, width: int) -> list[Line]:
    """A row for each dish that reached the grill, with time running across."""
    view, columns = _view(session), width - 30
    key = [
        span
        for mark, ink, name in _STAGES.values()
        for span in ((mark, ink), (f" {name}  ", "muted"))
    ]
    lines: list[Line] = [
        *_stations(session, view),
        [],
        key,
        [(f"{'0 s':>23}{view.clock // TICKS_PER_SECOND:>{columns - 5}} s", "faint")],
    ]
    start = session.core.position - view.clock
    for told in _lives(session):
        row: list[Span] = [(" ", "")] * columns
        for event in told:
            column = min((event.tick - start) * columns // max(view.clock, 1), columns - 1)
            mark, ink, _ = _STAGES.get(event.kind, (" ", "", ""))
            row[column:] = [(mark, ink)] * (columns - column)
            if event.kind in ("tipped", "dropped"):
                row[column] = ("$", "good") if event.kind == "tipped" else ("✗", "bad bold")
        last = told[-1]
        outcome = {
            "tipped": (f" ${last.detail.get('dollars')} tips", "good"),
            "dropped": (" dropped", "bad"),
        }.get(last.kind, (" unsold", "muted"))
        name = told[0].text.removeprefix("The Head Chef calls ").removesuffix(".")
        lines.append([(pad(name, 19) + " ", ""), *row, outcome])
    return lines


def scores(sessions: Iterable[Session]) -> list[Line]:
    """The best shifts at each difficulty."""
    groups = defaultdict(list)
    for session in sessions:
        view, rules = _view(session), session.house_rules
        if view.ending != "lost" and "practice" not in rules:
            setting = [
                f"{key.replace('_', ' ')} {value}"
                for key, value in rules.items()
                if key not in _ASSISTS
            ]
            easy = "all easy" if rules.keys().isdisjoint(_DIFFICULTIES) else ""
            assists = ", ".join(f"{key}={rules[key]}" for key in _ASSISTS if key in rules)
            people = [session.facts.titles[seat] for seat in session.people]
            bots = len(session.facts.players) - len(people)
            crew = ", ".join(people) + (f" + {bots} bot{'s' * (bots > 1)}" if bots else "")
            groups[", ".join(filter(None, [session.facts.pack_name, easy, *setting]))].append(
                (view.cents, view.stars, crew, assists)
            )
    lines: list[Line] = []
    for label, shifts in sorted(groups.items()):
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
