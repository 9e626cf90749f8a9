"""The steps of a round, and how a battle ends."""

import pytest
from games.highguard.tabletop import Tabletop, battle, fighters, ship

from plotroom.games.highguard.events.combat import BreaksThrough, Defends, Fires
from plotroom.games.highguard.events.movement import (
    Abandoned,
    Landed,
    Launched,
    Pursues,
    RangeSet,
    Runs,
)
from plotroom.games.highguard.events.recovery import Repaired
from plotroom.games.highguard.events.throws import (
    BoardingRoll,
    DamageControl,
    InitiativeRoll,
    RecoveryDice,
    ToHit,
)
from plotroom.games.highguard.legality import salvo_option
from plotroom.games.highguard.muster import rebuild_rosters
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.questions import (
    WhetherToPursue,
    WhichFlicker,
    WhichPosture,
    WhichRange,
    WhichStation,
    WhoFires,
)
from plotroom.games.highguard.records import Phase, Posture, Range, Station

ARMED = ship(laser=1)


def reserve(*units):
    return [(WhichStation(number), Station.RESERVE) for number in units]


def adopt(posture, *units):
    return [(WhichPosture(number), posture) for number in units]


@pytest.mark.parametrize(
    ("carrier", "squadrons", "launched"),
    [
        ({"launch_tubes": 1}, True, [4, 6, 6]),
        ({"launch_tubes": 1}, False, [40, 60, 60]),
        ({}, False, [1, 2, 3]),
        ({"configuration": 7}, True, [6, 6, 6]),
    ],
)
def test_launch_rates(carrier, squadrons, launched):
    blue = [ship(**carrier), fighters(count=60, carried_by="Ship")]
    table = Tabletop(battle(blue, [ARMED | {"armor": 20}], squadrons=squadrons))
    assert [len(table.rounds().told(Launched)) for _ in launched] == launched


def test_a_slow_deck_takes_ten_rounds_over_a_squadron():
    table = Tabletop(battle([ARMED, fighters(carried_by="Ship")], [ARMED])).rounds(9)
    assert not table.told(Launched)
    assert table.rounds().told(Launched)


def test_bombers_run_out_of_missiles_land_rearm_and_return():
    bombers = fighters(mounts={"missile": 3}, shots={"missile": 4}, carried_by="Ship")
    table = Tabletop(battle([ship(launch_tubes=1, laser=1), bombers], [ARMED])).rounds(4)
    assert [event.factor for event in table.told(Fires) if event.firer == 1] == [7, 4, 7]
    assert table.told(Landed) == [(1, 0)]


def test_initiative_modifiers_and_ties():
    blue, red = [ship(laser=1, agility=2), ship("Tanker")], [ship(laser=1, agility=1, count=2)]
    table = Tabletop(
        battle(blue, red, sides=({"fleet_tactics": 2}, {})), {InitiativeRoll: [5, 7, 2, 12]}
    ).through(Phase.INITIATIVE)
    terms = [throw.terms for throw in table.thrown(InitiativeRoll)]
    assert terms == [[("faster fleet", 1), ("Fleet Tactics", 2)], [("more ships", 1)]] * 2
    assert table.told(RangeSet) == [(1, Range.LONG, False)]


def test_skills_raise_computer_and_agility():
    table = Tabletop(battle([ship(ship_tactics=3, pilot=5), ship(pilot=2)], [ARMED]))
    assert [(u.effective[System.COMPUTER], u.agility) for u in table.units[:2]] == [(6, 2), (5, 0)]


def test_emergency_agility_leaves_only_missiles_and_sand():
    blue = ship(laser=3, missile=3, sand=3, repulsor=3, power_plant=3)
    table = Tabletop(battle([blue], [ARMED]), choices=adopt(Posture.EVADE, 0)).through(Phase.COMBAT)
    assert table.units[0].agility == 3
    assert table.options(WhoFires(1)) == [-1, salvo_option(0, System.MISSILE)]
    assert (table.units[0].effective[System.SAND], table.units[0].effective[System.REPULSOR]) == (
        3,
        0,
    )


def test_targets_alternate_from_the_largest_and_the_attackers_is_first():
    fleet = [ship("Small", size=5, laser=1), ship("Large", laser=1)]
    hold_fire = [(WhoFires(number), -1) for number in range(4)]
    table = Tabletop(battle(fleet, fleet), {InitiativeRoll: [2, 12]}, hold_fire)
    asked = [d.subject for d in table.through(Phase.COMBAT).decisions]
    assert [subject.target for subject in asked if type(subject) is WhoFires] == [3, 1, 2, 0]


