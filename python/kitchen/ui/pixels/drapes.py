"""Draws the curtain that hides the game between two players' turns."""

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import Size
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.scene import DARK_WOOD, GOLD, Scene

VALANCE_ROWS = (3, 4, 5)
_VELVET = 0x9A2A2A
_FOLD = (0.55, 0.35, 0.15, 0.0, 0.0, 0.1, 0.25, 0.4)


def paint(scene: Scene, size: Size) -> None:
    height, stretch = 2 * scene.height, 1 + size // 2
    scene.wash(DARK_WOOD)
    for x in range(scene.width):
        # The folds mirror each other about the parting.
        shade = _FOLD[int(abs(x + 0.5 - scene.width / 2)) // stretch % len(_FOLD)]
        hem = height - 2 - (shade > 0.3)
        scene.fill(x, 0, 1, hem, mix(_VELVET, BLACK, shade))
        scene.fill(x, hem - 2 - size, 1, 1 + size // 2, mix(GOLD, BLACK, shade))
    scallop, depth = 10 + 4 * size, 2 * VALANCE_ROWS[size] - 1
    for x in range(scene.width):
        along = (x - scene.width // 2) % scallop / (scallop - 1) * 2 - 1
        drop = round(depth - 3 * along * along)
        scene.fill(x, 0, 1, drop, mix(_VELVET, BLACK, 0.45))
        scene.fill(x, drop, 1, 1, GOLD)
    for x in ((scene.width - 64) // 4, scene.width - 1 - (scene.width - 64) // 4):
        decor.hang(scene, "lantern", size, x, depth + 4 + 4 * size)
