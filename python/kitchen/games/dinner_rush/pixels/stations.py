"""The four stations, in pixels."""

from kitchen.games.dinner_rush.pixels import bench, dining, office, stove, tickets
from kitchen.games.dinner_rush.pixels.plan import Spot
from kitchen.games.dinner_rush.text import art, cards, head_chef, line_cook, server
from kitchen.games.dinner_rush.types.view import HeadChefPane, LineCookPane, View
from kitchen.text.lines import Line, Span


def _last_words(pane: HeadChefPane) -> str:
    recipe, part = pane.tickets[pane.chosen].recipe, pane.next_part - 1
    words = [recipe.name, *map(cards.spoken, recipe.stack), f"{recipe.quality} or more"]
    return f"{words[min(part, len(words) - 1)]}!"


def draw_head_chef(spot: Spot, view: View, warning: Span) -> None:
    pane = view.head_chef
    office.draw_chef(spot, view, warning, bool(pane and pane.speaking))
    if not pane:
        return
    lit, cue = head_chef.reading(pane) if pane.tickets else (-1, ("No tickets", "muted"))
    if dish := pane.checking:
        office.draw_check(spot, dish.name, dish.card, dish.stack, pane.covered)
        cue = ("Is this right?", "accent solid bold") if dish.card else ("Checking…", "muted")
    elif pane.held and not pane.tickets:
        tickets.draw_backs(spot, pane.held)
        cue = f"{pane.held} secret card{'s' if pane.held > 1 else ''}", "muted"
    else:
        slips = [
            tickets.Slip(ticket.recipe, head_chef.mark_of(ticket)[0]) for ticket in pane.tickets
        ]
        tickets.draw_rail(spot, slips, pane.chosen, lit)
        office.draw_bubble(spot, _last_words(pane) if pane.speaking and pane.tickets else "")
    timer = head_chef.timer_cue(pane, view)
    is_pressing = "solid" in timer[1] or ("solid" not in cue[1] and view.alarm != "calm")
    office.draw_cue(spot, timer if is_pressing else cue)


def _speech(pane: LineCookPane, rows: int, width: int) -> list[Line]:
    noted = [
        (art.wanted(note.ingredient)[0], f"black bold on-{note.ingredient.colour}")
        if note.ingredient
        else (f"{note.quality}+", "crimson bold")
        for note in pane.notes
        if note.part
    ]
    lines: list[Line] = [*cards.in_rows(noted, width)] if noted else []
    for words in pane.heard[len(lines) - rows :]:
        ink = "pencil" if words.faded > 750 else "black" if words.faded > 400 else "black bold"
        swatch = f"on-{words.ingredient.colour}" if words.ingredient and ink != "pencil" else ""
        lines.append([(" ", swatch), (line_cook.said(words, pane, width - 1), ink)])
    return lines or ([[(" You have asked…", "pencil")]] if pane.has_asked else [])


def draw_line_cook(spot: Spot, view: View) -> None:
    stove.draw_cook(spot, bool(view.line_cook and view.line_cook.cooked))
    if not (pane := view.line_cook):
        return
    aside = [
        ("▸" if pane.finger.on == "rail" else "", "accent bold"),
        (line_cook.place_on_rail(pane), "text"),
    ]
    title = (pane.ticket_name, "text bold") if pane.ticket_name else ("Waiting for a call", "muted")
    stove.draw_hood(spot, *title, aside)
    stove.draw_crates(spot, pane.pantry, pane.finger.colour)
    width = min(spot.scene.width - 2 - 2 * spot.size, 42)
    stove.draw_speech(spot, _speech(pane, stove.SPEECH_ROWS[spot.size], width))
    grills = stove.range_of(spot, len(pane.grills), pane.aim.high)
    aimed = {mark.grill for mark in pane.marks if pane.hand and mark.grill is not None}
    middles = stove.draw_grills(
        spot,
        grills,
        pane.grills,
        [not has_room for has_room in pane.room],
        aimed,
        view.day.cold_grills if view.day else (),
    )
    stove.draw_cooking(
        spot, middles, [(cooked.die, cooked.grill) for cooked in pane.cooked], pane.finger.at
    )
    marks = [
        (mark.at, pane.hand[order] if pane.hand else None)
        for order, mark in enumerate(pane.marks)
        if 0 <= mark.at <= pane.aim.high
    ]
    stove.draw_aim(spot, grills, marks)
    stove.draw_hand(spot, pane.hand, pane.finger.on == "hand")
    stove.draw_fallen(spot, pane.floor)
    for order, flying in enumerate(pane.flying):
        stove.draw_flying(
            spot, flying.colour, grills.column(flying.mark), flying.flown / 1000, order
        )


