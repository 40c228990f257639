"""The Head Chef's station: the tickets to call, the dish to check and the timer to flip."""

from kitchen.games.dinner_rush.text import art, cards
from kitchen.games.dinner_rush.text.spot import Spot, mood_of
from kitchen.games.dinner_rush.types.view import Dish, HeadChefPane, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, width_of
from kitchen.ui.widgets.timed_table import Legend

BRIEFING = "Call a ticket for the Cook. Check each dish against its card. Flip the timer late, but never too late."
# How many tickets have keys of their own.
_KEYED = 3


def legend(pane: HeadChefPane, view: View) -> Legend:
    entries: Legend = []
    if len(pane.tickets) > _KEYED:
        entries.append((("ticket_up", "ticket_down"), "more"))
    if pane.called and not view.extras.notes:
        entries.append((("say",), "say again"))
    if view.undrawn and not (view.auto_flip and view.timed):
        entries.append((("flip",), "flip timer"))
    return entries


def draw(spot: Spot, whole: Canvas, pane: HeadChefPane) -> Canvas | None:
    """Draws the station, and returns any part of it that is free for the chore."""
    canvas = whole.region(0, 0, whole.width, whole.height - 1)
    whole.centre_line(whole.height - 1, _call_to_act(spot, pane, whole.width))
    if spot.brush.has_pictures and whole.width >= 78:
        corner = 13 if whole.width < 110 else 38
        _draw_corner(spot, canvas.region(canvas.width - corner, 0, corner, canvas.height), pane)
        canvas = canvas.region(0, 0, canvas.width - corner, canvas.height)
    if pane.checking:
        _draw_check(spot, canvas, pane.checking)
        return None
    # While the Cook can take no more, the tickets shrink to leave room for the chore.
    is_waiting = spot.view.extras.helping and (len(pane.called) == 2 or not pane.tickets)
    chore = max(canvas.height // 3, 4) if is_waiting and canvas.height >= 12 else 0
    _draw_tickets(
        spot, canvas.region(0, 0, canvas.width, canvas.height - chore - bool(chore)), pane
    )
    return canvas.region(0, canvas.height - chore, canvas.width, chore) if chore else None


def _call_to_act(spot: Spot, pane: HeadChefPane, width: int) -> Line:
    """The most pressing thing to do, or else what the Cook is working on."""
    view, sand, is_wide = spot.view, art.seconds(spot.view.sand), width >= 40
    if pane.is_doubting:
        return spot.offer(
            "approve",
            f"really flip, and waste {sand}?" if is_wide else "really flip?",
            "yellow bold",
        )
    if view.alarm == "now":
        return spot.offer(
            "flip",
            f"FLIP THE TIMER, or the shift is lost in {sand}" if width >= 60 else "FLIP TIMER!",
            "bad bold",
        )
    if view.alarm == "start" and not view.auto_flip:
        return spot.offer("flip", "flip the timer to start!" if is_wide else "flip to start!")
    if asked := next((order for order in pane.called if order.is_asked), None):
        return spot.offer(
            "say",
            f"the Cook asks for {asked.name} again" if width >= 60 else "say it again!",
            "yellow bold",
        )
    if view.alarm == "soon":
        return [("Get ready to flip the timer" if is_wide else "Timer runs low", "yellow bold")]
    names = " and ".join(order.name for order in pane.called)
    words = f"The Cook has {names}"
    short = ("The Cook is free", "Cook has 1 order", "Cook has 2 orders")[len(pane.called)]
    return [(words if names and width_of(words) <= width else short, "muted")]


def _draw_corner(spot: Spot, canvas: Canvas, pane: HeadChefPane) -> None:
    is_speaking = any(order.is_being_read for order in pane.called) and spot.beat(12) % 2 == 0
    mood = "talking" if is_speaking else mood_of(spot.station)
    if canvas.width < 20:
        spot.brush.hourglass(canvas.region(0, 1, canvas.width, 11), spot.view, spot.beat(7))
    else:
        floor = canvas.region(0, 0, canvas.width, min(canvas.height, 18))
        spot.brush.hourglass(floor.region(1, 0, 17, floor.height), spot.view, spot.beat(7))
        spot.brush.person(floor, floor.width - 10, "chef", mood)


def _draw_tickets(spot: Spot, canvas: Canvas, pane: HeadChefPane) -> None:
    uncalled, tickets = spot.view.uncalled, pane.tickets[:_KEYED]
    if not tickets:
        words = (
            f"{uncalled} secret ticket{'s' if uncalled > 1 else ''}"
            if uncalled
            else "No tickets to call"
        )
        canvas.paragraph(canvas.height // 2, words, "muted", centre=True)
        return
    has_room, more = len(pane.called) < 2, uncalled - len(tickets)
    if canvas.width < 17 * len(tickets) or canvas.height < 7:
        _draw_ticket_list(spot, canvas, pane)
        return
    title = (
        ("Choose a ticket to call" if canvas.width >= 38 else "Call a ticket")
        if has_room
        else "Next tickets"
    )
    canvas.write(
        1,
        0,
        [
            (title, "text bold" if has_room else "muted"),
            (f"   and {more} more" if more and canvas.width >= 38 else "", "muted"),
        ],
    )
    width = min(canvas.width // len(tickets), max(canvas.width // _KEYED, 24))
    for at, ticket in enumerate(tickets):
        card = canvas.region(at * width + 1, 1, width - 1, min(canvas.height - 1, 28))
        cap = spot.cap(f"call_{at + 1}") if has_room else ("", "")
        slip = cards.Slip.of(ticket.recipe, ticket.patience)
        cards.draw_column(spot, card, slip, has_room and ticket.in_stock, cap=cap)


def _draw_ticket_list(spot: Spot, canvas: Canvas, pane: HeadChefPane) -> None:
    """Draws each ticket on a few rows, with its dice as colours alone."""
    pitch, has_room = min(canvas.height // _KEYED, 6), len(pane.called) < 2
    has_picture = spot.brush.has_pictures and pitch >= 5 and canvas.width >= 42
    rows, left = (5, 13) if has_picture else (min(pitch, 3), 0)
    for at, ticket in enumerate(pane.tickets[:_KEYED]):
        recipe, whole = ticket.recipe, canvas.region(0, at * pitch, canvas.width, rows)
        paper = spot.brush.card(
            whole.region(left, 0, whole.width - left, rows - (rows == pitch > 3)),
            has_room and ticket.in_stock,
        )
        if has_picture:
            spot.brush.dish(whole.region(0, 0, left, rows), recipe.name, spot.pack)
        x = paper.write(0, 0, [spot.cap(f"call_{at + 1}")] if has_room else [])
        x += bool(x) and paper.width > 20
        paper.put(x, 0, art.dish_name(recipe.name, paper.width - x), cards.TITLE)
        is_spelled = sum(len(die.colour) + 2 for die in recipe.stack) + 4 <= paper.width
        dice = [
            (
                f" {die.colour} " if is_spelled else f"{die.colour[0].upper()} ",
                f"{die.colour} solid",
            )
            for die in recipe.stack
        ]
        paper.put(paper.write(0, 1, dice) + 1, 1, f"{recipe.quality}+", cards.RED_PEN)
        cards.draw_patience(paper.region(0, 2, paper.width, paper.height - 2), ticket.patience)


def _draw_check(spot: Spot, whole: Canvas, dish: Dish) -> None:
    """Draws a dish beside its card, die against die."""
    canvas, is_wide = whole.centred(76, 34), whole.width >= 40
    count, top = len(dish.stack), 1
    canvas.centre(0, "Is this dish right?" if dish.card else "Checking a dish", "text bold")
    foot = canvas.height - (2 if is_wide else 3)
    rows = next(rows for rows in (7, 5, 4, 3, 2, 1) if rows * count <= foot - 2 or rows == 1)
    rows = min(rows, 7 if canvas.width >= 64 else 4) if is_wide else 1
    has_labels = canvas.width >= 56
    width = min(canvas.width // 2, 26) if is_wide else canvas.width - 4
    if dish.card:
        card = canvas.region(
            max(canvas.width // 2 - width - 1, 0),
            foot - rows * count - top,
            width,
            rows * count + 2,
        )
        cards.draw_column(spot, card, cards.Slip.of(dish.card), layer_rows=rows)
    middle = canvas.width // 2 + 3 + rows if is_wide else canvas.width - 2
    for level, die in enumerate(dish.stack):
        bottom = foot - 1 - level * rows
        spot.brush.die(canvas, middle, bottom, die, rows)
        if has_labels:
            canvas.put(middle + rows + 3, bottom - rows // 2, die.colour, die.colour)
    if is_wide:
        spot.brush.plate(canvas, middle, foot, 2 * rows + 4)
    if dish.total is not None:
        x = middle + rows + 3 if is_wide else canvas.width - 3
        canvas.put(x, foot, f"total {dish.total}" if has_labels else f"={dish.total}", "text bold")
    verdicts = (
        spot.offer("approve", "right", "good bold"),
        spot.offer("reject", "wrong", "bad bold"),
    )
    if dish.card and spot.keys:
        canvas.centre_line(
            canvas.height - 1, [*verdicts[0], ("    " if is_wide else " ", ""), *verdicts[1]]
        )
