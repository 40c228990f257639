"""Formats and draws the parts of a recipe card: its ingredients and its quality."""

from collections.abc import Sequence

from kitchen.games.dinner_rush.text import art
from kitchen.games.dinner_rush.types.view import Ingredient, Recipe
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span, width_of


def parts(recipe: Recipe) -> list[Span]:
    return [*map(art.wanted, recipe.stack), (f"{recipe.quality}+", "accent bold")]


def spoken(ingredient: Ingredient) -> str:
    return " ".join([ingredient.colour, *map(str, ingredient.numbers)])


def draw_parts(
    canvas: Canvas, y: int, spans: Sequence[Span], lit: int = -1, look: str = "solid"
) -> None:
    """Draws a card's parts on one or two rows, and highlights the `lit` one."""
    looks = [(text, f"{ink} {look}" if at == lit else ink) for at, (text, ink) in enumerate(spans)]
    for row, line in enumerate(in_rows(looks, canvas.width), y):
        canvas.centre_line(row, line)


def in_rows(spans: Sequence[Span], width: int) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    for text, ink in spans:
        if rows[-1] and width_of(rows[-1]) + len(text) > width:
            rows.append([])
        rows[-1] += [(text, ink), (" ", "")]
    return [row[:-1] for row in rows[:2]]
