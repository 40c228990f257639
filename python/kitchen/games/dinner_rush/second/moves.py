"""The taps of the four roles."""

from kitchen.core.types import BaseMove
from kitchen.games.dinner_rush.moves import (
    DieLeft,
    DieRight,
    Flip,
    Left,
    Pass,
    Right,
    Throw,
    TicketDown,
    TicketUp,
)


class Say(BaseMove, frozen=True):
    pass


class Approve(BaseMove, frozen=True):
    pass


class Reject(BaseMove, frozen=True):
    pass


class CookLeft(BaseMove, frozen=True):
    pass


class CookRight(BaseMove, frozen=True):
    pass


class Pick(BaseMove, frozen=True):
    pass


class Ask(BaseMove, frozen=True):
    pass


class Tongs(BaseMove, frozen=True):
    pass


class SendBack(BaseMove, frozen=True):
    pass


class Up(BaseMove, frozen=True):
    pass


class Down(BaseMove, frozen=True):
    pass


Move = (
    TicketUp
    | TicketDown
    | Flip
    | Throw
    | Pass
    | DieLeft
    | DieRight
    | Left
    | Right
    | Say
    | Approve
    | Reject
    | CookLeft
    | CookRight
    | Pick
    | Ask
    | Tongs
    | SendBack
    | Up
    | Down
)
