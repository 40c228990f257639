"""The tray, the tongs and the growing stack."""

from kitchen.games.dinner_rush import art
from kitchen.games.dinner_rush.view import SousChefPane, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span
from kitchen.ui.widgets.table import Jobs

BRIEFING = "Pick the die that the card wants next. Let go when the tongs are over the green span. Warm up between dishes."


def jobs(pane: SousChefPane, view: View) -> Jobs:
    return [
        (("die_left", "die_right"), "pick die"),
        (("release",), "let go" if pane.dish else "warm up"),
    ]


def draw(canvas: Canvas, pane: SousChefPane, view: View, large: bool) -> None:
    dish, height, gap = pane.dish, art.die_height(large), 2 * large
    rail = canvas.height - 1 - 5 * height - 2 - gap

    def column(position: int) -> float:
        return canvas.width / 2 + position / pane.reach * (canvas.width / 2 - 1)

    if dish:
        done = len(dish.stack)
        canvas.centre(0, dish.recipe.name, "bold")
        order: list[Span] = [
            (ingredient.colour[0].upper() + " ", "faint" if at < done else ingredient.colour)
            for at, ingredient in enumerate(dish.recipe.stack)
        ]
        text, ink = art.wanted(dish.recipe.stack[done])
        order[done] = f"[{text}] ", ink
        canvas.centre_line(1 + gap, order)
        art.draw_row_of_dice(canvas, 2 + 2 * gap, dish.tray, pane.chosen)
        art.draw_die(canvas, column(pane.tongs.at), rail + height, dish.tray[pane.chosen], large)
    else:
        canvas.centre(0, "No free plate" if pane.queued else "No dish yet", "muted")
        canvas.centre_line(
            2,
            [
                ("steady ", "muted"),
                ("●" * pane.steady + "○" * (pane.most_steady - pane.steady), "good"),
            ],
        )
    canvas.put(0, rail, "·" * canvas.width, "faint")
    canvas.marker(column(pane.tongs.at), rail, "faint" if pane.settling else "accent")
    left = round(column(pane.safe[0]))
    span = max(round(column(pane.safe[1])) - left, 1)
    canvas.put(left, rail + height + 1, ("▀" if pane.is_safe else "═") * span, "good")
    shifts = [column(offset) - canvas.width / 2 for offset in dish.offsets] if dish else []
    art.draw_plate(canvas, canvas.height - 1, dish.stack if dish else (), shifts, large)
    if pane.queued:
        canvas.right(canvas.height - 1, [(f"+{pane.queued}", "accent")])
