"""The Sous-Chef's station: the card, the tray, the swinging tongs and the growing stack."""

from kitchen.games.dinner_rush.text import art, cards
from kitchen.games.dinner_rush.text.spot import Spot, mood_of
from kitchen.games.dinner_rush.types.pieces import COLOURS
from kitchen.games.dinner_rush.types.view import Dish, SousChefPane, View
from kitchen.text.canvas import Canvas
from kitchen.ui.widgets.timed_table import Legend

BRIEFING = "Stack the dice as the card shows, from the bottom up. Grip a colour, and let go over the green span."
# A green die's width, in the hundredths of a millimetre that the tongs move in.
_DIE_WIDTH = 1600


def legend(pane: SousChefPane, view: View) -> Legend:
    return [(("tongs",), "let go"), (("send_back",), "send back")] if pane.dish else []


def draw(spot: Spot, canvas: Canvas, pane: SousChefPane) -> Canvas | None:
    """Draws the station, and returns any part of it that is free for the chore."""
    if not (dish := pane.dish):
        words = "No free plate" if spot.view.queued else "Waiting for the Cook's dice"
        return draw_waiting(spot, canvas, "sous", words)
    count = len(dish.stack) + len(dish.tray)
    if canvas.width >= 70:
        side, tray = (22, 13) if canvas.width < 110 else (30, 22)
        _draw_card(spot, canvas.region(0, 0, side, min(canvas.height, 30)), pane, dish)
        _draw_tray(spot, canvas.region(canvas.width - tray, 0, tray, canvas.height), pane, dish)
        bench = canvas.region(side + 1, 0, canvas.width - side - tray - 2, canvas.height)
    elif canvas.width >= 38:
        _draw_card(spot, canvas.region(0, 0, 16, min(canvas.height - 1, 3 * count + 3)), pane, dish)
        _draw_tray_row(spot, canvas.region(0, canvas.height - 1, canvas.width, 1), pane, dish)
        bench = canvas.region(17, 0, canvas.width - 17, canvas.height - 1)
    else:
        rows = count + 2 if canvas.height >= 2 * count + 6 else 2
        _draw_card(spot, canvas.region(0, 0, canvas.width, rows), pane, dish)
        _draw_tray_row(spot, canvas.region(0, canvas.height - 1, canvas.width, 1), pane, dish)
        bench = canvas.region(0, rows, canvas.width, canvas.height - rows - 1)
    _draw_bench(spot, bench, pane, dish)
    return None


