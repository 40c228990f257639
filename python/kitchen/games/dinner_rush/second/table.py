"""The second edition's kitchen."""

from collections.abc import Iterator, Sequence
from typing import Any

from kitchen.games.dinner_rush.art import die_name
from kitchen.games.dinner_rush.events import Drew, Ended
from kitchen.games.dinner_rush.pixel_room import PixelRoom, Stacked
from kitchen.games.dinner_rush.room import Painter, by_name
from kitchen.games.dinner_rush.second import stations
from kitchen.games.dinner_rush.second.events import Event, Read
from kitchen.games.dinner_rush.second.keys import KEYS
from kitchen.games.dinner_rush.second.moves import Move
from kitchen.games.dinner_rush.second.panes import head_chef, line_cook, server, sous_chef
from kitchen.games.dinner_rush.second.view import Day, View
from kitchen.games.dinner_rush.sounds import CHEF, COOK, SOUS
from kitchen.text.lines import Span
from kitchen.ui.sound import Sound

_CHOICES = ("approve", "reject", "flip", "throw", "pass", "tongs", "send_back")
_ERRANDS = {"carrying": "on its way", "checking": "at the check", "tipping": "sold"}
_WARNINGS = {
    "racing": ("racing", "blue"),
    "soon": ("soon", "yellow"),
    "now": ("FLIP!", "bad"),
    "last_orders": ("LAST", "yellow"),
}


class GameTable(PixelRoom[View, Event, Move]):
    key_set = KEYS
    scenery = stations
    quiet = (Drew, Read, Ended)
    help_text = """# The kitchen
Each station lists its own keys. Tap them: a held key never makes a second choice. Esc pauses.

Green dice are the largest, and brown the smallest. In words a die is its colour and face: G5, Y3, B6. A card's stack is built from the bottom up. On it, `G` is any green die, `G456` is a green that shows 4, 5 or 6, and `13+` is the least that the dice may add up to. Nothing is added up for you.

| Role | What to do |
|---|---|
| Head Chef | {say} reads the chosen ticket out, a part to a tap. `●` marks a called ticket, and `!` one whose dice are in use. {approve} and {reject} judge a dish. {flip} flips, and an early flip needs {approve} too. |
| Line Cook | {pick} picks up what ▸ points at: a new die, or a cooked one to throw again. {throw} throws the handful at the marks. {pass} passes all that is on the grills, and {ask} asks for the order again. |
| Sous-Chef | {tongs} grips a die and lets it go. The swing slows the longer you wait. The card is down while you hold the tongs, so hold still for a second to see it. {send_back} sends a wrong set back. |
| Server | {up} and {down} change pace: creep past the diners (▓). {left} and {right} right the stack. At the table {up} keeps a die, and {down} leaves. |
"""

    def __init__(self) -> None:
        super().__init__(by_name(Move))

    def is_steering(self, action: str) -> bool:
        if action in ("up", "down"):
            return self.frame.view.errand in ("carrying", "returning")
        return action not in _CHOICES

    def day(self) -> Day | None:
        return self.frame.view.day

    def warning(self, view: View) -> Span:
        return _WARNINGS.get(view.alarm, ("", "accent"))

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
        if cook and earlier and len(cook.flying) < len(earlier.flying):
            yield Sound("sizzle" if len(cook.cooked) > len(earlier.cooked) else "clack", COOK)
        chef, heard = after.head_chef, before.head_chef
        if chef and heard and chef.speaking > heard.speaking:
            yield Sound("blip", CHEF)

    def stops(self, view: View) -> Sequence[str]:
        held = view.head_chef.held if view.head_chef else 0
        return [
            f"{held} ticket{'s' * (held > 1)}" if held else "",
            view.line_cook.ticket_name if view.line_cook else "",
            f"{view.queued} waiting" if view.queued else "stacking" * view.is_plating,
            f"{view.on_the_pass} on the pass"
            if view.on_the_pass
            else _ERRANDS.get(view.errand, ""),
        ]

    def news(self) -> Span:
        """The price of a tip is the whole kitchen's business."""
        if price := self.frame.view.price:
            return (
                f"Tip {die_name(price.die)}? {server.price_in_words(price)}",
                "bad bold" if price.kills else "good",
            )
        return super().news()
