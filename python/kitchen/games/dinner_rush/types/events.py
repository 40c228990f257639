"""What happens in a shift. `Drew` is seen by the Head Chef alone."""

from typing import Literal

from kitchen.core.types import BaseEvent, Frozen
from kitchen.games.dinner_rush.types.view import Ending, Role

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
    | Ended
)
