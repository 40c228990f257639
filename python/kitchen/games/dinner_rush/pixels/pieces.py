"""Dice in their three sizes, and plates."""

import functools
from collections.abc import Sequence

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import Size
from kitchen.core import Sprite
from kitchen.games.dinner_rush.types.view import Colour, Die
from kitchen.ui.pixels import dice
from kitchen.ui.pixels.scene import BRIGHT_STEEL, WHITE, Scene

# A die's side in pixels, by drawing size. The real dice are 16, 12 and 10 mm.
SIDES: dict[Colour, tuple[int, int, int]] = {
    "green": (5, 7, 10),
    "yellow": (4, 6, 8),
    "brown": (3, 5, 7),
}
# At the smallest size a die is a numeral, two pixels tall, between a light and a dark edge.
SMALL_HEIGHT = 4


def height_of(colour: Colour, size: Size) -> int:
    return SIDES[colour][size] if size else SMALL_HEIGHT


@functools.cache
def _blank(colour: int, width: int, is_round: bool) -> Sprite:
    def edge(shade: int) -> list[int | None]:
        return [None, *[shade] * (width - 2), None] if is_round else [shade] * width

    top, bottom = edge(mix(colour, WHITE, 0.4)), edge(mix(colour, BLACK, 0.4))
    return Sprite(width, [*top, *[colour] * (2 * width), *bottom])


def draw_die(
    scene: Scene,
    die: Die,
    size: Size,
    middle: float,
    ground: int,
    lit: bool = False,
    most: int = 99,
) -> None:
    """Draws a die at most `most` pixels wide. At the smallest size, `ground` must be odd."""
    side, colour = min(SIDES[die.colour][size], most), scene.colour(die.colour)
    x, letter = int(middle - side / 2 + 0.5), die.colour[0].upper()
    if size:
        if lit:
            scene.rounded(x - 1, ground - side - 1, side + 2, side + 2, WHITE)
            scene.put(x + side // 2, (ground - side - 1) // 2 - 1, "▼", "text bold")
        scene.stamp(dice.die(side, colour, die.face), x, ground - side)
        return
    scene.stamp(_blank(colour, side, die.colour == "yellow"), x, ground - SMALL_HEIGHT)
    # Add the colour's letter in the colour-blind theme, or if squeezing hides the die's size.
    is_lettered = scene.theme == "colour-blind" or side <= 3 < SIDES[die.colour][0]
    text = f"{letter if is_lettered else ''}{die.face}".center(side)
    ink = "black bold on-card" if lit else f"black bold on-{die.colour}"
    scene.put(x, (ground - 3) // 2, f"▸{text.strip()}".ljust(side) if lit else text, ink)


def draw_tumbling(scene: Scene, colour: Colour, size: Size, x: float, y: float, turn: int) -> None:
    scene.stand(dice.tumbling(SIDES[colour][size], scene.colour(colour), turn), x, y)


def draw_plate(scene: Scene, size: Size, middle: float, ground: int, tilt: int = 0) -> int:
    """Draws a plate, and returns the y on which its stack stands."""
    half, x, thick = (3, 6, 9)[size], int(middle), 1 + (size == 2)
    scene.fill(x - half + 2, ground - 1, 2 * half - 3, thick - 1, BRIGHT_STEEL)
    scene.line(x - half, ground - thick - tilt, x + half, ground - thick + tilt, WHITE)
    return ground - thick


def draw_stack(
    scene: Scene, stack: Sequence[Die], size: Size, middles: Sequence[float], ground: int
) -> int:
    """Draws a stack of dice, and returns the y of its top."""
    for die, middle in zip(stack, middles, strict=False):
        draw_die(scene, die, size, middle, ground)
        ground -= height_of(die.colour, size)
    return ground


def draw_choice(
    scene: Scene, row: Sequence[Die], chosen: int, size: Size, arrow: str = "▲"
) -> None:
    """Draws a row of dice as large as will fit, with an arrow under the chosen one."""
    if not row:
        return
    sizes: tuple[Size, ...] = (2, 1, 0)
    size = next(
        scale
        for scale in sizes[2 - size :]
        if not scale
        or (
            sum(SIDES[die.colour][scale] + 1 for die in row) <= scene.width
            and SIDES["green"][scale] <= 2 * scene.height - 2
        )
    )
    fits = (
        side
        for side in (5, 4)
        if sum(min(SIDES[die.colour][0], side) + 1 for die in row) <= scene.width + 1
    )
    most = 99 if size else next(fits, 3)
    widths = [min(SIDES[die.colour][size], most) for die in row]
    gap = min((scene.width - sum(widths)) // max(len(row) - 1, 1), 2)
    x = (scene.width - sum(widths) - gap * (len(row) - 1)) // 2
    ground = 2 * scene.height - 2 + (not size)
    for at, (die, width) in enumerate(zip(row, widths, strict=True)):
        draw_die(scene, die, size, x + width / 2, ground, most=most)
        if at == chosen and arrow:
            scene.put(x + (width - 1) // 2, scene.height - 1, arrow * (2 - width % 2), "text bold")
        x += width + gap