@pytest.mark.parametrize(("values", "fired"), [({}, 14), ({"bearing": {"laser": 9}}, 9)])
def test_only_the_batteries_that_bear_fire(values, fired):
    blue = ship(size="R", laser=1, batteries={"laser": 20}, **values)
    table = Tabletop(battle([blue], [ARMED])).through(Phase.COMBAT)
    assert sum(event.batteries for event in table.told(Fires) if event.firer == 0) == fired


def test_the_reserve_is_safe_until_the_line_is_broken():
    scenario = battle(
        [ship(missile=5)], [ship("Screen", particle=9), ship("Tanker", laser=1, sand=9)]
    )
    table = Tabletop(scenario, choices=reserve(2)).rounds()
    assert not table.told(BreaksThrough)
    table = Tabletop(scenario, {ToHit: [2, 12, 12]}, reserve(2)).rounds()
    assert table.told(BreaksThrough) == [(0,)]
    assert [(event.firer, event.target) for event in table.told(Fires)] == [
        (1, 0),
        (0, 1),
        (0, 2),
    ]
    assert [event.target for event in table.told(Defends)] == [2]


class TestBreakingOff:
    def test_only_at_long_range(self):
        table = Tabletop(battle([ARMED], [ARMED]), choices=[(WhichRange(0), Range.SHORT)])
        assert Posture.RUN in table.rounds().options(WhichPosture(0))
        assert Posture.RUN not in table.rounds().options(WhichPosture(0))

    @pytest.mark.parametrize(
        ("agility", "held_back", "is_caught"), [(3, [], True), (4, [], False), (2, [0], False)]
    )
    def test_a_pursuer_needs_equal_agility(self, agility, held_back, is_caught):
        choices = [*adopt(Posture.RUN, 0), *reserve(*held_back), *adopt(Posture.FIGHT, 2)]
        choices.append((WhetherToPursue(2, 3), True))
        scenario = battle([ship(laser=1, agility=agility), ARMED], [ship(laser=1, agility=3)])
        table = Tabletop(scenario, choices=choices).through(Phase.PURSUIT)
        assert table.told(Runs)[0].is_caught == is_caught

    def test_only_pursuers_fight_the_chase_and_the_field_is_already_lost(self):
        red = [ship("Fast", laser=1, agility=3), ship("Slow", meson="T")]
        choices = [*adopt(Posture.RUN, 0), (WhetherToPursue(1, 3), True)]
        table = Tabletop(
            battle([ship(laser=1, agility=2)], red, rounds=3), choices=choices
        ).rounds()
        assert [unit.station.key for unit in table.units] == ["line", "line", "left_behind"]
        assert table.play_out().ending == ("Red", "enemy_withdrew")

    @pytest.mark.parametrize(("power_plant", "rounds"), [(4, 1), (3, 2), (2, 2)])
    def test_a_jump_takes_twice_its_number_in_power(self, power_plant, rounds):
        blue = ship(jump=2, power_plant=power_plant, laser=1)
        scenario = battle([blue], [ARMED], sides=({"haven": 2}, {}))
        table = Tabletop(scenario, choices=adopt(Posture.JUMP, 0)).play_out()
        assert (table.units[0].station, table.battle.clock.round) == (Station.JUMPED, rounds)
        assert not [event for event in table.told(Fires) if event.firer == 0]

    @pytest.mark.parametrize(
        "lack", [{"power_plant": 1}, {"fuel": 1999}, {"jump": 1}, {"computer": 0}]
    )
    def test_what_prevents_a_jump(self, lack):
        scenario = battle([ship(jump=2, laser=1) | lack], [ARMED], sides=({"haven": 2}, {}))
        assert Posture.JUMP not in Tabletop(scenario).rounds().options(WhichPosture(0))


def test_damage_control_works_in_reserve_on_all_but_criticals():
    scenario = battle([ship(laser=4, batteries={"laser": 2}), ARMED], [ARMED])
    table = Tabletop(scenario, {DamageControl: [9, 8, 9, 9]})
    unit = table.units[0]
    unit.is_damaged, unit.weapons[System.LASER].batteries = True, 1
    unit.factors[System.MANEUVER], unit.factors[System.JUMP], unit.limits[System.JUMP] = 2, 0, 0
    assert not table.rounds().thrown(DamageControl)
    table.choices = reserve(0)
    assert [event[1:] for event in table.rounds(2).told(Repaired)] == [
        (System.LASER, 4, 2),
        (System.MANEUVER, 3, 0),
    ]


