"""What happens in a shift. `Drew` is seen by the Head Chef alone."""

from typing import Literal

from kitchen.core.types import BaseEvent, Frozen
from kitchen.games.dinner_rush.types.pieces import Ending, Role

Fault = Literal["order", "numbers", "quality"]


class Wrong(Frozen, frozen=True):
    wrong: Fault


class Flipped(BaseEvent, frozen=True):
    wasted: int


class Drew(BaseEvent, frozen=True):
    card: int


class Called(BaseEvent, frozen=True):
    card: int


class Fired(BaseEvent, frozen=True):
    card: int


class Passed(BaseEvent, frozen=True):
    card: int


class Plated(BaseEvent, frozen=True):
    card: int


class Arrived(BaseEvent, frozen=True):
    card: int


class Sold(BaseEvent, frozen=True):
    card: int


class Tipped(BaseEvent, frozen=True):
    card: int
    dollars: int


class Dropped(BaseEvent, frozen=True):
    card: int
    by: Role
    mishap: Literal["toppled", "turned", "fell"] | Wrong


class Ended(BaseEvent, frozen=True):
    ending: Ending


class Read(BaseEvent, frozen=True):
    card: int


class Asked(BaseEvent, frozen=True):
    card: int


class SentBack(BaseEvent, frozen=True):
    card: int


class Binned(BaseEvent, frozen=True):
    card: int


class Refunded(BaseEvent, frozen=True):
    card: int
    dollars: int


class Pleased(BaseEvent, frozen=True):
    card: int
    # The dollars that the diner adds for quick service, and for the kitchen's streak.
    quick: int
    streak: int


class WalkedOut(BaseEvent, frozen=True):
    pass


class Helped(BaseEvent, frozen=True):
    by: Role
    # With `None` the favour was for a diner.
    to: Role | None


class Delivered(BaseEvent, frozen=True):
    dice: int


class LastOrders(BaseEvent, frozen=True):
    pass


class Reacted(BaseEvent, frozen=True):
    # The place of the card among the day's signs.
    sign: int
    cents: int


class Cleared(BaseEvent, frozen=True):
    card: int


Event = (
    Flipped
    | Drew
    | Called
    | Read
    | Asked
    | Fired
    | Passed
    | SentBack
    | Plated
    | Arrived
    | Sold
    | Tipped
    | Dropped
    | Binned
    | Refunded
    | Cleared
    | Pleased
    | WalkedOut
    | Helped
    | Delivered
    | LastOrders
    | Reacted
    | Ended
)
