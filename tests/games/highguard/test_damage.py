"""What each damage result does to a ship."""

import pytest
from games.highguard.tabletop import Tabletop, battle, fighters, ship

import plotroom
from plotroom.games.highguard.damage import roll_damage
from plotroom.games.highguard.events.combat import Absorbs, Fires, LostAboard
from plotroom.games.highguard.events.throws import (
    DamageRoll,
    DamageRow,
    EvenOdds,
    ToHit,
    ToPenetrate,
)
from plotroom.games.highguard.muster import rebuild_rosters
from plotroom.games.highguard.options import Effect
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.questions import (
    HowManyDefend,
    WhichFlicker,
    WhichPosture,
    WhichSystem,
    WhoFires,
)
from plotroom.games.highguard.records import Chart, Phase

SURFACE, RADIATION, INTERIOR, CRITICAL = Chart
WEAPON_1, WEAPON_3, FUEL_3, CREW_1 = (SURFACE, 14), (SURFACE, 8), (SURFACE, 7), (RADIATION, 3)


def damaged(target, *rows, others=(), die=1, choices=None, **rules):
    """Red's first unit, after these rows of these tables."""
    scenario = battle([ship(laser=1)], [target, *others], **rules)
    table = Tabletop(scenario, {EvenOdds: [die]}, choices)
    for chart, number in rows:
        roll_damage(table, table.battle.rules, table.units[1], chart, number - 2)
    rebuild_rosters(table, table.battle)
    return table, table.units[1]


def test_one_of_several_batteries_is_lost_and_the_last_loses_factors():
    target = ship(laser=7, batteries={"laser": 2})
    _, unit = damaged(target, WEAPON_3, WEAPON_3)
    assert (unit.weapons[System.LASER].batteries, unit.factors[System.LASER]) == (1, 4)
    _, unit = damaged(target, WEAPON_3, WEAPON_3, damage={"last_battery_loses_factors": False})
    assert not unit.is_armed


def test_the_firer_picks_among_the_weapons_hit_least():
    question = WhichSystem(1, Effect.WEAPON, 1)
    table, unit = damaged(ship(sand=3, laser=3, meson="J"), WEAPON_1, WEAPON_1)
    assert table.options(question) == [System.SAND, System.LASER]
    assert table.decisions[0].side == 0
    assert unit.factors[System.MESON] == 17


@pytest.mark.parametrize(("fib", "computer"), [(False, 1), (True, 4)])
def test_fiber_optics_are_proof_only_against_radiation(fib, computer):
    _, unit = damaged(ship(fib=fib), (RADIATION, 6), (INTERIOR, 11))
    assert unit.factors[System.COMPUTER] == computer


@pytest.mark.parametrize(("fuel", "left"), [(1000, 970), (100, 90), (8, 0)])
def test_a_fuel_hit_spills_a_percentage_or_ten_tons(fuel, left):
    _, unit = damaged(ship(laser=1, fuel=fuel), FUEL_3)
    assert (unit.fuel, unit.is_armed, unit.can_maneuver) == (left, left > 0, left > 0)


def test_agility_goes_with_the_power_plant_and_the_drive():
    assert damaged(ship(agility=3), (INTERIOR, 9))[1].agility == 1
    assert damaged(ship(agility=3), (SURFACE, 6))[1].agility == 2


@pytest.mark.parametrize(("sections", "hits"), [(False, 1), (True, 6)])
def test_crew_hits_silence_a_ship_but_leave_it_its_drives(sections, hits):
    crew = {"sections": sections}
    assert damaged(ship(laser=1), *[CREW_1] * (hits - 1), crew=crew)[1].is_armed
    _, unit = damaged(ship(laser=1), *[CREW_1] * hits, crew=crew)
    assert (unit.is_armed, unit.can_maneuver) == (False, True)


