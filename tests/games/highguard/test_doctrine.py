"""The computer uses the game's tools, and pursues the objective."""

import pytest
from games.highguard.tabletop import Tabletop, battle, fighters, ship

import plotroom
from plotroom.games.highguard.doctrine.defense import system_to_hit
from plotroom.games.highguard.events.combat import Fires
from plotroom.games.highguard.events.movement import Pursues, RangeSet
from plotroom.games.highguard.muster import reassess
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.questions import WhetherToPursue, WhichPosture, WhichRange
from plotroom.games.highguard.records import Phase, Posture, Range, Station

PRUDENT = {"doctrine": "prudent"}


def test_either_side_can_win_the_even_match():
    outcomes = plotroom.odds("highguard/even", runs=4000, seed=1).outcomes
    assert 0.38 < outcomes["Blue"].share < 0.58
    assert outcomes["draw"].share < 0.08


@pytest.mark.parametrize(("random", "doctrine"), [("Blue", "Red"), ("Red", "Blue")])
def test_doctrine_beats_random_play(random, doctrine):
    seats = {random: "random"}
    reports = [plotroom.run("highguard/even", seed=seed, players=seats) for seed in range(20)]
    assert sum(report.outcome == doctrine for report in reports) >= 17


def test_each_weapon_goes_where_it_can_do_harm():
    red = [ship("Rock", armor=20, missile=9), ship("Shell", laser=1)]
    table = Tabletop(battle([ship(laser=5, meson="J")], red)).through(Phase.COMBAT)
    fired = {event.weapon: event.target for event in table.told(Fires) if event.firer == 0}
    assert fired == {System.MESON: 1, System.LASER: 2}


def test_a_large_battery_is_spread_over_many_squadrons():
    blue = [ship(missile=9, agility=4, batteries={"missile": 30})]
    table = Tabletop(battle(blue, [fighters(count=200)])).through(Phase.COMBAT)
    assert len([event for event in table.told(Fires) if event.firer == 0]) >= 5


@pytest.mark.parametrize(("blue", "at"), [("energy", Range.SHORT), ("missile", Range.LONG)])
def test_the_range_suits_its_weapons(blue, at):
    red = "missile" if blue == "energy" else "energy"
    table = Tabletop(battle([ship(**{blue: 5})], [ship(**{red: 5})])).rounds(2)
    assert table.told(RangeSet)[-1].range == at


def test_a_missile_ship_uses_emergency_agility_and_a_gunship_does_not():
    table = Tabletop(battle([ship(missile=5)], [ship(particle=5)])).through(Phase.DECISIONS)
    assert [unit.posture for unit in table.units] == [Posture.EVADE, Posture.FIGHT]


def test_a_carrier_shelters_behind_its_squadrons():
    blue = [ship(laser=1, launch_tubes=1), fighters(count=40, carried_by="Ship")]
    table = Tabletop(battle(blue, [ship(laser=1)], sides=(PRUDENT, {}))).rounds()
    assert [unit.station for unit in table.units[:2]] == [Station.RESERVE, Station.LINE]


def test_a_beaten_carrier_takes_its_squadrons_aboard_and_jumps():
    blue = [ship(launch_tubes=1), fighters(count=20, carried_by="Ship", launched=True)]
    table = Tabletop(battle(blue, [ship(laser=1)], sides=(PRUDENT, {})))
    table.battle.first.wants_to_leave = True
    table.play_out()
    assert [unit.station for unit in table.units[:3]] == [Station.JUMPED] * 3


@pytest.mark.parametrize(("armor", "leaves"), [(0, True), (20, False)])
def test_an_outgunned_fleet_stays_if_it_cannot_be_hurt(armor, leaves):
    blue, red = [ship(laser=1, armor=armor)], [ship(count=20, laser=9)]
    table = Tabletop(battle(blue, red, sides=(PRUDENT, {})))
    table.battle.first.best_firepower *= 20
    assert table.step().battle.first.wants_to_leave == leaves


