"""What a printed thing is made of. Lengths are in millimetres, from the top left corner."""

import html
import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitchen.core import Sprite
from kitchen.storage.packs.images import Image
from kitchen.text.lines import width_of

INK, MUTED, PAPER = "#1b1917", "#5a5f66", "#ffffff"
LINE_HEIGHT = 1.25
# A letter's width as a share of the type's size, in the widest font that is asked for.
_LETTER, _BOLD_LETTER = 0.56, 0.66


class Markup(str):
    """Trusted HTML or SVG, which `tag` does not escape."""


def tag(name: str, *inside: str, **attributes: object) -> Markup:
    """Builds an element. In attribute names, `_` becomes `-` and `kind` becomes `class`."""
    pairs = (
        ("class" if key == "kind" else key.replace("_", "-"), value)
        for key, value in attributes.items()
    )
    spelled = "".join(f' {key}="{html.escape(str(value))}"' for key, value in pairs)
    body = "".join(child if isinstance(child, Markup) else html.escape(child) for child in inside)
    return Markup(f"<{name}{spelled}>{body}</{name}>")


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return [self._replace(x=self.x + at * (width + gap), width=width) for at in range(count)]


def box(rect: Rect, fill: str, radius: float = 0, **look: object) -> Markup:
    return tag("rect", **rect._asdict(), rx=radius, fill=fill, **look)


def picture(sprite: Sprite, rect: Rect) -> Markup:
    """Converts a sprite to SVG, which stays sharp at any size."""
    shapes: defaultdict[int, str] = defaultdict(str)
    for y in range(sprite.height):
        x = 0
        for colour, run in itertools.groupby(sprite.at(at, y) for at in range(sprite.width)):
            length = len([*run])
            if colour is not None:
                # A slight overlap leaves no hairline between two rows.
                shapes[colour] += f"M{x} {y}h{length}.04v1.04h-{length}.04z"
            x += length
    paths = (tag("path", fill=f"#{colour:06x}", d=shape) for colour, shape in shapes.items())
    return tag("svg", *paths, viewBox=f"0 0 {sprite.width} {sprite.height}", **rect._asdict())


class Photo(NamedTuple):
    """A designer's own image, cropped to fill its place."""

    rect: Rect
    image: Image


class Paragraph(NamedTuple):
    text: str
    is_bold: bool = False

    def rows(self, size: float, width: float) -> float:
        """How many rows it takes at most, or infinity if one of its words is too wide."""
        room, rows, used = width / size / (_BOLD_LETTER if self.is_bold else _LETTER), 1, 0
        for word in self.text.split():
            # Chinese can break between any two characters.
            for part in word if width_of(word) > len(word) else [word + " "]:
                if (length := width_of(part)) - 1 > room:
                    return math.inf
                rows, used = (
                    (rows + 1, length) if used + length - 1 > room else (rows, used + length)
                )
        return rows


class Words(NamedTuple):
    """Text in a box, which is centred unless it is prose."""

    rect: Rect
    paragraphs: Sequence[Paragraph]
    # The size of its type, if there is room.
    largest: float
    colour: str = INK
    is_prose: bool = False

    @property
    def gap(self) -> float:
        """The space between paragraphs, as a share of the type's size."""
        return 0.5 * self.is_prose

    def height_at(self, size: float) -> float:
        rows = sum(paragraph.rows(size, self.rect.width) for paragraph in self.paragraphs)
        return size * (rows * LINE_HEIGHT + self.gap * (len(self.paragraphs) - 1))

    @property
    def size(self) -> float:
        sizes = [self.largest * 0.95**step for step in range(30)]
        return next((size for size in sizes if self.height_at(size) <= self.rect.height), sizes[-1])


def words(text: str, rect: Rect, size: float, colour: str = INK, *, is_bold: bool = False) -> Words:
    """Centred text, which keeps its line breaks."""
    return Words(rect, [Paragraph(line, is_bold) for line in text.split("\n")], size, colour)


class Placed(NamedTuple):
    x: float
    y: float
    panel: "Panel"
    # Whether it is turned a quarter clockwise.
    is_turned: bool = False


# Shapes are SVG elements. Later items cover earlier ones.
Item = Markup | Photo | Words | Placed


@dataclass(frozen=True, eq=False)
class Panel:
    """A card, a board or a page."""

    width: float
    height: float
    items: Sequence[Item]

    def layers(self) -> list[Item]:
        """Its items, with each run of shapes joined into one drawing of the panel's size."""
        layers: list[Item] = []
        frame = {"viewBox": f"0 0 {self.width} {self.height}"}
        for is_shape, run in itertools.groupby(self.items, lambda item: isinstance(item, Markup)):
            items = [*run]
            layers += [tag("svg", Markup("".join(map(str, items))), **frame)] if is_shape else items
        return layers
