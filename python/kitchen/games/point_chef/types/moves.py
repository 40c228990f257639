"""A player's choices."""

import msgspec

from kitchen.core.types import BaseMove
from kitchen.games.point_chef.types.view import Worker


class Place(BaseMove, frozen=True):
    worker: Worker


class Step(BaseMove, frozen=True):
    start: int = msgspec.field(name="from")
    to: int


class Fight(BaseMove, frozen=True):
    start: int = msgspec.field(name="from")
    to: int


class Stop(BaseMove, frozen=True):
    pass


class Reroll(BaseMove, frozen=True):
    pass


class Keep(BaseMove, frozen=True):
    pass


class Spill(BaseMove, frozen=True):
    to: int


class Pass(BaseMove, frozen=True):
    pass


Move = Place | Step | Fight | Stop | Reroll | Keep | Spill | Pass
