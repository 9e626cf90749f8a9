"""`playtest` says what a scenario is like to play."""

from statistics import fmean

import pytest
from support import blue_and_red, every_game

import plotroom
from plotroom.experiments.experiment import Experiment
from plotroom.lab.clerk import Clerk
from plotroom.lab.suspense import Course, Suspense
from plotroom.players import Player

EVEN = "squadrons/even"
SHIP = {"name": "Ship", "count": 4, "jump": 1, "attack": 5, "defense": 5}


def test_the_work_is_that_of_the_battles_as_told():
    found = plotroom.playtest(EVEN, sample=5, runs=5, seed=1, practice=1000)
    told = [plotroom.run(EVEN, seed=1, battle=n + 1, tactics=found.tactics) for n in range(5)]
    throws = [[entry for entry in each.events if entry.kind == "throw"] for each in told]
    assert found.work["throws"].mean == fmean(map(len, throws))
    assert found.length.mean == fmean(each.rounds for each in told)


@every_game
def test_the_clerk_watches_the_battle_that_is_counted(game):
    scenario = plotroom.load(f"{game}/even", set={"rounds": 6})
    tactics = [[(1.0, ())]] * len(scenario.sides)
    experiment = Experiment(scenario, [Player.DOCTRINE] * len(tactics), 1, tactics)
    clerk = Clerk(experiment, scenario.glossaries(experiment.start, experiment.cast))
    watched, tally = clerk.watch(0, {1}), experiment.plain()(0, 1)
    assert tally.lengths[watched.rounds] == sum(tally.endings[watched.winner + 1]) == 1
    assert all(clerk.taken[choice] <= times for choice, times in clerk.offered.items())


def test_suspense_follows_the_winners_chance():
    rout = Course(6, {0: [0.5, 0.5], 1: [0.95, 0.05], 3: [1, 0]})
    rally = Course(6, {0: [0.5, 0.5], 1: [0.95, 0.05], 3: [0.2, 0.8], 5: [0.6, 0.4]})
    found = Suspense.of([rout, rally])
    assert (found.decided_after, found.foregone) == (3.5, pytest.approx(5 / 12))
    assert (
        found.comebacks.share == found.great_comebacks.share == found.open_to_the_end.share == 0.5
    )


def test_a_rout_is_decided_from_the_start_and_shows_no_worths():
    scenario = {"game": "squadrons", "side": blue_and_red([SHIP | {"count": 20}], [SHIP])}
    found = plotroom.playtest(scenario, sample=10, runs=50)
    assert (found.suspense.decided_after, found.suspense.comebacks.count) == (0, 0)
    assert "Balance it first" in found.to_post()


def test_a_unit_that_is_not_worth_its_price_and_an_option_never_taken_are_named():
    yacht = {"name": "Yacht", "count": 3, "jump": 6, "attack": 1, "defense": 0}
    side = blue_and_red([SHIP, yacht], [SHIP, yacht], admiral={"aggressiveness": 2})
    found = plotroom.playtest({"game": "squadrons", "side": side}, sample=20, runs=1000, seed=1)
    assert "not worth their price: Yacht (Blue and Red)." in found.to_post()
    assert 'never found worth taking: "bonus no" (Blue and Red)' in found.to_post()
    assert 0 < found.suspense.foregone < 1


def test_it_needs_players_that_play_well():
    with pytest.raises(plotroom.InputError, match="needs `practised` or `doctrine`"):
        plotroom.playtest(EVEN, players={"Red": "random"})
