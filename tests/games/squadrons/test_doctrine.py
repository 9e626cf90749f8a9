from collections import Counter
from pathlib import Path

import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, Ones, battle, unit

import plotroom
from plotroom.games.squadrons.doctrine.strength import likely_damage
from plotroom.games.squadrons.events import Engages

LOPSIDED = Path(__file__).with_name("lopsided.toml")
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


def test_the_even_match_is_even_after_practice():
    verdict = plotroom.odds("squadrons/even", runs=5000, seed=1, practice="0.3x")
    assert score(verdict) == pytest.approx(0.5, abs=0.1)


def dice_at_each(blue, red):
    """Of Blue's first fire, by the target's class."""
    table, aimed = Ones(battle(blue, red, "prudent")).step(2), Counter()
    for event in table.told(Engages):
        aimed[table.cast.name(event.target)] += event.dice
    return aimed


def test_spare_firers_do_not_pile_onto_a_target_that_is_sure_to_die():
    aimed = dice_at_each([ATLANTIC | {"count": 4}], [unit("Picket", 2, 3, -2, count=2), TIGRESS])
    assert (aimed["Picket 1"], aimed["Picket 2"], aimed["Tigress"]) == (8, 8, 16)


def test_the_heavy_firer_leaves_a_frail_target_to_a_light_one():
    blue = [ATLANTIC, unit("Frigate", 3, 4)]
    aimed = dice_at_each(blue, [unit("Scout", 2, 1, -4), unit("Battleship", 4, 8, -1)])
    assert (aimed["Scout"], aimed["Battleship"]) == (3, 8)


@pytest.mark.parametrize("target", [TIGRESS, ATLANTIC, unit("Battleship", 4, 8, -1)])
@pytest.mark.parametrize("dice", [2, 4, 8])
def test_its_guess_at_a_volley_is_within_a_point(target, dice):
    scenario = plotroom.load(battle([unit("Firer", dice, 1)], [target]))
    (attack,) = plotroom.exact(scenario, firers=["Firer"]).attacks
    guess = likely_damage(scenario.set_up()[0].squadrons[1], dice)
    assert guess == pytest.approx(attack.effects[0].mean, abs=1)


@pytest.mark.parametrize("orders", [[], ["all: target Dreadnought"]])
def test_red_wins_by_firing_at_the_dreadnoughts_whether_ordered_to_or_not(orders):
    scenario = plotroom.load(LOPSIDED, set={"Red.orders": orders})
    assert score(plotroom.odds(scenario, runs=2000, seed=1, players={"all": "doctrine"})) < 0.1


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
