"""The Sous-Chef's pane: the card, the loose dice, the tongs and the growing stack."""

from kitchen.games.dinner_rush.text import art, cards
from kitchen.games.dinner_rush.types.view import Dish, SousChefPane, View
from kitchen.text.canvas import Canvas
from kitchen.ui.widgets.table import Jobs

BRIEFING = "Learn the card, left first. Grip a die, and let go over the green span. Wait, and the swing slows."


def jobs(pane: SousChefPane, view: View) -> Jobs:
    return [
        (("die_left", "die_right"), "choose die"),
        (("tongs",), "let go" if pane.tongs else "grip"),
        (("send_back",), "send back"),
    ]


def draw(canvas: Canvas, pane: SousChefPane, view: View, large: bool) -> None:
    dish, height, gap = pane.dish, art.die_height(large), 2 * large

    def column(position: int) -> float:
        return canvas.width / 2 + position / pane.reach * (canvas.width / 2 - 1)

    shifts = [column(offset) - canvas.width / 2 for offset in dish.offsets] if dish else []
    art.draw_plate(canvas, canvas.height - 1, dish.stack if dish else (), shifts, large)
    if not dish:
        canvas.centre(
            canvas.height // 2 - 1, "No free plate" if view.queued else "No dice yet", "muted"
        )
        return
    _draw_card(canvas.region(0, 0, canvas.width, 3 + gap), pane, dish, large)
    # The arrow shows when the tongs are back, and can grip.
    arrow = "" if pane.tongs else "··" if pane.busy else "▲▲"
    art.draw_row_of_dice(canvas, 3 + 2 * gap, dish.tray, pane.chosen, arrow)
    # The tongs hang just above the stack, so that the player can watch both at once.
    span = canvas.height - 2 - len(dish.stack) * height
    left = round(column(pane.safe[0]))
    width = max(round(column(pane.safe[1])) - left, 1)
    canvas.put(
        left, span, ("▀" if pane.is_safe else "═") * width, "good" if pane.tongs else "faint"
    )
    if pane.tongs:
        rail = span - 1 - height
        canvas.put(0, rail, "·" * canvas.width, "faint")
        canvas.marker(column(pane.tongs.at), rail, "faint" if pane.busy else "accent")
        art.draw_die(canvas, column(pane.tongs.at), span - 1, dish.tray[pane.chosen], large)


def _draw_card(whole: Canvas, pane: SousChefPane, dish: Dish, large: bool) -> None:
    canvas = whole.box("muted" if pane.is_card_up else "faint") if large else whole
    canvas.centre(0, dish.name, "bold")
    if dish.card:
        # A solid highlight would look like one of the dice below the card.
        cards.draw_parts(canvas, 1, cards.parts(dish.card), len(dish.stack), "raised")
    else:
        canvas.centre(1, "░ card down ░" if not pane.is_card_up else "░ their card ░", "faint")
