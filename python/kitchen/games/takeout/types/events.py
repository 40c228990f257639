"""What happens at the table. Only `Saw` and `Glimpsed` can be private."""

from kitchen.core.types import BaseEvent
from kitchen.games.takeout.types.moves import Move
from kitchen.games.takeout.types.view import Spot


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


class Moved(BaseEvent, frozen=True, rename={"start": "from", "end": "to"}):
    """An invented card has moved a card that all can see, or else `count` that they can't."""

    start: Spot
    end: Spot
    card: int | None
    count: int
    by_chance: bool


class Swapped(BaseEvent, frozen=True):
    one: Spot
    other: Spot


class Revealed(BaseEvent, frozen=True):
    seat: int
    spot: Spot


class Glimpsed(BaseEvent, frozen=True):
    """`seat`, or else everyone, learns where a card is."""

    seat: int | None
    card: int
    spot: Spot


class Shielded(BaseEvent, frozen=True):
    seat: int


class Stopped(BaseEvent, frozen=True):
    """The shield of `seat` has stopped an action."""

    seat: int


class Delayed(BaseEvent, frozen=True):
    """`seat` will miss a turn."""

    seat: int


class Skipped(BaseEvent, frozen=True):
    seat: int


class Extra(BaseEvent, frozen=True):
    seat: int
    is_food: bool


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
    | Moved
    | Swapped
    | Revealed
    | Glimpsed
    | Shielded
    | Stopped
    | Delayed
    | Skipped
    | Extra
    | Reshuffled
    | Passed
    | Won
    | Limit
)
