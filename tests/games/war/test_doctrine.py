"""The staff defends what matters, masses, and raids; and wars last as their precedents did."""

import pytest
from games.war.theatre import RICH, Campaign, row, squadrons, war

import plotroom
from plotroom.games.war.events.field import Fought, Raids
from plotroom.games.war.events.government import LaysDown, Orders
from plotroom.games.war.records import Mission, Sighting

BESIEGE = "hold, mix, Fleet 1, attack, D, none, 52"


def missions(table):
    return {order.mission for order in table.told(Orders) if order.fleet < 10}


def test_two_fleets_that_are_each_too_weak_join_to_relieve_a_rich_world():
    lines = row("Bl", "Bl", "Bl", "Bl", "Re", D=RICH)
    units = [squadrons(5, "A"), squadrons(5, "B", name="Second")]
    blue = {"unit": units, "doctrine": "defensive", "capital": "A"}
    wary = {"stand_odds": [0, 0, 0], "relief_odds": 150}
    scenario = war(lines, blue, [squadrons(5, "E")], admirals=wary)
    table = Campaign(scenario, doctrine=["Blue"], Red=BESIEGE).until(29)
    fought = table.told(Fought)[0]
    assert Mission.JOIN in missions(table)
    assert (fought.world, fought.attacking + fought.defending, fought.winner) == (3, 15, 0)
    assert table.until(35).holder("D") == 0


def test_a_fleet_risks_an_even_battle_to_relieve_a_rich_world():
    lines = row("Bl", "Bl", "Bl", "Bl", "Re", D=RICH)
    blue = {"unit": [squadrons(5, "A")], "doctrine": "defensive", "capital": "A"}
    scenario = war(lines, blue, [squadrons(5, "E")], admirals={"stand_odds": [0, 0, 0]})
    fought = Campaign(scenario, doctrine=["Blue"], Red=BESIEGE).until(29).told(Fought)[0]
    assert (fought.world, fought.attacking, fought.defending) == (3, 5, 5)


@pytest.mark.parametrize(("enemy", "fleets"), [(8, 1), (4, 2)])
def test_fleets_mass_before_any_news_if_the_enemys_navy_outmatches_each(enemy, fleets):
    lines = row("Bl", "Bl", *["Re"] * 8)
    units = [squadrons(4, "A"), squadrons(4, "B", name="Second")]
    scenario = war(lines, {"unit": units, "fleets": 2}, [squadrons(enemy, "J")])
    assert len(Campaign(scenario, doctrine=["Blue"]).until(6).fleets(0)) == fleets


@pytest.mark.parametrize(("enemy", "kept"), [(2, 3), (4, 4)])
def test_an_admiral_spares_no_garrison_while_an_equal_enemy_is_at_large(enemy, kept):
    scenario = war(row("Bl", "Re", "Re", B=RICH), [squadrons(4, "A")], [squadrons(0)])
    table = Campaign(scenario, Blue="hold, mix, Fleet 1, attack, B, none, 52").until(9)
    strength = table.fleets(0)[0].muster.strength * enemy // 4
    table.war.factions[0].sightings[0] = Sighting(9, table.place("C"), 1, 16, strength)
    assert table.until(table.war.rules.siege.length(10) + 3).holder("B") == 0
    assert table.fleets(0)[0].muster.squadrons == kept


def test_the_yards_leave_enough_to_pay_the_navy():
    table = Campaign(war(row("Bl", "Re", gap=9), [squadrons(5, "A")], [squadrons(0)])).until(156)
    blue = table.war.factions[0]
    assert table.told(LaysDown)
    assert blue.treasury >= 2 * 5 * 19 * 0.1 / 4


@pytest.mark.parametrize(
    ("doctrine", "mission"), [("offensive", Mission.ADVANCE), ("raiding", Mission.RAID)]
)
def test_each_doctrine_goes_about_its_business(doctrine, mission):
    blue = {"unit": [squadrons(3, "A")], "doctrine": doctrine}
    table = Campaign(war(row("Bl", "Re", "Re"), blue, [squadrons(0)]), doctrine=["Blue"]).until(20)
    assert mission in missions(table)
    assert bool(table.told(Raids)) == (doctrine == "raiding")


def test_advancing_fleets_join_on_news_of_an_enemy_that_outmatches_each():
    lines = row("Bl", "Bl", "Re", "Re", "Re", "Re", "Re", C=RICH)
    units = [squadrons(4, "A"), squadrons(4, "B", name="Second")]
    table = Campaign(war(lines, {"unit": units, "fleets": 2}, [squadrons(0)]), doctrine=["Blue"])
    assert len(table.until(4).fleets(0)) == 2
    table.war.factions[0].sightings[0] = Sighting(4, table.place("G"), 1, 16, 8 * 17)
    assert len(table.until(16).fleets(0)) == 1


def test_doctrine_has_a_real_order_for_a_fleet_so_that_search_can_weigh_one():
    units = [squadrons(4, "A"), squadrons(4, "B", name="Second")]
    scenario = war(row("Bl", "Bl", "Re"), units, [squadrons(0)])
    table = Campaign(scenario, doctrine=["Blue"], Blue="hold, mix, Fleet 1").until(1)
    assert table.told(Orders) == [Orders(0, Mission.JOIN, 1)]


def test_an_admiral_does_not_attack_a_garrison_that_he_cannot_beat():
    scenario = war(row("Bl", "Re"), [squadrons(2, "A")], [squadrons(6, "B", jump=0)])
    assert not Campaign(scenario, doctrine=["Blue"]).until(60).told(Fought)


@pytest.mark.parametrize("name", ["frontier", "rebellion", "barracks", "raiders"])
def test_fronts_move_and_wars_last_three_to_eighteen_years(name):
    odds = plotroom.odds(f"war/{name}", runs=60, seed=1)
    usual = sum(count for weeks, count in odds.length.counts.items() if 3 <= weeks / 52 <= 18)
    assert usual >= 48
    assert sum(place.chances["changes_hands"].share for place in odds.places) > 25
