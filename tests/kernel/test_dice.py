import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d6

from plotroom.kernel.dice import Dice, faces_of, pool_of
from plotroom.kernel.ranking import RANKS, Ranking
from plotroom.kernel.records import Roster

faces = st.lists(st.integers(1, 6), max_size=40)


def assert_fits(counts, chances):
    """A chi-squared statistic within five standard deviations of its mean."""
    total = sum(counts.values())
    assert counts.keys() <= chances.keys()
    statistic = sum((counts[key] - total * p) ** 2 / (total * p) for key, p in chances.items())
    freedom = len(chances) - 1
    assert statistic < freedom + 5 * math.sqrt(2 * freedom)


def seeded(seed=1, run=0, stream=0):
    dice = Dice()
    dice.restart(seed, run, stream)
    return dice


@pytest.mark.parametrize("sides", [2, 6, 10, 100])
def test_a_die_is_fair(sides):
    dice = seeded()
    throws = Counter(dice.die(sides) for _ in range(20_000))
    assert_fits(throws, dict.fromkeys(range(1, sides + 1), 1 / sides))


@pytest.mark.parametrize("size", [1, 3, 4, 5])
def test_pools_fall_as_icepool_says(size):
    dice, exact = seeded(), d6.pool(size).expand()
    throws = Counter(tuple(sorted(faces_of(dice.pool(size, 0)))) for _ in range(30_000))
    assert_fits(throws, {tuple(key): float(exact.probability(key)) for key in exact})


@pytest.mark.parametrize(
    "neighbours",
    [
        lambda n: (seeded(run=n), seeded(run=n + 1)),
        lambda n: (seeded(seed=n), seeded(seed=n + 1)),
        lambda n: (seeded(seed=n, run=1), seeded(seed=n + 1, run=0)),
        lambda n: (seeded(run=n), seeded(run=n, stream=1)),
    ],
)
def test_neighbouring_streams_are_unrelated(neighbours):
    pairs = Counter(tuple(dice.die(6) for dice in neighbours(2 * n)) for n in range(7200))
    assert_fits(pairs, {(a, b): 1 / 36 for a in range(1, 7) for b in range(1, 7)})


def test_a_huge_pool_loses_no_dice():
    assert len(faces_of(seeded().pool(200_001, 0))) == 200_001


@given(faces, st.integers(-30, 30))
def test_scores_add_the_modifier_to_each_die(dice, modifier):
    assert faces_of(pool_of(dice)) == sorted(dice, reverse=True)
    scores = [min(6, face + modifier) for face in dice if face + modifier >= 1]
    assert faces_of(pool_of(dice, modifier).scores()) == sorted(scores, reverse=True)


@given(faces, st.integers(0, 10), st.integers(1, 6))
def test_raised_lifts_the_best_dice(dice, count, face):
    ranked = sorted(dice, reverse=True) + [0] * (count - len(dice))
    lifted = [max(die, face) for die in ranked[:count]] + ranked[count:]
    assert faces_of(pool_of(dice).raised(count, face)) == lifted


@given(st.lists(st.integers(-5, RANKS + 5), max_size=50))
def test_ranking_is_a_stable_sort_and_can_be_used_again(ranks):
    ranking, roster = Ranking(Roster(50)), Roster(50, [9])
    for _ in range(2):
        for number, rank in enumerate(ranks):
            ranking.enter(number, rank)
        ranking.sort_into(roster)
        assert roster == sorted(range(len(ranks)), key=lambda n: min(max(ranks[n], 0), RANKS - 1))
