"""The summary of a finished game, and the recap for a player who returns to the screen."""

import itertools
from collections.abc import Sequence

from kitchen.core.types import Told
from kitchen.games.takeout.text.cards import chip
from kitchen.games.takeout.types import GameFrame
from kitchen.games.takeout.types.events import Drew, Event, Played, Turn, Won
from kitchen.games.takeout.types.view import TASTES
from kitchen.text.lines import SEAT_INKS, Line, pad, wrap


def recap(events: Sequence[Told[Event]], seat: int) -> list[str]:
    """What has happened since the end of the seat's last turn."""
    turns = [
        (at, told.event.seat) for at, told in enumerate(events) if isinstance(told.event, Turn)
    ]
    ends = [following for (_, mover), (following, _) in itertools.pairwise(turns) if mover == seat]
    since = events[ends[-1] if ends else 0 :]
    return [told.text for told in since if not isinstance(told.event, Turn | Drew)]


def story(frame: GameFrame, width: int) -> list[Line]:
    view, last = frame.view, frame.events[-1]
    plays = [told.text for told in frame.events if isinstance(told.event, Played)]
    why = f"{plays[-1]} {last.text}" if isinstance(last.event, Won) else frame.last_word
    lines: list[Line] = [
        [(line, "")] for line in wrap(why, min(width, 70), 3 if width >= 70 else 5)
    ]
    for seat, (title, player) in enumerate(zip(frame.facts.titles, view.players, strict=True)):
        chips = [chip(taste, taste in player.tastes, False) for taste in TASTES]
        name, count = (
            (pad(title, 20), f"{SEAT_INKS[seat]} bold"),
            (f"  {len(TASTES) - player.to_go} of 6", "muted"),
        )
        lines += [[], [name, *chips, count]] if width >= 70 else [[], [name, count], chips]
    return lines
