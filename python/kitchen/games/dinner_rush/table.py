"""The first edition's kitchen."""

from collections.abc import Iterator, Sequence
from typing import Any

from kitchen.games.dinner_rush import events, stations
from kitchen.games.dinner_rush.events import Event
from kitchen.games.dinner_rush.keys import KEYS
from kitchen.games.dinner_rush.moves import Move
from kitchen.games.dinner_rush.panes import head_chef, line_cook, server, sous_chef
from kitchen.games.dinner_rush.pixel_room import PixelRoom, Stacked
from kitchen.games.dinner_rush.room import Painter, by_name
from kitchen.games.dinner_rush.sounds import COOK, SOUS
from kitchen.games.dinner_rush.view import View
from kitchen.text.lines import Span
from kitchen.ui.sound import Sound

_CHOICES = ("yes", "no", "flip", "throw", "pass", "release", "take", "mop")


class GameTable(PixelRoom[View, Event, Move]):
    key_set = KEYS
    scenery = stations
    quiet = (events.Drew, events.Ended)
    help_text = """# The kitchen
Each station lists its own keys. Tap them: a held key never makes a second choice. Esc pauses.

Green dice are the largest, and brown the smallest. In words a die is its colour and face: G5, Y3, B6. A card's stack is built from the bottom up. On it, `G` is any green die, and `G456` is a green that shows 4, 5 or 6.
"""

    def __init__(self) -> None:
        super().__init__(by_name(Move))

    def is_steering(self, action: str) -> bool:
        return action not in _CHOICES

    def warning(self, view: View) -> Span:
        if not view.started or view.drill or view.sand > 1000:
            return "", "accent"
        if view.sand > 500:
            return "10 s!", "yellow"
        return "FLIP!" if view.undrawn else "LAST!", "bad"

    def crew(self, view: View) -> Sequence[tuple[Painter[Any, View], object]]:
        return (
            (head_chef, view.head_chef),
            (line_cook, view.line_cook),
            (sous_chef, view.sous_chef),
            (server, view.server),
        )

    def dish_at(self, view: View, at: int) -> Stacked | None:
        pane = view.sous_chef if at == SOUS else view.server
        return pane.dish if pane else None

    def waste(self, view: View) -> Sequence[int]:
        return view.waste_cents

    def work_sounds(self, before: View, after: View) -> Iterator[Sound]:
        cook, earlier = after.line_cook, before.line_cook
        if cook and earlier and earlier.flight and not cook.flight:
            yield Sound("clack" if after.misses > before.misses else "sizzle", COOK)

    def stops(self, view: View) -> Sequence[str]:
        chef, cook, sous, waiter = view.head_chef, view.line_cook, view.sous_chef, view.server
        carried = waiter and (waiter.dish or next(iter(waiter.ready), None))
        return [
            f"{len(chef.tickets)} ticket{'s' * (len(chef.tickets) > 1)}"
            if chef and chef.tickets
            else "",
            cook.ticket.name if cook and cook.ticket else "",
            sous.dish.recipe.name if sous and sous.dish else "",
            carried.recipe.name if carried else "",
        ]
