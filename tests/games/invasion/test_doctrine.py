"""Doctrine uses the game's tools, and for its objective."""

import pytest
from games.invasion.tabletop import Tabletop, scenario, ship, unit

import plotroom
from plotroom.games.invasion import events as e
from plotroom.games.invasion.kinds import Order, Task


class Doctrine(Tabletop):
    def answer(self, decision):
        return decision.doctrine


def used(source, key, battles):
    events = (x for seed in range(battles) for x in plotroom.run(source, seed=seed).events)
    return {x.facts[key] for x in events if x.name in ("ordered", "tasked") and key in x.facts}


def test_an_invasion_calls_on_every_arm():
    orders = "attack move spot search conceal hide bombard support land drop sled raid assist"
    assert used("invasion/even", "order", 6) >= set(orders.split())


def test_raiders_do_the_missions_that_are_asked_of_them_and_leave():
    missions = used("invasion/raid", "order", 3) & {o.key for o in Order if o >= Order.EMBARK}
    assert missions == {"raid", "intelligence", "sabotage", "embark"}


def test_a_siege_is_used_to_build_and_mend():
    assert used("invasion/siege", "task", 1) >= {"build_hidden", "reactivate", "repair", "convert"}


@pytest.mark.parametrize(("doctrine", "is_hasty"), [("prudent", False), ("ruthless", True)])
def test_only_the_ruthless_fire_fast_among_their_own_troops(doctrine, is_hasty):
    blue = [ship("BCR", "Rcx2Mg"), unit("Foot", "(PCF-6)x4", 1)]
    table = Doctrine(blue, [unit("Guard", "(PCF-6)x12", 1)], {"doctrine": doctrine}).round()
    assert any(salvo.is_hasty for salvo in table.told(e.Fires)) == is_hasty


def test_the_ruthless_empty_a_facing_that_they_cannot_take():
    forces = [unit("Foot", "(PCF-6)x8", 1)], [unit("Fort", "Ax400", 1)], {"doctrine": "ruthless"}
    assert Doctrine(*forces, planet={"people": 1}).round().battle.world.people == 0


def test_remnants_that_cannot_be_mended_are_merged():
    red = [unit("Remnant", "(PCF-6)x8", 1, count=2, lost=[1, 2, 3, 4, 5])]
    rules = {"people": {"income": 0}}
    table = Doctrine([], red, {}, {"funds": 9}, rounds_a_month=1, rules=rules).round()
    assert Task.REORGANIZE in [told.task for told in table.told(e.Tasked)]
    assert table["Remnant 1"].companies == 6


def test_it_closes_with_the_enemy_on_the_detailed_map():
    blue, red = [unit("Foot", "(PCF-6)x12", hex="0101")], [unit("Fort", "Ax4", hex="0606")]
    planet, rules = {"people": [9, 0, 0, 0, 0, 0]}, {"map": {"hexes_across": 6}}
    forces = scenario(blue, red, planet=planet, rules=rules)
    assert plotroom.run(forces, seed=1).outcome == "Blue"
