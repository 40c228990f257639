"""Elo ratings from a round robin, by the Bradley-Terry model, with resampled intervals."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from kitchen.lab.stats import Estimate

# By two bots' numbers, how many pairs of games gave the first each mean score.
Scores = Mapping[tuple[int, int], Counter[float]]
# Each match starts with half a pair won and half a pair lost, so that a whitewash has a rating.
_PRIOR = {0.0: 0.5, 1.0: 0.5}
_RESAMPLES, _MOST_ROUNDS, _SETTLED = 1000, 200, 1e-4


def _fit(count: int, scores: Scores, weigh: Callable[[float], float]) -> list[float]:
    """The likeliest ratings, up to a constant, by Newman's iteration (JMLR, 2023)."""
    wins = [[0.0] * count for _ in range(count)]
    for (first, second), seen in scores.items():
        for score in sorted({*seen, *_PRIOR}):
            weight = weigh(seen[score] + _PRIOR.get(score, 0))
            wins[first][second] += weight * score
            wins[second][first] += weight * (1 - score)
    strengths = [1.0] * count
    for _ in range(_MOST_ROUNDS):
        before = [*strengths]
        for bot, own in enumerate(before):
            won = sum(wins[bot][at] * it / (own + it) for at, it in enumerate(strengths))
            lost = sum(wins[at][bot] / (own + it) for at, it in enumerate(strengths))
            strengths[bot] = won / lost
        if all(abs(new / old - 1) < _SETTLED for new, old in zip(strengths, before, strict=True)):
            break
    return [400 * math.log10(strength) for strength in strengths]


def rate(count: int, scores: Scores, anchors: Mapping[int, float]) -> list[Estimate]:
    """The `anchors` keep the mean of their given ratings.

    An interval is of a bot's distance from the other anchors or, for a lone one, from the field.
    """
    whim, found = random.Random(0), _fit(count, scores, float)
    shift = statistics.fmean(rating - found[bot] for bot, rating in anchors.items())
    resamples = [
        _fit(count, scores, lambda pairs: whim.gammavariate(pairs, 1)) for _ in range(_RESAMPLES)
    ]

    def estimate(bot: int) -> Estimate:
        others = ({*anchors} - {bot}) or ({*range(count)} - {bot})

        def lead(ratings: Sequence[float]) -> float:
            return ratings[bot] - statistics.fmean(ratings[other] for other in others)

        low, *_, high = statistics.quantiles((lead(it) - lead(found) for it in resamples), n=40)
        rating = found[bot] + shift
        return Estimate(rating, rating + low, rating + high)

    return [*map(estimate, range(count))]
