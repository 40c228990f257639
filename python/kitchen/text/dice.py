"""A die with pips."""

from kitchen.text.canvas import Canvas

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("    ●", "     ", "●    "),
    3: ("    ●", "  ●  ", "●    "),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
HEIGHT = 3


def draw_die(
    canvas: Canvas, x: int, y: int, face: int, ink: str, width: int = 7, letter: str = ""
) -> None:
    """Draws a die. `letter` goes at its left edge, to name its colour."""
    for row, pips in enumerate(_PIPS[face]):
        canvas.put(x, y + row, pips.center(width), f"{ink} solid")
    canvas.put(x, y + 1, letter, f"{ink} solid bold")
