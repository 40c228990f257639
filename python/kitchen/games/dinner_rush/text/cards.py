"""Draws a recipe as a paper card: its name, the dice that it asks for, and a picture of the dish."""

from collections.abc import Sequence
from typing import NamedTuple

from kitchen.games.dinner_rush.text import art
from kitchen.games.dinner_rush.text.spot import Spot
from kitchen.games.dinner_rush.types.pieces import Ingredient, Recipe
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span, width_of

# Inks for paper. The line drawing knows the first word of each, and the pixel art the second.
TITLE, PENCIL, RED_PEN = "text black bold", "muted pencil", "accent crimson bold"
_TILE_WIDTH, _PICTURE_WIDTH = 8, 14


class Slip(NamedTuple):
    """A card as far as its reader knows it."""

    name: str
    stack: Sequence[Ingredient | None]
    quality: int | None
    is_special: bool = False
    patience: int | None = None

    @classmethod
    def of(cls, recipe: Recipe, patience: int | None = None) -> "Slip":
        return cls(recipe.name, recipe.stack, recipe.quality, recipe.is_special, patience)


def _draw_title(paper: Canvas, slip: Slip, cap: Span) -> None:
    x = paper.write(0, 0, [cap, (" " if cap[0] else "", "")])
    special = " special!" if paper.width >= 30 else "!"
    mark = special if slip.is_special else ""
    x = paper.put(x, 0, art.dish_name(slip.name, paper.width - x - len(mark)), TITLE)
    paper.put(x, 0, mark, RED_PEN)


def draw_patience(canvas: Canvas, patience: int | None) -> None:
    """Draws a diner's patience as a bar on the canvas's first row."""
    if patience is not None and canvas.width >= 6 and canvas.height > 0:
        x = canvas.put(0, 0, "diner " if canvas.width >= 14 else "", PENCIL)
        canvas.put(x, 0, *art.patience_bar(patience, canvas.width - x))


def _needs(slip: Slip, width: int) -> str:
    if (quality := slip.quality) is None:
        return "total ?"
    return f"total {quality} or more" if width >= 16 else f"total {quality}+"


def draw_row(
    spot: Spot, canvas: Canvas, slip: Slip, is_lit: bool = True, is_fading: bool = False
) -> None:
    """Draws a card with its dice side by side if they fit, and otherwise in a column."""
    tall = max(canvas.height - 2 - 2 * (canvas.height > 8), 1)
    width = max(_TILE_WIDTH, 2 * tall) + 1
    if canvas.width < width * len(slip.stack) + 3:
        draw_column(spot, canvas, slip, is_lit)
        return
    paper = spot.brush.card(canvas, is_lit)
    picture = _PICTURE_WIDTH * (1 + (canvas.height > 8))
    if spot.brush.has_pictures and paper.width > width * len(slip.stack) + picture:
        spot.brush.dish(canvas.region(0, 0, picture, canvas.height), slip.name, spot.pack)
        paper = paper.region(picture, 0, paper.width - picture, paper.height)
    _draw_title(paper, slip, ("", ""))
    well = spot.brush.well(
        paper.region(0, 1 + (canvas.height > 8), width * len(slip.stack) + 1, tall)
    )
    for at, wanted in enumerate(slip.stack):
        tile = well.region(at * width + 1, 0, width - 1, tall)
        ink = spot.brush.tile(tile, wanted.colour if wanted else None)
        middle = (tall - 1) // 2
        if wanted and tall > 1:
            tile.centre(max(middle - 1, 0), wanted.colour, ink.replace(" bold", ""))
        tile.centre(max(middle, tall > 1), art.faces(wanted) if wanted else "?", ink)
    foot = paper.height - 1
    x = paper.put(0, foot, _needs(slip, paper.width), RED_PEN)
    x = paper.put(x, foot, "  fading" if is_fading and paper.width - x > 8 else "", PENCIL)
    draw_patience(paper.region(x + 2, foot, min(paper.width - x - 2, 26), 1), slip.patience)


def column_rows(slip: Slip) -> int:
    """The fewest rows that a card needs with its dice in a column."""
    return len(slip.stack) + 2


def draw_column(
    spot: Spot,
    canvas: Canvas,
    slip: Slip,
    is_lit: bool = True,
    *,
    cap: Span = ("", ""),
    following: int = -1,
    layer_rows: int = 0,
) -> None:
    """Draws a card with its dice as they are stacked. `following` is the one to stack next."""
    paper, count = spot.brush.card(canvas, is_lit), len(slip.stack)
    _draw_title(paper, slip, cap)
    has_patience = slip.patience is not None and paper.height > count + 2
    foot = paper.height - 1 - has_patience
    picture = 5 * (1 + (paper.height > 24 and paper.width >= 26))
    top = 1
    if (
        spot.brush.has_pictures
        and not layer_rows
        and foot - 1 - picture >= count
        and paper.width >= 12
    ):
        spot.brush.dish(paper.region(0, 1, paper.width, picture), slip.name, spot.pack)
        top += picture
    rows = layer_rows or min(max((foot - top) // count, 1), 5 if paper.height > 24 else 3)
    # On a card that is too short for a column, the dice go in pairs.
    across = 1 if count * rows <= foot - top else 2
    tall, width = -(-count // across) * rows, paper.width // across
    spot.brush.well(paper.region(0, foot - tall, paper.width, tall))
    for level, wanted in enumerate(slip.stack):
        row, column = divmod(level, across)
        layer = paper.region(column * width, foot - (row + 1) * rows, width - across + 1, rows)
        # Every other layer is narrower, or two of one colour would merge.
        layer = layer.padded((width > 17) + level % 2 * (width > 15))
        ink = spot.brush.tile(layer, wanted.colour if wanted else None)
        words = art.ingredient(wanted) if wanted else "?"
        words = (
            f"{words[0].upper()} {art.faces(wanted)}"
            if wanted and len(words) > layer.width
            else words
        )
        marked = f"next: {words}" if width_of(words) + 6 <= layer.width else f"▸{words}"
        layer.centre(
            (rows - 1) // 2,
            marked if level == following and len(marked) <= layer.width else words,
            ink,
        )
    paper.centre(foot, _needs(slip, paper.width), RED_PEN)
    if has_patience:
        draw_patience(paper.region(0, foot + 1, paper.width, 1), slip.patience)
