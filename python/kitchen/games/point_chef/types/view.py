"""The position, which is all public. A space is an index into `board.spaces`."""

from typing import Literal, get_args

from kitchen.core.types import Frozen

Worker = Literal["head-chef", "bartender", "waiter"]
WORKERS: tuple[Worker, ...] = get_args(Worker)
WORKER_TITLES: dict[str, str] = {
    "head-chef": "Head Chef",
    "bartender": "Bartender",
    "waiter": "Waiter",
}


class Space(Frozen, frozen=True):
    name: str
    column: int
    row: int


class Board(Frozen, frozen=True):
    spaces: tuple[Space, ...]
    paths: tuple[tuple[int, int], ...]
    diamonds: tuple[int, int]
    customers: tuple[int, int]
    # For each side, the steps from each space to its customer on an empty board.
    distance: tuple[tuple[int, ...], ...]


class Token(Frozen, frozen=True):
    space: int
    worker: Worker


class Side(Frozen, frozen=True):
    workers: tuple[Token, ...]
    supply: tuple[int, int, int]
    meals: int


class Route(Frozen, frozen=True):
    path: tuple[int, ...]
    odds: float
    fights: int
    spills: int


class Mover(Frozen, frozen=True):
    space: int
    worker: Worker
    steps_left: int
    visited: tuple[int, ...]
    fight_odds: float
    spill_odds: float
    steps: tuple[Route, ...]
    routes: tuple[Route, ...]
    # The spaces where it would have to fight.
    contested: tuple[int, ...] = ()


class Phase(Frozen, frozen=True):
    kind: Literal["turn", "walking", "fights", "duel", "slip", "spilling", "over"]
    space: int | None = None
    attack: int | None = None
    defence: int | None = None
    winners: int | None = None
    at_limit: bool | None = None


class View(Frozen, frozen=True):
    board: Board
    sides: tuple[Side, Side]
    spills: tuple[int, ...]
    to_move: int | None
    phase: Phase
    is_moving: bool
    movers: tuple[Mover, ...]
    reroll_odds: tuple[float, float] | None
    # The least roll that crosses a spill.
    sure_foot: int
    meals_to_win: int
    turns: int
    turn_limit: int

    def tokens(self) -> dict[int, tuple[int, Worker]]:
        """The seat and kind of the worker on each occupied space, including one in mid-move."""
        found = {
            token.space: (seat, token.worker)
            for seat, side in enumerate(self.sides)
            for token in side.workers
        }
        if self.is_moving and self.to_move is not None:
            found[self.movers[0].space] = (self.to_move, self.movers[0].worker)
        return found
