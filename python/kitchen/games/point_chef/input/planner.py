"""Turns a cursor on the board into moves: a worker, then a step or a whole walk."""

from collections.abc import Collection

from kitchen.games.point_chef.types.moves import Fight, Move, Pass, Spill, Step, Stop
from kitchen.games.point_chef.types.view import Mover, Route, View


class Planner:
    def __init__(self, view: View, legal: Collection[Move]) -> None:
        self.view, self._legal = view, legal
        self.mover: Mover | None = view.movers[0] if view.is_moving else None
        lit = self.lit()
        self.cursor = (
            self.mover.space
            if self.mover and view.phase.kind != "fights"
            else next(iter(lit), view.board.diamonds[view.to_move or 0])
        )

    def allows(self, kind: type[Move]) -> bool:
        return any(isinstance(move, kind) for move in self._legal)

    def route_to(self, space: int | None) -> Route | None:
        """The route to a space: a single step to a neighbour, or else the safest route."""
        routes = (*self.mover.steps, *self.mover.routes) if self.mover else ()
        return next((route for route in routes if route.path[-1] == space), None)

    def is_fight(self, space: int) -> bool:
        return self.mover is not None and Fight(self.mover.space, space) in self._legal

    def lit(self) -> list[int]:
        """The spaces that can be chosen, the nearest to the customer first."""
        if mover := self.mover:
            found = {route.path[-1] for route in (*mover.steps, *mover.routes)}
            found |= {
                move.to
                for move in self._legal
                if isinstance(move, Fight) and move.start == mover.space
            }
        else:
            found = {move.to for move in self._legal if isinstance(move, Spill)}
            found |= {move.start for move in self._legal if isinstance(move, Step | Fight)}
        distance = self.view.board.distance[self.view.to_move or 0]
        return sorted(found, key=lambda space: (distance[space], space))

    def jump(self, step: int) -> None:
        """Moves the cursor to the next lit space, or to the previous one if `step` is -1."""
        if lit := self.lit():
            self.cursor = lit[
                (lit.index(self.cursor) + step) % len(lit) if self.cursor in lit else 0
            ]

    def nudge(self, right: int, down: int) -> None:
        """Moves the cursor to the nearest space in a direction."""
        spaces = self.view.board.spaces
        here = spaces[self.cursor]
        offsets = [(space.column - here.column, space.row - here.row) for space in spaces]
        ahead = {
            at: x * right + y * down + 2 * abs(x * down + y * right)
            for at, (x, y) in enumerate(offsets)
            if x * right + y * down > 0
        }
        self.cursor = min(ahead, key=ahead.__getitem__, default=self.cursor)

    def cancel(self) -> bool:
        """Puts down a worker that has not moved yet, and says whether there was one."""
        if self.mover is None or self.view.is_moving:
            return False
        self.cursor, self.mover = self.mover.space, None
        return True

    def choose(self) -> list[Move] | str:
        """The moves for the cursor's space, or else a message, in which `{name}` is a key."""
        space, mover = self.cursor, self.mover
        if self.allows(Pass):
            return [Pass()]
        if self.allows(Spill):
            return [Spill(space)]
        if self.view.reroll_odds:
            return "Press {reroll} to reroll, or {keep} to keep the roll."
        if mover is None:
            return self._pick(space)
        if space == mover.space:
            return [Stop()]
        if self.is_fight(space) or self.view.phase.kind == "fights":
            return [Fight(mover.space, space)]
        if route := self.route_to(space):
            return [*map(Step, (mover.space, *route.path), route.path)]
        if {mover.space, space} in map(set, self.view.board.paths):
            # The rules will say what is wrong with this step.
            return [Step(mover.space, space)]
        return f"That is out of reach, with {mover.steps_left} steps left."

    def _pick(self, space: int) -> str:
        own = next((mover for mover in self.view.movers if mover.space == space), None)
        if own is None:
            places = "{place_head_chef}, {place_bartender} or {place_waiter}"
            return f"Choose one of your workers, or place one with {places}."
        if space not in self.lit():
            return "That worker has nowhere to go."
        self.mover = own
        return ""
