"""95% confidence intervals. The tests check them against SciPy."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist

RISK = 0.05
# Above this, a series expansion gives Student's critical value to five places.
_FEW_DEGREES = 60

# How many games had each value.
Histogram = Mapping[int, int]


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def scaled(self, by: float) -> "Estimate":
        return Estimate(self.value * by, *sorted((self.low * by, self.high * by)))

    def shifted(self, by: float) -> "Estimate":
        return Estimate(self.value + by, self.low + by, self.high + by)

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def within(self, least: float, most: float) -> "Estimate":
        """Clamps the interval to the range of possible values."""
        low, high = max(self.low, least), min(self.high, most)
        return Estimate(self.value, min(low, self.value), max(high, self.value))

    def span(self, sign: str = "", places: int = 2) -> str:
        """The interval as text, rounded outwards so that it never looks narrower than it is."""
        unit = 10**places
        low, high = math.floor(self.low * unit + 1e-9), math.ceil(self.high * unit - 1e-9)
        return f"{low / unit:{sign}.{places}f} to {high / unit:{sign}.{places}f}"


def _normal(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)


def _edge(is_inside: Callable[[float], bool], inside: float, outside: float) -> float:
    for _ in range(60):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if is_inside(middle) else (inside, middle)
    return outside


def _student_mass(angle: float, degrees: int) -> float:
    """The chance that t is within tan(angle) * sqrt(degrees) of zero, as a finite series."""
    is_odd, cosine = degrees % 2, math.cos(angle)
    series, term = 0.0, cosine if is_odd else 1.0
    for step in range(is_odd, degrees - 1, 2):
        series, term = series + term, term * cosine**2 * (step + 1) / (step + 2)
    return (angle + math.sin(angle) * series) * 2 / math.pi if is_odd else math.sin(angle) * series


def student(degrees: int, risk: float) -> float:
    """The two-sided critical value of Student's t at significance level `risk`."""
    if degrees <= _FEW_DEGREES:
        angle = _edge(lambda bound: _student_mass(bound, degrees) < 1 - risk, 0, math.pi / 2)
        return math.tan(angle) * math.sqrt(degrees)
    z = _normal(risk)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / degrees**power for power, term in enumerate(terms, 1))


def share(hits: int, tries: int, figures: float = 1) -> Estimate:
    """Estimates a proportion with Wilson's interval, which is accurate near 0 and 1.

    `figures` is the number of intervals that must hold together.
    """
    if not tries:
        return Estimate(0, 0, 1)
    value, pull = hits / tries, _normal(RISK / figures) ** 2 / tries
    middle = (value + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, middle - margin, middle + margin).within(0, 1)


def total(histogram: Histogram) -> int:
    return sum(value * games for value, games in histogram.items())


def _mean(histogram: Histogram, risk: float, reach: Callable[[float], float]) -> Estimate:
    """Estimates a mean with Student's interval, widened for rare games that the sample missed.

    `reach` gives how far from the mean such a game could be.
    """
    count = sum(histogram.values())
    value = total(histogram) / max(count, 1)
    if count < 2:
        return Estimate(value, -math.inf, math.inf)
    variance = sum(games * (each - value) ** 2 for each, games in histogram.items()) / (count - 1)
    missed = 1 - (risk / 2) ** (1 / count)
    margin = max(student(count - 1, risk) * math.sqrt(variance / count), missed * reach(abs(value)))
    return Estimate(value, value - margin, value + margin)


def mean(histogram: Histogram, scale: float = 1) -> Estimate:
    spread = max(histogram, default=0) - min(histogram, default=0)
    return _mean(histogram, RISK, lambda _: max(spread, 1 / scale)).scaled(scale)


@dataclass
class Pairs:
    """Collects one figure's differences between pairs of games with the same seed.

    `figures` is the number of intervals that must hold together (Bonferroni correction).
    """

    changes: Counter[int] = field(default_factory=Counter)
    seen: set[int] = field(default_factory=set)

    def add(self, before: Sequence[int], after: Sequence[int]) -> None:
        self.changes.update(new - old for old, new in zip(before, after, strict=True))
        self.seen.update(before, after)

    def of_means(self, figures: float, scale: float = 1) -> Estimate:
        spread = max(self.seen, default=0) - min(self.seen, default=0) + 1 / scale
        return _mean(self.changes, RISK / figures, lambda size: size + spread).scaled(scale)

    def of_shares(self, figures: float) -> Estimate:
        """The change in a proportion, by Tango's score interval with a continuity correction."""
        games, gains, losses = self.changes.total(), self.changes[1], self.changes[-1]
        if not games:
            return Estimate(0, -1, 1)
        value, z = (gains - losses) / games, _normal(RISK / figures)

        def fits(change: float) -> bool:
            linear = (2 * games - gains + losses) * change - gains - losses
            root = math.sqrt(max(linear**2 + 8 * games * losses * change * (1 - change), 0))
            variance = games * ((root - linear) / (2 * games) + change * (1 - change))
            return games * abs(value - change) - 1 <= z * math.sqrt(max(variance, 0))

        return Estimate(value, _edge(fits, value, -1), _edge(fits, value, 1))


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
