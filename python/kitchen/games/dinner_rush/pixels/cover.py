"""The game's cover picture in the main menu."""

from kitchen.art.sprites import Size
from kitchen.games.dinner_rush.pixels import hourglass
from kitchen.games.dinner_rush.types.pieces import Die
from kitchen.ui.pixels import decor, dice
from kitchen.ui.pixels.people import person
from kitchen.ui.pixels.scene import BRIGHT_STEEL, GOLD, WHITE, Scene

_STACK = (Die("green", 5), Die("brown", 3), Die("yellow", 4))


def paint(scene: Scene) -> None:
    ground = 2 * scene.height - (scene.height > 8)
    size: Size = 2 if ground > 32 else 1 if ground > 22 else 0
    decor.bricks(scene, size)
    scene.fill(0, ground, scene.width, 1, BRIGHT_STEEL)
    at = [scene.width * share for share in (0.1, 0.3, 0.52, 0.72, 0.9)]
    scene.stand(hourglass.filled(size, 0.6, GOLD, 0), at[0], ground)
    scene.stand(person("chef", size, "talking"), at[1], ground)
    scene.stand(person("cook", size, "happy"), at[3], ground)
    side = 10 if size == 2 else 7
    scene.fill(round(at[2]) - side + 1, ground - 1, 2 * side - 2, 1, WHITE)
    for level, die in enumerate(_STACK[: 2 + (ground > 22)]):
        sprite = dice.die(side, scene.colour(die.colour), die.face)
        scene.stand(sprite, at[2] + level % 2, ground - 1 - level * side)
    scene.stand(dice.tumbling(side, scene.colour("yellow"), 1), at[4], ground * 0.6)
