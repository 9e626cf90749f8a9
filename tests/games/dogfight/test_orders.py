"""The tactics on the game's page are followed, and doctrine answers the obvious ones."""

import pytest
from games.dogfight.tabletop import CANNON, MIG, VIPER, duel

import plotroom
from plotroom.games.dogfight.events.combat import Fires
from plotroom.games.dogfight.events.flight import Declares
from plotroom.games.dogfight.options import Band
from plotroom.games.dogfight.questions import WhatRisk, WhichManeuver
from plotroom.games.dogfight.records import Maneuver
from plotroom.kernel.records import NOBODY
from plotroom.testing import Wanderer


def battles(name, count=10, **orders):
    changes = {f"{side}.orders": each for side, each in orders.items()}
    scenario = plotroom.load(f"dogfight/{name}", set=changes)
    return [Wanderer(scenario, seed, whimsy=0).play_out() for seed in range(count)]


def told(fights, kind):
    return [event for fight in fights for event in fight.told(kind)]


def test_maverick_closes_for_a_kill_with_cannon():
    orders = [
        "all if range == beyond_visual or range == distant: maneuver stunt",
        "all: risk 4",
        "all: range toward enemy",
        "all: weapon cannon",
    ]
    fights = battles("maverick", Maverick=orders)
    shots = [event for event in told(fights, Fires) if event.firer == VIPER]
    assert {event.weapon for event in shots} == {CANNON}
    assert min(event.band for event in shots) < Band.EXTREME
    assert {event.risk for event in told(fights, Declares) if event.leader == VIPER} == {0, 4}


def test_a_pilot_reverses_when_he_is_pursued():
    fights = battles("maverick", Russian=["all if pursued: maneuver reverse"])
    flown = [[e.maneuver for e in fight.told(Declares) if e.leader == MIG] for fight in fights]
    assert any(Maneuver.REVERSE in maneuvers for maneuvers in flown)
    assert all(maneuvers[0] != Maneuver.REVERSE for maneuvers in flown)


def test_bombers_ignore_the_screen():
    [fight] = battles("strike", 1, Raiders=["Heron: target Bastion"])
    torpedoes = [e for e in fight.told(Fires) if fight.cast.parts[e.weapon] == "torpedo"]
    targets = [fight.cast.name(event.target) for event in torpedoes]
    assert targets[:3] == ["Bastion"] * 3


@pytest.mark.parametrize("risk", [2, 4])
def test_a_pursuer_with_no_shot_matches_a_stunt_escape(risk):
    fight = duel(mig=Maneuver.STUNT_ESCAPE, obstacles=True, Viper__missile__shots=0)
    fight.choices = [
        (WhichManeuver(MIG), Maneuver.STUNT_ESCAPE),
        (WhatRisk(MIG, 15, 2, 4, 17), risk),
    ]
    flight = fight.step().battle.first
    assert flight.maneuver == Maneuver.STUNT
    assert flight.risk >= risk


@pytest.mark.parametrize(("draws", "winner"), [(False, MIG), (True, NOBODY)])
def test_a_pursuer_who_stops_concedes(draws, winner):
    assert duel([], Maneuver.STOP, stop_draws=draws).round().battle.clock.winner == winner
