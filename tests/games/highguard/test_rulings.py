"""A referee's changes, and what a side takes away."""

import random

import pytest
from conformance.harness import Wanderer, arbitrary
from games.highguard.tabletop import Tabletop, battle, fighters, ship

import plotroom
from plotroom.games.highguard import GAME
from plotroom.games.highguard.arbitrary import craft
from plotroom.games.highguard.events.combat import Fires
from plotroom.games.highguard.events.movement import Launched
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.records import Station
from plotroom.kernel.schema import Mistake


def rule(table, number, **values):
    GAME.set_unit(table.battle, number, GAME.settable(**values))
    GAME.amend(table.battle, table.battle.rules)


def reinforce(table, side, *units):
    GAME.reinforce(table.battle, table.cast, side, GAME.reinforcements(unit=units))
    GAME.amend(table.battle, table.battle.rules)


def test_new_values_take_effect_at_once():
    table = Tabletop(battle([ship(laser=1)], [ship(laser=1)])).rounds()
    rule(table, 0, missile=7, batteries={"missile": 3}, laser=0, agility=2)
    assert table.rounds().told(Fires)[-1] == (0, System.MISSILE, 7, 3, 1)
    assert table.units[0].agility == 2


def test_a_battle_that_has_ended_goes_on_for_a_ship_brought_back_or_a_reinforcement():
    table = Tabletop(battle([ship(laser=1)], [ship(laser=1)]))
    rule(table, 1, destroyed=True)
    assert table.play_out().ending == ("Blue", "enemy_disabled")
    rule(table, 0, armor=3)
    assert table.ending == ("Blue", "enemy_disabled")
    rule(table, 1, destroyed=False)
    assert not table.rounds().battle.clock.is_over
    rule(table, 0, station="jumped")
    assert table.play_out().ending == ("Red", "enemy_withdrew")
    reinforce(table, 0, ship("Carrier", launch_tubes=1), fighters(carried_by="Carrier"))
    assert table.rounds().told(Launched) == [(3, 2, Station.LINE)]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"craft": 2}, "full strength"),
        ({"station": "aboard"}, "no carrier"),
        ({"agility": 5}, "maneuver drive"),
        ({"shots": {"missile": 1}}, "small craft"),
        ({"batteries": {"laser": 2}}, "Set its `laser` first"),
        ({"stored_energy": 10**6}, "capacitors hold"),
        ({"troops": True}, "never had any"),
        ({"hangars": True}, "not a carrier"),
    ],
)
def test_impossible_values_are_refused(values, cause):
    with pytest.raises(Mistake, match=cause):
        rule(Tabletop(battle([ship()], [ship()])), 0, **values)


@pytest.mark.parametrize("values", [{"station": "line"}, {"armor": 9}, {"crew_hits": 0}])
def test_a_destroyed_ship_must_be_brought_back_before_it_is_mended(values):
    table = Tabletop(battle([ship(count=2)], [ship()]))
    rule(table, 0, destroyed=True)
    with pytest.raises(Mistake, match="first set its `destroyed` to false"):
        rule(table, 0, **values)
    rule(table, 0, destroyed=False)
    rule(table, 0, **values)
    assert 0 in table.battle.first.line


def test_a_squadron_cannot_be_given_a_factor_that_its_craft_would_not_fire():
    with pytest.raises(Mistake, match="at most 6"):
        rule(Tabletop(battle([fighters()], [ship()])), 0, laser=9)


def test_craft_lost_with_their_carrier_come_back_in_the_reserve():
    table = Tabletop(battle([ship(), fighters(carried_by="Ship")], [ship()]))
    rule(table, 0, destroyed=True)
    rule(table, 1, destroyed=False)
    assert table.battle.first.reserve == [1]
    with pytest.raises(Mistake, match="no carrier here"):
        rule(table, 1, station="aboard")


def test_a_carrier_that_is_called_back_brings_its_craft_and_can_hold_the_field():
    table = Tabletop(battle([ship(), fighters(carried_by="Ship")], [ship(maneuver=0)]))
    table.units[0].has_run = True
    rule(table, 0, station="escaped")
    rule(table, 0, station="line")
    assert table.units[1].station == Station.ABOARD
    assert table.play_out().ending == ("Blue", "enemy_disabled")


def test_craft_cannot_be_regrouped_in_mid_battle():
    table = Tabletop(battle([fighters()], [ship()]))
    with pytest.raises(Mistake, match="squadrons shaped the units"):
        GAME.amend(table.battle, table.battle.rules.model_copy(update={"squadrons": False}))


def test_play_goes_on_soundly_after_any_rulings():
    for seed in range(40):
        rng, table = random.Random(seed), Wanderer(arbitrary("highguard", seed), seed)
        changes = [
            *({"station": station} for station in Station),
            *({"destroyed": True}, {"destroyed": False}, {"craft": 1}, {"hangars": False}),
            *({"capacity": 0}, {"capacity": 30}, {"tons": 1}, {"pilot": 9}, {"nuclear": True}),
            *({"meson": "T"}, {"sand": 9, "batteries": {"sand": 12}}, {"black_globe": 0}),
            *({"batteries": {"laser": 2}}, {"shots": {"missile": 7}}, {"power_plant": 0}),
        ]
        for _ in range(40):
            try:
                rule(table, rng.randrange(len(table.battle.units)), **rng.choice(changes))
            except Mistake:
                reinforce(table, rng.randrange(2), craft(rng, "Relief") | {"count": 1})
            if not table.battle.clock.is_over:
                table.step()
        assert table.play_out().view().forces


def test_survivors_keep_their_damage_and_their_carriers():
    blue = [ship(count=2, laser=4, launch_tubes=1), fighters(count=20, carried_by="Ship")]
    table = Tabletop(battle(blue, [ship(laser=1)], rounds=1))
    rule(table, 0, laser=2, crew_hits=1, fuel=70)
    rule(table, 2, craft=3)
    left = GAME.survivors(table.play_out().battle, table.cast, 0)
    state, _ = plotroom.load(battle(left, [ship()])).set_up()
    first, second, *squadrons, _ = state.units
    assert (first.factors[System.LASER], first.fuel, first.is_armed) == (2, 70, False)
    assert second.factors == table.units[1].factors
    assert [(unit.craft, unit.carrier, unit.firepower) for unit in squadrons] == [
        (3, 0, 16),
        (10, 1, 36),
    ]


def test_survivors_keep_their_names_and_their_own_damage():
    blue = [ship(count=3, armor=5), fighters(count=40), fighters("Boat", count=2, squadron=False)]
    table = Tabletop(battle(blue, [ship("Enemy")]))
    rule(table, 0, destroyed=True)
    rule(table, 1, armor=2)
    rule(table, 3, craft=7)
    rule(table, 5, craft=7)
    left = GAME.survivors(table.battle, table.cast, 0)
    state, cast = plotroom.load(battle(left, [ship("Enemy")])).set_up()
    now = {cast.name(u.number): (u.factors[System.ARMOR], u.craft) for u in state.units[:-1]}
    assert now == {
        "Ship 2": (2, 1),
        "Ship 3": (5, 1),
        "Boat 1": (0, 1),
        "Boat 2": (0, 1),
        "Fighter 1": (0, 7),
        "Fighter 2": (0, 10),
        "Fighter 3": (0, 7),
        "Fighter 4": (0, 10),
    }
