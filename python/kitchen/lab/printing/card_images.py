"""Cards as image files: singly for a print shop, or in sheets for Tabletop Simulator."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kitchen.lab.printing import typeset
from kitchen.lab.printing.cards import CARD, Card, Deck
from kitchen.lab.printing.layout import Panel, Placed

# A poker card at 300 dots an inch, with an eighth of an inch of bleed on each side.
_WITH_BLEED, _DOTS_AN_INCH = (825, 1125), 300
# Tabletop Simulator's largest sheet. Its last place is kept for the face of a hidden card.
_ACROSS, _DOWN = 10, 7
# A card's pixels in such a sheet, which then fits within 4096 each way.
_CELL = 408, 570
_CELL_DOTS_AN_INCH = _CELL[1] / CARD.height * typeset.MM_AN_INCH


def _slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))


def for_a_print_shop(decks: Sequence[Deck]) -> dict[str, bytes]:
    """A file for each kind of card, whose name ends in its number of copies, and for each back."""
    panels = {}
    for deck in decks:
        for number, card in enumerate(deck.cards, 1):
            panels[f"{deck.name}-{number:02}-{_slug(card.name)}-x{card.copies}.png"] = card.face
        panels[f"{deck.name}-back.png"] = deck.back
    return dict(
        zip(panels, typeset.pngs([*panels.values()], _WITH_BLEED, _DOTS_AN_INCH), strict=True)
    )


def _grid(panels: Sequence[Panel], across: int, down: int) -> bytes:
    width, height = (side / _CELL_DOTS_AN_INCH * typeset.MM_AN_INCH for side in _CELL)
    placed = [
        Placed(at % across * width, at // across * height, it) for at, it in enumerate(panels)
    ]
    pixels = across * _CELL[0], down * _CELL[1]
    return typeset.pngs([Panel(across * width, down * height, placed)], pixels, _CELL_DOTS_AN_INCH)[
        0
    ]


def _as_text(text: str) -> str:
    """Tabletop Simulator would take square brackets for formatting."""
    return text.replace("[", "(").replace("]", ")")


def _object(kind: str, name: str, x: float, **fields: object) -> dict[str, Any]:
    face_down = {"rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
    place = {"posX": x, "posY": 1, "posZ": 0, **face_down}
    return {"Name": kind, "Nickname": _as_text(name), "Transform": place, **fields}


def for_tabletop_simulator(decks: Sequence[Deck], title: str, folder: Path) -> dict[str, bytes]:
    """Sheets of faces, each deck's back, and a saved object that refers to them in `folder`."""
    files: dict[str, bytes] = {}
    objects, number = [], 0
    for x, deck in enumerate(decks):
        files[back := f"{deck.name}-back.png"] = _grid([deck.back], 1, 1)
        sheets: dict[int, object] = {}
        held: list[tuple[int, Card]] = []
        for first in range(0, len(deck.cards), most := _ACROSS * _DOWN - 1):
            cards, number = deck.cards[first : first + most], number + 1
            across, down = min(len(cards) + 1, _ACROSS), max(len(cards) // _ACROSS + 1, 2)
            faces = f"{deck.name}-faces-{first // most + 1}.png"
            files[faces] = _grid([card.face for card in cards], across, down)
            sheets[number] = {
                "FaceURL": (folder / faces).resolve().as_uri(),
                "BackURL": (folder / back).resolve().as_uri(),
                "NumWidth": across,
                "NumHeight": down,
                "BackIsHidden": True,
                "UniqueBack": False,
            }
            held += [
                (100 * number + at, it) for at, it in enumerate(cards) for _ in range(it.copies)
            ]
        contents = [
            _object("Card", card.name, 0, CardID=key, Description=_as_text(card.about))
            for key, card in held
        ]
        fields = {"DeckIDs": [key for key, _ in held], "CustomDeck": sheets}
        objects.append(
            _object(
                "DeckCustom", f"{title}: {deck.name}", 3 * x, **fields, ContainedObjects=contents
            )
        )
    saved = {"SaveName": _as_text(title), "ObjectStates": objects}
    return files | {"saved-object.json": json.dumps(saved, indent=2).encode()}
