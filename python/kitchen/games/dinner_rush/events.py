"""What happens in a shift. `Drew` is seen by the Head Chef alone."""

from typing import Literal

from kitchen.core.types import BaseEvent, Frozen
from kitchen.games.dinner_rush.view import Ending, Role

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


Event = (
    Flipped | Drew | Called | Fired | Passed | Plated | Arrived | Sold | Tipped | Dropped | Ended
)
