"""The Head Chef's pane: the tickets, the card being read, the check and the cost of a flip."""

from kitchen.games.dinner_rush.text import art, cards
from kitchen.games.dinner_rush.types.view import Dish, HeadChefPane, Ticket, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, Span, clip, pad
from kitchen.ui.widgets.table import Jobs

BRIEFING = "Choose a ticket and read it out, a part to a tap. Check each dish against its card. Flip the timer late, but never too late."


def jobs(pane: HeadChefPane, view: View) -> Jobs:
    verdicts: Jobs = [(("approve",), "right"), (("reject",), "wrong")] if pane.checking else []
    if pane.is_doubting:
        verdicts = [(("approve",), "really flip")]
    reading: Jobs = (
        [] if view.drill else [(("ticket_up", "ticket_down"), "ticket"), (("say",), "read")]
    )
    return [*reading, *verdicts, (("flip",), "flip")]


def draw(canvas: Canvas, pane: HeadChefPane, view: View, large: bool) -> None:
    below = 8 if large else 4
    top = canvas.region(0, 0, canvas.width, canvas.height - below)
    if pane.checking:
        _draw_check(top, pane.checking, pane.covered, large)
    elif pane.tickets:
        _draw_tickets(top, pane, large)
    elif pane.held:
        top.paragraph(
            top.height // 2 - 1,
            f"{pane.held} secret card{'s' if pane.held > 1 else ''} in hand",
            "muted",
            centre=True,
        )
    else:
        top.centre(top.height // 2, "No tickets", "muted")
    if pane.tickets:
        card = canvas.region(0, top.height, canvas.width, below - 1 - large)
        name = pane.tickets[pane.chosen].recipe.name
        _draw_reading(
            card.box("muted", [(clip(name, card.width - 4), "bold")]) if large else card, pane
        )
    canvas.centre(canvas.height - 1, *timer_cue(pane, view))


def timer_cue(pane: HeadChefPane, view: View) -> Span:
    wasted = art.seconds(view.sand)
    if pane.is_doubting:
        return f"Waste {wasted}?", "yellow solid bold"
    calm = f"Flip wastes {wasted}" if view.timed and not view.auto_flip else ""
    return {
        "start": ("Flip to start!", "accent solid bold"),
        "calm": (calm, "muted"),
        "racing": ("Nothing to cook", "blue"),
        "soon": ("Flip soon", "yellow"),
        "now": (f"FLIP! {wasted}", "bad solid bold"),
        "last_orders": ("Last orders", "yellow"),
    }[view.alarm]


def mark_of(ticket: Ticket) -> Span:
    return ("●", "good") if ticket.called else (" ", "") if ticket.in_stock else ("!", "yellow")


def _ticket_row(ticket: Ticket, lit: bool, width: int, large: bool) -> Line:
    recipe = ticket.recipe
    colours = [] if large else [(die.colour[0].upper(), die.colour) for die in recipe.stack]
    name = pad(recipe.name, width - 6 - len(colours)) + " ", "bold" if lit else "muted"
    return [
        ("▸" if lit else " ", "accent"),
        mark_of(ticket),
        name,
        *colours,
        (f"{recipe.quality:>3}", "accent"),
    ]


def _draw_tickets(canvas: Canvas, pane: HeadChefPane, large: bool) -> None:
    pitch = 1 + large
    room = (canvas.height - 1) // pitch
    first = min(max(pane.chosen - room // 2, 0), max(len(pane.tickets) - room, 0))
    for row, ticket in enumerate(pane.tickets[first : first + room]):
        canvas.write(
            0, row * pitch, _ticket_row(ticket, first + row == pane.chosen, canvas.width, large)
        )
        if large:
            canvas.write(4, row * pitch + 1, art.recipe_line(ticket.recipe.stack))
    canvas.put(0, canvas.height - 1, "" if large else "─" * canvas.width, "faint")
    if len(pane.tickets) > room:
        canvas.right(canvas.height - 1, [(f" {pane.chosen + 1}/{len(pane.tickets)}", "muted")])


def _draw_reading(canvas: Canvas, pane: HeadChefPane) -> None:
    lit, prompt = reading(pane)
    cards.draw_parts(canvas, canvas.height - 3, cards.parts(pane.tickets[pane.chosen].recipe), lit)
    canvas.centre(canvas.height - 1, *prompt)


def reading(pane: HeadChefPane) -> tuple[int, Span]:
    """The part of the chosen card that is read next, or -1, and what the Chef should do."""
    ticket = pane.tickets[pane.chosen]
    others_called = any(ticket.called for ticket in pane.tickets)
    is_owed = (
        pane.is_reading or pane.asked == ticket.recipe.card or (ticket.called and not ticket.told)
    )
    if pane.speaking:
        prompt = "Speaking" + "." * (pane.speaking // 20), "muted"
    elif pane.asked is not None and not pane.is_reading:
        prompt = " Again, Chef! ", "yellow solid bold"
    elif is_owed:
        prompt = " Read on! ", "good solid bold"
    elif not others_called:
        prompt = " Call one! ", "good solid bold"
    else:
        prompt = "Plan the next", "muted"
    return pane.next_part - 1 if is_owed else -1, prompt


def _draw_check(canvas: Canvas, dish: Dish, covered: int, large: bool) -> None:
    wanted = dish.card.stack if dish.card else ()
    levels = max(len(dish.stack), len(wanted))
    left, right = canvas.width // 4 - 3, canvas.width * 0.75
    canvas.centre(
        0,
        " Is this right? " if dish.card else "Checking…",
        "accent solid bold" if dish.card else "muted",
    )
    canvas.centre(1, dish.name, "muted")
    pitch = art.die_height(large) + large
    bottom = 1 + large + pitch * levels
    for level, ingredient in enumerate(wanted):
        canvas.write(left, bottom - level * pitch - large, [art.wanted(ingredient)])
    for level, die in enumerate(dish.stack):
        if level < len(dish.stack) - covered:
            art.draw_die(canvas, right, bottom - level * pitch, die, large)
        else:
            canvas.put(round(right) - 2, bottom - level * pitch - large, "░░░░", "muted")
    if dish.card:
        canvas.put(left, bottom + 1 + large, f"{dish.card.quality}+", "accent bold")
