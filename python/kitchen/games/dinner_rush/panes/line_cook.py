"""The ticket in hand, the six grills and the aim."""

from kitchen.games.dinner_rush import art
from kitchen.games.dinner_rush.view import COLOURS, Die, LineCookPane, Recipe, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import clip
from kitchen.ui.widgets.table import Jobs

BRIEFING = "Throw when the aim is under a grill with room. Throw again to reroll: two high dice make big tips. Pass when the dish is ready."


def jobs(pane: LineCookPane, view: View) -> Jobs:
    throw = "reroll" if pane.set and pane.set[pane.slot] else "throw"
    return [
        (("slot_up", "slot_down"), "die"),
        (("next_ticket",), "ticket"),
        (("throw",), throw),
        (("pass",), "pass"),
    ]


def draw(canvas: Canvas, pane: LineCookPane, view: View, large: bool) -> None:
    range_height = 15 if large else 5
    top = canvas.region(0, 0, canvas.width, canvas.height - range_height - 1)
    if pane.ticket:
        _draw_ticket(top.padded(large), pane, pane.ticket, large)
    else:
        top.centre(top.height // 2, "Waiting for a ticket", "muted")
    pantry = [
        (f" {colour[0].upper()}×{count}", colour)
        for colour, count in zip(COLOURS, pane.pantry, strict=True)
    ]
    canvas.centre_line(top.height, [("pantry", "muted"), *pantry])
    _draw_range(canvas.region(0, top.height + 1, canvas.width, range_height), pane, large)


def _draw_ticket(canvas: Canvas, pane: LineCookPane, recipe: Recipe, large: bool) -> None:
    canvas.put(0, 0, clip(recipe.name, canvas.width - 4), "bold")
    canvas.right(0, [(f"{pane.rail.index(recipe) + 1}/{len(pane.rail)}", "muted")])
    tall = large and canvas.height > 3 * len(recipe.stack)
    pitch = min((canvas.height - 1) // len(recipe.stack), 4) if tall else 1
    for slot, (ingredient, die) in enumerate(zip(recipe.stack, pane.set, strict=True)):
        y = (len(recipe.stack) - slot) * pitch
        canvas.write(
            0,
            y - tall,
            [("▸" if slot == pane.slot else " ", "accent bold"), art.wanted(ingredient)],
        )
        if die:
            art.draw_die(canvas, 12.5 if tall else 8, y, die, tall, 7 if tall else 4)
            canvas.put(
                17 if tall else 11,
                y - tall,
                *(("✓", "good") if pane.suits[slot] else ("✗", "bad bold")),
            )
        else:
            canvas.put(11 if tall else 7, y - tall, "···" if tall else "··", "faint")
    side = canvas.region(canvas.width // 2 + 2, 1 + tall, canvas.width // 2 - 2, canvas.height)
    side.write(
        0,
        0,
        [
            ("sum ", "muted"),
            (f"{pane.total}/{recipe.quality}", "good" if pane.total >= recipe.quality else ""),
        ],
    )
    side.write(0, 1, [("tips ", "muted"), (f"${pane.tip_dollars}", "accent")])
    side.put(0, 2, "Hurry!" if pane.urged else "", "muted")
    side.put(0, 3, " READY " if pane.ready else "", "good solid bold")
    if large:
        for row, other in enumerate(other for other in pane.rail if other != recipe):
            side.put(0, 6, "Also called", "muted")
            side.put(0, 7 + 2 * row, f"{clip(other.name, side.width - 5)} {other.quality}")
            side.write(0, 8 + 2 * row, art.recipe_line(other.stack))


def _draw_range(whole: Canvas, pane: LineCookPane, large: bool) -> None:
    pitch = whole.width // len(pane.grills)
    canvas = whole.centred(pitch * len(pane.grills), whole.height)
    width, bars, height = pitch - 1 - (pitch > 8), canvas.height - 2, art.die_height(large)

    def column(position: int) -> float:
        # A grill starts on a cell's edge, which is half a gap left of where it would fall.
        return position / pane.aim.high * canvas.width - (pitch - width) / 2

    for grill, full in enumerate(pane.full):
        dice = [cooked.die for cooked in pane.cooked if cooked.grill == grill]
        aimed = grill == pane.aimed
        ink = ("bad" if full else "good") + " bold" if aimed else "faint" if full else "muted"
        canvas.put(grill * pitch, bars, ("×" if full else "≡") * width, ink)
        for level, die in enumerate(dice):
            art.draw_die(
                canvas,
                grill * pitch + width / 2,
                bars - 1 - level * (height + large),
                die,
                large,
                width,
            )
    canvas.put(0, bars + 1, "·" * canvas.width, "faint")
    canvas.marker(column(pane.aim.at), bars + 1, "accent")
    if flight := pane.flight:
        done = 1 - flight.left / pane.flight_time
        lowest, highest = bars - 1, height - 1
        y = round(lowest - (lowest - highest) * 4 * max(done, 0.15) * (1 - done))
        tumbling = Die(flight.colour, flight.left // 9 * 5 % 6 + 1)
        if large:
            art.draw_die(canvas, column(flight.towards), y, tumbling, large, 7)
        else:
            canvas.put(
                round(column(flight.towards) - 1),
                y,
                flight.colour[0].upper() + "?",
                f"{flight.colour} bold",
            )
