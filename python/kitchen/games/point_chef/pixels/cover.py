"""The game's cover picture in the main menu."""

from kitchen.art.sprites import Size
from kitchen.games.point_chef.art import SPRITES
from kitchen.games.point_chef.pixels.floor import of_side
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.scene import Scene

_BOARDS = 0x35271F


def paint(scene: Scene) -> None:
    height = 2 * scene.height
    size: Size = 2 if height > 20 and scene.width > 70 else 1
    decor.planks(scene, _BOARDS, 4)
    ground = (height + SPRITES("head-chef", size).height) // 2 + max(height - 24, 0) // 3
    scene.fill(0, 0, scene.width, ground - 7, decor.DINING_WALL)
    for x in range(6, scene.width, 22) if ground > 24 else ():
        decor.window(scene, x, ground - 25, 12, 10)
    cast = (("bartender", 0, 0.11), ("waiter", 0, 0.34), ("head-chef", 1, 0.66), ("diner", 0, 0.89))
    for name, seat, share in cast:
        scene.stand(of_side(scene, name, size, seat), scene.width * share, ground)
    scene.stand(SPRITES("burst", size), scene.width / 2, ground - 5)
