"""Cards in pixels: each face with its picture, and the back."""

from typing import NamedTuple

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import Size, fitted
from kitchen.core import Sprite
from kitchen.games.takeout.art import SPRITES, artwork
from kitchen.games.takeout.text.cards import TASTE_INKS, draw_many_tastes, name_lines, purpose
from kitchen.games.takeout.types.view import Card
from kitchen.text.lines import width_of, wrap
from kitchen.ui.pixels.scene import CARD, Scene

# By size: a card in cells, and its picture in pixels.
CARDS, PICTURES = ((12, 7), (18, 10), (26, 14)), ((10, 8), (16, 12), (24, 18))
_BACK, _LATTICE, _ACTION, _WINDOW = 0xA8322C, 0xC24A3A, 0x4E3670, 0x3A4650
# How far a card that can't be played is darkened, out of 255. Its words must stay readable.
_DIMMING = 80


class Deck(NamedTuple):
    """Draws cards at one size, with one pack's pictures."""

    size: Size
    pack: str

    def picture(self, card: Card, width: int, height: int) -> Sprite:
        return fitted(artwork(card, self.pack, is_small=height <= PICTURES[0][1]), width, height)

    def draw_face(self, scene: Scene, card: Card, usable: bool = True, showing: int = 99) -> None:
        """Draws a card face up. `showing` is how many columns the next card leaves uncovered."""
        size, room = self.size, min(scene.width, showing)
        scene.wash(CARD)
        tint = scene.colour(TASTE_INKS[card.tastes[0]]) if card.tastes else _WINDOW
        window = scene.region(0, 2, scene.width, scene.height - 3 - size // 2)
        window.fill(
            bool(size),
            0,
            window.width - 2 * bool(size),
            99,
            _ACTION if card.effect else mix(_WINDOW, tint, 0.2),
        )
        picture = self.picture(card, *PICTURES[size])
        window.stand(picture, room / 2, window.height + (picture.height + 1) // 2)
        names = name_lines(card, room, 2, room < scene.width)
        heading = scene.region(0, 0, room, 2)
        for row, line in enumerate(names):
            heading.centre(row, line, "black bold")
        if len(names) < 2 and width_of(card.chinese) <= room:
            heading.centre(1, card.chinese, "crimson")
        self._draw_foot(scene.region(0, window.height + 1, room, 2 + size // 2), card)
        if not usable:
            scene.wash(BLACK, _DIMMING)

    def _draw_foot(self, foot: Scene, card: Card) -> None:
        """Writes a card's tastes or purpose on row 1. A narrow card uses row 0 as well."""
        if not card.tastes:
            lines = wrap(purpose(card), foot.width, 2)
            for row, line in enumerate(lines, 2 - len(lines)):
                foot.fill(0, 2 * row, foot.width, 2, CARD)
                foot.centre(row, line, "black bold" if card.effect else "black")
            return
        if len(card.tastes) > 2:
            foot.fill(0, 0, foot.width, 4, CARD)
            draw_many_tastes(foot, card)
            return
        colours = [foot.colour(TASTE_INKS[taste]) for taste in card.tastes]
        joint = " + " if foot.width >= PICTURES[1][0] else "+"
        words = joint.join(card.tastes)
        foot.fill(0, 2, foot.width, 3, colours[-1])
        if len(words) > foot.width:
            foot.fill(0, 0, foot.width, 2, colours[0])
            for row, taste in enumerate(card.tastes):
                foot.centre(row, taste, "black bold")
        else:
            seam = (foot.width - len(words)) // 2 + len(card.tastes[0]) + len(joint) // 2
            foot.fill(0, 2, seam, 3, colours[0])
            foot.centre(1, words, "black bold")

    def draw_back(self, scene: Scene) -> None:
        width, height = scene.width, 2 * scene.height
        scene.wash(CARD)
        scene.fill(1, 1, width - 2, height - 2, _BACK)
        for y in range(2, height - 2):
            for x in range(2 + y % 2 * 2, width - 2, 4):
                scene.fill(x, y, 1, 1, _LATTICE)
        emblem = SPRITES("emblem", self.size)
        side = emblem.width + 2
        scene.rounded((width - side) // 2, (height - side) // 2, side, side, _BACK)
        scene.stand(emblem, width / 2, (height + emblem.height) // 2)


def draw_gap(scene: Scene) -> None:
    scene.wash(0x4A1A18)
    scene.centre(scene.height // 2 - 1, "empty", "muted")
