"""The taps of the four roles."""

from kitchen.core.types import BaseMove


class TicketUp(BaseMove, frozen=True):
    pass


class TicketDown(BaseMove, frozen=True):
    pass


class Yes(BaseMove, frozen=True):
    pass


class No(BaseMove, frozen=True):
    pass


class Flip(BaseMove, frozen=True):
    pass


class SlotUp(BaseMove, frozen=True):
    pass


class SlotDown(BaseMove, frozen=True):
    pass


class Throw(BaseMove, frozen=True):
    pass


class NextTicket(BaseMove, frozen=True):
    pass


class Pass(BaseMove, frozen=True):
    pass


class DieLeft(BaseMove, frozen=True):
    pass


class DieRight(BaseMove, frozen=True):
    pass


class Release(BaseMove, frozen=True):
    pass


class Left(BaseMove, frozen=True):
    pass


class Right(BaseMove, frozen=True):
    pass


class Take(BaseMove, frozen=True):
    pass


class Mop(BaseMove, frozen=True):
    pass


Move = (
    TicketUp
    | TicketDown
    | Yes
    | No
    | Flip
    | SlotUp
    | SlotDown
    | Throw
    | NextTicket
    | Pass
    | DieLeft
    | DieRight
    | Release
    | Left
    | Right
    | Take
    | Mop
)