@pytest.mark.parametrize(
    ("number", "die", "holds"),
    [
        (2, 1, lambda unit: unit.is_destroyed),
        (3, 1, lambda unit: unit.effective[System.COMPUTER] == 2 and not unit.can_maneuver),
        (4, 1, lambda unit: unit.limits[System.COMPUTER] == 0 and unit.is_armed),
        (5, 1, lambda unit: unit.limits[System.MANEUVER] == 0 == unit.agility),
        (6, 1, lambda unit: unit.limits[System.MESON_SCREEN] == 0),
        (7, 1, lambda unit: unit.limits[System.JUMP] == 0),
        (8, 1, lambda unit: not unit.has_hangars),
        (9, 1, lambda unit: unit.is_disabled and not unit.effective[System.MESON_SCREEN]),
        (10, 1, lambda unit: not unit.is_armed),
        (11, 3, lambda unit: unit.effective[System.LASER] and not unit.effective[System.MESON]),
        (11, 4, lambda unit: unit.effective[System.MESON] and not unit.effective[System.LASER]),
        (12, 3, lambda unit: unit.has_troops and not unit.has_frozen_watch),
        (12, 4, lambda unit: unit.has_frozen_watch and not unit.has_troops),
    ],
)
def test_each_critical_hit(number, die, holds):
    target = ship(laser=2, meson="C", meson_screen=6, armor=4, agility=2, frozen_watch=True)
    _, unit = damaged(target, (CRITICAL, number), die=die)
    assert holds(unit)
    assert unit.factors[System.ARMOR] == 3


def test_a_spare_bridge_takes_over():
    assert damaged(ship(spare_bridge=True), (CRITICAL, 3))[1].can_maneuver


def test_craft_aboard_are_lost_with_the_hangars():
    table, _ = damaged(ship(), (CRITICAL, 8), others=[fighters(carried_by="Ship")])
    assert table.told(LostAboard) == [(2, 1)]


def test_fire_is_simultaneous():
    scenario = battle([ship(laser=5)], [ship(missile=5)])
    table = Tabletop(scenario, {ToHit: [12, 2], DamageRoll: [2, 2]})
    table.choices = [(HowManyDefend(0, System.LASER, 1, System.MISSILE, 1), 0)]
    table.through(Phase.COMBAT)
    assert table.units[0].is_destroyed
    assert [event.firer for event in table.told(Fires)] == [1, 0]


def test_a_referee_may_cancel_a_damage_result():
    class Merciful(Tabletop):
        def confirm(self, result):
            return 0 if isinstance(result.subject, DamageRow) else result.value

    table = Merciful(battle([ship(missile=5)], [ship()]), {ToHit: [12]}).strike(System.MISSILE)
    assert len(table.thrown(DamageRoll)) == 2
    assert not table.units[1].is_damaged


def test_each_result_says_what_happened_before_its_number():
    blue = ship(missile=5, batteries={"missile": 3})
    dice = {ToHit: [12, 12, 2], ToPenetrate: [12, 2], DamageRoll: [7, 12]}
    table = Tabletop(battle([blue], [ship("Foe", nuclear_damper=1, armor=6)]), dice)
    table.strike(System.MISSILE, batteries=3)
    assert [entry.text for entry in table.log if entry.kind == "result"] == [
        "Ship strikes Foe with 2 of 3 missile batteries. Hits: 2",
        "Foe stops some of the missile fire of Ship. Hits through: 1",
        "Foe is hit in the fuel tanks. Row: 13",
        "Foe is unharmed. Row: 22",
    ]


def test_a_table_that_could_loop_is_refused():
    with pytest.raises(plotroom.InputError, match="could go on for ever"):
        plotroom.load("highguard/even", set={"damage.critical.3": "critical"})


class TestBlackGlobe:
    def hit(self, flicker, **firer):
        red = ship(black_globe=4, jump=2, agility=4, laser=1)
        choices = [(WhichFlicker(1), flicker), (WhichPosture(1), 0), (WhoFires(0), -1)]
        dice = {ToHit: [12], ToPenetrate: [12], DamageRoll: [12] * 9}
        return Tabletop(battle([ship(**firer)], [red]), dice, choices).through(Phase.COMBAT)

    def test_flicker_is_armor_costs_agility_and_stores_energy(self):
        table = self.hit(3, meson=5)
        assert dict(table.thrown(ToHit)[0].terms)["agility"] == -2
        assert dict(table.thrown(DamageRoll)[0].terms)["black globe"] == 6
        assert table.told(Absorbs) == [(1, 30, 3600)]

    def test_fully_on_it_stops_everything_and_drains_nothing(self):
        table = self.hit(10, missile=9).through(Phase.TERMINAL)
        assert not table.thrown(DamageRoll)
        assert table.units[1].stored_energy == 900

    def test_it_drains_through_the_power_plant(self):
        assert self.hit(4, missile=9).through(Phase.TERMINAL).units[1].stored_energy == 360 - 240

    def test_overload_destroys_the_ship(self):
        red = ship(black_globe=1, jump=0, capacitors=10)
        choices = [(WhichFlicker(1), 10)]
        table = Tabletop(battle([ship(missile=4)], [red]), {ToHit: [12]}, choices)
        assert table.rounds().units[1].is_destroyed
