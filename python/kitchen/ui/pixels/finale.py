"""Draws the result page's dining room, stars and confetti."""

import math

from kitchen.art.sprites import PROPS, Size
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.people import Mood, draw_upright, guest, in_shadow, person
from kitchen.ui.pixels.scene import Scene

STAR_SECONDS, FIRST_STAR_SECONDS, DROP_SECONDS = 0.45, 0.3, 0.25
CONFETTI_SECONDS = 2.5
_CONFETTI = (0xF4D35E, 0xF297C0, 0x6CBF6A, 0x5B9BE0, 0xF6F0E4)


def paint_room(scene: Scene, size: Size, floor: int, gap: int, is_glad: bool) -> None:
    """Draws the room, with the staff on row `floor` and `gap` columns clear in the middle."""
    scene.wash(decor.DINING_WALL)
    rail = 2 * floor - (4, 6, 9)[size]
    scene.fill(0, rail, scene.width, 2 * floor - rail, decor.PANELLING)
    decor.tiles(scene.region(0, floor, scene.width, scene.height), 6, 4, (0x35312D, 0x282522))
    wall, sill = scene.region(0, 0, scene.width, floor), 2 * floor - (16, 24, 33)[size]
    for x in range(scene.width // 2 % 40 - 49, scene.width, 40) if sill > 22 else ():
        decor.window(wall, x, sill - 19, 18, 17)
    if is_glad and sill > 3:
        _draw_bunting(wall, size)
    mood: Mood = "happy" if is_glad else "sad"
    pitch, middle = (10, 15, 20)[size], scene.width // 2
    for side, names in ((-1, ("cook", "chef")), (1, ("sous", "server"))):
        for place, x in enumerate(range(gap // 2 + pitch // 2, middle - pitch // 3, pitch)):
            body = (
                person(names[place], size, mood) if place < 2 else guest(place + side, size, mood)
            )
            x = middle + side * x
            if floor > 10 + 5 * size and place % 2 == 0:
                decor.hang(
                    scene, "lamp", size, x + side * pitch // 2, max(2 * floor - 26 - 10 * size, 1)
                )
            # If the room is too low, crop their legs rather than their heads.
            ground = max(2 * floor, (15, 22, 31)[size])
            draw_upright(wall, body, size, x, ground, leftward=side > 0)


def _draw_bunting(wall: Scene, size: Size) -> None:
    side = 3 + 2 * bool(size)
    for at, x in enumerate(range(0, wall.width, side + 1)):
        sag = round(math.sin(at % 8 / 8 * math.pi) * size * 1.5)
        for y in range(side // 2 + 1):
            wall.fill(
                x + y, sag + y, side - 2 * y, 1 + (y == side // 2), _CONFETTI[at % len(_CONFETTI)]
            )


def landing(star: int) -> float:
    return FIRST_STAR_SECONDS + STAR_SECONDS * star + DROP_SECONDS


def draw_stars(scene: Scene, size: Size, ground: int, earned: int, most: int, age: float) -> None:
    """Draws the stars `age` seconds into their animation, dropping in one at a time."""
    star = PROPS("star", size)
    for at in range(most):
        x = scene.width / 2 + (at - (most - 1) / 2) * (star.width + 1 + size)
        scene.stand(in_shadow(star, 0.9), x, ground)
        early = (landing(at) - age) / DROP_SECONDS
        if at < earned and early < 1:
            scene.stand(star, x, ground - ground * (1 - (1 - max(early, 0)) ** 2))
        if at < earned and -1 < early <= 0:
            for ray in range(8):
                reach, angle = star.width * (0.6 - early * 0.4), ray * math.pi / 4
                spark = (
                    x + reach * math.cos(angle),
                    ground - star.height / 2 + reach * math.sin(angle),
                )
                scene.fill(round(spark[0]), round(spark[1]), 1, 1, _CONFETTI[-1])


def draw_confetti(scene: Scene, age: float) -> None:
    for at in range(scene.width // 2 if age < CONFETTI_SECONDS else 0):
        y = (age / CONFETTI_SECONDS * (2 + at * 7 % 5 / 4) - at * 11 % 13 / 13) * 2 * scene.height
        x = at * 37 % scene.width + math.sin(age * 5 + at) * 1.5
        scene.fill(round(x), round(y), 1, 1, _CONFETTI[at % len(_CONFETTI)])
