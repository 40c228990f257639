"""Works out the last move from events and views, so that the board can show it."""

from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.events import Delivered, Placed, Stepped, Turn
from kitchen.games.point_chef.types.view import View


def last_move(frame: GameFrame) -> tuple[int, tuple[int, ...]]:
    """Who last placed or moved a worker, and the spaces that it stepped on."""
    seat, steps = 0, list[int]()
    for told in reversed(frame.events):
        match told.event:
            case Placed(placer, _) if not steps:
                return placer, (frame.view.board.diamonds[placer],)
            case Stepped(seat, _, space):
                steps.append(space)
            case Turn() if steps:
                break
    return seat, tuple(reversed(steps))


def left_behind(before: View, after: View, seat: int) -> int | None:
    """The space that one of a side's workers has left, if just one has."""
    old, new = (
        {at for at, token in position.tokens().items() if token[0] == seat}
        for position in (before, after)
    )
    return next(iter(old - new)) if len(old - new) == 1 else None


def just_served(frame: GameFrame) -> int | None:
    """The side whose customer got a meal by the last move."""
    for told in reversed(frame.events):
        if isinstance(told.event, Delivered | Placed | Stepped):
            return told.event.seat if isinstance(told.event, Delivered) else None
    return None
