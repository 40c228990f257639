"""Draws a dropped dish: its fall, the mess that it leaves and the money lost."""

from collections.abc import Sequence
from typing import NamedTuple

from kitchen.games.dinner_rush.pixels import pieces
from kitchen.games.dinner_rush.pixels.plan import Spot
from kitchen.games.dinner_rush.text import art
from kitchen.games.dinner_rush.types.view import COLOURS, Die
from kitchen.ui.pixels.scene import WHITE

FALL_TICKS, PRICE_TICKS = 60, 800
_SAUCE = 0xB0402E


class Mess(NamedTuple):
    tick: int
    dice: Sequence[Die]
    cents: int


def draw(spot: Spot, mess: Mess | None, on_counter: bool) -> None:
    """Draws a station's mess. `mess` is `None` for an old drop that this screen did not see."""
    scene, size = spot.scene, spot.size
    ground = spot.ground if on_counter else 2 * spot.floor + 2 * (size == 2)
    middle = 3 + 2 * size if on_counter else scene.width - 5 - 2 * size
    age = spot.tick - mess.tick if mess else PRICE_TICKS
    if mess and age < FALL_TICKS and spot.has_motion:
        _draw_fall(spot, mess.dice, age / FALL_TICKS, middle, ground)
        return
    half = 3 + 2 * size
    scene.fill(middle - half, ground - 1, 2 * half + 1, 1, _SAUCE)
    scene.fill(middle - half + 2, ground - 2, 2 * half - 3, 1, _SAUCE)
    colours = [die.colour for die in mess.dice] if mess else COLOURS
    for at, colour in enumerate(colours):
        x, side = middle - half + 1 + at * 5 % (2 * half - 1), 1 + bool(size)
        scene.fill(x, ground - 1 - side - at % 2, side, side, scene.colour(colour))
    scene.line(middle + half - 1, ground - 2, middle + half, ground - 2 - size, WHITE)
    if mess and age < PRICE_TICKS:
        price = f"-{art.dollars(mess.cents)}"
        x = min(max(middle - len(price) // 2, 0), scene.width - len(price))
        scene.put(x, ground // 2 - 3 + (not size), price, "text bold on-crimson")


def _draw_fall(spot: Spot, dice: Sequence[Die], done: float, to: int, ground: int) -> None:
    start, y = spot.scene.width / 2, spot.ground
    for level, die in enumerate(dice):
        scatter = (level * 7 % 5 - 2) * (2 + spot.size)
        # Each die falls, and bounces once.
        height = 1 - (done / 0.65) ** 2 if done < 0.65 else (done - 0.65) * (1 - done) * 5
        x = start + (to + scatter - start) * done
        place = ground - (ground - y + 6) * height
        pieces.draw_tumbling(spot.scene, die.colour, spot.size, x, place, int(done * 8) + level)
        y -= pieces.height_of(die.colour, spot.size)
