"""Draws recipe cards as paper tickets, each with its stack in layers from the bottom up."""

from collections.abc import Sequence
from typing import NamedTuple

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import fitted
from kitchen.games.dinner_rush.pixels.plan import Spot
from kitchen.games.dinner_rush.text import art
from kitchen.games.dinner_rush.types.view import COLOURS, Ingredient, Recipe
from kitchen.text.lines import clip, width_of, wrap
from kitchen.ui.pixels.scene import CARD, STEEL, Scene

MOST_DICE = 5
_WAITING, _SLATE = 0xC9C0AE, 0x3A4650
_FULL = (12, 8)


class Slip(NamedTuple):
    recipe: Recipe
    # "●" if the ticket is called, "!" if its dice are in use, or else a space.
    mark: str


def draw_layers(scene: Scene, stack: Sequence[Ingredient], lit: int = -1) -> None:
    """Draws a recipe's dice as layers from the bottom row up, with an arrow at the `lit` one."""
    for level, ingredient in enumerate(stack):
        text, row = art.wanted(ingredient)[0], scene.height - 1 - level
        width = max(min(scene.width - 1, 8) - COLOURS.index(ingredient.colour), len(text))
        x = 1 + (scene.width - 1 - width) // 2
        # Every second layer is darker, or two of a colour would merge.
        shade = mix(scene.colour(ingredient.colour), BLACK, 0.14 * (level % 2))
        scene.fill(x, 2 * row, width, 2, shade)
        scene.put(x + (width - len(text)) // 2, row, text, "black bold")
        if level == lit:
            scene.put(0, row, "▸", "crimson bold")


def draw_stub(scene: Scene, recipe: Recipe, lit: int = -1) -> None:
    """Draws a short ticket that shows only a recipe's stack and quality."""
    count = len(recipe.stack)
    paper = scene.region(0, 0, scene.width, count + 1)
    paper.wash(CARD)
    draw_layers(paper.region(0, 0, paper.width - (paper.width > 7), count), recipe.stack, lit)
    paper.centre(count, f"{'▸' if lit == count else ''}{recipe.quality}+", "crimson bold")
    for x in range(0, paper.width, 2):
        scene.fill(x, 2 * count + 2, 1, 1, CARD)


def draw_rail(spot: Spot, slips: Sequence[Slip], chosen: int, lit: int) -> None:
    """Draws the rail of tickets. `lit` is the part to read next, counted from the lowest die."""
    (_draw_full_rails if spot.size == 2 else _draw_short_rail)(spot, slips, chosen, lit)


def _in_view(count: int, chosen: int, room: int) -> range:
    first = min(max(chosen - room // 2, 0), max(count - room, 0))
    return range(first, min(first + room, count))


def _draw_short_rail(spot: Spot, slips: Sequence[Slip], chosen: int, lit: int) -> None:
    """Draws the tickets as miniatures, with a readable copy of the chosen one below."""
    scene, width = spot.scene, 3 + spot.size
    scene.fill(0, 0, scene.width, 1, STEEL)
    shown = _in_view(len(slips), chosen, scene.width // (width + 1))
    for place, at in enumerate(shown):
        (recipe, mark), x = slips[at], place * (width + 1) + spot.size
        scene.fill(x, 1, width, 7, _SLATE if at == chosen else BLACK)
        for level, ingredient in enumerate(recipe.stack):
            length = width - COLOURS.index(ingredient.colour)
            scene.fill(
                x,
                5 - level,
                length,
                1,
                mix(scene.colour(ingredient.colour), BLACK, 0.25 * (level % 2)),
            )
        ink = "accent solid bold" if at == chosen else "black on-card"
        scene.put(x, 3, f"{mark}{recipe.quality}".ljust(width), ink)
        if at == chosen and spot.size:
            scene.put(x + 1, 4, "▼▼", "accent")
    if len(slips) > len(shown):
        spot.rows(0).right(0, [(f"{chosen + 1}/{len(slips)}", "text on-black")])
    if not slips:
        return
    recipe, mark = slips[chosen]
    card = scene.region(spot.size, 4 + spot.size, min(scene.width - 2 * spot.size, 28), 1 + 6)
    card.fill(0, 0, card.width, 14 if spot.size else 2, CARD)
    marks = f"▸{mark}"[max(width_of(recipe.name) + 2 - card.width, 0) :]
    card.put(0, 0, clip(marks + recipe.name, card.width), "black bold")
    draw_stub(card.region(spot.size, 1, 6 + 4 * spot.size, 7), recipe, lit)
    if spot.size:
        card.fill(card.width - 15, 2, 14, 11, _SLATE)
        card.stand(fitted(spot.picture_of(recipe.name), 12, 9), card.width - 8, 12)


def _draw_full_rails(spot: Spot, slips: Sequence[Slip], chosen: int, lit: int) -> None:
    scene, (width, height) = spot.scene, _FULL
    across = scene.width // (width + 1)
    left = (scene.width - across * (width + 1) + 1) // 2
    for rail in range(1 + (len(slips) > across)):
        scene.fill(0, 2 * rail * (height + 1) + 1, scene.width, 1, STEEL)
    shown = _in_view(len(slips), chosen, 2 * across)
    for place, at in enumerate(shown):
        (recipe, mark), (rail, column) = slips[at], divmod(place, across)
        paper = scene.region(left + column * (width + 1), 1 + rail * (height + 1), width, height)
        paper.wash(CARD if at == chosen else _WAITING)
        for row, line in enumerate(wrap(recipe.name, width, 2)):
            paper.centre(row, line, "black bold")
        draw_layers(
            paper.region(0, 2, width - 1, MOST_DICE), recipe.stack, lit if at == chosen else -1
        )
        is_lit = at == chosen and lit == len(recipe.stack)
        state = {"●": "called", "!": "short"}.get(mark, "")
        if at == chosen:
            paper.fill(0, 2 * height - 2, width, 2, scene.colour("accent"))
            scene.put(
                left + column * (width + 1),
                rail * (height + 1),
                f"▸{mark}".ljust(width),
                "accent solid bold",
            )
        paper.put(0, height - 1, f"{mark}{state}", "black")
        paper.right(height - 1, [(f"{'▸' if is_lit else ''}{recipe.quality}+", "black bold")])
    if len(slips) > len(shown):
        spot.rows(0).right(0, [(f"{chosen + 1}/{len(slips)}", "text on-black")])


def draw_backs(spot: Spot, count: int) -> None:
    """Draws the backs of the cards that only the Head Chef may read."""
    scene, width = spot.scene, (3, 4, 8)[spot.size]
    scene.fill(0, 0, scene.width, 1, STEEL)
    for place in range(count):
        x = 1 + place * (width + 1)
        scene.fill(x, 1, width, 2 * width + 1, 0x96302C)
        scene.fill(x + 1, 2, width - 2, 2 * width - 1, 0xDC5046)
