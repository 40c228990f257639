"""The roles, dice and cards that views, events and moves all speak of."""

from typing import Literal

from kitchen.core.types import Frozen

Colour = Literal["green", "yellow", "brown"]
Role = Literal["head-chef", "line-cook", "sous-chef", "server"]
Ending = Literal["lost", "time", "closed"]
COLOURS: tuple[Colour, ...] = ("green", "yellow", "brown")
ROLES: tuple[Role, ...] = ("head-chef", "line-cook", "sous-chef", "server")
ROLE_TITLES: dict[Role, str] = {
    "head-chef": "Head Chef",
    "line-cook": "Line Cook",
    "sous-chef": "Sous-Chef",
    "server": "Server",
}


class Die(Frozen, frozen=True):
    colour: Colour
    face: int


class Ingredient(Frozen, frozen=True):
    colour: Colour
    numbers: tuple[int, ...]


class Recipe(Frozen, frozen=True):
    card: int
    name: str
    stack: tuple[Ingredient, ...]
    quality: int
    # Whether a diner has asked for a change to it.
    is_special: bool = False
