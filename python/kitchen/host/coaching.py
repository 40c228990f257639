"""Turns the coach's evaluations into hints, grades, accuracy scores and winning chances."""

import statistics
from collections.abc import Iterator, Sequence
from typing import Any

from kitchen.core.codec import Codec
from kitchen.core.outcome import Outcome
from kitchen.core.types import Verdict, Weighed
from kitchen.host.frames import LETTERS, Option

# The least loss of winning chance for each grade. Less than a slip is within the coach's error.
SLIP, MISTAKE, BLUNDER = 0.02, 0.05, 0.12


def luck(verdicts: Sequence[Verdict], seat: int) -> float:
    """What the deal, the draws and the dice gave a seat, up to a whole game either way."""
    return min(max(sum(verdict.luck[seat] for verdict in verdicts), -1), 1)


def skill(verdicts: Sequence[Verdict], outcome: Outcome, seat: int) -> float:
    """The part of a seat's result, beyond an even share, that luck does not explain."""
    seats = len(outcome.players)
    winners = outcome.winners or range(seats)
    return (seat in winners) / len(winners) - 1 / seats - luck(verdicts, seat)


def options(
    codec: Codec[Any, Any, Any], best: Sequence[Weighed], played: Weighed | None = None
) -> list[Option]:
    """The moves to show, best first. They always include `played`, if it is given."""
    others = [
        weighed
        for weighed in best
        if not played or weighed.words != played.words or weighed.chance > played.chance
    ]
    shown = [*filter(None, [played]), *others][: len(LETTERS)]
    return [
        Option(
            tuple(map(codec.read_move, weighed.actions)),
            weighed.chance,
            weighed.words,
            weighed.reason,
            weighed is played,
        )
        for weighed in sorted(shown, key=lambda weighed: -weighed.chance)
    ]


def had_a_choice(verdict: Verdict) -> bool:
    return len(verdict.best) > 1 or verdict.cost > 0


def grade(verdict: Verdict) -> str:
    names = ((BLUNDER, "blunder"), (MISTAKE, "mistake"), (SLIP, "slip"))
    return next((name for least, name in names if verdict.cost >= least), "")


def accuracy(verdicts: Sequence[Verdict], seat: int) -> float | None:
    """The mean score of a seat's real choices: 1 for the best, falling evenly to 0 for a blunder."""
    costs = [verdict.cost for verdict in verdicts if verdict.seat == seat and had_a_choice(verdict)]
    return statistics.fmean(max(1 - cost / BLUNDER, 0) for cost in costs) if costs else None


def chances(verdicts: Sequence[Verdict], seats: int) -> Iterator[list[float]]:
    """Each seat's chance of winning after each move.

    The other seats share what the mover leaves, in proportion to their last known chances.
    """
    standing = [1 / seats] * seats
    for verdict in verdicts:
        own = standing[verdict.seat] = verdict.played.chance
        weights = [(at != verdict.seat) * max(chance, 0.01) for at, chance in enumerate(standing)]
        yield [
            own if at == verdict.seat else (1 - own) * weight / sum(weights)
            for at, weight in enumerate(weights)
        ]
