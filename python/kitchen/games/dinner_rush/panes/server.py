"""The pass, the leaning stack, the aisle and the tips."""

from kitchen.games.dinner_rush import art
from kitchen.games.dinner_rush.view import Dish, ServerPane, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import pad
from kitchen.ui.widgets.table import Jobs

BRIEFING = "Take a dish, and tap against its lean all the way. Keep two dice as tips: they never come back. Mop between dishes."
_DOING = {"mopping": "Mopping…", "checking": "Chef's check…", "returning": "Walking back…"}


def jobs(pane: ServerPane, view: View) -> Jobs:
    if pane.errand == "carrying":
        return [(("left", "right"), "balance")]
    if pane.errand == "tipping":
        return [
            (("left", "right"), "pick die"),
            (("take",), "keep"),
            *([(("mop",), "done")] if pane.may_leave else []),
        ]
    return [(("left", "right"), "pick dish"), (("take",), "take"), (("mop",), "mop")]


def draw(canvas: Canvas, pane: ServerPane, view: View, large: bool) -> None:
    dish, aisle = pane.dish, canvas.height - 1
    if dish and pane.errand == "tipping":
        _draw_tips(canvas, pane, dish, large)
    elif dish:
        canvas.centre(0, _DOING.get(pane.errand, dish.recipe.name), "bold")
        art.draw_carried(canvas, aisle - 4, dish.stack, dish.offsets, pane.lean, large)
    else:
        canvas.centre(
            0, _DOING.get(pane.errand, "On the pass" if pane.ready else "No dish yet"), "muted"
        )
        for row, ready in enumerate(pane.ready):
            lit = row == pane.chosen
            name = pad(ready.recipe.name, canvas.width - 4), "bold" if lit else ""
            canvas.write(
                0,
                2 + row,
                [("▸" if lit else " ", "accent"), name, (f"{ready.recipe.quality:>3}", "accent")],
            )
        if pane.puddles:
            canvas.centre(aisle - 1, "Wet floor", "blue")
    canvas.put(0, aisle, "_" * (canvas.width - 2), "faint")
    canvas.put(canvas.width - 2, aisle, "┬┬", "muted")
    for puddle in pane.puddles:
        canvas.put(puddle * (canvas.width - 3) // 1000, aisle, "≈", "blue bold")
    canvas.marker(0.5 + pane.progress / 1000 * (canvas.width - 3), aisle, "text")


def _draw_tips(canvas: Canvas, pane: ServerPane, dish: Dish, large: bool) -> None:
    canvas.centre(0, f" Keep tip {pane.kept + 1}/{pane.most_kept} ", "accent solid bold")
    art.draw_row_of_dice(canvas, 2, dish.stack, pane.chosen)
    if large:
        art.draw_die(canvas, canvas.width / 2, 8, dish.stack[pane.chosen], large)
    y = 10 if large else 4
    canvas.centre(y, f"${dish.stack[pane.chosen].face}", "accent bold")
    if spoils := pane.spoils[pane.chosen]:
        canvas.paragraph(
            y + 2,
            f"Careful: makes {spoils} recipe{'s' * (spoils > 1)} impossible",
            "bad",
            centre=True,
        )
