"""95% intervals. They are short enough to keep here, and the tests hold them to SciPy's."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
_FEW_DEGREES = (12.7062, 4.30265, 3.18245, 2.77645)

# How many games had each value.
Histogram = Mapping[int, int]


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def share(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not tries:
        return Estimate(0, 0, 1)
    value, pull = hits / tries, _Z**2 / tries
    middle = (value + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, max(middle - margin, 0), min(middle + margin, 1))


def _student(degrees: int) -> float:
    """Student's 97.5% point, by Fisher's expansion about the normal one."""
    if degrees <= len(_FEW_DEGREES):
        return _FEW_DEGREES[degrees - 1]
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / degrees**power for power, term in enumerate(terms, 1))


def total(histogram: Histogram) -> int:
    return sum(value * games for value, games in histogram.items())


def mean(histogram: Histogram, scale: float = 1) -> Estimate:
    count = sum(histogram.values())
    value = total(histogram) / max(count, 1)
    if count < 2:
        return Estimate(value * scale, -math.inf, math.inf)
    variance = sum(games * (each - value) ** 2 for each, games in histogram.items()) / (count - 1)
    margin = _student(count - 1) * math.sqrt(variance / count)
    return Estimate(value * scale, (value - margin) * scale, (value + margin) * scale)


def median(histogram: Histogram) -> float:
    count, seen, middles = sum(histogram.values()), 0, []
    for value in sorted(histogram):
        middles += [
            value
            for rank in ((count - 1) // 2, count // 2)
            if seen <= rank < seen + histogram[value]
        ]
        seen += histogram[value]
    return sum(middles) / 2
