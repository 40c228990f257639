"""Rewrites the rules to use a deck's own card names."""

import re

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


def rename(rules: str, pack: Pack) -> str:
    """Puts the pack's card names into the rules, and drops the rules of cards that it lacks."""
    faces = [entry.face for entry in entries(pack) if entry.copies and not entry.face.tastes]

    def heading(card: Card) -> str:
        return f"**{as_markdown(card.name)}** {as_markdown(card.chinese)}".rstrip()

    def own(found: re.Match[str]) -> str:
        cards = [face for face in faces if face.effect == _PRINTED[found["card"] or found[0]]]
        if not found["card"]:
            return " or ".join(as_markdown(card.name) for card in cards) or "an action"
        return f"{found['rule']}{' or '.join(map(heading, cards))}{found['rest']}" if cards else ""

    return _MENTION.sub(own, rules)
