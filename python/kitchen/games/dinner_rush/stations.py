"""The first edition's four stations, in pixels."""

from kitchen.games.dinner_rush import art
from kitchen.games.dinner_rush.panes import head_chef
from kitchen.games.dinner_rush.scene import bench, dining, office, stove, tickets
from kitchen.games.dinner_rush.scene.plan import Spot
from kitchen.games.dinner_rush.view import LineCookPane, Recipe, View
from kitchen.text.lines import Line, Span, pad

_DOING = {"mopping": "Mopping…", "checking": "Chef's check…", "returning": "Walking back…"}


def draw_head_chef(spot: Spot, view: View, warning: Span) -> None:
    office.draw_chef(spot, view, warning)
    if not (pane := view.head_chef):
        return
    cue = head_chef.timer_cue(view)
    if dish := pane.checking:
        office.draw_check(spot, dish.recipe.name, dish.recipe, dish.stack)
        ask = f"Sum {dish.total}. Right?", "accent solid bold"
        cue = cue if "solid" in cue[1] else ask
    else:
        slips = [tickets.Slip(it.recipe, head_chef.mark_of(it)[0]) for it in pane.tickets]
        tickets.draw_rail(spot, slips, pane.chosen, -1)
        cue = ("Close the kitchen!", "accent solid bold") if pane.may_close else cue
    office.draw_cue(spot, cue)


def _order(pane: LineCookPane, recipe: Recipe) -> list[Line]:
    """What each slot wants, over what it has."""
    wants: list[Span] = []
    has: list[Span] = []
    for slot, (ingredient, die) in enumerate(zip(recipe.stack, pane.set, strict=True)):
        text, mark = art.wanted(ingredient)[0], "▸" if slot == pane.slot else " "
        width = max(len(text), 3)
        wants += [
            (mark, "crimson bold"),
            (text.center(width), f"black bold on-{ingredient.colour}"),
        ]
        rolled = f"{die.face}{'✓' if pane.suits[slot] else '✗'}" if die else "··"
        has.append((pad(f" {rolled}", width + 1), "crimson bold" if "✗" in rolled else "black"))
    total = f" sum {pane.total}/{recipe.quality}  tips ${pane.tip_dollars}"
    state = (" READY ", "good solid bold") if pane.ready else (" Hurry!" * pane.urged, "crimson")
    return [wants, has, [(total, "black")], [state]]


def draw_line_cook(spot: Spot, view: View) -> None:
    stove.draw_cook(spot, bool(view.line_cook and view.line_cook.cooked))
    if not (pane := view.line_cook):
        return
    if recipe := pane.ticket:
        place = f"{pane.rail.index(recipe) + 1}/{len(pane.rail)}"
        stove.draw_hood(spot, recipe.name, "text bold", [(place, "text")])
        stove.draw_speech(spot, _order(pane, recipe))
    else:
        stove.draw_hood(spot, "Waiting for a ticket", "muted")
    stove.draw_crates(spot, pane.pantry)
    grills = stove.range_of(spot, len(pane.grills), pane.aim.high)
    middles = stove.draw_grills(
        spot, grills, pane.grills, pane.full, [pane.aimed] if pane.aimed is not None else []
    )
    stove.draw_cooking(spot, middles, [(it.die, it.grill) for it in pane.cooked])
    stove.draw_aim(spot, grills, [(pane.aim.at, "yellow")])
    if flight := pane.flight:
        done = 1 - flight.left / pane.flight_time
        stove.draw_flying(spot, flight.colour, grills.column(flight.towards), done)


def draw_sous_chef(spot: Spot, view: View) -> None:
    bench.draw_sous(spot, bool(view.sous_chef and view.sous_chef.dish))
    if not (pane := view.sous_chef):
        return
    dish = pane.dish
    top = bench.draw_stack(
        spot, dish.stack if dish else (), dish.offsets if dish else (), pane.reach
    )
    held = dish.tray[pane.chosen] if dish else None
    if dish:
        bench.draw_card(spot, dish.recipe.name, dish.recipe, len(dish.stack))
        bench.draw_tray(spot, dish.tray, pane.chosen, "▲")
    else:
        spot.sign(0, "No free plate" if pane.queued else "No dish yet")
        steady = "●" * pane.steady + "○" * (pane.most_steady - pane.steady)
        spot.sign(spot.counter + 1, f"steady {steady}", "good on-black")
    bench.draw_tongs(spot, top, pane.tongs.at, pane.reach, held, not pane.settling)
    bench.draw_span(spot, top, pane.safe, pane.reach, pane.is_safe)


def draw_server(spot: Spot, view: View) -> None:
    if not (pane := view.server):
        dining.draw_room(spot, 0, view.sold)
        return
    dish, errand = pane.dish, pane.errand
    served = dish.recipe.name if dish and errand == "tipping" else ""
    customer = view.sold - (errand in ("tipping", "returning"))
    dining.draw_room(spot, pane.progress, customer, served, puddles=pane.puddles)
    dining.draw_server(
        spot, pane.progress, errand in ("carrying", "returning"), errand == "returning"
    )
    row = spot.counter - (13, 19, 25)[spot.size]
    if dish and served:
        spoils = pane.spoils[pane.chosen]
        price = f"Makes {spoils} recipe{'s' * (spoils > 1)} impossible" if spoils else ""
        dining.draw_tips(
            spot, dish.stack, pane.chosen, f"{pane.kept + 1}/{pane.most_kept}", price, True
        )
    elif dish and errand == "carrying":
        row = dining.draw_carried(spot, dish.stack, dish.offsets, pane.lean)
        dining.draw_lean(spot, row, pane.lean)
        dining.draw_map(spot, row - 1, pane.progress, (), False)
    elif dish:
        spot.sign(dining.draw_carried(spot, dish.stack, dish.offsets, 0), _DOING[errand])
    else:
        ready = [(it.recipe.name, it.stack) for it in pane.ready]
        dining.draw_pass(spot, ready * (errand == "free"), pane.chosen)
        idle = "Take a dish!" if ready else "Wet floor" if pane.puddles else "No dish yet"
        spot.sign(row, _DOING.get(errand, idle), "text on-black")
