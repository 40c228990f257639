"""The Server's station: the pass, the leaning stack, the aisle, and the diner who tips."""

from kitchen.games.dinner_rush.text import art
from kitchen.games.dinner_rush.text.sous_chef import draw_waiting
from kitchen.games.dinner_rush.text.spot import Spot
from kitchen.games.dinner_rush.types.events import Pleased, Sold
from kitchen.games.dinner_rush.types.pieces import COLOURS
from kitchen.games.dinner_rush.types.view import Dish, ServerPane, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line
from kitchen.ui.pixels.people import Mood
from kitchen.ui.widgets.timed_table import Legend

BRIEFING = "Take each dish to its table. Tap against the lean, and slow down among diners. Then keep the best dice as tips."
_PACES = ("creep", "walk", "run")
# A lean of this many thousandths of a fall is worth a tap.
_LEANING = 250


def legend(pane: ServerPane, view: View) -> Legend:
    if view.errand == "carrying":
        return [(("left", "right"), "balance"), (("up",), "faster"), (("down",), "slower")]
    if view.errand == "tipping":
        leave: Legend = (
            [(("down",), "leave")] if pane.may_leave and not view.extras.deliveries else []
        )
        return [(("up",), "keep the best"), *leave]
    return [(("up",), "take a dish")] if pane.ready else []


def draw(spot: Spot, canvas: Canvas, pane: ServerPane) -> Canvas | None:
    """Draws the station, and returns any part of it that is free for the chore."""
    errand, day = spot.view.errand, spot.view.day
    if pane.dish and errand == "carrying":
        _draw_carrying(spot, canvas, pane, pane.dish)
    elif pane.dish and errand == "tipping":
        _draw_tipping(spot, canvas, pane, pane.dish)
    elif errand == "checking":
        return draw_waiting(spot, canvas, "server", "The Chef is checking it")
    elif day and day.party_lacks:
        return draw_waiting(spot, canvas, "server", f"The party waits for {day.party_lacks} more")
    elif pane.ready:
        _draw_pass(spot, canvas, pane)
    else:
        return draw_waiting(spot, canvas, "server", "Waiting for a dish")
    return None


def _draw_stack(spot: Spot, canvas: Canvas, dish: Dish, lean: int = 0) -> None:
    """Draws a dish on its plate, as large as the canvas allows."""
    count, plate = len(dish.stack), canvas.height - 1
    rows = next(
        (size for size in (7, 5, 4, 3, 2) if size * count <= plate and 6 * size <= canvas.width), 1
    )
    width = spot.brush.die_width(rows)
    sway = lean / 1000 * min(canvas.width / 2 - width, 1.2 * width + 2)
    spot.brush.plate(canvas, canvas.width / 2, plate, width + 6)
    for level, (die, offset) in enumerate(zip(dish.stack, dish.offsets, strict=True)):
        middle = canvas.width / 2 + offset * width / 3200 + sway * ((level + 1) / count) ** 1.4
        spot.brush.die(canvas, middle, plate - 1 - level * rows, die, rows)


def _draw_pass(spot: Spot, whole: Canvas, pane: ServerPane) -> None:
    canvas, dish, more = whole.centred(60, 32), pane.ready[0], len(pane.ready) - 1
    canvas.centre(0, art.dish_name(dish.name, canvas.width), "text bold")
    _draw_stack(spot, canvas.region(0, 1, canvas.width, canvas.height - 3), dish)
    canvas.centre_line(canvas.height - 2, spot.offer("up", "take it!", "good bold"))
    canvas.centre(canvas.height - 1, f"and {more} more" if more else "", "muted")