def test_the_frozen_watch_wakes_after_two_rounds_in_reserve():
    table = Tabletop(battle([ship(laser=1, crew=100, low=50, crew_hits=1), ARMED], [ARMED]))
    assert [table.rounds().units[0].is_armed for _ in range(2)] == [False, True]
    assert not table.units[0].has_frozen_watch


@pytest.mark.parametrize(("die", "station"), [(3, Station.CAPTURED), (4, Station.ADRIFT)])
def test_a_hulk_is_abandoned_when_its_side_opens_the_range_and_can_be_boarded(die, station):
    blue = [ship("Hulk", fuel=0, crew=100), ARMED]
    red = [ship("Transport", marines=12, troops=10), ARMED]
    table = Tabletop(battle(blue, red), {BoardingRoll: [3, die]}, [(WhichRange(0), Range.SHORT)])
    assert not table.rounds(2).told(Abandoned)
    table.choices = [(WhichRange(0), Range.LONG)]
    assert table.rounds().units[0].station == station
    assert [throw.modifier for throw in table.thrown(BoardingRoll)] == [3, 2]


class TestAfterTheBattle:
    def survivors(self, blue, choices=(), side=None):
        scenario = battle(blue, [ARMED], rounds=1, sides=(side or {}, {}))
        return Tabletop(scenario, choices=list(choices)).play_out().units[1].survivors

    CARRIED = (ship(laser=1, launch_tubes=1), fighters(carried_by="Ship", agility=1))

    def test_squadrons_land_on_a_carrier_that_is_still_there(self):
        assert self.survivors(self.CARRIED) == 10

    def test_a_squadron_whose_carrier_has_jumped_is_stranded(self):
        assert self.survivors(self.CARRIED, adopt(Posture.JUMP, 0)) == 0

    @pytest.mark.parametrize(("base", "left"), [(False, 0), (True, 10)])
    def test_a_squadron_that_broke_off_needs_somewhere_else(self, base, left):
        assert self.survivors(self.CARRIED, adopt(Posture.RUN, 1), {"base": base}) == left

    def test_the_victor_lands_on_a_carrier_that_it_left_adrift(self):
        table = Tabletop(battle(list(self.CARRIED), [ship(maneuver=0)])).through(Phase.FORMATION)
        table.units[0].station = Station.ADRIFT
        rebuild_rosters(table, table.battle)
        assert table.play_out().units[1].survivors == 10

    def test_pilot_skill_and_the_field_help_recovery(self):
        scenario = battle([fighters(pilot=2)], [ship(maneuver=0)])
        table = Tabletop(scenario, {RecoveryDice: [[2, 3, 6]]})
        table.units[0].craft, table.units[0].recoverable = 6, 3
        assert table.play_out().units[0].survivors == 8


def test_an_objective_cannot_be_attacked_early_or_from_afar():
    post = {"name": "Post", "size": 1, "objective": {"from_round": 3, "stealthed": True}}
    table = Tabletop(battle([ship(missile=9)], [post]), {ToHit: [12]})
    table.choices = [(WhichRange(0), Range.SHORT)]
    table.rounds(2).choices = [(WhichRange(0), Range.LONG)]
    assert not table.rounds().told(Fires)
    table.choices = []
    assert table.play_out().ending == ("Blue", "objective_destroyed")


@pytest.mark.parametrize(
    ("blue", "red", "side", "ending"),
    [
        (ARMED, ARMED, {}, ("draw", "round_limit")),
        (ship(laser=1, armor=14), ship(laser=1, armor=14), {}, ("draw", "stalemate")),
        (ARMED, ship(), {}, ("Blue", "enemy_disabled")),
        (ARMED, ship(), {"wins_on_time": True}, ("Red", "held_out")),
        (ship(), ship(), {}, ("draw", "nobody_left")),
    ],
)
def test_endings(blue, red, side, ending):
    assert Tabletop(battle([blue], [red], sides=({}, side))).play_out().ending == ending


@pytest.mark.parametrize(("tenths", "moves"), [(1, True), (10, False)])
def test_a_ship_inside_a_solid_globe_neither_runs_nor_pursues(tenths, moves):
    scenario = battle([ship(laser=1, black_globe=1)], [ARMED])
    globe = (WhichFlicker(0), tenths)
    running = Tabletop(scenario, choices=[globe, *adopt(Posture.RUN, 0)]).through(Phase.PURSUIT)
    assert bool(running.told(Runs)) == moves
    choices = [globe, *adopt(Posture.RUN, 1), (WhetherToPursue(0, 0), True)]
    assert bool(Tabletop(scenario, choices=choices).through(Phase.PURSUIT).told(Pursues)) == moves
