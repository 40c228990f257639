"""What happens on the board. Nothing is private."""

from kitchen.core.types import BaseEvent
from kitchen.games.point_chef.types.view import Worker


class RolledToStart(BaseEvent, frozen=True):
    dice: tuple[int, int]


class Turn(BaseEvent, frozen=True):
    seat: int


class Placed(BaseEvent, frozen=True):
    seat: int
    worker: Worker


class Stepped(BaseEvent, frozen=True):
    seat: int
    worker: Worker
    space: int


class Stopped(BaseEvent, frozen=True):
    seat: int
    worker: Worker
    space: int


class Attacked(BaseEvent, frozen=True):
    seat: int
    worker: Worker
    foe: Worker
    space: int


class Rolled(BaseEvent, frozen=True):
    seat: int
    attack: tuple[int, int]
    defence: tuple[int, int]


class Rerolled(BaseEvent, frozen=True):
    seat: int
    attack: tuple[int, int]
    against: int


class Destroyed(BaseEvent, frozen=True):
    seat: int
    worker: Worker
    by: Worker


class Trod(BaseEvent, frozen=True):
    seat: int
    space: int
    die: int


class Spilled(BaseEvent, frozen=True):
    space: int


class Delivered(BaseEvent, frozen=True):
    seat: int
    worker: Worker


class Passed(BaseEvent, frozen=True):
    seat: int


class Won(BaseEvent, frozen=True):
    seat: int


class Stalled(BaseEvent, frozen=True):
    pass


class Limit(BaseEvent, frozen=True):
    pass


Event = (
    RolledToStart
    | Turn
    | Placed
    | Stepped
    | Stopped
    | Attacked
    | Rolled
    | Rerolled
    | Destroyed
    | Trod
    | Spilled
    | Delivered
    | Passed
    | Won
    | Stalled
    | Limit
)
Roll = RolledToStart | Rolled | Rerolled | Trod
