"""Draws the kitchen's pieces in pixel art."""

import functools
import math
from collections.abc import Collection, Sequence
from typing import cast

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import PROPS, Size, fitted
from kitchen.core import Sprite
from kitchen.games.dinner_rush import food
from kitchen.games.dinner_rush.pixels import hourglass
from kitchen.games.dinner_rush.text.brush import Brush
from kitchen.games.dinner_rush.types.pieces import COLOURS, Colour, Die
from kitchen.games.dinner_rush.types.view import View
from kitchen.text.canvas import Canvas
from kitchen.ui.pixels import dice, venues
from kitchen.ui.pixels.people import Mood, draw_upright, guest, person
from kitchen.ui.pixels.scene import BRIGHT_STEEL, CARD, DARK_STEEL, GOLD, RED, STEEL, WHITE, Scene

WALL, DIM_CARD = 0x222A31, 0xCFC6B4
_FLAME, _EMPTY_TILE, _SLATE = 0xF29A3E, 0xB8AE9C, 0x3A4650
# Pips can be read on a die of at least this many rows. A smaller one shows a numeral.
_PIP_ROWS = 4
_SIZES: tuple[Size, ...] = (2, 1, 0)


def _scene(canvas: Canvas) -> Scene:
    return cast(Scene, canvas)


