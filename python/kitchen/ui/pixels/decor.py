"""Draws walls, floors and furniture. Coordinates are in pixels."""

import itertools

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import PROPS, Size
from kitchen.ui.pixels.scene import DARK_WOOD, RED, WHITE, WOOD, Scene

KITCHEN_WALL, DINING_WALL, PANELLING = 0x2C3A44, 0x5A2C30, 0x38221C
NIGHT, GLOW = 0x1E2A4E, 0xFFD98A


def bricks(scene: Scene, size: Size, colour: int = KITCHEN_WALL) -> None:
    length, course = (8, 10, 12)[size], (4, 4, 6)[size]
    mortar = mix(colour, BLACK, 0.3)
    scene.wash(colour)
    for row, y in enumerate(range(0, 2 * scene.height, course)):
        for x in range(-length // 2 * (row % 2), scene.width, length):
            if (x * 7 + row * 13) % 5 == 0:
                scene.fill(x, y, length, course, mix(colour, WHITE, 0.025))
            scene.fill(x, y, 1, course, mortar)
        scene.fill(0, y + course - 1, scene.width, 1, mortar)


def tiles(scene: Scene, width: int, height: int, colours: tuple[int, int]) -> None:
    """Draws chequered tiles. An even height gives each cell one colour, which suits text."""
    for x, y in itertools.product(range(0, scene.width, width), range(0, 2 * scene.height, height)):
        scene.fill(x, y, width, height, colours[(x // width + y // height) % 2])


def planks(scene: Scene, colour: int, breadth: int) -> None:
    for row, y in enumerate(range(0, 2 * scene.height, breadth)):
        scene.fill(0, y, scene.width, breadth, mix(colour, BLACK, (0, 0.1, 0.04, 0.14)[row % 4]))
        for x in range(row * 17 % 41, scene.width, 41):
            scene.fill(x, y, 1, breadth, mix(colour, BLACK, 0.28))


def hang(scene: Scene, name: str, size: Size, middle: int, drop: int) -> None:
    """Draws a lamp or a lantern on a cord."""
    sprite = PROPS(name, size)
    scene.fill(middle, 0, 1, drop, BLACK)
    scene.stamp(sprite, middle - sprite.width // 2, drop)


def window(scene: Scene, x: int, y: int, width: int, height: int) -> None:
    scene.fill(x, y, width, height, DARK_WOOD)
    scene.fill(x + 1, y + 1, width - 2, height - 2, NIGHT)
    for at, left in enumerate(range(x + 1, x + width - 2, 3)):
        tall = 2 + (at * 3 + 1) % max(height // 3, 1)
        scene.fill(left, y + height - 1 - tall, min(3, x + width - 1 - left), tall, 0x141A2E)
        scene.fill(left + 1, y + height - tall, 1, 1, GLOW)
    if width > 12 and height > 14:
        scene.stamp(PROPS("moon"), x + 2, y + 2)
    scene.fill(x + width // 2, y, 1, height, DARK_WOOD)


def shelf(scene: Scene, x: int, ground: int, width: int) -> None:
    scene.fill(x, ground, width, 1, WOOD)
    scene.fill(x + 1, ground + 1, width - 2, 1, DARK_WOOD)
    left = x + 1
    for name in itertools.cycle(("jar", "bottle", "pot", "bottle", "plant-medium", "jar")):
        sprite = PROPS(name)
        if left + sprite.width > x + width:
            return
        scene.stamp(sprite, left, ground - sprite.height)
        left += sprite.width + 2


def laid_table(scene: Scene, x: int, top: int, width: int, ground: int, check: int) -> None:
    """Draws a table with a cloth whose squares are `check` pixels wide."""
    scene.fill(x + width // 2 - check // 2, top, check, ground - top, DARK_WOOD)
    scene.fill(x + width // 4, ground - 1, width - width // 4 * 2, 1, DARK_WOOD)
    scene.fill(x, top, width, 1 + 2 * check, WHITE)
    for at, left in enumerate(range(0, width, check)):
        scene.fill(x + left, top + 1 + at % 2 * check, min(check, width - left), check, RED)


def awning(scene: Scene, height: int, stripe: int, colour: int = RED) -> None:
    for at, x in enumerate(range(0, scene.width, stripe)):
        own = WHITE if at % 2 else colour
        scene.fill(x, 0, stripe, height - 1, own)
        scene.fill(x, 0, stripe, 1, mix(own, BLACK, 0.3))
        scene.fill(x + 1, height - 1, stripe - 2, 1, mix(own, BLACK, 0.15))
