"""The position as plain sentences."""

from collections.abc import Sequence

from kitchen.games.point_chef.moves import Fight, Keep, Move, Step
from kitchen.games.point_chef.view import WORKER_TITLES, WORKERS, View


def describe(view: View, titles: Sequence[str]) -> list[str]:
    names = [space.name for space in view.board.spaces]
    lines = []
    for seat, (title, side) in enumerate(zip(titles, view.sides, strict=True)):
        out = [
            f"{WORKER_TITLES[worker]} on {names[space]}"
            for space, (owner, worker) in view.tokens().items()
            if owner == seat
        ]
        supply = ", ".join(
            f"{count} {WORKER_TITLES[worker]}"
            for worker, count in zip(WORKERS, side.supply, strict=True)
        )
        route = f"from {names[view.board.diamonds[seat]]} to {names[view.board.customers[seat]]}"
        lines.append(
            f"{title} runs {route} and has {side.meals} of {view.meals_to_win} meals. Out: {', '.join(out) or 'nobody'}. Supply: {supply}."
        )
    lines.append(f"Spills: {', '.join(names[space] for space in view.spills) or 'none'}.")
    return lines + [f"Steps left: {mover.steps_left}." for mover in view.movers if view.is_moving]


def annotate(view: View, move: Move) -> str:
    if view.reroll_odds:
        return f": {view.reroll_odds[isinstance(move, Keep)]:.0%} to succeed"
    if not isinstance(move, Step | Fight):
        return ""
    mover = next(mover for mover in view.movers if mover.space == move.start)
    if isinstance(move, Fight):
        return f": {mover.fight_odds:.0%} to win"
    step = next(step for step in mover.steps if step.path[0] == move.to)
    risks = " and ".join(
        name for name, count in (("a spill", step.spills), ("a fight", step.fights)) if count
    )
    left = view.board.distance[view.to_move or 0][move.to]
    return f": {left} from the customer" + (
        f", {risks}, {step.odds:.0%} to succeed" if risks else ""
    )
