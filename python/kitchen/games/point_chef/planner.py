"""Turns a cursor on the board into actions: a worker, then a step or a whole walk."""

from collections.abc import Mapping, Sequence
from typing import Any

from kitchen.games.point_chef.view import Mover, Route, View
from kitchen.ui.table import Intent

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Planner:
    def __init__(self, view: View, legal: Sequence[Mapping[str, Any]]) -> None:
        self.view, self._legal = view, legal
        self.mover: Mover | None = view.movers[0] if view.is_moving else None
        lit = self.lit()
        self.cursor = (
            self.mover.space
            if self.mover and view.phase.kind != "fights"
            else next(iter(lit), view.board.diamonds[view.to_move or 0])
        )

    def allows(self, kind: str) -> bool:
        return any(action["do"] == kind for action in self._legal)

    def _ends(self, kind: str, end: str = "to") -> list[int]:
        start = self.mover.space if self.mover else None
        return [
            action[end]
            for action in self._legal
            if action["do"] == kind and start in (None, action.get("from"))
        ]

    def route_to(self, space: int | None) -> Route | None:
        """A neighbour is a single step. Anywhere else is reached by the safest route."""
        routes = (*self.mover.steps, *self.mover.routes) if self.mover else ()
        return next((route for route in routes if route.path[-1] == space), None)

    def is_fight(self, space: int) -> bool:
        return self.mover is not None and space in self._ends("fight")

    def lit(self) -> list[int]:
        """The spaces that can be chosen, the nearest to the customer first."""
        if self.mover:
            found = {route.path[-1] for route in (*self.mover.steps, *self.mover.routes)} | set(
                self._ends("fight")
            )
        else:
            found = {
                *self._ends("spill"),
                *self._ends("step", "from"),
                *self._ends("fight", "from"),
            }
        distance = self.view.board.distance[self.view.to_move or 0]
        return sorted(found, key=lambda space: (distance[space], space))

    def move_cursor(self, key: str) -> None:
        spaces, lit = self.view.board.spaces, self.lit()
        if key in ("tab", "shift+tab") and lit:
            step = 1 if key == "tab" else -1
            self.cursor = lit[
                (lit.index(self.cursor) + step) % len(lit) if self.cursor in lit else 0
            ]
        elif key in _DIRECTIONS:
            (right, down), here = _DIRECTIONS[key], spaces[self.cursor]
            offsets = {
                at: (space.column - here.column, space.row - here.row)
                for at, space in enumerate(spaces)
            }
            ahead = {
                at: x * right + y * down + 2 * abs(x * down + y * right)
                for at, (x, y) in offsets.items()
                if x * right + y * down > 0
            }
            self.cursor = min(ahead, key=ahead.__getitem__, default=self.cursor)

    def choose(self) -> list[Intent] | str:
        """The actions that the cursor asks for, or why it asks for none."""
        space, mover = self.cursor, self.mover
        if self.allows("pass"):
            return [{"do": "pass"}]
        if self.view.phase.kind == "spilling":
            return [{"do": "spill", "to": space}]
        if self.view.reroll_odds:
            return "Press R to reroll, or K to keep the roll."
        own = next((other for other in self.view.movers if other.space == space), None)
        if mover is None:
            self.mover = own if space in self.lit() else None
            return (
                []
                if self.mover
                else "That worker has nowhere to go."
                if own
                else "Choose one of your workers, or place one with 1, 2 or 3."
            )
        if space == mover.space:
            return [{"do": "stop"}]
        if self.is_fight(space) or self.view.phase.kind == "fights":
            return [{"do": "fight", "from": mover.space, "to": space}]
        if route := self.route_to(space):
            return [
                {"do": "step", "from": start, "to": end}
                for start, end in zip((mover.space, *route.path), route.path, strict=False)
            ]
        if {mover.space, space} in map(set, self.view.board.paths):
            return [{"do": "step", "from": mover.space, "to": space}]
        return f"That is out of reach, with {mover.steps_left} steps left (C5)."
