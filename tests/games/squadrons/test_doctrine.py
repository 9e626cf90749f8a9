import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, battle, unit

import plotroom

MIXED = [TIGRESS | {"count": 3}, ATLANTIC | {"count": 4}, unit("Picket", 2, 3, -2, count=2)]


def score(odds):
    return odds.outcomes["Blue"].share + odds.outcomes["draw"].share / 2


@pytest.mark.parametrize("fleet", [MIXED, [unit("Battleship", 5, 7, -1, count=8, jump=3)]])
def test_prudent_beats_stand_with_the_same_fleet(fleet):
    scenario = battle(fleet, fleet, blue_side={"doctrine": "prudent"})
    assert score(plotroom.odds(scenario, runs=5000, seed=1)) > 0.7


def test_neither_seat_has_an_advantage():
    odds = plotroom.odds(battle(MIXED, MIXED, "prudent"), runs=20_000, seed=1)
    assert score(odds) == pytest.approx(0.5, abs=0.015)


def test_the_even_match_is_even():
    assert score(plotroom.odds("squadrons/even", runs=5000, seed=1)) == pytest.approx(0.5, abs=0.1)


def escapes(scenario):
    odds = plotroom.odds(scenario, runs=2000, seed=1)
    return {loss.unit: loss.per_battle["escaped"].mean for loss in odds.losses}


def test_the_beaten_leave_and_the_winning_do_not():
    scenario = battle([TIGRESS | {"count": 20}], [ATLANTIC | {"count": 24}], "prudent")
    assert escapes(scenario)["Atlantic"] > 0.2
    assert escapes(scenario)["Tigress"] < 0.01
    assert escapes(plotroom.load(scenario, set={"break_off": "never"}))["Atlantic"] == 0


def test_tenders_take_their_riders_with_them():
    assert escapes("squadrons/riders")["Rider"] > 0.1


def test_an_unarmed_convoy_runs_at_once():
    convoy = unit("Freighter", 0, 2, jump=1, count=5)
    report = plotroom.run(battle([convoy], [TIGRESS], "prudent"), seed=1)
    assert [entry.round for entry in report.events if entry.name == "jumped"] == [1] * 4
