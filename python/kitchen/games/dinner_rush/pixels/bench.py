"""The Sous-Chef's bench: the card, the loose dice, the tongs and the growing stack."""

from collections.abc import Sequence

from kitchen.games.dinner_rush.pixels import pieces, tickets
from kitchen.games.dinner_rush.pixels.plan import Spot
from kitchen.games.dinner_rush.types.view import Die, Recipe
from kitchen.text.lines import wrap
from kitchen.ui.pixels.people import in_shadow, person
from kitchen.ui.pixels.scene import BRIGHT_STEEL, CARD, RED, STEEL, WHITE


def _column(spot: Spot, position: int, reach: int) -> float:
    half = min(spot.scene.width / 2 - 2 - spot.size, (10, 15, 21)[spot.size])
    return spot.scene.width / 2 + position / reach * half


def draw_sous(spot: Spot, is_behind_dice: bool) -> None:
    body = in_shadow(person("sous", spot.size, spot.mood), 0.4 * is_behind_dice)
    middle = min(spot.scene.width - body.width / 2, spot.scene.width / 2 + 18)
    spot.scene.stand(body, middle, spot.ground)


def draw_card(spot: Spot, name: str, card: Recipe | None, lit: int, hidden: str = "") -> None:
    """Draws the dish's name and card. With no card, draws its back and the reason, `hidden`."""
    scene, width = spot.scene, (6, 9, 11)[spot.size]
    heading = scene.region(spot.size, 0, min(scene.width - 2 * spot.size, 30), 2)
    rows = len(wrap(name, heading.width, 2))
    heading.fill(0, 0, heading.width, 2 * rows, CARD)
    heading.paragraph(0, name, "black bold", 2, centre=True)
    stub = scene.region(spot.size, rows, width, 7)
    if card:
        tickets.draw_stub(stub, card, lit)
        return
    back = stub.region(0, 0, width, 2 + 2 * bool(spot.size))
    back.wash(CARD)
    inside = back.padded(1, bool(spot.size))
    back.fill(1, 1, width - 2, 2 * back.height - 2, 0x96302C)
    inside.paragraph(0, hidden, "text on-crimson", centre=True)


def draw_tray(spot: Spot, tray: Sequence[Die], chosen: int, arrow: str) -> None:
    size = spot.size
    front = spot.scene.region(
        0, spot.counter + bool(size), spot.scene.width - bool(size), (3, 3, 5)[size]
    )
    pieces.draw_choice(front, tray, chosen, size, arrow)


def draw_stack(spot: Spot, stack: Sequence[Die], offsets: Sequence[int], reach: int) -> int:
    """Draws the plate and its stack, and returns the y of the stack's top."""
    ground = pieces.draw_plate(spot.scene, spot.size, _column(spot, 0, reach), spot.ground)
    middles = [_column(spot, offset, reach) for offset in offsets]
    return pieces.draw_stack(spot.scene, stack, spot.size, middles, ground)


def draw_span(spot: Spot, top: int, safe: tuple[int, int], reach: int, is_safe: bool) -> None:
    """Draws the span where a die can safely be let go. Its ends rise while the tongs are in it."""
    left, right = (round(_column(spot, end, reach)) for end in safe)
    width, colour = max(right - left, 1), spot.scene.colour("good")
    y = top - 1 - bool(spot.size)
    spot.scene.fill(left, y, width, 1, WHITE if is_safe else colour)
    for x in (left - 1, left + width) if is_safe else ():
        spot.scene.fill(x, y - 1, 1, 2, colour)


def draw_tongs(spot: Spot, top: int, at: int, reach: int, die: Die | None, is_ready: bool) -> None:
    """Draws the tongs just above the stack, so that the player can watch both at once."""
    scene, size, middle = spot.scene, spot.size, _column(spot, at, reach)
    colour = die.colour if die else "yellow"
    side, ground = pieces.SIDES[colour][size], top - (2, 3, 4)[size]
    shoulder = ground - pieces.height_of(colour, size)
    row = max((ground - pieces.height_of("green", size) - (3, 6, 9)[size]) // 2 - 1 + (not size), 0)
    left = int(middle - side / 2 + 0.5)
    pivot, hinge = left + side // 2, max(shoulder - 1 - side // 2, 2 * row + 2)
    steel = BRIGHT_STEEL if is_ready else STEEL
    scene.fill(pivot, 2 * row + 2, 1, hinge - 2 * row - 2, steel)
    for tip in (left - 1, left + side):
        scene.line(pivot, hinge, tip, shoulder, steel)
        scene.fill(tip, shoulder, 1, 2 + size, steel)
    scene.fill(pivot, hinge, 1, 1, RED)
    rail = spot.rows(row)
    rail.put(0, 0, "─" * rail.width, "faint on-black")
    rail.marker(middle, 0, "accent on-black" if is_ready else "faint on-black")
    if die:
        pieces.draw_die(scene, die, size, middle, ground)
