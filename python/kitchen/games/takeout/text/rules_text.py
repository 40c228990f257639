"""Rewrites the rules for a deck's own cards."""

import re
from collections.abc import Sequence
from pathlib import Path

from kitchen.core.text import as_markdown
from kitchen.games.takeout.deck import entries
from kitchen.games.takeout.types.view import Card
from kitchen.storage.packs import Pack

# The rulebook's name for each effect, and for the food with no taste.
_PRINTED = {
    "Fuwuyuan": "fuwuyuan",
    "Chopstick Skills": "chopsticks",
    "Dabao": "dabao",
    "Ganbei": "ganbei",
    "Chinese Phrasebook": "phrasebook",
    "Mei You": None,
}
_NAMES = "|".join(_PRINTED)
_MENTION = re.compile(
    rf"(?m)^(?P<rule>- \S+ \S+ )\*\*(?P<card>{_NAMES})\*\*[^:\n]*(?P<rest>.*\n)|{_NAMES}"
)

_INVENTED = Path(__file__).parents[1] / "invented.md"


def _heading(card: Card) -> str:
    return f"**{as_markdown(card.name)}** {as_markdown(card.chinese)}".rstrip()


def _inventions(faces: Sequence[Card]) -> str:
    """A deck's invented actions and the rulings for them, if it has any, or a dish with `any`."""
    invented = [card for card in faces if card.effect not in _PRINTED.values()]
    if not invented and not any("any" in card.tastes for card in faces):
        return ""
    cards = "".join(f"- {_heading(card)}: {card.wording}\n" for card in invented)
    return "\n" + _INVENTED.read_text("utf-8").format(cards=cards)


def rename(rules: str, pack: Pack) -> str:
    """Puts the pack's card names into the rules, and drops the rules of cards that it lacks."""
    all_faces = [entry.face for entry in entries(pack) if entry.copies]
    faces = [face for face in all_faces if not face.tastes]

    def own(found: re.Match[str]) -> str:
        cards = [face for face in faces if face.effect == _PRINTED[found["card"] or found[0]]]
        if not found["card"]:
            return " or ".join(as_markdown(card.name) for card in cards) or "an action"
        return f"{found['rule']}{' or '.join(map(_heading, cards))}{found['rest']}" if cards else ""

    # A deck with none of the printed cards leaves their heading with nothing under it.
    renamed = _MENTION.sub(own, rules).replace("## The cards\n\n\n", "")
    return renamed + _inventions(all_faces)
