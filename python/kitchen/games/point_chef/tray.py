"""The dice of the latest roll."""

from collections.abc import Sequence

from kitchen.engine import Event
from kitchen.ui.canvas import SEAT_INKS, Canvas
from kitchen.ui.dice import draw_die

ROLLS = ("rolled_to_start", "rolled", "rerolled", "trod")


def _last_dice(events: Sequence[Event]) -> tuple[list[tuple[int, int]], str]:
    """Each die of the latest roll, with the seat that rolled it, and what it was for."""
    rolls = [event for event in events if event.kind in ROLLS]
    kind, roll = rolls[-1].kind, rolls[-1].detail
    if kind == "rolled_to_start":
        return [(face, seat) for seat, face in enumerate(roll["dice"])], "who starts"
    if kind == "trod":
        return [(roll["die"], roll["seat"])], "4 or more crosses a spill"
    defence = next(event.detail["defence"] for event in reversed(rolls) if event.kind == "rolled")
    dice = [
        *((face, roll["seat"]) for face in roll["attack"]),
        *((face, 1 - roll["seat"]) for face in defence),
    ]
    return dice, f"attack {sum(roll['attack'])}, defence {sum(defence)}"


def draw_tray(canvas: Canvas, events: Sequence[Event], tumbles: int) -> None:
    """`tumbles` is how many more faces the dice show before they settle."""
    dice, meaning = _last_dice(events)
    inside = canvas.box("faint", [("Dice", "muted")]).centred(34, 4)
    x = (inside.width - 8 * len(dice) - (len(dice) > 1) * 2 + 1) // 2
    for at, (face, seat) in enumerate(dice):
        shown = (tumbles * (at + 2) + at) % 6 + 1 if tumbles else face
        draw_die(inside, x + 8 * at + 2 * (seat != dice[0][1]), 0, shown, SEAT_INKS[seat])
    inside.centre(3, "" if tumbles else meaning, "muted")
