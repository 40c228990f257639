"""Elo ratings, worked out from the finished games, so that there is no table to lose."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from kitchen.core.outcome import Outcome
from kitchen.core.types import is_bot

FIRST_RATING = 1000
# A game can move a rating by this much, and by twice as much in a player's first few.
STAKE, FIRST_FEW = 32, 10
# The bot to play next is the weakest that one beats less often than this.
WORTH_PLAYING = 0.6


@dataclass
class Standing:
    rating: float = FIRST_RATING
    rated_games: int = 0
    # By the last game, which is nothing if that was not rated.
    change: float = 0
    # By opponent, how many games were won (1), drawn (0.5) and lost (0), rated or not.
    records: defaultdict[str, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))


def expected(rating: float, against: float) -> float:
    return float(1 / (1 + 10 ** ((against - rating) / 400)))


def _score(outcome: Outcome, seat: int, rival: int) -> float | None:
    """Two who both lost to a third have settled nothing, unless one of them gave up."""
    own, other = (
        -1 if player in outcome.resigned else player in outcome.winners for player in (seat, rival)
    )
    if own == other:
        return 0.5 if own == 1 or not outcome.winners else None
    return float(own > other)


def standings(oldest_first: Iterable[Outcome], bots: Mapping[str, int]) -> dict[str, Standing]:
    """For each person in one game's outcomes. `bots` has the ratings that never move."""
    table: defaultdict[str, Standing] = defaultdict(Standing)
    for outcome in oldest_first:
        names, is_rated = outcome.players, not outcome.why_unrated
        # A user's own bot has no rating, and its games move none.
        before = [
            bots.get(name, FIRST_RATING) if is_bot(name) else table[name].rating for name in names
        ]
        surprise = [0.0] * len(names)
        for seat, rival in itertools.permutations(range(len(names)), 2):
            if not is_bot(names[seat]) and (score := _score(outcome, seat, rival)) is not None:
                table[names[seat]].records[names[rival]][score] += 1
                surprise[seat] += score - expected(before[seat], before[rival])
        for name, gain in zip(names, surprise, strict=True):
            if not is_bot(name):
                own = table[name]
                stake = STAKE * (1 + (own.rated_games < FIRST_FEW)) / (len(names) - 1)
                own.change = stake * gain * is_rated
                own.rating += own.change
                own.rated_games += is_rated
    return dict(table)


def next_opponent(rating: float, bots: Mapping[str, int]) -> str:
    ladder = sorted(bots, key=bots.__getitem__)
    return next((bot for bot in ladder if expected(rating, bots[bot]) < WORTH_PLAYING), ladder[-1])
