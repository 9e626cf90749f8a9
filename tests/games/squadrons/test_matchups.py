"""The options for weapon types and tech levels."""

import pytest
from games.squadrons.tabletop import Ones, battle, unit

import plotroom
from plotroom.games.squadrons.events import Engages


@pytest.mark.parametrize(("is_on", "dice"), [(False, [8, 4]), (True, [2, 5])])
def test_types_change_the_dice_only_under_their_option(is_on, dice):
    spinal, fighters = unit("Lance", 8, 4, type="spinal"), unit("Gnat", 4, 4, type="fighter")
    table = Ones(battle([spinal], [fighters], weapon_types=is_on)).step(2)
    assert [event.dice for event in table.told(Engages)] == dice


@pytest.mark.parametrize(
    ("winner", "loser"),
    [("spinal", "missile"), ("missile", "escort"), ("escort", "fighter"), ("fighter", "spinal")],
)
def test_each_type_beats_the_next(winner, loser):
    sides = ([unit("A", 6, 4, type=kind)] for kind in (winner, loser))
    odds = plotroom.odds(battle(*sides, weapon_types=True), runs=200, seed=1, engine="plain")
    assert odds.outcomes["Blue"].share > 0.8


def test_prudent_firers_take_the_targets_that_suit_them():
    blue = [unit("Lance", 6, 4, type="spinal"), unit("Picket", 6, 4, type="escort")]
    red = [unit("Gnat", 6, 4, type="fighter"), unit("Archer", 6, 4, type="missile")]
    table = Ones(battle(blue, red, "prudent", weapon_types=True)).step(2)
    assert [(event.firer, event.target) for event in table.told(Engages)][:2] == [(0, 3), (1, 2)]


def test_only_the_lower_tech_level_defends_worse():
    old, new = unit("Old", 2, 4, tech_level=11), unit("New", 2, 4, tech_level=12)
    table = Ones(battle([old], [new], tech_modifier=-1)).step(2)
    assert [throw.terms for throw in table.throws[1::2]] == [[("lower tech level", -1)], []]
