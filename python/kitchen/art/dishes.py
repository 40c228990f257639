"""Chooses a picture for a card that has none."""

import functools
import re
from pathlib import Path

from kitchen.art.sprites import Sheet
from kitchen.core import Sprite

DISHES = Sheet(Path(__file__).with_name("dishes.toml"))
# The word prefixes that suggest each dish. The last match wins, so "Chicken Soup" is a soup.
_STEMS = {
    "noodles": "noodle ramen pasta spaghetti gnocchi pad pho udon mein",
    "soup": "soup broth stew curry hotpot chowder congee",
    "rice": "rice risotto paella biryani sushi",
    "salad": "salad cabbage broccoli greens spinach kale melon corn bean",
    "burger": "burger cheeseburger hamburger sandwich",
    "toast": "toast bread crostini wrap taco pizza",
    "cake": "cake cheesecake pancake pudding waffle",
    "pie": "pie tart lasagn quiche wellington",
    "roast": "chicken duck pork beef steak lamb roast rib",
    "fish": "fish salmon tuna cod prawn shrimp crab",
    "dumplings": "dumpling bun bao wonton gyoza bhaji tofu",
    "drink": "tea beer juice milk cola soda wine coffee lemonade water",
    "ice": "sorbet gelato cream sundae jelly",
    "eggs": "egg omelette",
    "fries": "fries frites chips straws potato",
    "sweets": "chocolate truffle cookie brownie candy",
}
_OF_TASTE = {
    "sweet": "cake",
    "sour": "soup",
    "salty": "dumplings",
    "spicy": "noodles",
    "bitter": "salad",
    "cold": "drink",
    "any": "rice",
}


@functools.lru_cache(maxsize=256)
def fitting(name: str, tastes: tuple[str, ...] | None = None) -> Sprite:
    """Picks a sprite by name, then by taste. An empty `tastes` gives an empty plate."""
    for word in reversed(re.findall(r"\w+", name.lower())):
        for dish, stems in _STEMS.items():
            if word.startswith(tuple(stems.split())):
                return DISHES(dish)
    if tastes is None:
        return DISHES("roast")
    return DISHES(_OF_TASTE[tastes[-1]] if tastes else "empty")
