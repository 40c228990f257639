"""A canvas with pixels under its text. A cell is one pixel wide and two high."""

import functools
from collections.abc import Callable, Hashable, Mapping
from typing import Self

from kitchen.art.colours import BLACK
from kitchen.core import Sprite, Surface
from kitchen.text.canvas import Canvas
from kitchen.text.lines import cells
from kitchen.ui import themes

# The text colour, the background colour (`None` shows the picture), and whether it is bold.
SceneInk = tuple[int, int | None, bool]
WHITE, CARD = 0xF6F0E4, 0xF6F0E4
STEEL, DARK_STEEL, BRIGHT_STEEL = 0x9AA0A6, 0x5A5F66, 0xCDD4DC
WOOD, DARK_WOOD, GOLD, RED = 0xB87A42, 0x74482A, 0xF4D35E, 0xDC5046
# For writing on cards and signs, which look the same in every theme.
_PRINT = {"black": BLACK, "pencil": 0x6B6054, "crimson": 0xB3261A, "card": CARD}


class SceneInks(dict[str, SceneInk]):
    """Resolves style descriptions like `themes.Inks`. `on-NAME` also sets the background."""

    def __init__(self, colours: Mapping[str, int], paper: int | None = None) -> None:
        super().__init__()
        self.colours, self._paper = {**colours, **_PRINT}, paper

    def __missing__(self, ink: str) -> SceneInk:
        words, colours = ink.split(), self.colours
        colour = next((colours[word] for word in reversed(words) if word in colours), None)
        colour = colours["text"] if colour is None else colour
        paper = colours["surface"] if "raised" in words else self._paper
        paper = next((colours[word[3:]] for word in words if word.startswith("on-")), paper)
        if "solid" in words:
            colour, paper = colours["paper"], colour
        self[ink] = colour, paper, "bold" in words
        return self[ink]


@functools.cache
def inks_of(theme: str) -> tuple[SceneInks, SceneInks]:
    """The styles for text on the art, which is always dark, and for text on a panel."""
    own = themes.numbers(theme)
    on_art = themes.numbers("dark" if theme == "light" else theme)
    return SceneInks(on_art | {"faint": 0x968C7E, "muted": 0xC4BAAA}), SceneInks(own, own["paper"])


class Scene(Canvas):
    """A canvas with pixel art. Text is placed in cells, and shapes and sprites in pixels."""

    def __init__(self, width: int, height: int, theme: str) -> None:
        self.width, self.height, self.theme = width, height, theme
        self._inks = inks_of(theme)[0]
        self.surface = Surface(width, height, self._inks.colours["paper"])
        self.hotspots = []
        self.left = self.top = 0
        self._clip = 0, 0, width, 2 * height

    def region(self, x: int, y: int, width: int, height: int) -> Self:
        part, left, top, clip = self._moved(x, y), self.left + x, self.top + y, self._clip
        part.width, part.height = width, height
        part._clip = (
            max(left, clip[0]),
            max(2 * top, clip[1]),
            min(left + width, clip[2]),
            min(2 * (top + height), clip[3]),
        )
        return part

    def _moved(self, x: int, y: int) -> Self:
        part = object.__new__(type(self))
        part.__dict__.update(self.__dict__, left=self.left + x, top=self.top + y)
        return part

    def panel(self) -> Self:
        """Clears this region to the theme's background, and returns it with the theme's styles."""
        part = self._moved(0, 0)
        part._inks = inks_of(self.theme)[1]
        part.wash(part.colour("paper"))
        return part

    def backdrop(self, paint: Callable[..., None], *details: Hashable) -> None:
        """Fills the whole scene with a background, which is cached by `paint` and `details`."""
        self.surface.copy_from(_still(paint, self.width, self.height, self.theme, details))

    def colour(self, name: str) -> int:
        return self._inks.colours[name]

    def put(self, x: int, y: int, text: str, ink: str = "", rows: int = 1) -> int:
        new, top = cells(text), self.top + y
        for row in range(top, top + rows):
            self.surface.write(self._clip, self.left + x, row, new, self._inks[ink])
        return x + len(new)

    def fill(
        self, x: int, y: int, width: int, height: int, colour: int, opacity: int = 255
    ) -> None:
        x, y = self.left + x, 2 * self.top + y
        self.surface.fill(self._clip, (x, y, x + width, y + height), colour, opacity)

    def wash(self, colour: int, opacity: int = 255) -> None:
        self.surface.fill(self._clip, self._clip, colour, opacity)

    def rounded(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A rectangle without its four corner pixels."""
        self.fill(x + 1, y, width - 2, height, colour)
        self.fill(x, y + 1, width, height - 2, colour)

    def line(self, x: int, y: int, to_x: int, to_y: int, colour: int, opacity: int = 255) -> None:
        left, top = self.left, 2 * self.top
        self.surface.line(self._clip, (left + x, top + y, left + to_x, top + to_y), colour, opacity)

    def stamp(self, sprite: Sprite, x: int, y: int, opacity: int = 255) -> None:
        self.surface.stamp(self._clip, sprite, self.left + x, 2 * self.top + y, opacity)

    def stand(self, sprite: Sprite, middle: float, ground: float, opacity: int = 255) -> None:
        """Draws a sprite centred on `middle`, with its lowest pixels just above `ground`."""
        self.stamp(
            sprite, int(middle - sprite.width / 2 + 0.5), round(ground) - sprite.height, opacity
        )

    def on_click(self, action: str) -> None:
        left, top, right, bottom = self._clip
        self.hotspots.append((range(left, right), range(top // 2, bottom // 2), action))


def panel_of(canvas: Canvas) -> Canvas:
    """A part of either kind of canvas, in the theme's own colours and not those of the art."""
    return canvas.panel() if isinstance(canvas, Scene) else canvas


@functools.lru_cache(maxsize=8)
def _still(
    paint: Callable[..., None], width: int, height: int, theme: str, details: tuple[Hashable, ...]
) -> Surface:
    scene = Scene(width, height, theme)
    paint(scene, *details)
    return scene.surface
