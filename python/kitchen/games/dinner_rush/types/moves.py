"""The moves of the four roles. Each is one key press."""

from kitchen.core.types import BaseMove


class TicketUp(BaseMove, frozen=True):
    pass


class TicketDown(BaseMove, frozen=True):
    pass


class Say(BaseMove, frozen=True):
    pass


class Approve(BaseMove, frozen=True):
    pass


class Reject(BaseMove, frozen=True):
    pass


class Flip(BaseMove, frozen=True):
    pass


class CookLeft(BaseMove, frozen=True):
    pass


class CookRight(BaseMove, frozen=True):
    pass


class Pick(BaseMove, frozen=True):
    pass


class Throw(BaseMove, frozen=True):
    pass


class Pass(BaseMove, frozen=True):
    pass


class Ask(BaseMove, frozen=True):
    pass


class DieLeft(BaseMove, frozen=True):
    pass


class DieRight(BaseMove, frozen=True):
    pass


class Tongs(BaseMove, frozen=True):
    pass


class SendBack(BaseMove, frozen=True):
    pass


class Left(BaseMove, frozen=True):
    pass


class Right(BaseMove, frozen=True):
    pass


class Up(BaseMove, frozen=True):
    pass


class Down(BaseMove, frozen=True):
    pass


Move = (
    TicketUp
    | TicketDown
    | Say
    | Approve
    | Reject
    | Flip
    | CookLeft
    | CookRight
    | Pick
    | Throw
    | Pass
    | Ask
    | DieLeft
    | DieRight
    | Tongs
    | SendBack
    | Left
    | Right
    | Up
    | Down
)