@functools.lru_cache(maxsize=256)
def _die(side: int, colour: int, face: int) -> Sprite:
    if not face:
        shades = [mix(colour, WHITE, 0.4), *[colour] * (side - 2), mix(colour, BLACK, 0.3)]
        return Sprite(side, [shade for shade in shades for _ in range(side)])
    return (
        dice.die(side // 2, colour, face).resized(side, side)
        if side > 12
        else dice.die(side, colour, face)
    )


def _size_within(canvas: Canvas, heights: tuple[int, int, int]) -> Size:
    """The largest size that fits, given the pixels that each needs, the smallest first."""
    return next((size for size in _SIZES if heights[size] <= 2 * canvas.height), 0)


class PixelBrush(Brush):
    has_pictures = True
    target = "█"

    def wall(self, canvas: Canvas, look: str) -> None:
        _scene(canvas).wash(venues.WALLS.get(look, WALL))

    def shelf(
        self, canvas: Canvas, width: int, look: str, owned: Sequence[str], lit: Collection[str]
    ) -> Canvas:
        scene = _scene(canvas).region(0, 0, width, canvas.height)
        venues.paint_wall(scene, look)
        venues.paint_shelf(scene, look, owned, lit)
        return _scene(canvas).region(width, 0, canvas.width - width, canvas.height).panel()

    def card(self, canvas: Canvas, is_lit: bool = True) -> Canvas:
        _scene(canvas).wash(CARD if is_lit else DIM_CARD)
        return canvas.padded()

    def well(self, canvas: Canvas) -> Canvas:
        _scene(canvas).wash(WALL)
        return canvas

    def tile(self, canvas: Canvas, colour: Colour | None) -> str:
        scene = _scene(canvas)
        scene.wash(scene.colour(colour) if colour else _EMPTY_TILE)
        return "black bold"

    def die_width(self, rows: int) -> int:
        return max(2 * rows, 3)

    def die(
        self, canvas: Canvas, middle: float, bottom: int, die: Die, rows: int, is_dim: bool = False
    ) -> None:
        scene, width, top = _scene(canvas), self.die_width(rows), bottom - rows + 1
        x, colour = round(middle - width / 2), scene.colour(die.colour)
        colour = mix(colour, WALL, 0.3) if is_dim else colour
        if rows >= _PIP_ROWS or (rows > 1 and not die.face):
            scene.stamp(_die(width, colour, die.face), x, 2 * top)
            return
        scene.fill(x, 2 * top, width, 2 * rows, colour)
        if rows > 1:
            scene.fill(x, 2 * (bottom + 1) - 1, width, 1, mix(colour, BLACK, 0.3))
            scene.fill(x + width - 1, 2 * top, 1, 2 * rows, mix(colour, BLACK, 0.3))
        letter = die.colour[0].upper() if scene.theme == "colour-blind" or not die.face else ""
        text = f"{letter} {die.face or ''}".strip()
        scene.put(x + (width - len(text)) // 2, top + (rows - 1) // 2, text, "black bold")

    def plate(self, canvas: Canvas, middle: float, row: int, width: int) -> None:
        scene, x = _scene(canvas), round(middle - width / 2)
        scene.fill(x, 2 * row, width, 1, WHITE)
        scene.fill(x + 2, 2 * row + 1, width - 4, 1, BRIGHT_STEEL)

    def grill(self, canvas: Canvas, ink: str, is_cold: bool, beat: int) -> None:
        scene, tall = _scene(canvas), 2 * canvas.height - 1
        bars = DARK_STEEL if is_cold else scene.colour(ink.split()[0])
        for x in () if is_cold else range(scene.width):
            height = 1 + (x + scene.left + 3 * beat) ** 2 % 11 % tall
            scene.fill(x, 1 + tall - height, 1, height, (_FLAME, GOLD, RED)[(x + beat) % 3])
        scene.fill(0, 0, scene.width, 1 + (tall > 3), bars)

    def tongs(self, canvas: Canvas, middle: float, top: int, rows: int) -> None:
        scene, width = _scene(canvas), self.die_width(rows)
        x, y = round(middle - width / 2), 2 * top
        scene.fill(x + width // 2, 0, 1, y - 1, STEEL)
        scene.fill(x - 1, y - 1, width + 2, 1, BRIGHT_STEEL)
        for side in (x - 1, x + width):
            scene.fill(side, y, 1, rows, BRIGHT_STEEL)

    def dish(self, canvas: Canvas, name: str, pack: str) -> None:
        scene, picture = _scene(canvas), food.picture_of(name, pack)
        # Whole multiples keep the pixels square.
        scale = 2 if scene.width >= 2 * picture.width and scene.height >= picture.height else 1
        picture = fitted(picture, min(scene.width, scale * picture.width), 2 * scene.height)
        scene.wash(_SLATE)
        scene.stand(picture, scene.width / 2, scene.height + (picture.height + 1) // 2)

    def person(self, canvas: Canvas, middle: float, name: str, mood: Mood) -> None:
        body = person(name, _size_within(canvas, (12, 17, 24)), mood)
        _scene(canvas).stand(body, middle, 2 * canvas.height)

    def face(self, canvas: Canvas, name: str, mood: Mood) -> None:
        body = person(name, 0, mood)
        below = 3 if body.height > 2 * canvas.height else 0
        _scene(canvas).stand(body, canvas.width / 2, 2 * canvas.height + below)

    def diner(self, canvas: Canvas, middle: float, number: int, mood: Mood) -> None:
        if canvas.height < 5:
            super().diner(canvas, middle, number, mood)
            return
        body = guest(number, _size_within(canvas, (9, 13, 17)), mood)
        _scene(canvas).stand(body, middle, 2 * canvas.height)

    def walker(self, canvas: Canvas, middle: float, stride: int) -> None:
        size = _size_within(canvas, (12, 18, 26))
        draw_upright(
            _scene(canvas),
            person("server", size),
            size,
            middle,
            2 * canvas.height,
            striding=stride % 2 == 1,
        )

    def hourglass(self, canvas: Canvas, view: View, beat: int) -> None:
        share, is_urgent = view.sand / view.full_sand, view.alarm == "now"
        size = _size_within(canvas, (16, 22, 32))
        glass = hourglass.filled(
            size, share, RED if is_urgent else GOLD, beat % 3 if view.timed else None
        )
        _scene(canvas).stand(glass, canvas.width / 2, 2 * canvas.height)

    def coins(self, canvas: Canvas, age: int, count: int) -> None:
        scene = _scene(canvas)
        for coin in range(count):
            if 0 <= (share := (age - 6 * coin) / 50) < 1:
                x = scene.width / 2 + (coin % 5 - 2) * share * scene.width / 5
                scene.stand(
                    PROPS("coin", 2), x, 2 * scene.height * (1 - math.sin(share * math.pi / 2))
                )

    def crash(self, canvas: Canvas, age: int) -> None:
        scene, done = _scene(canvas), age / 60
        for at, colour in enumerate(COLOURS if done < 1 else ()):
            x = scene.width * (0.5 + (at - 1) * done * 0.3)
            y = 2 * scene.height * (0.4 + 0.7 * done**2 - 0.05 * at)
            scene.stand(dice.tumbling(7, scene.colour(colour), int(done * 8) + at), x, y)
