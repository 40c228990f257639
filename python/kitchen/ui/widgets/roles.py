"""Who does what in a game with roles."""

from collections.abc import Mapping

from kitchen.art.sprites import Size
from kitchen.text.canvas import Canvas
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.people import STAFF, person
from kitchen.ui.pixels.scene import BRIGHT_STEEL, Scene
from kitchen.ui.widgets.stage import Stage

_MOST_WIDTH, _ROWS = 128, 7


class Roles(Stage):
    def __init__(self, roles: Mapping[str, str]) -> None:
        super().__init__(id="roles")
        self._roles = roles

    def paint(self, whole: Canvas) -> None:
        canvas = whole.centred(_MOST_WIDTH, _ROWS)
        width = canvas.width // len(self._roles)
        for at, (title, words) in enumerate(self._roles.items()):
            card = canvas.region(at * width, 0, width, canvas.height)
            card.box("faint", [(title, "accent bold")]).padded().paragraph(0, words)

    def paint_scene(self, scene: Scene, /) -> None:
        rows = 5 if scene.width >= 112 else 6
        wall = scene.region(0, 0, scene.width, scene.height - rows)
        size: Size = 2 if wall.height > 12 else 1 if wall.height > 8 else 0
        decor.bricks(wall, size)
        cards = scene.region(0, wall.height, scene.width, rows).panel().centred(_MOST_WIDTH, rows)
        width = cards.width // len(self._roles)
        for at, (name, (title, words)) in enumerate(zip(STAFF, self._roles.items(), strict=False)):
            wall.stand(
                person(name, size, "happy"), cards.left + (at + 0.5) * width, 2 * wall.height - size
            )
            card = cards.region(at * width, 0, width, rows).padded()
            card.centre(0, title, "accent bold")
            card.paragraph(1, words, centre=True)
        wall.fill(0, 2 * wall.height - size, wall.width, size, BRIGHT_STEEL)
