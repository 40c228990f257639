"""The Line Cook's station: the orders, the aim, the six grills and the pantry."""

from kitchen.games.dinner_rush.text import art, cards
from kitchen.games.dinner_rush.text.spot import Spot, mood_of
from kitchen.games.dinner_rush.types.pieces import COLOURS, Die
from kitchen.games.dinner_rush.types.view import LineCookPane, Order, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, Span
from kitchen.ui.widgets.timed_table import Legend

BRIEFING = "Pick up the order's colours, and throw as they cross a grill. Press a colour again to reroll it. Pass the dice on when they fit."
_WIDE = 56


def legend(pane: LineCookPane, view: View) -> Legend:
    return [
        (("throw",), "throw") if pane.hand else (("pass",), "pass to Sous"),
        *([(("switch",), "other order")] if len(pane.orders) > 1 else []),
        *([] if view.extras.notes else [(("ask",), "ask again")]),
    ]


def _slip(order: Order) -> cards.Slip:
    return cards.Slip(order.name, order.stack, order.quality, order.is_special, order.patience)


def draw(spot: Spot, canvas: Canvas, pane: LineCookPane) -> Canvas | None:
    """Draws the station, and returns any part of it that is free for the chore."""
    pitch, height = canvas.width // len(pane.grills), canvas.height
    rows = next(
        rows
        for rows, room in ((7, 34), (5, 22), (4, 15), (3, 14), (2, 13), (1, 0))
        if height >= room and (2 * rows <= pitch or rows == 1)
    )
    # Two dice on a narrow grill lie one above the other.
    lane, fire, dice = max(rows // 2, 1), 1 + (height >= 22) + (height >= 34), max(rows, 2)
    top = height - lane - dice - fire - 3
    orders = canvas.region(0, 0, canvas.width, min(top, 13 if height >= 34 else 7))
    _draw_orders(spot, orders, pane)
    stove = canvas.region((canvas.width - 6 * pitch) // 2, top, 6 * pitch, lane + 1 + dice + fire)
    _draw_aim(spot, stove, pane, lane)
    _draw_grills(spot, stove.region(0, lane + 1, stove.width, dice + fire), pane, rows, fire)
    if pane.orders:
        canvas.centre_line(height - 2, _progress(spot, pane, canvas.width))
    canvas.centre_line(height - 1, _pantry(spot, pane, canvas.width))
    return None if pane.orders else orders


def _draw_orders(spot: Spot, canvas: Canvas, pane: LineCookPane) -> None:
    if not pane.orders:
        if not spot.view.extras.helping:
            canvas.paragraph(
                canvas.height // 2, "Waiting for the Chef to call", "muted", centre=True
            )
        return
    order, others = (
        pane.orders[pane.chosen],
        [*pane.orders[: pane.chosen], *pane.orders[pane.chosen + 1 :]],
    )
    if spot.brush.has_pictures and canvas.width >= 110:
        spot.brush.person(canvas, canvas.width - 11, "cook", mood_of(spot.station))
        canvas = canvas.region(1, 0, canvas.width - 22, canvas.height)
    side = 22 if canvas.width >= 76 else 0
    spare = canvas.height - cards.column_rows(_slip(order)) if canvas.width < _WIDE else 0
    card = canvas.region(0, 0, canvas.width - side, canvas.height - (spare > 0))
    cards.draw_row(spot, card, _slip(order), is_fading=0 < order.faded < 1000)
    for other in others:
        if side:
            _draw_next(spot, canvas.region(card.width + 1, 0, side - 1, canvas.height), other)
        elif spare > 0:
            canvas.put(
                0, card.height, f"Next: {art.dish_name(other.name, canvas.width - 6)}", "muted"
            )


def _draw_next(spot: Spot, canvas: Canvas, order: Order) -> None:
    if canvas.height > cards.column_rows(_slip(order)):
        canvas.write(0, 0, spot.offer("switch", "next order", "muted"))
        cards.draw_column(
            spot, canvas.region(0, 1, canvas.width, canvas.height - 1), _slip(order), is_lit=False
        )
        return
    paper = spot.brush.card(canvas, is_lit=False)
    paper.write(0, 0, spot.offer("switch", "next order", cards.PENCIL))
    paper.put(0, 1, art.dish_name(order.name, paper.width), cards.TITLE)
    dice = [
        (f" {die.colour[0].upper()} ", f"{die.colour} solid") if die else (" ? ", cards.PENCIL)
        for die in order.stack
    ]
    paper.write(0, 2, dice)
    cards.draw_patience(paper.region(0, paper.height - 1, paper.width, 1), order.patience)


def _draw_aim(spot: Spot, stove: Canvas, pane: LineCookPane, lane: int) -> None:
    """Draws the dice in hand as they sweep along a track that marks each grill."""
    scale = stove.width / pane.aim.high
    track = stove.region(0, lane, stove.width, 1)
    if not pane.hand:
        return
    track.put(0, 0, "·" * track.width, "muted")
    for (left, right), room in zip(pane.grills, pane.room, strict=True):
        x = round(left * scale)
        track.put(
            x,
            0,
            (spot.brush.target if room else "×") * max(round(right * scale) - x, 1),
            "good" if room else "bad",
        )
    for die, mark in zip(pane.hand, pane.marks, strict=True):
        spot.brush.die(stove, mark.at * scale, lane - 1, Die(die.colour, 0), lane)
        track.marker(mark.at * scale, 0, "text")


def _draw_grills(spot: Spot, canvas: Canvas, pane: LineCookPane, rows: int, fire: int) -> None:
    scale, bars = canvas.width / pane.aim.high, canvas.height - fire
    pitch, card = (
        canvas.width // len(pane.grills),
        pane.orders[pane.chosen].card if pane.orders else -1,
    )
    aimed = {mark.grill for mark in pane.marks} if pane.hand else set()
    cold = spot.view.day.cold_grills if spot.view.day else ()
    for grill, ((left, right), room) in enumerate(zip(pane.grills, pane.room, strict=True)):
        x = round(left * scale)
        width = max(round(right * scale) - x, 1)
        ink = ("good bold" if room else "bad bold") if grill in aimed else "muted"
        spot.brush.grill(canvas.region(x, bars, width, fire), ink, grill in cold, spot.beat(11))
        cooking = [cooked for cooked in pane.cooked if cooked.grill == grill]
        # Dice that share a grill shrink to lie side by side, or else one above the other.
        own = next(
            (
                size
                for size in range(rows, 1, -1)
                if len(cooking) * spot.brush.die_width(size) <= pitch and size != 6
            ),
            1,
        )
        step = spot.brush.die_width(own)
        for at, cooked in enumerate(cooking):
            is_piled = len(cooking) * step > pitch
            shift = 0 if is_piled else (at - (len(cooking) - 1) / 2) * step
            spot.brush.die(
                canvas,
                x + width / 2 + shift,
                bars - 1 - at * is_piled,
                cooked.die,
                own,
                cooked.card != card,
            )
    for flying in pane.flying:
        size = max(rows // 2, 1)
        spot.brush.die(
            canvas,
            flying.mark * scale,
            (bars - 1) * flying.flown // 1000,
            Die(flying.colour, 0),
            size,
        )


def _progress(spot: Spot, pane: LineCookPane, width: int) -> Line:
    """What the order's dice come to, with notes, and what to do with them."""
    order, is_wide = pane.orders[pane.chosen], width >= _WIDE
    if pane.hand:
        return spot.offer(
            "throw", "throw when the dice are over the grills" if is_wide else "throw!"
        )
    if order.is_ready:
        return spot.offer(
            "pass",
            f"total {order.total}: ready! Pass it to the Sous-Chef" if is_wide else "ready!",
            "good bold",
        )
    if order.is_asked:
        return [("You have asked", "muted")]
    if order.quality is None and not order.is_being_read:
        return spot.offer(
            "ask", "the words have faded. Forgotten? Ask again" if is_wide else "ask again", "muted"
        )
    total = "" if order.total is None else f"total {order.total}"
    if pane.lacking and spot.has_buttons and not is_wide:
        return [
            (f"{total}  " if order.total else "", "yellow bold"),
            (f"{'Reroll' if order.is_full else 'Pick up'} {pane.lacking}", "text bold"),
        ]
    if pane.lacking and is_wide:
        words = (
            f"Reroll the {pane.lacking}: the dice don't fit yet"
            if order.is_full
            else f"Pick up {pane.lacking}"
        )
        return [
            (f"{total}   " if order.total else "", "yellow bold"),
            *spot.offer(f"pick_{pane.lacking}", words, "text"),
        ]
    if order.is_full and is_wide and not total:
        return [("Press a colour to reroll it, or pass the dice on", "text")]
    return [(f"{total}: not yet" if total and order.is_full else total, "yellow bold")]


def _pantry(spot: Spot, pane: LineCookPane, width: int) -> Line:
    """What each colour's key does now."""
    if width < 70:
        return spot.colour_keys("pick", COLOURS, width)
    order = pane.orders[pane.chosen] if pane.orders else None
    rerolls = {
        cooked.die.colour
        for cooked in pane.cooked
        if order and order.is_full and cooked.card == order.card
    }
    line: list[Span] = []
    for colour, count in zip(COLOURS, pane.pantry, strict=True):
        words = f"reroll {colour}" if colour in rerolls else f"{colour} ({count} left)"
        is_useful = colour in rerolls or (count and not (order and order.is_full))
        line += [
            *spot.offer(f"pick_{colour}", words, f"{colour} bold" if is_useful else "muted"),
            ("   ", ""),
        ]
    return line[:-1]
