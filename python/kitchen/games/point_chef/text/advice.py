"""The coach's moves as marks on the board."""

from collections.abc import Sequence

from kitchen.games.point_chef.text.board import Marks
from kitchen.games.point_chef.types.moves import Fight, Place, Spill, Step
from kitchen.games.point_chef.types.view import View
from kitchen.host.frames import LETTERS, Option
from kitchen.text.lines import Span


def _path(view: View, option: Option) -> tuple[int, ...]:
    """The spaces that a suggested move covers, from its start to its end."""
    steps = [move for move in option.moves if isinstance(move, Step)]
    match option.moves[0]:
        case _ if steps:
            return (steps[0].start, *(step.to for step in steps))
        case Fight(start, to):
            return start, to
        case Spill(to):
            return (to,)
        case Place():
            return (view.board.diamonds[view.to_move or 0],)
    return tuple(mover.space for mover in view.movers if view.is_moving)


def marks(view: View, options: Sequence[Option], chosen: Option) -> Marks:
    labels: dict[int, Span] = {}
    route = _path(view, chosen)
    for letter, option in zip(LETTERS, options, strict=False):
        for end in _path(view, option)[-1:]:
            ink = "accent solid bold" if (end,) == route[-1:] else "good solid bold"
            labels[end] = labels.get(end, ("", ""))[0] + letter, ink
    return Marks(path=route, labels=labels)
