"""Large letters and figures."""

import functools
from pathlib import Path

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import Sheet
from kitchen.core import Sprite
from kitchen.ui.pixels.scene import WHITE, Scene

LETTERS = Sheet(Path(__file__).with_name("letters.toml"))


@functools.lru_cache(maxsize=64)
def _lettered(text: str, colour: int, scale: int, shine: float = 0.45) -> Sprite:
    letters = [LETTERS(char) for char in text]
    columns = [
        (letter, x // scale) for letter in letters for x in range((letter.width + 1) * scale)
    ][:-scale]
    height = letters[0].height * scale
    shades = [mix(colour, WHITE, shine * max(1 - 2 * y / height, 0)) for y in range(height)]
    pixels = [
        None if letter.at(x, y // scale) is None else shades[y]
        for y in range(height)
        for letter, x in columns
    ]
    return Sprite(len(columns), pixels)


def draw_lettering(
    scene: Scene, text: str, middle: float, top: int, colour: int, scale: int
) -> None:
    face = _lettered(text, colour, scale)
    scene.stand(_lettered(text, BLACK, scale, 0), middle + 1, top + face.height + 1)
    scene.stand(face, middle, top + face.height)
