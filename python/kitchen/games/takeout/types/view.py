"""What a seat sees."""

from typing import Literal, get_args

from kitchen.core.types import Frozen

# A dish may have `any`, which stands for a taste that its meal lacks.
Taste = Literal["sweet", "sour", "salty", "spicy", "bitter", "cold", "any"]
TASTES: tuple[Taste, ...] = get_args(Taste)[:6]


class Card(Frozen, frozen=True):
    # The card's number, which is the same for every copy.
    card: int
    name: str
    chinese: str
    tastes: tuple[Taste, ...]
    # One of the five printed names, or else the card's steps. A food has none.
    effect: str | None
    # Flavour text from the pack, which changes no rule.
    text: str = ""
    # An action's rule, its gist in a few words, and the name of a built-in picture that suits it.
    wording: str = ""
    label: str = ""
    icon: str = ""


class Player(Frozen, frozen=True):
    # `None` for a hand that the viewer may not see.
    hand: tuple[Card, ...] | None
    hand_size: int
    # The cards that everyone knows to be in the hand.
    shown: tuple[Card, ...]
    meal: tuple[Card, ...]
    tastes: tuple[Taste, ...]
    # Further cards that the viewer knows to be in the hand.
    peeked: tuple[Card, ...] = ()
    # How many of the tastes that it `lacks` the meal's `any` dishes stand for.
    wild: int = 0
    is_shielded: bool = False
    is_skipped: bool = False

    @property
    def lacks(self) -> list[Taste]:
        return [taste for taste in TASTES if taste not in self.tastes]

    @property
    def to_go(self) -> int:
        """How many more tastes would win."""
        return len(self.lacks) - self.wild


class Spot(Frozen, frozen=True):
    pile: Literal["kitchen", "kitchen_bottom", "table", "spent", "hand", "meal"]
    # Whose hand or meal it is.
    seat: int | None = None


class Playing(Frozen, frozen=True):
    """An invented card that is waiting for its player to pick a card from `spot`."""

    card: Card
    spot: Spot
    # These three are empty for other viewers than its player.
    question: str
    choices: tuple[Card, ...]
    picked: tuple[Card, ...]


class View(Frozen, frozen=True):
    players: tuple[Player, ...]
    kitchen_size: int
    # Put under the Kitchen in plain sight, the lowest first.
    buried: tuple[Card, ...]
    table: tuple[Card, ...]
    spent: tuple[Card, ...]
    to_move: int | None
    turns: int
    turn_limit: int
    has_drawn: bool
    played_food: bool
    played_action: bool
    # The Kitchen's other cards that the viewer knows, each after the number of cards above it.
    glimpsed: tuple[tuple[int, Card], ...] = ()
    # The further plays that cards have granted this turn.
    extra_foods: int = 0
    extra_actions: int = 0
    playing: Playing | None = None
