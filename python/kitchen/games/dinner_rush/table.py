"""The first edition's kitchen."""

from collections.abc import Sequence

from kitchen.games.dinner_rush import events
from kitchen.games.dinner_rush.events import Event
from kitchen.games.dinner_rush.keys import KEYS
from kitchen.games.dinner_rush.moves import Move
from kitchen.games.dinner_rush.panes import head_chef, line_cook, server, sous_chef
from kitchen.games.dinner_rush.room import Room, by_name
from kitchen.games.dinner_rush.view import View
from kitchen.ui.canvas import Canvas, Span

_CHOICES = ("yes", "no", "flip", "throw", "pass", "release", "take", "mop")


class GameTable(Room[View, Event, Move]):
    key_set = KEYS
    quiet = (events.Drew, events.Ended)
    help_text = """# The kitchen
Each pane lists its own keys. Tap them: a held key never makes a second choice. Esc pauses.

A die reads as its colour and face: G5, Y3, B6. On a card, `G` is any green die, and `G456` is a green that shows 4, 5 or 6.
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

    def draw_stations(self, spots: Sequence[Canvas], large: bool) -> None:
        view = self.frame.view
        self.draw_station(spots[0], 0, head_chef, view.head_chef, large)
        self.draw_station(spots[1], 1, line_cook, view.line_cook, large)
        self.draw_station(spots[2], 2, sous_chef, view.sous_chef, large)
        self.draw_station(spots[3], 3, server, view.server, large)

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
