"""The moves of the four roles, each of which is one key press, and the host's two moves."""

from kitchen.core.types import BaseMove
from kitchen.games.dinner_rush.types.pieces import Colour, Role


class Call(BaseMove, frozen=True):
    ticket: int


class Say(BaseMove, frozen=True):
    pass


class TicketUp(BaseMove, frozen=True):
    pass


class TicketDown(BaseMove, frozen=True):
    pass


class Approve(BaseMove, frozen=True):
    pass


class Reject(BaseMove, frozen=True):
    pass


class Flip(BaseMove, frozen=True):
    pass


class Pick(BaseMove, frozen=True):
    colour: Colour


class Throw(BaseMove, frozen=True):
    pass


class Pass(BaseMove, frozen=True):
    pass


class Switch(BaseMove, frozen=True):
    pass


class Ask(BaseMove, frozen=True):
    pass


class Grip(BaseMove, frozen=True):
    colour: Colour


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


class Keep(BaseMove, frozen=True):
    colour: Colour


class Help(BaseMove, frozen=True):
    role: Role


class Hop(BaseMove, frozen=True):
    seat: int
    role: Role


class Assist(BaseMove, frozen=True):
    seat: int
    # The player's taps are judged as if they had come this many milliseconds sooner.
    late: int
    wide: bool


Move = (
    Call
    | Say
    | TicketUp
    | TicketDown
    | Approve
    | Reject
    | Flip
    | Pick
    | Throw
    | Pass
    | Switch
    | Ask
    | Grip
    | Tongs
    | SendBack
    | Left
    | Right
    | Up
    | Down
    | Keep
    | Help
    | Hop
    | Assist
)
