import random
from collections import Counter

import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st

from kitchen.lab import stats


def paired(before, after):
    (pairs := stats.Pairs()).add(before, after)
    return pairs


@given(tries=st.integers(1, 10**6), part=st.floats(0, 1))
def test_a_shares_interval_is_scipys(tries, part):
    hits = int(part * tries)
    found = stats.share(hits, tries)
    reference = scipy.stats.binomtest(hits, tries).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx((reference.low, reference.high), abs=1e-9)


@given(st.integers(1, 200), st.sampled_from([0.05, 0.005, 0.0002]))
def test_students_point_is_scipys(degrees, risk):
    assert stats.student(degrees, risk) == pytest.approx(
        scipy.stats.t.isf(risk / 2, degrees), rel=1e-5
    )


@given(
    st.lists(st.integers(-50, 50), min_size=2, max_size=60).filter(
        lambda values: len(set(values)) > 1
    )
)
def test_a_means_interval_holds_students_and_is_the_same_in_a_large_sample(values):
    for copies in (1, 10**5):
        found = stats.mean(Counter({value: n * copies for value, n in Counter(values).items()}))
        size, error = len(values) * copies, scipy.stats.tstd(values, ddof=0)
        margin = scipy.stats.t.isf(0.025, size - 1) * error / (size - 1) ** 0.5
        assert found.high - found.value >= margin * 0.9999
    assert found.high - found.value == pytest.approx(margin, rel=1e-4)
    assert stats.median(Counter(values)) == scipy.stats.scoreatpercentile(values, 50)


@pytest.mark.parametrize("games", [2, 3, 50, 10_000])
def test_a_figure_that_never_varied_has_an_interval_with_some_width(games):
    same = paired([1] * games, [1] * games)
    for found in (stats.mean({1: games}), same.of_means(1), same.of_shares(1)):
        assert found.low < found.value < found.high
        assert len({*found.span().split(" to ")}) == 2


@pytest.mark.parametrize("games", [1, 2, 3, 4, 5])
def test_a_few_games_that_agree_prove_nothing(games):
    pairs = paired([0] * games, [1] * games)
    assert -1 <= pairs.of_shares(1).low < 0 < pairs.of_shares(1).high == 1
    assert pairs.of_means(1).low < 0


@pytest.mark.parametrize("games", [2, 5, 30, 200])
@pytest.mark.parametrize("chances", [(0.5, 0.5), (0.02, 0.1), (0.3, 0.97)])
def test_paired_intervals_hold_the_true_change(games, chances):
    """The counts have a long tail, like a game's turns."""
    rng, misses = random.Random(1), Counter()
    for _ in range(300):
        shares, counts = (
            paired(
                *(
                    [size * (rng.random() < option) + rng.randrange(noise) for _ in range(games)]
                    for option in chances
                )
            )
            for size, noise in ((1, 1), (8, 6))
        )
        for size, found in ((1, shares.of_shares(1)), (8, counts.of_means(1))):
            misses[size] += not found.low <= size * (chances[1] - chances[0]) <= found.high
    # Five in a hundred would pass 25 once in 300 tries.
    assert max(misses.values()) <= 25
