"""The parts that every game's cards share, and what a game hands over to be printed."""

from collections.abc import Sequence
from typing import NamedTuple

from kitchen.core import Sprite
from kitchen.lab.printing.layout import (
    MUTED,
    Item,
    Panel,
    Paragraph,
    Photo,
    Rect,
    box,
    picture,
    words,
)
from kitchen.storage.packs.images import Image

# Cards are poker-sized, so that they fit standard sleeves.
CARD = Rect(0, 0, 63, 88)
# Nothing comes nearer to the edge than this, so a cut that is a little off doesn't show.
MARGIN = 3.5
LEFT, INSIDE = MARGIN, CARD.width - 2 * MARGIN
# The lowest that a card's content may reach, above its line of credit.
FOOT = 81.5
SLATE = "#3a4650"


class Card(NamedTuple):
    name: str
    face: Panel
    copies: int = 1
    # Its rule or its tastes, for a virtual tabletop's tooltip.
    about: str = ""


class Deck(NamedTuple):
    name: str
    cards: Sequence[Card]
    back: Panel


class Sheet(NamedTuple):
    """The printed area of a page."""

    content: Panel
    # Where to cut, from the content's left and from its top.
    columns: Sequence[float] = ()
    rows: Sequence[float] = ()
    note: str = ""


class Printout(NamedTuple):
    # What else is needed to play, and the rules.
    needs: str
    rules: Sequence[Paragraph]
    decks: Sequence[Deck] = ()
    # Sheets that are not cards, such as a board.
    sheets: Sequence[Sheet] = ()


def band(top: float, height: float) -> Rect:
    """A strip across a card."""
    return Rect(LEFT, top, INSIDE, height)


def window(rect: Rect, colour: str, art: Sprite | Image) -> list[Item]:
    if isinstance(art, Image):
        return [Photo(rect, art)]
    return [box(rect, colour, 2.5), picture(art, rect.inset(0.08 * min(rect.width, rect.height)))]


def flavour_height(text: str) -> float:
    """The room that a card's own text needs."""
    return min(words(text, band(0, 99), 2.6).height_at(2.6), 14) if text else 0


def face(name: str, credit: str, *items: Item, text: str = "") -> Panel:
    """A card with its name above these items, and its own text and the credit below."""
    height = flavour_height(text)
    title = words(name, band(MARGIN, 8), 4.8, is_bold=True)
    below = [words(text, band(FOOT - height, height), 2.6)] if text else []
    foot = words(credit, band(FOOT + 0.4, 2.6), 1.9, MUTED)
    return Panel(CARD.width, CARD.height, [title, *items, *below, foot])


def back(title: str, colour: str, emblem: Sprite) -> Panel:
    middle = Rect.around(CARD.width / 2, 38, 36, 36)
    name = words(title, band(60, 10), 6, "#fff3c4", is_bold=True)
    return Panel(*CARD[2:], [box(CARD.inset(MARGIN), colour, 2.5), picture(emblem, middle), name])
