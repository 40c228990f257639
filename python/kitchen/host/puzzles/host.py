"""Looks for one puzzle, asks it, and then shows the coach's reasons."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from kitchen.core import Halt, KitchenError
from kitchen.core.jobs import Job
from kitchen.core.types import E, M, V
from kitchen.host.base import Host
from kitchen.host.frames import LETTERS, Frame, Notice, Option, Quiz
from kitchen.host.game_rules import GameRules
from kitchen.host.intents import Choose, Intent
from kitchen.host.puzzles.finding import Puzzle
from kitchen.host.seat import Seat
from kitchen.storage import puzzle_book

_NONE_LEFT = "You have no unsolved blunders. Finish a game, and any that the coach finds in it will come back here."


def _search(find: Callable[[Halt], Puzzle | None], halt: Halt) -> Puzzle | str:
    """A puzzle, or why there is none."""
    try:
        return find(halt) or _NONE_LEFT
    except KitchenError as error:
        return str(error)


class PuzzleHost(Host[V, E, M]):
    def __init__(
        self, game_rules: GameRules[V, E, M], find: Callable[[Halt], Puzzle | None]
    ) -> None:
        # Nobody is shown this game. It stands in until the puzzle is found.
        super().__init__(game_rules, game_rules.start(game_rules.default_players, {}))
        self._quiz = Quiz("looking", "Looking…")
        self._puzzle: Puzzle | None = None
        self._chosen: int | None = None
        self._finding: Job[Puzzle | str] | None = Job(partial(_search, find), lambda: self.wake())

    def _receive(self, seat: Seat[V, E, M], intent: Intent, now: float) -> None:
        if not isinstance(intent, Choose) or not self._puzzle or self._chosen is not None:
            return
        self._chosen, best = LETTERS.index(intent.key), self._puzzle.answer
        if self._chosen == best:
            self._quiz = Quiz("right", f"Right! {LETTERS[best]} is the best move.")
        else:
            self._quiz = Quiz(
                "wrong", f"You chose {intent.key}, but {LETTERS[best]} is the best move."
            )
        try:
            puzzle_book.note_answer(self._puzzle.key, self._chosen == best)
        except KitchenError as error:
            self.saver.problem = str(error)
        self._changed()

    def _advance(self, now: float) -> float | None:
        if self._finding and self._finding.is_done:
            if isinstance(puzzle := self._finding.result(), str):
                self._quiz = Quiz("none", puzzle)
            else:
                self._puzzle = puzzle
                self.session, self._pack = puzzle.position, puzzle.position.native.setup.pack
                who = self.session.facts.titles[puzzle.seat]
                self._quiz = Quiz("asked", f"{puzzle.title}. Which move is best for {who}?")
            self._finding = None
            self._changed()
        return None

    def _frame_for(self, seat: Seat[V, E, M]) -> Frame[V, E, M]:
        if not (puzzle := self._puzzle):
            return self._frame("public", (), quiz=self._quiz)
        codec, is_open = self.game_rules.codec, self._chosen is None
        options = [
            Option(
                tuple(map(codec.read_move, move.actions)),
                None if is_open else move.chance,
                move.words + " (best)" * (not is_open and at == puzzle.answer),
                "" if is_open else move.reason,
                at == self._chosen,
            )
            for at, move in enumerate(puzzle.moves)
        ]
        events = codec.events(self.session, puzzle.seat)
        return self._frame(puzzle.seat, events, quiz=self._quiz, notice=Notice("hint", "", options))

    def _jobs(self) -> Iterable[Job[Any] | None]:
        return (self._finding,)

    def _close(self) -> None:
        if self._finding:
            self._finding.cancel()
