"""The Server's pane: the pass, the leaning stack, the aisle and the price of each tip."""

from kitchen.games.dinner_rush.text import art
from kitchen.games.dinner_rush.types.view import Dish, Price, ServerPane, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, pad
from kitchen.ui.widgets.table import Jobs

BRIEFING = "Run on clear floor, and creep past diners. Tap against the lean. Tips never come back."
_PACES = ("creep", "walk", "run")


def jobs(pane: ServerPane, view: View) -> Jobs:
    if view.errand == "tipping":
        leave: Jobs = [(("down",), "done")] if pane.may_leave else []
        return [(("left", "right"), "choose die"), (("up",), "keep"), *leave]
    if view.errand == "checking":
        return []
    if view.errand == "free":
        return [(("left", "right"), "choose dish"), (("up",), "take it")]
    balance: Jobs = [(("left", "right"), "balance")] if view.errand == "carrying" else []
    return [*balance, (("up",), "faster"), (("down",), "slower")]


def price_in_words(price: Price) -> str:
    left = f"{price.left} {price.die.colour} left" if price.left else f"last {price.die.colour}"
    return f"{left}: kills {price.kills or 'no'} order{'s' if price.kills != 1 else ''}"


def paces(pane: ServerPane) -> Line:
    creep, walk, run = (
        (word.upper(), "accent solid bold") if at == pane.pace else (word, "faint")
        for at, word in enumerate(_PACES)
    )
    return [creep, (" ", ""), walk, (" ", ""), run]


def draw(canvas: Canvas, pane: ServerPane, view: View, large: bool) -> None:
    aisle = 5 if large else 3
    top = canvas.region(0, 0, canvas.width, canvas.height - aisle)
    if pane.dish and view.errand == "tipping":
        _draw_tips(top, pane, pane.dish, large)
    elif pane.dish:
        top.centre(0, "Chef's check…" if view.errand == "checking" else pane.dish.name, "bold")
        art.draw_carried(top, top.height - 3, pane.dish.stack, pane.dish.offsets, pane.lean, large)
    else:
        title = (
            "Hurry back!"
            if view.errand == "returning"
            else "On the pass"
            if pane.ready
            else "No dish yet"
        )
        top.centre(0, title, "bold" if view.errand == "returning" or pane.ready else "muted")
        for row, ready in enumerate(pane.ready):
            lit = row == pane.chosen and view.errand == "free"
            name = pad(ready.name, top.width - 1), "bold" if lit else "muted"
            top.write(0, 2 + row, [("▸" if lit else " ", "accent"), name])
    _draw_aisle(canvas.region(0, top.height, canvas.width, aisle), pane, view)


def _draw_aisle(canvas: Canvas, pane: ServerPane, view: View) -> None:
    """Draws the aisle, with the kitchen on the left and the table on the right."""
    length, floor = canvas.width - 1, canvas.height - 1
    is_moving = view.errand in ("carrying", "returning")
    if is_moving:
        canvas.centre_line(0, paces(pane))
    for x in range(length):
        is_crowd = pane.crowds[(2 * x + 1) * len(pane.crowds) // (2 * length)]
        canvas.put(x, floor, "▓" if is_crowd else "▔", "pink" if is_crowd else "faint")
    canvas.put(length, floor, "┬", "muted")
    for y in range(1 + (floor > 2), floor):
        canvas.marker(
            view.progress / 1000 * length, y, "bad" if pane.is_halted and is_moving else "text"
        )


def _draw_tips(canvas: Canvas, pane: ServerPane, dish: Dish, large: bool) -> None:
    price, y = pane.prices[pane.chosen], 11 if large else 4
    canvas.centre(0, f" Keep tip {pane.kept + 1}/{pane.most_kept} ", "accent solid bold")
    art.draw_row_of_dice(canvas, 2, dish.stack, pane.chosen)
    if large:
        art.draw_die(canvas, canvas.width / 2, 8, price.die, large)
    canvas.centre(y, f"${price.die.face}", "accent bold")
    canvas.paragraph(
        y + 1 + large, price_in_words(price), "bad" if price.kills else "muted", centre=True
    )
