"""Chooses the picture of a recipe."""

from pathlib import Path

from kitchen.art import dishes, sprites
from kitchen.core import Sprite

RECIPES = sprites.Sheet(Path(__file__).with_name("recipes.toml"))


def picture_of(name: str, pack: str) -> Sprite:
    """The picture in the text of `pack`, or else ours of that name, or else one that fits it."""
    return sprites.of_pack(pack).get(name) or RECIPES.sprites.get(name) or dishes.fitting(name)
