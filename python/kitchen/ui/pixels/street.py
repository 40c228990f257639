"""Draws the menu's background: the restaurant seen from the street at night."""

from kitchen.art.colours import BLACK
from kitchen.art.sprites import PROPS, Size
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.lettering import draw_lettering
from kitchen.ui.pixels.people import draw_upright, guest, in_shadow
from kitchen.ui.pixels.scene import DARK_WOOD, GOLD, WOOD, Scene

BRICK = 0x5A342A


def paint_front(scene: Scene, size: Size, left: int, top: int, width: int, height: int) -> None:
    """Draws the shop front around a window whose position is given in cells."""
    decor.bricks(scene, size, BRICK)
    scale, shade = 1 + (top >= 13), (4, 6, 8)[size]
    bottom, middle = top + height, scene.width // 2
    pavement = scene.region(0, bottom + size, scene.width, scene.height)
    decor.tiles(pavement, 8, 4, (0x3A3C42, 0x33353A))
    scene.fill(left - 1, 2 * top - 2, width + 2, 2 * (height + size) + 2, DARK_WOOD)
    sign_top, sign_width = 2 * top - shade - 7 * scale - 2 - size, 52 * scale + 6
    scene.fill(middle - sign_width // 2, sign_top - 1, sign_width, 7 * scale + 3 + size, WOOD)
    scene.fill(
        middle - sign_width // 2 + 1,
        sign_top - 1 + bool(size),
        sign_width - 2,
        7 * scale + 3 - bool(size),
        0x24302C,
    )
    draw_lettering(scene, "KITCHEN", middle, sign_top + bool(size), GOLD, scale)
    decor.awning(
        scene.region(left - 3, top - shade // 2, width + 6, shade // 2), shade, 4 + 2 * size
    )
    for side in (-1, 1):
        x = middle + side * (sign_width // 2 + 5 + 2 * size)
        decor.hang(scene, "lantern", size, x, max(sign_top, 1))
        _paint_passer_by(
            scene, size, middle + side * (width // 2 + 5 + 4 * size), 2 * (bottom + size), side
        )


def _paint_passer_by(scene: Scene, size: Size, x: int, ground: int, side: int) -> None:
    """A queue on one side of the window, and plants on the other."""
    for place, middle in enumerate(range(x, scene.width if side > 0 else 0, side * (9 + 4 * size))):
        if side > 0:
            draw_upright(
                scene, in_shadow(guest(place + 2, size, "happy"), 0.15), size, middle, ground + 1
            )
        else:
            scene.stand(PROPS("plant", size), middle, ground + 1)
        if place % 2 == 0 and size == 2:
            scene.fill(middle - 6, ground - 50, 13, 17, BLACK)
            scene.fill(middle - 5, ground - 49, 11, 15, decor.GLOW)
            scene.fill(middle, ground - 49, 1, 15, BLACK)
            scene.fill(middle - 5, ground - 42, 11, 1, BLACK)
