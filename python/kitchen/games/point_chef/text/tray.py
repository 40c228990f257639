"""The dice of the latest roll."""

from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.events import Roll, Rolled, RolledToStart, Trod
from kitchen.text.canvas import Canvas
from kitchen.text.dice import draw_die
from kitchen.text.lines import SEAT_INKS


def last_dice(frame: GameFrame) -> tuple[list[tuple[int, int]], str]:
    """Each die of the latest roll, with the seat that rolled it, and what it was for."""
    rolls = [told.event for told in reversed(frame.events) if isinstance(told.event, Roll)]
    roll = rolls[0]
    if isinstance(roll, RolledToStart):
        return [(face, seat) for seat, face in enumerate(roll.dice)], "who starts"
    if isinstance(roll, Trod):
        return [(roll.die, roll.seat)], f"{frame.view.sure_foot} or more crosses a spill"
    defence = next(earlier.defence for earlier in rolls if isinstance(earlier, Rolled))
    dice = [
        *((face, roll.seat) for face in roll.attack),
        *((face, 1 - roll.seat) for face in defence),
    ]
    return dice, f"attack {sum(roll.attack)}, defence {sum(defence)}"


def draw_tray(canvas: Canvas, frame: GameFrame, tumbles: int) -> None:
    """Draws the latest roll. `tumbles` is how many more faces the dice show before they settle."""
    dice, meaning = last_dice(frame)
    inside = canvas.box("faint", [("Dice" if tumbles else f"Dice: {meaning}", "muted")]).centred(
        34, 3
    )
    x = (inside.width - 8 * len(dice) - (len(dice) > 1) * 2 + 1) // 2
    for at, (face, seat) in enumerate(dice):
        shown = (tumbles * (at + 2) + at) % 6 + 1 if tumbles else face
        draw_die(inside, x + 8 * at + 2 * (seat != dice[0][1]), 0, shown, SEAT_INKS[seat])
