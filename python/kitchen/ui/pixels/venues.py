"""Draws a week's venues, and the upgrades that stand in them."""

from collections.abc import Collection, Sequence

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import PROPS, WEEK_CARDS, fitted
from kitchen.core import Sprite
from kitchen.text.lines import clip, width_of
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.scene import DARK_STEEL, GOLD, RED, STEEL, WHITE, WOOD, Scene

# Each venue's wall, which is dark enough to write on, and its shelf.
WALLS = {"truck": 0x2A2714, "diner": 0x102C29, "hotel": 0x2B2140}
_SHELVES = {"truck": STEEL, "diner": RED, "hotel": GOLD}


def icon_of(name: str, is_good: bool) -> Sprite:
    return WEEK_CARDS.sprites.get(name) or PROPS("star" if is_good else "cloud", 0)


def _truck(scene: Scene, wall: int) -> None:
    """Ribbed and riveted panels, under the awning of the hatch."""
    for y in range(2, 2 * scene.height, 4):
        scene.fill(0, y, scene.width, 1, mix(wall, BLACK, 0.3))
    for x in range(7, scene.width, 20):
        scene.fill(x, 0, 1, 2 * scene.height, mix(wall, WHITE, 0.1))
        for y in range(0, 2 * scene.height, 4):
            scene.fill(x, y, 1, 1, DARK_STEEL)
    if scene.height > 4:
        decor.awning(scene, 3, 4, GOLD)


def _diner(scene: Scene, wall: int) -> None:
    """Tiles, under a chequered band and a neon tube."""
    decor.tiles(scene, 4, 4, (wall, mix(wall, WHITE, 0.06)))
    if scene.height > 4:
        decor.tiles(scene.region(0, 0, scene.width, 1), 2, 1, (WHITE, 0x1A1A1A))
        scene.fill(0, 2, scene.width, 1, 0xFF7FB0)


def _hotel(scene: Scene, wall: int) -> None:
    """Striped paper, under a gilded cornice."""
    for x in range(0, scene.width, 6):
        scene.fill(x, 0, 2, 2 * scene.height, mix(wall, WHITE, 0.07))
    for x in range(0, scene.width, 6) if scene.height > 4 else ():
        scene.fill(x, 0, 6, 1, GOLD)
        scene.fill(x + 1, 1, 4, 1, mix(GOLD, BLACK, 0.35))
        scene.fill(x + 2, 2, 2, 1, mix(GOLD, BLACK, 0.55))


def paint_wall(scene: Scene, look: str) -> None:
    """With no venue, it is plain brick."""
    if look in WALLS:
        scene.wash(WALLS[look])
        {"truck": _truck, "diner": _diner, "hotel": _hotel}[look](scene, WALLS[look])
    else:
        decor.bricks(scene, 1)


def paint_shelf(scene: Scene, look: str, owned: Sequence[str], lit: Collection[str] = ()) -> None:
    """Stands each upgrade in a place of its own. Where there is room its name is under it."""
    pitch, has_names = scene.width // max(len(owned), 6), scene.height > 4
    ground = 2 * (scene.height - has_names)
    if has_names:
        scene.fill(0, ground, scene.width, 2, mix(_SHELVES.get(look, WOOD), BLACK, 0.6))
    for at, name in enumerate(owned):
        if name in lit:
            scene.fill(at * pitch, max(ground - 10, 0), pitch, min(ground, 10), GOLD)
        icon = icon_of(name, True)
        icon = fitted(icon, min(icon.width, max(pitch - 1, 1)), ground)
        scene.stand(icon, (at + 0.5) * pitch, ground)
        if has_names:
            label = clip(name, pitch - 1)
            scene.put(at * pitch + (pitch - width_of(label)) // 2, scene.height - 1, label, "text")
