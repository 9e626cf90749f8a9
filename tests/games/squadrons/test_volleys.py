"""Pooled dice, against brute force and icepool."""

import functools
import itertools
import math
from collections import Counter

import icepool
import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, battle, unit
from hypothesis import given
from hypothesis import strategies as st
from icepool import Die, d6

import plotroom
from plotroom.games.squadrons.volleys import unstopped_damage
from plotroom.kernel.dice import Dice, pool_of

PAIRINGS = ("best", "sorted", "unlimited")


@functools.cache
def rules(**changes):
    return plotroom.load(battle([TIGRESS], [ATLANTIC], **changes)).outline.rules


def damage(attack, defense, modifier=0, **changes):
    return unstopped_damage(rules(**changes), pool_of(attack), pool_of(defense, modifier))


@pytest.mark.parametrize(
    ("attack", "defense", "modifier", "expected"),
    [
        ([6, 5, 3, 1], [6, 4, 2, 2], 0, (1, 2, 0)),
        ([6, 4, 2], [5, 3, 1], 0, (2, 4, 2)),
        ([6, 3, 2, 1], [6, 5, 4, 1], -3, (2, 5, 2)),
        ([6, 6], [6], 0, (2, 2, 0)),
    ],
)
def test_vectors(attack, defense, modifier, expected):
    assert tuple(damage(attack, defense, modifier, pairing=p) for p in PAIRINGS) == expected


dice = st.lists(st.integers(1, 6), max_size=5)


@given(dice, dice, st.integers(-7, 3), st.booleans(), st.booleans(), st.integers(1, 3))
def test_every_reading_against_brute_force(attack, defense, modifier, six_stops, floor, six):
    scores = [6 if six_stops and die == 6 else die + modifier for die in defense]
    scores = [max(score, 1) if floor else score for score in scores]
    scores = sorted(scores + [0] * (len(attack) - len(scores)), reverse=True)
    attack = sorted(attack, reverse=True)

    def suffered(meeting):
        pairs = zip(attack, meeting, strict=False)
        return sum(six if die == 6 else 1 for die, score in pairs if score < die)

    expected = (
        min(map(suffered, itertools.permutations(scores))),
        suffered(scores),
        suffered([max(scores, default=0)] * len(attack)),
    )
    options = {"natural_six_stops": six_stops, "defense_die_at_least_one": floor, "six_damage": six}
    actual = tuple(damage(attack, defense, modifier, pairing=p, **options) for p in PAIRINGS)
    assert actual == expected


@pytest.mark.parametrize(
    ("attack", "defense", "modifier", "unharmed", "destroyed", "means"),
    [
        (1, 0, 0, 0, 1, (1.1667, 1.1667, 1.1667)),
        (1, 1, 0, 0.5833, 0.1389, (0.5556, 0.5556, 0.5556)),
        (2, 2, 0, 0.4483, 0.0656, (0.9105, 1.0185, 0.7407)),
        (4, 4, 0, 0.3452, 0.0261, (1.4035, 1.7894, 0.8251)),
        (4, 4, -3, 0.0019, 0.2007, (3.4853, 4.4420, 3.1615)),
        (4, 10, 0, 0.8266, 0, (0.3835, 0.4167, 0.2276)),
        (8, 4, -3, 0, 0.9923, (7.6662, 9.3201, 6.3230)),
    ],
)
def test_one_volley_exactly(attack, defense, modifier, unharmed, destroyed, means):
    def throws(size, modifier):
        """Throws that the modifier makes alike are merged."""
        merged = d6.map(lambda face: max(face, -modifier)).pool(size).expand()
        return [(pool_of(faces, modifier), weight) for faces, weight in merged.items()]

    attacks, defenses = throws(attack, 0), throws(defense, modifier)
    for pairing, mean in zip(PAIRINGS, means, strict=True):
        weights, reading = Counter(), rules(pairing=pairing)
        for (first, a), (second, b) in itertools.product(attacks, defenses):
            weights[unstopped_damage(reading, first, second)] += a * b
        result = Die(weights)
        assert float(result.mean()) == pytest.approx(mean, abs=0.00005)
        if pairing == "best":
            assert result.equals(exact_volley(attack, defense, modifier), simplify=True)
            assert float(result.probability(0)) == pytest.approx(unharmed, abs=0.00005)
            assert float(result.probability(">", defense)) == pytest.approx(destroyed, abs=0.00005)


class Shortfall(icepool.MultisetEvaluator):
    """Upward from the ones: each defense die takes any attack die that is still waiting."""

    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Ascending:
            raise icepool.UnsupportedOrder
        return 0, 0

    def next_state(self, state, order, score, attack, defense):
        return max(0, state[0] + attack - defense), max(0, attack - defense) * (score == 6)

    def final_outcome(self, state, order, outcomes, *sizes):
        return sum(state)


@functools.cache
def exact_volley(attack, defense, modifier):
    if attack <= 0:
        return Die([0])
    return Shortfall().evaluate(d6.pool(attack), (d6 + modifier).pool(defense))


def exact_duel(blue, red):
    def hits(target, taken, firer, suffered):
        volley = exact_volley(
            firer["attack"] - suffered, target["defense"] - taken, target["modifier"]
        )
        return volley.map(lambda hits: min(taken + hits, target["defense"] + 1))

    def exchange(on_blue, on_red):
        if on_blue > blue["defense"] or on_red > red["defense"]:
            return on_blue, on_red
        return icepool.tupleize(hits(blue, on_blue, red, on_red), hits(red, on_red, blue, on_blue))

    def outcome(on_blue, on_red):
        alive = on_blue <= blue["defense"], on_red <= red["defense"]
        return {(True, False): "Blue", (False, True): "Red"}.get(alive, "draw")

    return Die([(0, 0)]).map(exchange, star=True, repeat="inf").map(outcome, star=True)


@pytest.mark.parametrize(
    ("blue", "red"),
    [
        (TIGRESS, ATLANTIC),
        (unit("A", 3, 3), unit("B", 3, 3)),
        (unit("A", 2, 5, -1), unit("B", 2, 4)),
        (unit("A", 1, 0), unit("B", 1, 2, -6)),
    ],
)
def test_duel_odds_agree_with_icepool(blue, red):
    runs, exact = 2_000_000, exact_duel(blue, red)
    odds = plotroom.odds(battle([blue], [red]), runs=runs, seed=1)
    for outcome, share in odds.outcomes.items():
        chance = float(exact.probability(outcome))
        assert abs(share.share - chance) <= 4 * math.sqrt(chance * (1 - chance) / runs)


@pytest.mark.parametrize(
    ("pairing", "mean"), list(zip(PAIRINGS, (1.3916, 1.8595, 0.4551), strict=True))
)
def test_eight_dice_against_ten_by_sampling(pairing, mean):
    """This volley has too many throws to list."""
    dice, reading = Dice(), rules(pairing=pairing)
    total = sum(unstopped_damage(reading, dice.pool(8, 0), dice.pool(10, 0)) for _ in range(30_000))
    assert total / 30_000 == pytest.approx(mean, abs=0.04)
