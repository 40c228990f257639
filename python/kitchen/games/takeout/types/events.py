"""What happens at the table. Only `Saw` is private."""

from kitchen.core.types import BaseEvent
from kitchen.games.takeout.types.moves import Move


class TurnedUp(BaseEvent, frozen=True):
    card: int


class Turn(BaseEvent, frozen=True):
    seat: int


class EmptyHanded(BaseEvent, frozen=True):
    seat: int


class Drew(BaseEvent, frozen=True):
    seat: int


class Saw(BaseEvent, frozen=True):
    seat: int
    card: int


class Took(BaseEvent, frozen=True):
    seat: int
    card: int


class Played(BaseEvent, frozen=True):
    seat: int
    action: Move


class Discarded(BaseEvent, frozen=True):
    seat: int
    card: int


class Reshuffled(BaseEvent, frozen=True):
    pass


class Passed(BaseEvent, frozen=True):
    seat: int


class Won(BaseEvent, frozen=True):
    seat: int


class Limit(BaseEvent, frozen=True):
    pass


Event = (
    TurnedUp
    | Turn
    | EmptyHanded
    | Drew
    | Saw
    | Took
    | Played
    | Discarded
    | Reshuffled
    | Passed
    | Won
    | Limit
)