def draw_sous_chef(spot: Spot, view: View) -> None:
    bench.draw_sous(spot, bool(view.sous_chef and view.sous_chef.tongs))
    if not (pane := view.sous_chef):
        return
    if not (dish := pane.dish):
        bench.draw_stack(spot, (), (), pane.reach)
        spot.sign(
            spot.counter + 1 + spot.size // 2, "No free plate" if view.queued else "No dice yet"
        )
        return
    hidden = "face down" if pane.is_card_up else "card down"
    bench.draw_card(spot, dish.name, dish.card, len(dish.stack), hidden)
    top = bench.draw_stack(spot, dish.stack, dish.offsets, pane.reach)
    if pane.tongs:
        held, loose = (
            dish.tray[pane.chosen],
            (*dish.tray[: pane.chosen], *dish.tray[pane.chosen + 1 :]),
        )
        bench.draw_tray(spot, loose, -1, "")
        bench.draw_tongs(spot, top, pane.tongs.at, pane.reach, held, not pane.busy)
        bench.draw_span(spot, top, pane.safe, pane.reach, pane.is_safe)
    else:
        # The arrow shows when the tongs are back, and can grip.
        bench.draw_tray(spot, dish.tray, pane.chosen, "·" if pane.busy else "▲")


def draw_server(spot: Spot, view: View) -> None:
    pane, errand = view.server, view.errand
    dish, is_tipping = pane and pane.dish, errand == "tipping"
    is_moving = errand in ("carrying", "returning")
    # The guest who has been served is still there as the Server walks away.
    customer = view.sold - (is_tipping or errand == "returning")
    served = dish.name if dish and is_tipping else ""
    dining.draw_room(spot, view.progress, customer, served, pane.crowds if pane else ())
    dining.draw_server(spot, view.progress, is_moving, errand == "returning")
    if not pane:
        return
    row = max(spot.floor - (11, 17, 24)[spot.size], 2)
    if dish and is_tipping:
        price, kept = pane.prices[pane.chosen], f"{pane.kept + 1}/{pane.most_kept}"
        dining.draw_tips(
            spot, dish.stack, pane.chosen, kept, server.price_in_words(price), bool(price.kills)
        )
    elif dish:
        row = dining.draw_carried(spot, dish.stack, dish.offsets, pane.lean)
        if is_moving:
            dining.draw_lean(spot, row, pane.lean)
        else:
            spot.sign(row, "Chef's check…", "text on-black")
    elif is_moving:
        spot.sign(row, "Hurry back!", "text bold on-black")
    else:
        dining.draw_pass(spot, [(ready.name, ready.stack) for ready in pane.ready], pane.chosen)
        cue = (
            ("Take a dish!", "good solid bold") if pane.ready else ("No dish yet", "muted on-black")
        )
        if view.day and view.day.party_lacks:
            cue = f"Room: {view.day.party_lacks} more", "yellow solid bold"
        spot.sign(spot.counter - (13, 19, 25)[spot.size], *cue)
    if is_moving:
        dining.draw_map(spot, row - 1, view.progress, pane.crowds, pane.is_halted)
        paces = [
            (text, ink if "solid" in ink else "muted on-black") for text, ink in server.paces(pane)
        ]
        spot.scene.centre_line(row - 2, paces)
