"""Dice with pips, of any colour, at rest or in a tumble."""

import functools

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import PROPS, turned
from kitchen.core import Sprite
from kitchen.ui.pixels.scene import WHITE

_FACES = (10, 7, 5)


@functools.lru_cache(maxsize=512)
def die(side: int, colour: int, face: int) -> Sprite:
    """A die's sprite, with shaded edges so that neighbours of one colour stay distinct."""
    front = next((face for face in _FACES if face <= side), side)
    pips = PROPS(f"pips-{face}-{front}") if front in _FACES else None
    light, dark = mix(colour, WHITE, 0.4), mix(colour, BLACK, 0.35)

    def pixel(x: int, y: int) -> int | None:
        if side > 4 and x in (0, side - 1) and y in (0, side - 1):
            return dark
        if pips and pips.at(x, y) is not None:
            return BLACK
        return dark if y == side - 1 or max(x, y) >= front else light if y == 0 else colour

    return Sprite(side, [pixel(x, y) for y in range(side) for x in range(side)])


def tumbling(side: int, colour: int, turn: int) -> Sprite:
    """Frame `turn` of a rolling die. The face shown is unrelated to the real roll."""
    if side < 7:
        # Pips would be a smudge on a small die at a slant.
        return turned(die(side, colour, 1 if turn % 2 else turn % 5 + 1), turn % 2 * 45)
    return turned(die(side, colour, turn * 5 % 6 + 1), turn % 3 * 30)