def _draw_carrying(spot: Spot, canvas: Canvas, pane: ServerPane, dish: Dish) -> None:
    if canvas.width >= 70:
        tray = canvas.region(0, 0, canvas.width * 2 // 5, canvas.height).centred(60, 34)
        aisle = canvas.region(
            canvas.width * 2 // 5 + 2, 0, canvas.width * 3 // 5 - 2, canvas.height
        ).centred(100, 24)
    else:
        tray = canvas.region(0, 0, canvas.width, canvas.height - 4)
        aisle = canvas.region(0, tray.height, canvas.width, 4)
    _draw_stack(spot, tray.region(0, 0, tray.width, tray.height - 2), dish, pane.lean)
    _draw_lean(spot, tray.region(0, tray.height - 2, tray.width, 2), pane.lean)
    _draw_aisle(spot, aisle, pane, dish)


def _draw_lean(spot: Spot, canvas: Canvas, lean: int) -> None:
    """Draws the gauge of the lean, and under it the key that rights the stack."""
    ink = "good" if abs(lean) < _LEANING else "yellow" if abs(lean) < 650 else "bad"
    edge = "falls" if canvas.width >= 30 else "!"
    gauge = canvas.region(len(edge), 0, canvas.width - 2 * len(edge), 1)
    canvas.put(0, 0, edge + "·" * gauge.width + edge, "bad")
    gauge.put(0, 0, "·" * gauge.width, "muted")
    steady = max(gauge.width * _LEANING // 1000, 1)
    gauge.put((gauge.width - steady) // 2, 0, spot.brush.target * steady, "good")
    gauge.marker(gauge.width / 2 * (1 + lean / 1000), 0, "text" if ink == "good" else ink)
    if abs(lean) >= _LEANING:
        job, words = ("left", "tap left!") if lean > 0 else ("right", "tap right!")
        canvas.centre_line(1, spot.offer(job, words, f"{ink} bold"))
    else:
        canvas.centre(1, "steady", "muted")


def _paces(pane: ServerPane) -> Line:
    return [
        (f" {word} ", "text solid bold" if at == pane.pace else "muted")
        for at, word in enumerate(_PACES)
    ]


def _draw_aisle(spot: Spot, canvas: Canvas, pane: ServerPane, dish: Dish) -> None:
    """Draws the way from the kitchen, on the left, to the table, and the diners who stand in it."""
    brush, progress, stretches = spot.brush, spot.view.progress, len(pane.crowds)
    is_roomy = canvas.height >= 10
    margin, floor = 5 if is_roomy else 0, canvas.height - 2 - is_roomy
    aisle = canvas.region(margin, floor, canvas.width - 2 * margin - 5 * is_roomy, 1)
    tall = min(6 if canvas.width < 64 else 9 if canvas.width < 88 else 13, floor)
    people = canvas.region(0, floor - tall, canvas.width, tall)
    aisle.put(0, 0, "·" * aisle.width, "muted")
    for stretch in (at for at, is_crowded in enumerate(pane.crowds) if is_crowded):
        left, right = (aisle.width * edge // stretches for edge in (stretch, stretch + 1))
        aisle.put(left, 0, "▓" * (right - left), "pink")
        if is_roomy:
            brush.diner(
                people, margin + (left + right) / 2, spot.view.sold + 1 + stretch, "talking"
            )
    if is_roomy:
        brush.diner(people, canvas.width - 6, spot.view.sold, _mood(dish.patience))
        canvas.right(floor, [(" table ", "good solid")])
        brush.walker(
            people, margin + aisle.width * progress / 1000, spot.beat(30 // (1 + pane.pace))
        )
        canvas.centre(0, art.dish_name(dish.name, canvas.width), "text bold")
        canvas.put(
            round(margin + aisle.width * progress / 1000) - 1,
            floor - tall - 1,
            "you" if spot.keys else "",
            "text bold",
        )
    aisle.marker(aisle.width * progress / 1000, 0, "text")
    canvas.centre_line(
        floor + 1, _paces(pane) if canvas.width >= 18 else _paces(pane)[pane.pace :][:1]
    )
    ahead = pane.crowds[progress * stretches // 1000 :][:2]
    if spot.station.held:
        canvas.centre(floor + 2 if is_roomy else floor - 1, "standing still", "yellow bold")
    elif any(ahead):
        slow = spot.offer("down", "diners: slow down!" if is_roomy else "diners!", "pink bold")
        canvas.centre_line(
            floor + 2 if is_roomy else floor - 1, slow if pane.pace else [("among diners", "pink")]
        )


def _mood(patience: int | None) -> Mood:
    return "sad" if patience is not None and patience <= 200 else "calm"


def _draw_tipping(spot: Spot, canvas: Canvas, pane: ServerPane, dish: Dish) -> None:
    if spot.brush.has_pictures and canvas.width >= 70:
        _draw_table(
            spot, canvas.region(0, 0, canvas.width * 2 // 5, canvas.height).centred(54, 18), dish
        )
        canvas = canvas.region(canvas.width * 2 // 5, 0, canvas.width * 3 // 5, canvas.height)
    canvas, is_wide = canvas.centred(80, 18), canvas.width >= 40
    left = pane.most_kept - pane.kept
    words = f"Keep {left} {'die' if left == 1 else 'dice'}" + (
        " as tips, at $1 a pip" if is_wide else ""
    )
    canvas.centre(0, words, "text bold")
    colours = [colour for colour in COLOURS if any(die.colour == colour for die in dish.stack)]
    for at, colour in enumerate(colours):
        price = max(
            (price for price in pane.prices if price.die.colour == colour),
            key=lambda price: price.die.face,
        )
        cost = (
            ""
            if spot.view.extras.deliveries
            else f"spoils {price.kills}"
            if price.kills
            else f"{price.left} left"
        )
        ink, offer = (
            "bad" if price.kills else "muted",
            spot.offer(f"keep_{colour}", f"${price.die.face}", "yellow bold"),
        )
        if is_wide:
            width = canvas.width // len(colours)
            place, rows = (
                canvas.region(at * width, 2, width, canvas.height - 2),
                7 if canvas.height >= 18 and width > 15 else 5 if width > 11 else 3,
            )
            spot.brush.die(place, width / 2, rows - 1, price.die, rows)
            place.centre(rows, colour, colour)
            place.centre_line(rows + 2, offer)
            place.paragraph(
                rows + 3,
                f"{cost} order{'s' if price.kills > 1 else ''}" if price.kills else cost,
                ink,
                centre=True,
            )
        else:
            spot.brush.die(canvas, 2, 2 + 3 * at, price.die, 1)
            canvas.write(5, 2 + 3 * at, offer)
            canvas.put(1, 3 + 3 * at, cost, ink)


def _draw_table(spot: Spot, canvas: Canvas, dish: Dish) -> None:
    """Draws the dish as food, in front of a diner who shows what they thought of the wait."""
    pleased, sold = spot.latest(Pleased, 3000), spot.latest(Sold, 3000)
    quick = pleased[0].quick if pleased and sold and pleased[0].card == sold[0].card else 0
    is_cross = spot.view.extras.diners and not quick
    half, rows = canvas.width // 2, min(canvas.height - 3, 9)
    spot.brush.diner(
        canvas.region(0, 0, half, rows),
        half / 2,
        spot.view.sold - 1,
        "sad" if is_cross else "happy",
    )
    tall = 9 if half >= 24 else 5
    spot.brush.dish(canvas.region(half, rows - tall, half - 1, tall), dish.name, spot.pack)
    canvas.put(0, rows, "▀" * (canvas.width - 1), "text")
    canvas.centre(rows + 1, art.dish_name(dish.name, canvas.width), "text bold")
    words = (
        "That took too long!"
        if is_cross
        else f"${quick} for quick service!"
        if quick
        else "Delicious!"
    )
    canvas.centre(rows + 2, words, art.patience_ink(0 if is_cross else 1000))
    if sold and spot.has_motion:
        spot.brush.coins(canvas.region(0, 0, canvas.width, rows), sold[1], 4 + quick // 2)
