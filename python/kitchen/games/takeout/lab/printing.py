"""Lays a deck out for printing."""

from kitchen.games.takeout.art import SPRITES, artwork
from kitchen.games.takeout.deck import entries
from kitchen.games.takeout.text.cards import EFFECTS
from kitchen.games.takeout.types.view import Card
from kitchen.lab import printing
from kitchen.lab.printing import Markup, Printout, tag
from kitchen.storage.packs import Pack

# For each taste, the colours of its band and of the background to its dishes' pictures.
_COLOURS = {
    "sweet": ("#f297c0", "#6b4a5e"),
    "sour": ("#f4d35e", "#66603c"),
    "salty": ("#86b8ee", "#3f5878"),
    "spicy": ("#f0857a", "#6e4440"),
    "bitter": ("#8fd08a", "#43614a"),
    "cold": ("#9fe0e0", "#44686c"),
}
_ACTION, _PLAIN, _BACK = "#4e3670", "#3a4650", "#a8322c"


def _face(card: Card, pack: Pack, credit: str) -> Markup:
    window = _ACTION if card.effect else _COLOURS[card.tastes[0]][1] if card.tastes else _PLAIN
    bands = [
        tag(
            "div", printing.picture(SPRITES(taste)), taste, style=f"background:{_COLOURS[taste][0]}"
        )
        for taste in card.tastes
    ]
    # The taste icons go in the corner, where they show in a fanned hand.
    pips = tag("div", *(printing.picture(SPRITES(taste)) for taste in card.tastes), kind="pips")
    rule = EFFECTS[card.effect][1] if card.effect else "A food with no taste."
    return tag(
        "div",
        printing.title(card.name),
        printing.typed("p", card.chinese, kind="chinese"),
        tag(
            "div",
            printing.picture(artwork(card, pack.text)),
            pips,
            kind="window",
            style=f"background:{window}",
        ),
        tag("div", *(bands or [tag("div", rule, kind="rule")]), kind="bands"),
        printing.flavour(card.text),
        tag("small", credit),
        kind="card",
    )


def printout(pack: Pack, credit: str) -> Printout:
    faces = [
        face for entry in entries(pack) for face in [_face(entry.face, pack, credit)] * entry.copies
    ]
    emblem = tag(
        "div",
        printing.picture(SPRITES("emblem-medium")),
        kind="window",
        style=f"background:{_BACK}",
    )
    back = tag("div", emblem, kind="card", style="padding:3.5mm")
    advice = f"There are {len(faces)} cards. The last sheet is the backs, to print on the reverse of each of the others if you have no sleeves."
    return Printout(advice, printing.in_nines(faces) + printing.in_nines([back] * 9, "Backs,"))
