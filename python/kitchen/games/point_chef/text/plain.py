"""The position as plain sentences."""

from collections.abc import Sequence

from kitchen.games.point_chef.types.moves import Fight, Keep, Move, Step, Stop
from kitchen.games.point_chef.types.view import WORKER_TITLES, WORKERS, Mover, Route, View

NEAREST_LISTED = 5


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


def _destination(view: View, route: Route) -> str:
    end = route.path[-1]
    left = view.board.distance[view.to_move or 0][end]
    odds = f", {route.odds:.0%} to get there" if route.odds < 1 else ""
    return f"{view.board.spaces[end].name} ({f'{left} to go' if left else 'the customer'}{odds})"


def shortcuts(view: View) -> list[str]:
    distance, lines = view.board.distance[view.to_move or 0], []
    for mover in (mover for mover in view.movers if mover.routes):
        routes = sorted(mover.routes, key=lambda route: (distance[route.path[-1]], -route.odds))
        safe = [route for route in routes[NEAREST_LISTED:] if route.odds == 1][:1]
        ends = ", ".join(_destination(view, route) for route in (*routes[:NEAREST_LISTED], *safe))
        start, end = (view.board.spaces[space].name for space in (mover.space, routes[0].path[-1]))
        lines.append(
            f"To walk the {WORKER_TITLES[mover.worker]} in one go, type where from and where to, "
            f"such as {start} {end}. Furthest on: {ends}."
        )
    return lines


def _walk(mover: Mover, route: Route) -> list[Move]:
    return [*map(Step, (mover.space, *route.path), route.path), Stop()]


def command(view: View, text: str) -> Sequence[Move] | str:
    numbers = {space.name: at for at, space in enumerate(view.board.spaces)}
    words = [
        word
        for word in text.replace("-", " ").replace(",", " ").split()
        if word not in ("walk", "to")
    ]
    if not 1 <= len(words) <= 2 or not all(word in numbers for word in words):
        return ""
    *start, end = map(numbers.__getitem__, words)
    movers = [mover for mover in view.movers if [mover.space] == start or not start]
    if start and not movers:
        return f"No worker that can move now is on {words[0]}."
    walks = [
        _walk(mover, route) for mover in movers for route in mover.routes if route.path[-1] == end
    ]
    if len(walks) > 1:
        return f"More than one worker can reach {words[-1]}. Type where from, and then where to."
    return walks[0] if walks else f"No walk can end on {words[-1]}."
