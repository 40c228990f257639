"""A small picture for each level's card in the lobby."""

from kitchen.art.sprites import PROPS, Size
from kitchen.games.dinner_rush.pixels import hourglass
from kitchen.ui.pixels import decor, dice
from kitchen.ui.pixels.people import guest, person
from kitchen.ui.pixels.scene import CARD, GOLD, RED, Scene

_MORNING, _BOOK_CLOTH = 0x6FA8DC, 0x2F5D50


def paint(scene: Scene, level: str) -> None:
    ground, middle = 2 * scene.height, scene.width / 2
    size: Size = (
        2 if ground >= 24 and scene.width >= 22 else 1 if ground >= 18 and scene.width >= 16 else 0
    )
    scene.wash(
        {"first-day": _MORNING, "quiet-night": decor.NIGHT, "by-the-book": _BOOK_CLOTH}.get(
            level, decor.DINING_WALL
        )
    )
    if level == "first-day":
        scene.rounded(scene.width - 4, 0, 4, 4, GOLD)
        scene.stand(person("cook", size, "happy"), middle - 1, ground)
    elif level == "quiet-night":
        scene.stamp(PROPS("moon"), scene.width - 5, 0)
        scene.stand(guest(0, size), middle - 2, ground)
    elif level == "full-house":
        for number, share in enumerate((0.15, 0.85, 0.5)):
            scene.stand(
                guest(number + 1, size, "talking"), scene.width * share, ground + number // 2
            )
    elif level == "saturday-rush":
        glass = hourglass.filled(size, 0.2, RED, 0)
        scene.stand(glass, scene.width * 0.3, (ground + glass.height) / 2)
        scene.stand(
            dice.tumbling(5 + 2 * bool(size), scene.colour("yellow"), 1),
            scene.width * 0.8,
            ground * 0.7,
        )
    elif level == "critic":
        scene.stand(guest(4, size, "sad"), middle - 2, ground)
        scene.stamp(PROPS("star", 0), scene.width - 7, 0)
    else:
        half, tall = min(scene.width // 2 - 1, 10), min(ground - 4, 14)
        for left in (round(middle) - half - 1, round(middle)):
            scene.fill(left, (ground - tall) // 2, half, tall, CARD)
            for y in range((ground - tall) // 2 + 1, (ground + tall) // 2 - 1, 2):
                scene.fill(left + 1, y, half - 2, 1, scene.colour("pencil"))
