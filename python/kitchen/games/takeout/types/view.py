"""What a seat sees."""

from typing import Literal, get_args

from kitchen.core.types import Frozen

Taste = Literal["sweet", "sour", "salty", "spicy", "bitter", "cold"]
TASTES: tuple[Taste, ...] = get_args(Taste)


class Card(Frozen, frozen=True):
    # The card's number, which is the same for every copy.
    card: int
    name: str
    chinese: str
    tastes: tuple[Taste, ...]
    effect: Literal["fuwuyuan", "chopsticks", "dabao", "ganbei", "phrasebook"] | None
    # Flavour text from the pack, which changes no rule.
    text: str = ""


class Player(Frozen, frozen=True):
    # `None` for a hand that the viewer may not see.
    hand: tuple[Card, ...] | None
    hand_size: int
    shown: tuple[Card, ...]
    meal: tuple[Card, ...]
    tastes: tuple[Taste, ...]

    @property
    def lacks(self) -> list[Taste]:
        return [taste for taste in TASTES if taste not in self.tastes]


class View(Frozen, frozen=True):
    players: tuple[Player, ...]
    kitchen_size: int
    buried: tuple[Card, ...]
    table: tuple[Card, ...]
    spent: tuple[Card, ...]
    to_move: int | None
    turns: int
    turn_limit: int
    has_drawn: bool
    played_food: bool
    played_action: bool
