"""Lays a menu out for printing: two-sided recipe cards, and a card of star prices."""

from kitchen.art import sprites
from kitchen.games.dinner_rush import food
from kitchen.games.dinner_rush.menu import Menu
from kitchen.games.dinner_rush.types.pieces import Ingredient, Recipe
from kitchen.lab import printing
from kitchen.lab.printing import Markup, Printout, tag
from kitchen.storage.packs import Pack

# Each die's colour and printed width in mm, in proportion to the real dice (rule D2).
_DICE = {"green": ("#8fd08a", 48), "yellow": ("#f4d35e", 36), "brown": ("#d09a62", 30)}
_SIDES = {"easy": "#dcefd9", "hard": "#f6cfc9"}


def _die(wanted: Ingredient) -> Markup:
    colour, width = _DICE[wanted.colour]
    faces = (" " if len(wanted.numbers) < 5 else "").join(map(str, wanted.numbers))
    return tag("b", f"{wanted.colour} {faces}", style=f"background:{colour};width:{width}mm")


def _card(side: str, credit: str, *inside: Markup) -> Markup:
    return tag("div", *inside, tag("small", f"{side.title()} · {credit}"), kind="card")


def _bands(side: str, *words: str) -> Markup:
    return tag(
        "div",
        *(tag("div", word) for word in words),
        kind="bands",
        style=f"background:{_SIDES[side]}",
    )


def _recipe(recipe: Recipe, side: str, pack: Pack, text: str) -> list[Markup]:
    art = food.picture_of(recipe.name, pack.text)
    return [
        printing.title(recipe.name),
        tag("div", printing.picture(art), kind="window"),
        tag(
            "div",
            *map(_die, recipe.stack),
            kind="pile",
            style=f"height:{6.1 * len(recipe.stack):.1f}mm",
        ),
        _bands(side, f"Sum {recipe.quality}+", f"${recipe.quality / 2:.2f}"),
        printing.flavour(text),
    ]


def _stars(side: str, prices: list[int]) -> list[Markup]:
    star = tag("div", printing.picture(sprites.PROPS("star-large")), kind="window")
    rows = (_bands(side, "★" * count, f"${price}") for count, price in enumerate(prices, 1))
    return [printing.title(f"Stars, on {side.title()}"), star, *rows]


def printout(pack: Pack, credit: str) -> Printout:
    menu, sides = Menu.of(pack), []
    for side, recipes in (("easy", menu.easy), ("hard", menu.hard)):
        faces = [
            *(_recipe(recipe, side, pack, menu.texts[recipe.card]) for recipe in recipes),
            _stars(side, menu.stars[side]),
        ]
        cards = [_card(side, credit, *face) for face in faces]
        sides.append(printing.in_nines(cards, f"{side.title()},", is_reverse=side == "hard"))
    advice = "Print on both sides, turning on the long edge, and each recipe's Hard side lands behind its Easy one. The rules list the dice and the other things that you need."
    return Printout(advice, [sheet for pair in zip(*sides, strict=True) for sheet in pair])
