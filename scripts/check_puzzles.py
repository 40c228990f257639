"""Plays out each daily puzzle's moves, to see whether the answer really is the best.

The playouts are between hard bots, in deals and on dice that the coach never saw.
"""

import argparse
import datetime
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from kitchen import games
from kitchen.core import Halt
from kitchen.core.types import Weighed
from kitchen.host.bots.user_bots import play_turns
from kitchen.host.puzzles import finding

FIRST_DAY = datetime.date(2030, 1, 1)


def _score(game: str, puzzle: finding.Puzzle, move: Weighed, seed: int) -> float:
    session, codec = puzzle.position.imagine(puzzle.seat, seed), games.find(game).codec
    session.play_whole((session.action(codec.read_move(it)) for it in move.actions), puzzle.seat)
    session.take_over(["bot:hard"] * 2)
    play_turns(session, {})
    return session.score(puzzle.seat)


def lead(game: str, playouts: int, day: int) -> float:
    """How far the answer leads the best of the other moves."""
    puzzle = finding.daily(games.find(game), FIRST_DAY + datetime.timedelta(day), Halt())
    assert puzzle
    means = [
        statistics.fmean(_score(game, puzzle, move, seed) for seed in range(playouts))
        for move in puzzle.moves
    ]
    return means.pop(puzzle.answer) - max(means)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=40)
    parser.add_argument("--playouts", type=int, default=400)
    asked = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for game in ("point-chef", "takeout"):
            leads = [*pool.map(partial(lead, game, asked.playouts), range(asked.days))]
            print(
                f"{game}: the answer is best in {sum(it > 0 for it in leads)} of {len(leads)},",
                f"and 10 points ahead in {sum(it >= 0.1 for it in leads)}.",
                f"Its median lead is {100 * statistics.median(leads):.0f} points.",
            )


if __name__ == "__main__":
    main()
