"""Elo ratings. They are recomputed from the finished games, and never stored."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from kitchen.core.outcome import Outcome
from kitchen.core.types import is_bot

FIRST_RATING = 1000
# The Elo K-factor, and the number of a player's first games for which it is doubled.
STAKE, FIRST_FEW = 32, 10
# The suggested opponent is the weakest bot against which the expected score is below this.
WORTH_PLAYING = 0.6


@dataclass
class Standing:
    rating: float = FIRST_RATING
    rated_games: int = 0
    # The rating change from the last game, or 0 if that game was unrated.
    change: float = 0
    # The opponents who were beaten in the last game, rated or not.
    beaten: list[str] = field(default_factory=list)
    # By opponent, how many games were won (1), drawn (0.5) and lost (0), rated or not.
    records: defaultdict[str, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))


def expected(rating: float, against: float) -> float:
    return float(1 / (1 + 10 ** ((against - rating) / 400)))


def _score(outcome: Outcome, seat: int, rival: int) -> float | None:
    """A seat's score against a rival. `None` if both lost, unless just one of them resigned."""
    own, other = (
        -1 if player in outcome.resigned else player in outcome.winners for player in (seat, rival)
    )
    if own == other:
        return 0.5 if own == 1 or not outcome.winners else None
    return float(own > other)


def standings(oldest_first: Iterable[Outcome], bots: Mapping[str, int]) -> dict[str, Standing]:
    """Each person's standing, from the outcomes of one game. `bots` has the fixed bot ratings."""
    table: defaultdict[str, Standing] = defaultdict(Standing)
    for outcome in oldest_first:
        names, is_rated = outcome.players, not outcome.why_unrated
        # A user's own bot has no rating, and games with one are unrated.
        before = [
            bots.get(name, FIRST_RATING) if is_bot(name) else table[name].rating for name in names
        ]
        surprise = [0.0] * len(names)
        for seat, rival in itertools.permutations(range(len(names)), 2):
            if not is_bot(names[seat]) and (score := _score(outcome, seat, rival)) is not None:
                table[names[seat]].records[names[rival]][score] += 1
                surprise[seat] += score - expected(before[seat], before[rival])
        for seat, (name, gain) in enumerate(zip(names, surprise, strict=True)):
            if not is_bot(name):
                own = table[name]
                stake = STAKE * (1 + (own.rated_games < FIRST_FEW)) / (len(names) - 1)
                own.change = stake * gain * is_rated
                own.rating += own.change
                own.rated_games += is_rated
                own.beaten = [it for at, it in enumerate(names) if _score(outcome, seat, at) == 1]
    return dict(table)


def next_opponent(own: Standing, bots: Mapping[str, int]) -> str:
    """An unrated win moves no rating, but a bot below one that was beaten is still no next step."""
    bested = [name for name, scores in own.records.items() if scores[1] > scores[0]]
    floor = max((bots[name] for name in (*own.beaten, *bested) if name in bots), default=0)
    ladder = sorted((bot for bot in bots if bots[bot] >= floor), key=bots.__getitem__)
    worthy = (bot for bot in ladder if expected(own.rating, bots[bot]) < WORTH_PLAYING)
    return next(worthy, ladder[-1])
