"""Draws the timeline of a finished shift, which shows how long each dish spent at each stage."""

from collections import defaultdict
from typing import Any

from kitchen.core.types import TICKS_PER_SECOND, BaseEvent
from kitchen.games.dinner_rush.types import events
from kitchen.games.dinner_rush.types.events import Binned, SentBack
from kitchen.host.frames import Frame
from kitchen.text.lines import Line, Span, pad

# The stage that each event begins, with its mark and ink.
_STAGES: dict[type[BaseEvent], tuple[str, str, str]] = {
    events.Called: ("·", "faint", "on the rail"),
    events.Fired: ("≡", "bad", "grill"),
    events.Passed: ("▒", "yellow", "plating"),
    events.Plated: ("█", "blue", "carrying"),
    events.Arrived: ("?", "accent", "check"),
    events.Sold: ("$", "good", "tips"),
}

_OF_A_DISH = (
    events.Called,
    events.Fired,
    events.Passed,
    events.Plated,
    events.Arrived,
    events.Sold,
    events.Tipped,
    events.Dropped,
    Binned,
)

Life = list[tuple[int, BaseEvent]]


def _lives(frame: Frame[Any, Any, Any]) -> dict[int, Life]:
    """The events of each dish that reached the grill, by card, in the order first cooked."""
    lives: defaultdict[int, Life] = defaultdict(list)
    fired: dict[int, Life] = {}
    cooking: Life = []
    for told in frame.events:
        event = told.event
        if isinstance(event, SentBack):
            event = events.Called(event.card)
        if not isinstance(event, _OF_A_DISH):
            continue
        if isinstance(event, events.Fired):
            if cooking and isinstance(left := cooking[-1][1], events.Fired):
                # The Cook has turned to another ticket, so this one is back on the rail.
                cooking.append((told.tick, events.Called(left.card)))
            cooking = fired[event.card] = lives[event.card]
        lives[event.card].append((told.tick, event))
    return fired


def _fate(last: BaseEvent) -> Span:
    if isinstance(last, events.Tipped):
        return f" ${last.dollars} tips", "good"
    return (
        (" dropped", "bad") if isinstance(last, events.Dropped | Binned) else (" unsold", "muted")
    )


def timeline(frame: Frame[Any, Any, Any], width: int) -> list[Line]:
    """A row for each dish that reached the grill, with time running across."""
    view, columns = frame.view, width - 30
    key = [
        span
        for mark, ink, name in _STAGES.values()
        for span in ((mark, ink), (f" {name}  ", "muted"))
    ]
    lines: list[Line] = [
        [],
        key,
        [(f"{'0 s':>23}{view.clock // TICKS_PER_SECOND:>{columns - 5}} s", "faint")],
    ]
    start = frame.events[-1].tick - view.clock
    for card, life in _lives(frame).items():
        row: list[Span] = [(" ", "")] * columns
        for tick, event in life:
            column = min((tick - start) * columns // max(view.clock, 1), columns - 1)
            mark, ink, _ = _STAGES.get(type(event), (" ", "", ""))
            row[column:] = [(mark, ink)] * (columns - column)
            if isinstance(event, events.Tipped | events.Dropped | Binned):
                row[column] = (
                    ("$", "good") if isinstance(event, events.Tipped) else ("✗", "bad bold")
                )
        lines.append([(pad(frame.facts.cards[card], 19) + " ", ""), *row, _fate(life[-1][1])])
    return lines
