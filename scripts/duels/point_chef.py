"""Point Chef players with one idea each. In all else they take the best odds of getting home."""

import functools
import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass

from kitchen.games.point_chef.types.moves import Fight, Keep, Move, Place, Reroll, Spill, Step, Stop
from kitchen.games.point_chef.types.view import Board, Mover, Route, View, Worker

_NO_WAY = 40
_NOWHERE = frozenset[int]()


@functools.lru_cache(maxsize=4096)
def _steps_to(board: Board, seat: int, goal: int, blocked: frozenset[int]) -> Sequence[int]:
    shut = {*blocked, board.diamonds[1 - seat], board.customers[1 - seat]}
    steps, ring = [_NO_WAY] * len(board.spaces), {goal}
    for count in itertools.count():
        for space in ring:
            steps[space] = count
        joined = {end for path in board.paths if not ring.isdisjoint(path) for end in path}
        if not (ring := {space for space in joined - shut if steps[space] == _NO_WAY}):
            break
    return steps


@functools.cache
def _posts(board: Board, seat: int, guards: int) -> tuple[int, ...]:
    """Where so many guards make the other side's way longest, and then are soonest posted."""
    floor = set(range(len(board.spaces))) - {*board.diamonds, *board.customers}
    walk = _steps_to(board, seat, board.diamonds[seat], _NOWHERE)

    def merit(posts: tuple[int, ...]) -> tuple[int, int]:
        way = _steps_to(board, 1 - seat, board.customers[1 - seat], frozenset(posts))
        return way[board.diamonds[1 - seat]], -sum(-(-walk[post] // 3) for post in posts)

    # Three guards stand together, or there would be too many ways to try.
    groups = itertools.combinations(sorted(floor), guards)
    columns = [space.column for space in board.spaces]
    close = (
        group
        for group in groups
        if max(columns[at] for at in group) - min(columns[at] for at in group) < 3
    )
    return max(close, key=merit)


def _walk(mover: Mover, route: Route) -> list[Move]:
    return [*map(Step, (mover.space, *route.path), route.path), Stop()]


@dataclass(frozen=True)
class Racer:
    runner: Worker = "waiter"
    # How many runners it likes to have out, and how many Head Chefs it posts first.
    team: int = 1
    guards: int = 0
    is_brawler: bool = False

    def __call__(self, view: View, legal: Sequence[Move], rng: random.Random) -> Sequence[Move]:
        if view.reroll_odds:
            return [Keep() if view.reroll_odds[1] > view.reroll_odds[0] else Reroll()]
        if view.phase.kind in ("spilling", "fights"):
            mine = view.board.distance[view.to_move or 0]
            return [max(legal, key=lambda move: mine[move.to] if isinstance(move, Spill) else 0)]
        moves = self._brawl(view, legal) or self._post(view, legal) or self._run(view, legal, rng)
        return moves or [rng.choice(legal)]

    def _brawl(self, view: View, legal: Sequence[Move]) -> Sequence[Move]:
        if not self.is_brawler or view.is_moving:
            return []
        attacks = [
            (mover, route) for mover in view.movers for route in mover.routes if route.fights
        ]
        if fights := [move for move in legal if isinstance(move, Fight)]:
            return fights[:1]
        return _walk(*max(attacks, key=lambda entry: entry[1].odds))[:-1] if attacks else []

    def _post(self, view: View, legal: Sequence[Move]) -> Sequence[Move]:
        if not self.guards or view.is_moving:
            return []
        seat = view.to_move or 0
        posts = _posts(view.board, seat, self.guards)
        chefs = [mover for mover in view.movers if mover.worker == "head-chef"]
        vacant = [post for post in posts if post not in view.tokens() and post not in view.spills]
        for chef, post in itertools.product(
            (chef for chef in chefs if chef.space not in posts), vacant
        ):
            steps = _steps_to(view.board, seat, post, _NOWHERE)
            if chef.routes:
                return _walk(
                    chef, min(chef.routes, key=lambda route: (steps[route.path[-1]], -route.odds))
                )
        return [Place("head-chef")] * (len(chefs) < self.guards and Place("head-chef") in legal)

    def _run(self, view: View, legal: Sequence[Move], rng: random.Random) -> Sequence[Move]:
        seat, board = view.to_move or 0, view.board
        walls = frozenset(
            worker.space for worker in view.sides[1 - seat].workers if worker.worker == "head-chef"
        )
        home = _steps_to(board, seat, board.customers[seat], walls)
        runners = [
            mover
            for mover in view.movers
            if view.is_moving or mover.worker != "head-chef" or not self.guards
        ]
        kinds: tuple[Worker, ...] = (self.runner, "waiter", "bartender", "head-chef")
        recruits = [Place(kind) for kind in kinds if Place(kind) in legal]
        if len(runners) < self.team and recruits:
            return recruits[:1]
        if runners and all(home[runner.space] == _NO_WAY for runner in runners):
            # Only a Head Chef gets through a wall.
            home = board.distance[seat]
            if Place("head-chef") in legal and all(
                runner.worker != "head-chef" for runner in runners
            ):
                return [Place("head-chef")]

        def merit(choice: tuple[Mover, Route]) -> float:
            mover, route = choice
            left = home[route.path[-1]]
            gain = route.odds * (home[mover.space] - left + 8 * (left == 0))
            return gain - 4 * (1 - mover.fight_odds**route.fights) + rng.random() / 100

        choices = [(mover, route) for mover in runners for route in mover.routes]
        best = max(choices, key=merit, default=None)
        if Stop() in legal and (best is None or merit(best) < 0.01):
            return [Stop()]
        return _walk(*best) if best else recruits[:1]


IDEAS = {
    "wall": Racer(guards=2),
    "one guard": Racer(guards=1),
    "Waiter rush": Racer(),
    "Bartender rush": Racer("bartender"),
    "three out": Racer(team=3),
    "always attack": Racer(is_brawler=True),
}
