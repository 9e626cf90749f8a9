"""Any scenario that validates is safe to play, however far its numbers are pushed."""

import random

from conformance.harness import Wanderer, arbitrary, every_game
from robustness.extremes import kind_of, places_in, pushed, pushed_at_random

import plotroom
from plotroom.players import Player
from plotroom.testing.checks.compiled import (
    compile_for,
    final_state,
    plain_final_state,
    without_orders,
)

ROUNDS = 6
MOST_UNITS_PLAYED_PLAIN = 60
LARGEST_LOSS = 10**6  # a batch sums the squares of losses in 64 bits


def play(data, seed):
    """Checked code refuses a negative index, and an overflow makes it differ from plain code."""
    scenario = plotroom.load(data | {"rounds": min(data["rounds"], ROUNDS)})
    seats = [Player.DOCTRINE] * len(scenario.sides)
    seats[seed % len(seats)] = Player.RANDOM
    experiment = without_orders(scenario, seats, seed)
    function = compile_for(experiment, checked=True)
    assert max(experiment.compiled(function)(0, 1).totals) <= LARGEST_LOSS
    if len(experiment.cast.units) <= MOST_UNITS_PLAYED_PLAIN:
        assert final_state(experiment, function, 1) == plain_final_state(experiment, 1)
        assert Wanderer(scenario, seed).step().view()


@every_game
def test_every_number_is_bounded_and_safe_at_both_ends(game):
    """All of them at once, as far as they go together."""
    for seed, sign in enumerate((-1, 1)):
        data = arbitrary(game, seed).to_data()
        places = list(places_in(data))
        random.Random(seed).shuffle(places)
        for place in {kind_of(place): place for place in places}.values():
            data = pushed(data, place, sign)
        play(data, seed)


@every_game
def test_numbers_at_opposite_ends_are_safe_together(game, tries):
    for seed, rng in enumerate(tries(5)):
        data = arbitrary(game, seed).to_data()
        play(pushed_at_random(data, rng, fields=rng.choice([3, 10])), seed)
