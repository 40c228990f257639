"""Dinner Rush's playing widget, which adds help, sounds and key handling to the drawing."""

from collections.abc import Iterable

from kitchen.games.dinner_rush import sounds
from kitchen.games.dinner_rush.pixels.room import RECENT_TICKS, PixelRoom
from kitchen.games.dinner_rush.types import GameFrame
from kitchen.games.dinner_rush.types.events import Drew, Ended, Read
from kitchen.ui.sound import Sound

_CHOICES = ("approve", "reject", "flip", "throw", "pass", "tongs", "send_back")


class GameTable(PixelRoom):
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

    def is_steering(self, action: str) -> bool:
        if action in ("up", "down"):
            return self.frame.view.errand in ("carrying", "returning")
        return action not in _CHOICES

    def sounds(self, before: GameFrame, after: GameFrame) -> Iterable[Sound]:
        if not 0 <= after.tick - before.tick < RECENT_TICKS:
            return ()
        return sounds.between(before.view, after.view, after.events[len(before.events) :])
