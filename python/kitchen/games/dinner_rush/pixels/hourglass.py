"""Draws the timer as an hourglass, in which the total amount of sand stays the same."""

import functools
import math

from kitchen.art.colours import mix
from kitchen.art.sprites import Size
from kitchen.core import Sprite
from kitchen.ui.pixels.scene import DARK_WOOD, WHITE, WOOD

SIZES = ((7, 16), (11, 22), (15, 32))
_GLASS, _SHINE = 0x5F7D8A, 0x9FC0CC


@functools.cache
def _bulb(width: int, height: int) -> list[tuple[int, int]]:
    """The pixels of the lower bulb, as offsets across from its middle and down from its neck."""
    depth, widest = height // 2 - 1 - (height > 16), width // 2 - (width > 7)
    halves = [
        round(widest * math.sin(min(y / depth * 2, math.pi / 2)) ** 1.2) for y in range(depth)
    ]
    return [(x, y) for y, half in enumerate(halves) for x in range(-half, half + 1)]


@functools.lru_cache(maxsize=64)
def _glass(
    width: int, height: int, above: int, below: int, sand: int, stream: int | None
) -> Sprite:
    bulb, middle, neck = _bulb(width, height), width // 2, height // 2
    pixels: dict[tuple[int, int], int] = {}
    for x, y in bulb:
        is_edge = (x - 1, y) not in bulb and x < 0
        pixels[middle + x, neck + y] = pixels[middle + x, neck - 1 - y] = (
            _SHINE if is_edge else _GLASS
        )
    if stream is not None:
        for y in range(neck, neck + bulb[-1][1] + 1):
            pixels[middle, y] = sand if (y - stream) % 3 else mix(sand, WHITE, 0.6)
    # Above, the sand sinks in the middle. Below, it heaps up there.
    for x, y in sorted(bulb, key=lambda at: at[1] - 0.3 * abs(at[0]))[:above]:
        pixels[middle + x, neck - 1 - y] = sand
    for x, y in sorted(bulb, key=lambda at: 0.6 * abs(at[0]) - at[1])[:below]:
        pixels[middle + x, neck + y] = sand
    for x in range(width):
        for y in range(1 + (height > 16)):
            pixels[x, y] = pixels[x, height - 1 - y] = DARK_WOOD if y else WOOD
    return Sprite(width, [pixels.get((x, y)) for y in range(height) for x in range(width)])


def filled(size: Size, share: float, sand: int, stream: int | None) -> Sprite:
    """An hourglass with `share` of its sand on top. `stream` is the falling sand's frame."""
    grains = len(_bulb(*SIZES[size])) * 3 // 4
    above = min(math.ceil(grains * share), grains)
    return _glass(*SIZES[size], above, grains - above, sand, stream if above else None)
