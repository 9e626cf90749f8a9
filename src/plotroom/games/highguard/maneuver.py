"""The steps before combat: initiative, range, and each unit's declarations."""

from plotroom.games.highguard.doctrine import tactics
from plotroom.games.highguard.events.movement import Abandoned, Declares, Flickers, RangeSet
from plotroom.games.highguard.events.throws import InitiativeRoll
from plotroom.games.highguard.legality import is_boardable, may_adopt
from plotroom.games.highguard.muster import reassess, rebuild_rosters
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.questions import WhichFlicker, WhichPosture, WhichRange
from plotroom.games.highguard.records import (
    FULLY_ON,
    Battle,
    Fleet,
    Posture,
    Range,
    Station,
    Unit,
    enemy_of,
    fleet_of,
)
from plotroom.kernel.table import Table

POSTURES = tuple(Posture)


def contest_initiative(table: Table, battle: Battle) -> None:
    first = second = 0
    while first == second:
        first = roll_initiative(table, battle, battle.first)
        second = roll_initiative(table, battle, battle.second)
    battle.attacker = 0 if first > second else 1


def roll_initiative(table: Table, battle: Battle, fleet: Fleet) -> int:
    rules = battle.rules.initiative
    ships, agility = fighting_strength(battle, fleet)
    enemy_ships, enemy_agility = fighting_strength(battle, enemy_of(battle, fleet))
    modifier = table.modifier("faster fleet", rules.faster if agility > enemy_agility else 0)
    modifier += table.modifier("more ships", rules.more_ships if ships > enemy_ships else 0)
    modifier += table.modifier("Fleet Tactics", fleet.fleet_tactics)
    return table.roll(fleet.side, InitiativeRoll(fleet.side), rules.dice, modifier=modifier)


def fighting_strength(battle: Battle, fleet: Fleet) -> tuple[int, int]:
    """How many of its units can both fire and maneuver, and the lowest agility among them."""
    rules = battle.rules.initiative
    ships, agility = 0, -1
    for number in fleet.present if rules.counts_reserve else fleet.line:
        unit = battle.units[number]
        if unit.is_armed and unit.can_maneuver and (unit.design.size or rules.counts_small_craft):
            agility = min(agility, unit.agility) if ships else unit.agility
            ships += 1
    return ships, agility


def set_range(table: Table, battle: Battle) -> None:
    fleet, before = fleet_of(battle, battle.attacker), battle.range
    is_chosen = battle.clock.round > battle.rules.long_range_rounds
    if is_chosen:
        question = WhichRange(fleet.side)
        if table.asking(fleet.side, question):
            table.offer(Range.LONG)
            table.offer(Range.SHORT)
        pick = tactics.best_range(battle, fleet)
        battle.range = table.choose(fleet.side, question, pick)
    table.tell(RangeSet(fleet.side, battle.range, is_chosen))
    if before == Range.SHORT and battle.range == Range.LONG and battle.rules.boarding.allowed:
        abandon_the_disabled(table, battle, fleet)


def abandon_the_disabled(table: Table, battle: Battle, fleet: Fleet) -> None:
    for number in fleet.present:
        if is_boardable(battle.units[number]):
            battle.units[number].station = Station.ADRIFT
            table.tell(Abandoned(number))
    rebuild_rosters(table, battle)


def make_declarations(table: Table, battle: Battle) -> None:
    """The defender declares first."""
    for side in (1 - battle.attacker, battle.attacker):
        fleet = fleet_of(battle, side)
        tactics.size_up_the_enemy(battle, fleet)
        for number in fleet.present:
            unit = battle.units[number]
            if not unit.design.is_objective:
                declare_posture(table, battle, fleet, unit)
            if unit.effective[System.BLACK_GLOBE]:
                set_globe(table, battle, fleet, unit)


def declare_posture(table: Table, battle: Battle, fleet: Fleet, unit: Unit) -> None:
    if not (unit.can_maneuver or may_adopt(battle, fleet, unit, Posture.JUMP)):
        return
    question = WhichPosture(unit.number)
    if table.asking(fleet.side, question):
        for posture in POSTURES:
            if may_adopt(battle, fleet, unit, posture):
                table.offer(posture)
    pick = tactics.posture(battle, fleet, unit)
    unit.posture = table.choose(fleet.side, question, pick)
    if unit.posture != Posture.FIGHT:
        reassess(battle, fleet, unit)
        table.tell(Declares(unit.number, unit.posture, unit.agility))


def set_globe(table: Table, battle: Battle, fleet: Fleet, unit: Unit) -> None:
    question = WhichFlicker(unit.number)
    if table.asking(fleet.side, question):
        for tenths in range(unit.effective[System.BLACK_GLOBE] + 1):
            table.offer(tenths)
        table.offer(FULLY_ON)
    pick = tactics.flicker(battle, fleet, unit)
    unit.flicker = table.choose(fleet.side, question, pick)
    if unit.flicker:
        reassess(battle, fleet, unit)
        table.tell(Flickers(unit.number, unit.flicker))
