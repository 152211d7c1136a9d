import math
import random
from collections import Counter
from statistics import fmean

import pytest

from benchmarks.arena_statistics import CASES, ratings_covered, until_clear
from trunkline_engine.arena.ratings import ratings_of
from trunkline_engine.arena.stopping import anytime_proportion, rules_out


@pytest.mark.parametrize(("seats", "deals"), [(2, 400), (4, 40)])
def test_equals_are_called_unequal_less_than_one_time_in_twenty(seats, deals):
    """Exactly, over every course that a match can take if one bot wins each whole deal."""
    even, going, called = 1 / seats, {0: 1.0}, 0
    for played in range(1, deals + 1):
        after = Counter()
        for won, chance in going.items():
            after[won + 1] += chance * even
            after[won] += chance * (1 - even)
        going = {w: c for w, c in after.items() if not rules_out(even, {1: w, 0: played - w})}
        called = 1 - sum(going.values())
    assert 0.005 < called < 0.05


@pytest.mark.slow
def test_a_real_edge_is_found_early_and_the_interval_still_holds():
    rng, (dealer, seats, rate) = random.Random(0), CASES["75%, two seats"]
    runs = [until_clear(rng, dealer, seats, 200) for _ in range(200)]
    intervals = [anytime_proportion(shares) for _, shares in runs]
    assert fmean(len(shares) for _, shares in runs) < 40
    assert all(one.low >= 0.5 for one in intervals)
    assert fmean(one.low < rate < one.high for one in intervals) >= 0.95


def test_a_clean_sweep_has_an_interval():
    won, lost = anytime_proportion([1] * 20), anytime_proportion([0] * 20)
    assert (won.high, lost.low) == (1, 0)
    assert 0.7 < won.low == pytest.approx(1 - lost.high)


def test_three_wins_to_one_is_191_points():
    first, second = ratings_of({(0, 1): [[1, 0], [0.5, 0.5]] * 2000})
    assert first.value == pytest.approx(-second.value)
    assert first.value - second.value == pytest.approx(400 * math.log10(3), abs=0.2)


def test_a_bot_that_never_wins_has_a_rating_below_the_rest():
    sweep = [[1, 0]] * 50
    best, middle, worst = ratings_of({(0, 1): sweep, (0, 2): sweep, (1, 2): sweep})
    assert math.inf > best.high > best.low > middle.value > worst.high > worst.low > -math.inf


@pytest.mark.drill
@pytest.mark.parametrize("seats", [2, 3])
def test_the_ratings_intervals_cover_the_truth_19_times_in_20(seats):
    rng = random.Random(0)
    robins = (ratings_covered(rng, [-300, -50, 50, 300], seats, 30) for _ in range(100))
    assert 0.91 < fmean(map(fmean, robins)) < 0.99
