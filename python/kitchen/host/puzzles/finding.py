"""Finds puzzles in a player's finished games, and in each day's simulated ones."""

import datetime
import itertools
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from kitchen.core import Halt, SaveError
from kitchen.core.outcome import Outcome
from kitchen.core.session import Session
from kitchen.core.text import name_key
from kitchen.core.types import Verdict, Weighed, is_bot
from kitchen.host.frames import LETTERS
from kitchen.host.game_rules import AnyGameRules
from kitchen.host.results import saved_games
from kitchen.storage import lobby_state, puzzle_book, saves

# The best move's least lead over every other on offer. The coach's estimates err by a few points,
# so this is above the 10 that the manual promises.
LEAD = 0.12
# A daily puzzle's game is not yet decided, so that its answer is seldom plain to see.
_OPEN = 0.95


class Puzzle(NamedTuple):
    key: str
    title: str
    position: Session
    seat: int
    # In the order in which they are offered.
    moves: list[Weighed]

    @property
    def answer(self) -> int:
        return max(range(len(self.moves)), key=lambda at: self.moves[at].chance)


def _blunders(
    whole: Session, is_one: Callable[[Verdict, float], bool], halt: Halt
) -> Iterator[Verdict]:
    """The moves that pass a test of their lead. A quick look picks those worth a full one."""
    first = 0
    while first < whole.native.position and not halt.is_set:
        if not (glance := whole.judge(first, halt, is_quick=True)):
            return
        if is_one(glance, LEAD * 0.75):
            verdict = whole.judge(first, halt)
            if verdict and is_one(verdict, LEAD) and not halt.is_set:
                yield verdict
        first = glance.end


def _misses_a_lone_best(verdict: Verdict, lead: float) -> bool:
    best, *others = (move.chance for move in verdict.best)
    return best < _OPEN and len(others) > 1 and min(verdict.cost, best - others[0]) >= lead


def _puzzle(key: str, title: str, whole: Session, verdict: Verdict) -> Puzzle:
    best, *others = verdict.best
    wrong = {it.words: it for it in (verdict.played, *others) if best.chance - it.chance >= LEAD}
    moves = [best, *wrong.values()][: len(LETTERS)]
    random.Random(key).shuffle(moves)
    position = whole.copy()
    position.seek(whole, verdict.start)
    return Puzzle(key, title, position, verdict.seat, moves)


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


def daily(game: AnyGameRules, day: datetime.date, halt: Halt) -> Puzzle | None:
    """The first place where the day's easy bots miss a move that leads all the rest."""
    bots = ["bot:easy"] * 2
    setup = game.start(bots, {}).native.setup
    for number in itertools.takewhile(lambda _: not halt.is_set, itertools.count()):
        whole = Session(setup.simulated(bots, int(f"{day:%Y%m%d}"), number, halt))
        whole.take_over(["North", "South"], is_rewind=False)
        for verdict in _blunders(whole, _misses_a_lone_best, halt):
            return _puzzle(f"{game.name} {day}", f"Puzzle of {day}", whole, verdict)
    return None


def _own_seats(outcome: Outcome) -> list[int]:
    """The player's seat or, in a game that doesn't have their name, every person's."""
    own = name_key(lobby_state.load().own_name)
    people = [at for at, name in enumerate(outcome.players) if not is_bot(name)]
    return [at for at in people if name_key(outcome.players[at]) == own] or people


def _starts(path: Path, outcome: Outcome, halt: Halt) -> list[int]:
    seats = _own_seats(outcome)

    def is_own(verdict: Verdict, lead: float) -> bool:
        return verdict.seat in seats and verdict.cost >= lead

    return [it.start for it in _blunders(saves.read(path), is_own, halt)] if seats else []


def _unsolved(game: AnyGameRules, halt: Halt) -> Iterator[tuple[str, Path, int]]:
    """Each blunder's key, file and place: the new ones, and then the rest by fewest tries."""
    book, tried = puzzle_book.load(), list[tuple[str, Path, int]]()
    for path, _, outcome, _ in saved_games.listings({game.name: game}, "finished"):
        if not outcome:
            continue
        # A copy of a game has the same id, and may have ended otherwise.
        if (ending := f"{outcome.id}@{outcome.finished}") not in book.blunders:
            try:
                book.blunders[ending] = _starts(path, outcome, halt)
            except SaveError:
                # The list of finished games reports a damaged one.
                continue
            if halt.is_set:
                return
            puzzle_book.note_blunders(ending, book.blunders[ending])
        for start in book.blunders[ending]:
            if (key := f"{ending} {start}") not in book.answers:
                yield key, path, start
            elif True not in book.answers[key]:
                tried.append((key, path, start))
    yield from sorted(tried, key=lambda entry: len(book.answers[entry[0]]))


def own(game: AnyGameRules, halt: Halt) -> Puzzle | None:
    for key, path, start in _unsolved(game, halt):
        # A later release's coach may no longer call it a blunder.
        if (verdict := (whole := saves.read(path)).judge(start, halt)) and verdict.cost >= LEAD:
            return _puzzle(key, "From a game of yours", whole, verdict)
    return None
