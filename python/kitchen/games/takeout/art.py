"""Takeout's sprites, and each card's picture."""

from pathlib import Path

from kitchen.art import dishes, sprites
from kitchen.art.sprites import SIZE_NAMES, Sheet
from kitchen.core import Sprite
from kitchen.games.takeout.types.view import Card

SPRITES = Sheet(Path(__file__).with_name("sprites.toml"))


def artwork(card: Card, pack: str, *, is_small: bool = False) -> Sprite:
    """A card's picture: the pack's own, a built-in one by its icon or name, or the best match."""
    drawn = f"{card.icon or card.name}-{SIZE_NAMES[not is_small]}"
    sprite = sprites.of_pack(pack).get(card.name) or SPRITES.sprites.get(drawn)
    return sprite or dishes.fitting(card.name, card.tastes)