def test_a_ship_that_has_lost_most_of_its_guns_goes_back_for_repairs():
    table = Tabletop(battle([ship(count=3, laser=9)], [ship(laser=1)], sides=(PRUDENT, {})))
    for unit, factor in zip(table.units[:2], (5, 8), strict=True):
        unit.factors[System.LASER], unit.is_damaged, unit.has_changed = factor, True, True
        reassess(table.battle, table.battle.first, unit)
    assert table.step().battle.first.reserve == [0]


@pytest.mark.parametrize(("nuclear", "hit"), [(True, System.MISSILE), (False, System.PARTICLE)])
def test_a_hit_takes_nuclear_missiles_before_their_equal(nuclear, hit):
    table = Tabletop(battle([ship(particle=7, missile=7, nuclear=nuclear)], [ship()]))
    assert system_to_hit(table.units[0], (System.PARTICLE, System.MISSILE), 0, 1) == hit


def test_raiders_go_for_the_objective_and_then_leave():
    endings = plotroom.odds("highguard/dogfight", runs=2000, seed=1)
    assert 0.55 < endings.outcomes["Imperial"].share < 0.85
    events = (
        entry.name
        for seed in range(5)
        for entry in plotroom.run("highguard/dogfight", seed=seed).events
    )
    assert "runs" in events


def test_bombers_keep_a_salvo_for_the_objective():
    choices = [(WhichRange(0), Range.LONG)]
    table = Tabletop("highguard/dogfight", choices=choices).rounds(4)
    assert table.units[1].weapons[System.MISSILE].shots == 4


def test_eurisko_beats_a_conventional_fleet():
    assert plotroom.odds("highguard/eurisko", runs=100, seed=1).outcomes["Eurisko"].share > 0.9


@pytest.mark.parametrize(("repair_needs", "draws"), [(9, (3, 4, 5)), (13, (0, 1))])
def test_damage_control_keeps_the_eurisko_mirror_from_a_decision(repair_needs, draws):
    changes = {"rounds": 1000, "crew.repair_needs": repair_needs}
    mirror = plotroom.load("highguard/eurisko", set=changes).to_data()
    mirror["side"][1] = mirror["side"][0] | {"name": "Mirror"}
    assert plotroom.odds(mirror, runs=5, seed=1, workers=1).outcomes["draw"].count in draws


def test_a_carrier_that_outguns_its_craft_fights_in_the_line():
    blue = [ship(missile=9, launch_tubes=1), fighters(count=20, carried_by="Ship")]
    table = Tabletop(battle(blue, [ship(laser=1)], sides=(PRUDENT, {}))).rounds()
    assert table.units[0].station == Station.LINE


def test_a_carrier_joins_the_line_once_its_fighters_are_out():
    blue = [ship(missile=7, launch_tubes=1), fighters(count=30, carried_by="Ship")]
    table = Tabletop(battle(blue, [ship(laser=1)], sides=(PRUDENT, {})))
    assert [table.rounds().units[0].station for _ in range(2)] == [Station.RESERVE, Station.LINE]


def test_fire_begins_with_the_strongest_of_a_class():
    table = Tabletop(battle([ship(laser=1)], [ship(count=3, laser=5)]))
    table.units[1].factors[System.LASER], table.units[1].has_changed = 1, True
    [fired] = [event for event in table.through(Phase.COMBAT).told(Fires) if event.firer == 0]
    assert fired.target == 2


def test_raiders_do_not_chase_the_guards_away_from_their_objective():
    scenario = plotroom.load("highguard/dogfight", set={"Imperial.Grigot.count": 40})
    runs = [(WhichPosture(viper), Posture.RUN) for viper in (5, 6)]
    table = Tabletop(scenario, choices=runs).rounds()
    assert table.asked(WhetherToPursue)
    assert not table.told(Pursues)
