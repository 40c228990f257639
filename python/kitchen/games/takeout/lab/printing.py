"""Lays a deck out for printing."""

from kitchen.games.takeout.art import SPRITES, artwork
from kitchen.games.takeout.deck import entries
from kitchen.games.takeout.text.cards import in_words
from kitchen.games.takeout.types.view import Card
from kitchen.lab.printing import cards, rules
from kitchen.lab.printing.cards import Deck, Printout, band
from kitchen.lab.printing.layout import INK, Item, Panel, Rect, box, picture, words
from kitchen.storage.packs import Pack, images
from kitchen.storage.packs.images import Image

# For each taste, the colours of its band and of the background to its dishes' pictures.
_COLOURS = {
    "sweet": ("#f297c0", "#6b4a5e"),
    "sour": ("#f4d35e", "#66603c"),
    "salty": ("#86b8ee", "#3f5878"),
    "spicy": ("#f0857a", "#6e4440"),
    "bitter": ("#8fd08a", "#43614a"),
    "cold": ("#9fe0e0", "#44686c"),
    "any": ("#e4e0d8", cards.SLATE),
}
_ACTION, _RULE, _RED = "#4e3670", "#e9e0f5", "#a8322c"
_PIP, _TASTE_ROW = 7, 9


def _tastes(card: Card, bottom: float) -> tuple[list[Item], float]:
    """A dish's tastes, two or three to a row, and where they begin."""
    across = 2 if len(card.tastes) <= 4 else 3
    rows = [card.tastes[first : first + across] for first in range(0, len(card.tastes), across)]
    top, items = bottom - _TASTE_ROW * len(rows), list[Item]()
    for at, row in enumerate(rows):
        places = band(top + at * _TASTE_ROW, _TASTE_ROW - 0.6).columns(len(row), 0.6)
        for taste, place in zip(row, places, strict=True):
            name = "any taste" if taste == "any" else taste
            items += [
                box(place, _COLOURS[taste][0], 2),
                words(name, place.inset(1), 4.2, is_bold=True),
            ]
    return items, top


def _rule(card: Card, bottom: float) -> tuple[list[Item], float]:
    text = card.wording or "A food with no taste."
    needed = words(text, band(0, 99).inset(1.5), 3.1, is_bold=True).height_at(3.1) + 3
    place = band(bottom - (height := min(max(needed, 14), 30)), height)
    return [box(place, _RULE, 2), words(text, place.inset(1.5), 3.1, is_bold=True)], place.y


def _face(card: Card, image: Image | None, pack: Pack, credit: str) -> Panel:
    bottom = cards.FOOT - cards.flavour_height(card.text) - bool(card.text)
    foot, end = (_tastes if card.tastes else _rule)(card, bottom)
    top = 17.5 if card.chinese else 12.5
    colour = _ACTION if card.effect else _COLOURS[card.tastes[0]][1] if card.tastes else cards.SLATE
    items = cards.window(band(top, end - top - 1.5), colour, image or artwork(card, pack.text))
    # The taste icons go in the corner, where they show in a fanned hand.
    pip = min(_PIP, (end - top - 1.5) / max(len(card.tastes), 1))
    for at, taste in enumerate(card.tastes):
        place = Rect(cards.LEFT, top + at * pip, pip, pip)
        items += [box(place, INK), picture(SPRITES(taste), place.inset(pip / 7))]
    chinese = words(card.chinese, band(11.3, 5.6), 4.2, _RED)
    return cards.face(card.name, credit, chinese, *items, *foot, text=card.text)


def printout(pack: Pack, credit: str, markdown: str) -> Printout:
    kinds = [
        cards.Card(face.name, _face(face, image, pack, credit), copies, in_words(face))
        for (face, copies), image in zip(entries(pack), images.of_cards(pack), strict=True)
        if copies
    ]
    back = cards.back("Takeout", _RED, SPRITES("emblem-medium"))
    needs = "Nothing but the cards. Sleeve them, or print the sheet of backs behind each of theirs."
    # A real table has no turn limit.
    on_paper = rules.for_paper(markdown, lambda rule: rule != "T19")
    return Printout(needs, on_paper, [Deck("deck", kinds, back)])