def draw_waiting(spot: Spot, canvas: Canvas, name: str, words: str) -> Canvas:
    """Draws a worker who has nothing to do, and returns the room that is left for their chore."""
    rows = max(canvas.height // 2, 2)
    rows = min(rows, 14)
    if canvas.width >= 30:
        spot.brush.person(
            canvas.region(0, 0, canvas.width, rows - 1),
            canvas.width / 2,
            name,
            mood_of(spot.station),
        )
    end = canvas.paragraph(rows - 1, words, "muted", centre=True)
    return canvas.region(0, end + 1, canvas.width, canvas.height - end - 1)


def _draw_card(spot: Spot, canvas: Canvas, pane: SousChefPane, dish: Dish) -> None:
    if dish.card and canvas.height > 2:
        cards.draw_column(
            spot, canvas, cards.Slip.of(dish.card, dish.patience), following=len(dish.stack)
        )
        return
    paper = spot.brush.card(canvas, is_lit=bool(dish.card))
    paper.put(0, 0, art.dish_name(dish.name, paper.width), cards.TITLE)
    if dish.card:
        marks = ("▸" if at == len(dish.stack) else " " for at in range(len(dish.card.stack)))
        paper.write(
            0,
            1,
            [
                (f"{mark}{die.colour[0].upper()}", f"{die.colour} solid")
                for mark, die in zip(marks, dish.card.stack, strict=True)
            ],
        )
    else:
        is_roomy = paper.height > 7 or (paper.height > 5 and paper.width >= 18)
        down = (
            "Face down while you use the tongs. Hold still to see it." if is_roomy else "face down"
        )
        paper.paragraph(
            1 + is_roomy, "their card" if pane.is_card_up else down, cards.PENCIL, centre=True
        )


def _loose(pane: SousChefPane, dish: Dish, colour: str) -> list[int]:
    """The places on the tray of a colour's dice, other than the one in the tongs."""
    gripped = pane.chosen if pane.tongs else -1
    return [at for at, die in enumerate(dish.tray) if die.colour == colour and at != gripped]


def _draw_tray(spot: Spot, canvas: Canvas, pane: SousChefPane, dish: Dish) -> None:
    pitch = min(canvas.height // len(COLOURS), 7)
    for row, colour in enumerate(COLOURS):
        if places := _loose(pane, dish, colour):
            canvas.write(0, row * pitch, spot.offer(f"grip_{colour}", colour, f"{colour} bold"))
            sizes = range(min(pitch - 1, 5), 1, -1)
            rows = next(
                (
                    size
                    for size in sizes
                    if len(places) * (spot.brush.die_width(size) + 1) <= canvas.width + 1
                ),
                1,
            )
            step = spot.brush.die_width(rows) + 1
            for order, at in enumerate(places):
                line, column = divmod(order, (canvas.width + 1) // step)
                spot.brush.die(
                    canvas,
                    (column + 0.5) * step - 0.5,
                    row * pitch + rows + line,
                    dish.tray[at],
                    rows,
                )


def _draw_tray_row(spot: Spot, canvas: Canvas, pane: SousChefPane, dish: Dish) -> None:
    colours = [colour for colour in COLOURS if _loose(pane, dish, colour)]
    if spot.has_buttons:
        dice, x = (
            [dish.tray[at] for colour in colours for at in _loose(pane, dish, colour)],
            canvas.put(1, 0, "Tray ", "muted"),
        )
        for place, die in enumerate(dice):
            spot.brush.die(canvas, x + 2.5 + 4 * place, 0, die, 1)
    canvas.centre_line(0, spot.colour_keys("grip", colours, canvas.width))


def _draw_bench(spot: Spot, canvas: Canvas, pane: SousChefPane, dish: Dish) -> None:
    brush, count = spot.brush, len(dish.stack) + len(dish.tray)
    sizes = (7, 5, 4, 3, 2)
    rows = next(
        (
            size
            for size in sizes
            if size * count + 3 <= canvas.height and 8 * size <= canvas.width + 4
        ),
        1,
    )
    width, plate = brush.die_width(rows), canvas.height - 1
    # A die that starts from far off waits at the edge, since the span must be wide enough to see.
    scale = min(max(width, 4) / _DIE_WIDTH, (canvas.width - width) / pane.reach)

    def column(position: int) -> float:
        return min(max(canvas.width / 2 + position * scale, width / 2), canvas.width - width / 2)

    brush.plate(canvas, column(0), plate, width + 4)
    for level, (die, offset) in enumerate(zip(dish.stack, dish.offsets, strict=True)):
        brush.die(canvas, column(offset), plate - 1 - level * rows, die, rows)
    span = plate - 1 - len(dish.stack) * rows
    if not pane.tongs:
        if canvas.width >= 22 and spot.keys:
            canvas.centre(max(span - 2, 0), "Grip the next colour", "text")
        return
    # The span is just above the stack and just under the die, so that the eye needn't move.
    track = canvas.region(0, span, canvas.width, 1)
    left = round(column(pane.safe[0]))
    track.put(0, 0, "·" * track.width, "muted")
    track.put(left, 0, spot.brush.target * max(round(column(pane.safe[1])) - left, 1), "good")
    track.marker(column(pane.tongs.at), 0, "good" if pane.is_safe else "text")
    brush.tongs(canvas, column(pane.tongs.at), span - rows, rows)
    brush.die(canvas, column(pane.tongs.at), span - 1, dish.tray[pane.chosen], rows)
    if canvas.width >= width + 30 and spot.keys:
        canvas.write(
            0, plate, spot.offer("tongs", "let go", "good bold" if pane.is_safe else "text")
        )
        canvas.right(plate, [("steadied" if pane.is_steadied else "", "good")])
