"""Draws dice and plates as text, small or large, and formats money, stars and time."""

from collections.abc import Sequence

from kitchen.games.dinner_rush.types.view import Die, Ingredient
from kitchen.text import dice
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, Span

MOST_STARS = 4
# A die's width in cells, small and large, to scale with the real 16, 12 and 10 mm.
_WIDTHS = {"green": (5, 11), "yellow": (4, 9), "brown": (3, 7)}


def dollars(cents: int) -> str:
    return f"${cents // 100}.{cents % 100:02}"


def stars(earned: int) -> str:
    return "★" * earned + "☆" * (MOST_STARS - earned)


def seconds(ticks: int) -> str:
    return f"{ticks // 100}.{ticks // 10 % 10} s"


def die_name(die: Die) -> str:
    return f"{die.colour[0].upper()}{die.face}"


def wanted(ingredient: Ingredient) -> Span:
    """An ingredient's label, such as `G456`: its colour's letter, then any numbers allowed."""
    return ingredient.colour[0].upper() + "".join(
        map(str, ingredient.numbers)
    ), f"{ingredient.colour} bold"


def recipe_line(stack: Sequence[Ingredient]) -> Line:
    return [span for ingredient in stack for span in (wanted(ingredient), (" ", ""))][:-1]


def die_height(large: bool) -> int:
    return dice.HEIGHT if large else 1


def draw_die(canvas: Canvas, middle: float, y: int, die: Die, large: bool, width: int = 0) -> None:
    """Draws a die with its bottom on row `y`."""
    width = width or _WIDTHS[die.colour][large]
    x = round(middle - width / 2)
    if large:
        dice.draw_die(canvas, x, y - dice.HEIGHT + 1, die.face, die.colour, width, die_name(die)[0])
    else:
        canvas.put(x, y, die_name(die).center(width), f"{die.colour} solid bold")


def draw_plate(
    canvas: Canvas, y: int, stack: Sequence[Die], shifts: Sequence[float], large: bool
) -> None:
    """Draws a plate on row `y` and its stack, with each die shifted sideways by `shifts` cells."""
    canvas.centre(y, "╲" + "▁" * (17 if large else 7) + "╱", "muted")
    for level, (die, shift) in enumerate(zip(stack, shifts, strict=True)):
        draw_die(canvas, canvas.width / 2 + shift, y - 1 - level * die_height(large), die, large)


def draw_row_of_dice(
    canvas: Canvas, y: int, row: Sequence[Die], chosen: int, arrow: str = "▲▲"
) -> None:
    """Dice to choose from, with an arrow under the chosen one."""
    pitch = min(canvas.width // max(len(row), 1), 6)
    left = (canvas.width - pitch * len(row) + 1) // 2
    for at, die in enumerate(row):
        width = max(pitch - 1 - pitch % 2 * (pitch > 3), 2)
        canvas.put(left + at * pitch, y, die_name(die).center(width), f"{die.colour} solid bold")
        if at == chosen:
            canvas.put(left + at * pitch, y + 1, arrow.center(width), "accent")


def _draw_lean(canvas: Canvas, y: int, lean: int) -> None:
    ink = "good" if abs(lean) < 300 else "yellow" if abs(lean) < 650 else "bad"
    canvas.put(0, y, "!" + "·" * (canvas.width - 2) + "!", "faint")
    canvas.put(canvas.width // 2, y, "│", "muted")
    canvas.marker(canvas.width / 2 * (1 + lean / 1000), y, ink)
    if abs(lean) >= 300:
        canvas.centre(y + 1, "◀ tap left" if lean > 0 else "tap right ▶", f"{ink} bold")


def draw_carried(
    canvas: Canvas, y: int, stack: Sequence[Die], offsets: Sequence[int], lean: int, large: bool
) -> None:
    """A leaning stack on a plate on row `y`, over a gauge of its lean."""
    sway = lean / 1000 * (canvas.width / 2 - 3)
    shifts = [
        offset / 4500 * canvas.width + sway * level / len(stack)
        for level, offset in enumerate(offsets, 1)
    ]
    draw_plate(canvas, y, stack, shifts, large)
    _draw_lean(canvas, y + 1, lean)
