"""The position as numbers, for learning agents. The viewer's side comes first."""

from kitchen.games.point_chef.view import WORKERS, View

_PHASES = ("turn", "walking", "fights", "duel", "slip", "spilling")


def observe(view: View, seat: int) -> list[int]:
    tokens, phase = view.tokens(), view.phase
    mover = view.movers[0] if view.is_moving else None
    numbers: list[int] = []
    for space in range(len(view.board.spaces)):
        numbers += [
            tokens.get(space) == (owner, worker) for owner in (seat, 1 - seat) for worker in WORKERS
        ]
        numbers += [space in view.spills, phase.space == space]
        numbers += [space == mover.space, space in mover.visited] if mover else [0, 0]
    for side in (view.sides[seat], view.sides[1 - seat]):
        numbers += [*side.supply, side.meals]
    numbers += [phase.kind == kind for kind in _PHASES]
    return [
        *numbers,
        mover.steps_left if mover else 0,
        phase.attack or 0,
        phase.defence or 0,
        seat,
        view.to_move == seat,
        view.turns,
    ]
