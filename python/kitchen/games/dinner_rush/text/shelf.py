"""Draws a week's cards during a shift: the venue, the upgrades in it, and what has just fired."""

from collections.abc import Sequence

from kitchen.core.types import TICKS_PER_SECOND, Told
from kitchen.games.dinner_rush.text.brush import Brush
from kitchen.games.dinner_rush.types.events import Event, Reacted
from kitchen.games.dinner_rush.types.view import Day
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span, clip, width_of

# How long a card stays lit, and how long each sign shows if they take turns.
LIT_TICKS, SIGN_TICKS = 200, 200
_SLOTS = 6


def rows_for(day: Day | None, height: int) -> int:
    return 0 if not day or not day.signs else 6 if height >= 44 else 2


def _fired(events: Sequence[Told[Event]], tick: int) -> list[tuple[Reacted, str]]:
    """The cards that have just fired, each with its words, the latest first."""
    return [
        (told.event, told.text.removesuffix("."))
        for told in reversed(events[-24:])
        if isinstance(told.event, Reacted) and tick - told.tick < LIT_TICKS
    ]


def _in_turns(spans: Sequence[Span], width: int, turn: int) -> list[Span]:
    """All of the spans if they fit, and otherwise one for each turn."""
    if sum(width_of(text) + 1 for text, _ in spans) - 1 > width:
        text, ink = spans[turn % len(spans)]
        return [(clip(text, width), ink)]
    return [part for span in spans for part in ((" ", ""), span)][1:]


def draw(brush: Brush, canvas: Canvas, day: Day, events: Sequence[Told[Event]], tick: int) -> None:
    fired = _fired(events, tick)
    lit = {day.signs[event.sign].name for event, _ in fired}
    owned = [sign.name for sign in day.signs if sign.helps and not sign.look]
    signs = [
        (f"+{sign.name}", "good") if sign.helps else (f"!{sign.name}", "bad bold")
        for sign in day.signs
        if not sign.look and not (sign.helps and brush.has_pictures)
    ]
    counts = [
        *([(f"buzz {day.buzz}", "pink bold")] if day.buzz else []),
        *([(f"hurry {-(-day.hurry // TICKS_PER_SECOND)} s", "yellow bold")] if day.hurry else []),
    ]
    news = [
        (f" {text} ", "good solid bold" if day.signs[event.sign].helps else "bad solid bold")
        for event, text in fired
    ]
    width = min(canvas.width * 3 // 5, 18 * _SLOTS) if canvas.width >= 70 else 3 * _SLOTS
    words = brush.shelf(canvas, width, day.look, owned, lit)
    if words.height > 2:
        for y, line in enumerate([signs, counts, *([span] for span in news)][: words.height]):
            words.centre_line(y, _in_turns(line, words.width, tick // SIGN_TICKS))
        return
    words.centre_line(0, _in_turns([*signs, *counts], words.width, tick // SIGN_TICKS))
    # On a narrow screen the news covers the foot of the shelf for a moment.
    foot = words if canvas.width >= 70 else canvas
    foot.centre_line(1, _in_turns(news, foot.width, tick * len(news) // LIT_TICKS))
