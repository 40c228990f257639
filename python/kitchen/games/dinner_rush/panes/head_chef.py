"""The tickets, the check and the cost of a flip."""

from kitchen.games.dinner_rush import art
from kitchen.games.dinner_rush.view import Dish, HeadChefPane, Ticket, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span, clip, pad
from kitchen.ui.widgets.table import Jobs

BRIEFING = "Flip the timer as late as you dare, but never let it run out. Call tickets for the Cook, and check each dish against its card."


def jobs(pane: HeadChefPane, view: View) -> Jobs:
    called = bool(pane.tickets) and pane.tickets[pane.chosen].called
    yes, no = (
        ("right", "wrong")
        if pane.checking
        else ("close" if pane.may_close else "hurry" if called else "call", "drop")
    )
    return [
        (("ticket_up", "ticket_down"), "ticket"),
        (("yes",), yes),
        (("no",), no),
        (("flip",), "flip"),
    ]


def draw(canvas: Canvas, pane: HeadChefPane, view: View, large: bool) -> None:
    top = canvas.region(0, 0, canvas.width, canvas.height - 1)
    if pane.checking:
        _draw_check(top, pane.checking, large)
    elif pane.may_close:
        top.paragraph(
            2, "No recipe left can be made. Close the kitchen!", "accent bold", centre=True
        )
    else:
        _draw_tickets(top, pane, large)
    canvas.centre(canvas.height - 1, *timer_cue(view))


def timer_cue(view: View) -> Span:
    if not view.started:
        return "Flip to start!", "accent solid bold"
    if not view.undrawn:
        return "No more flips", "muted"
    if not view.timed or view.auto_flip:
        return "", ""
    return (
        f"Flip wastes {art.seconds(view.sand)}",
        "bad solid bold" if view.sand <= 500 else "muted",
    )


def mark_of(ticket: Ticket) -> Span:
    return ("✗", "bad") if not ticket.possible else ("●", "good") if ticket.called else (" ", "")


def _draw_tickets(canvas: Canvas, pane: HeadChefPane, large: bool) -> None:
    if not pane.tickets:
        canvas.centre(canvas.height // 2, "No tickets", "muted")
        return
    pitch = 2 if large else 1
    room = (canvas.height - (1 if large else 3)) // pitch
    first = min(max(pane.chosen - room // 2, 0), max(len(pane.tickets) - room, 0))
    for row, ticket in enumerate(pane.tickets[first : first + room]):
        lit, y = first + row == pane.chosen, row * pitch
        name = (
            pad(ticket.recipe.name, canvas.width - 5),
            "bold" if lit else "" if ticket.called else "muted",
        )
        canvas.write(
            0,
            y,
            [
                ("▸" if lit else " ", "accent"),
                mark_of(ticket),
                name,
                (f"{ticket.recipe.quality:>3}", "accent"),
            ],
        )
        if large:
            canvas.write(4, y + 1, art.recipe_line(ticket.recipe.stack))
    if not large:
        canvas.put(0, room, "─" * canvas.width, "faint")
        canvas.centre_line(room + 1, art.recipe_line(pane.tickets[pane.chosen].recipe.stack))
    if len(pane.tickets) > room:
        canvas.right(room * pitch, [(f" {pane.chosen + 1}/{len(pane.tickets)}", "muted")])


def _draw_check(canvas: Canvas, dish: Dish, large: bool) -> None:
    left, right, pitch = canvas.width // 4 - 2, canvas.width * 0.72, art.die_height(large) + large
    canvas.centre(0, " Is this right? ", "accent solid bold")
    canvas.centre(1, clip(dish.recipe.name, canvas.width))
    canvas.put(left, 2 + large, "card", "muted")
    canvas.put(round(right) - 3, 2 + large, "plate", "muted")
    bottom = 2 + large + pitch * len(dish.stack)
    for level, (ingredient, die) in enumerate(zip(dish.recipe.stack, dish.stack, strict=True)):
        canvas.write(left, bottom - level * pitch - large, [art.wanted(ingredient)])
        art.draw_die(canvas, right, bottom - level * pitch, die, large)
    canvas.put(left, bottom + 1 + large, f"{dish.recipe.quality}+", "accent bold")
    canvas.put(round(right) - 3, bottom + 1 + large, f"sum {dish.total}", "bold")
