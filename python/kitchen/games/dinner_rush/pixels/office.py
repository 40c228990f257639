"""The Head Chef's corner: the rail, the hourglass, the Chef, and the check."""

from collections.abc import Sequence

from kitchen.games.dinner_rush.pixels import hourglass, pieces, tickets
from kitchen.games.dinner_rush.pixels.plan import Spot
from kitchen.games.dinner_rush.text import art
from kitchen.games.dinner_rush.types.view import Die, Recipe, View
from kitchen.text.lines import Span, width_of
from kitchen.ui.pixels.people import person
from kitchen.ui.pixels.scene import BRIGHT_STEEL, CARD, RED, STEEL


def _chef_at(spot: Spot) -> float:
    return spot.scene.width - (4.5, 8, 11)[spot.size] - max(spot.scene.width - 40, 0) / 3


def draw_chef(spot: Spot, view: View, warning: Span, is_speaking: bool = False) -> None:
    """Draws the Chef and the hourglass, with the time and flips left on the counter."""
    scene, is_urgent = spot.scene, warning[1] == "bad"
    if is_urgent and spot.beat(25) % 2 == 0:
        spot.rows(0, spot.counter).wash(RED, 50)
    mood = "talking" if is_speaking and spot.beat(12) % 2 == 0 else spot.mood
    scene.stand(
        person("chef", spot.size, "sad" if is_urgent else mood), _chef_at(spot), spot.ground
    )
    hourglass.draw(spot, view, _chef_at(spot) - (6, 15, 20)[spot.size], is_urgent)
    row = spot.counter + (2, 2, 4)[spot.size]
    if not view.timed:
        scene.centre(row, "No timer", "muted")
        return
    flips = (
        "" if view.drill else f" {view.flips_left} flip{'s' if view.flips_left != 1 else ''} left"
    )
    sand = art.seconds(view.sand).rjust(6)
    gap = " " if spot.size else ""
    scene.centre_line(
        row, [(f"{gap}{sand}{gap}", f"{warning[1]} solid bold"), (gap + flips, "text")]
    )


def draw_cue(spot: Spot, cue: Span) -> None:
    if cue[0]:
        ink = cue[1] if "solid" in cue[1] else f"{cue[1]} on-black"
        spot.sign(spot.counter + (1, 1, 2)[spot.size], cue[0].strip(), ink)


def draw_bubble(spot: Spot, text: str) -> None:
    """Draws a speech bubble over the Chef's head, at the largest size only."""
    if spot.size == 2 and text:
        width, row = width_of(text) + 2, spot.counter - 15
        x = min(int(_chef_at(spot)) - width // 2, spot.scene.width - width - 1)
        spot.scene.rounded(x, 2 * row - 1, width, 4, CARD)
        spot.scene.line(
            int(_chef_at(spot)) - 3, 2 * row + 3, int(_chef_at(spot)) - 2, 2 * row + 4, CARD
        )
        spot.scene.put(x + 1, row, text, "black bold")


def draw_check(
    spot: Spot, name: str, card: Recipe | None, stack: Sequence[Die], covered: int = 0
) -> None:
    """Draws a dish beside its card for checking. A cloche hides the top `covered` dice."""
    scene, size = spot.scene, spot.size
    spot.rows(0).wash(CARD)
    scene.centre(0, name, "black bold")
    if card:
        tickets.draw_stub(scene.region(size, 1, (6, 10, 12)[size], 7), card)
    width = (7, 13, 19)[size]
    x = int(_chef_at(spot) - width / 2) + 1 - bool(size)
    scene.fill(x, 2, width, spot.ground - 2, 0x1E262C, 235)
    middle = x + width / 2
    ground = pieces.draw_plate(scene, size, middle, spot.ground)
    seen = len(stack) - covered
    top = pieces.draw_stack(scene, stack[:seen], size, [middle] * seen, ground)
    if covered:
        tall = sum(pieces.height_of(die.colour, size) for die in stack[seen:])
        scene.rounded(x + size, top - tall - 1, width - 2 * size, tall + 1, STEEL)
        scene.fill(x + size + 1, top - tall, 1, tall - 1, BRIGHT_STEEL)
        scene.fill(int(middle), top - tall - 2, 1, 1, BRIGHT_STEEL)
