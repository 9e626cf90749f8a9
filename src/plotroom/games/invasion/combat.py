"""The combat phase: who attacks whom, and who comes to their aid."""

from plotroom.games.invasion.cover import reveal, reveal_one
from plotroom.games.invasion.doctrine import attacks
from plotroom.games.invasion.events.fighting import Attacks, Development, OnFacing
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.kinds import Alert, Cover, Order
from plotroom.games.invasion.legality import (
    is_assailable,
    is_attacking,
    may_assault,
    may_attack,
    may_join,
)
from plotroom.games.invasion.people import harm_people, meet_resistance
from plotroom.games.invasion.questions.aiming import WhomToAttack
from plotroom.games.invasion.questions.units import Query, agrees
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.resolution import resolve
from plotroom.games.invasion.targets import concealed_on
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def make_attacks(table: Table, battle: Battle, force: Force) -> None:
    for unit in force.units:
        while is_attacking(unit, unit.facing):
            _attack(table, battle, force, unit.facing)
        if unit.order == Order.SUBDUE:
            facing = battle.world.facings[unit.facing]
            points = unit.companies * battle.rules.people.harm_a_company
            harm_people(table, battle, unit, facing, float(points), False)
            meet_resistance(table, battle, unit)


def _attack(table: Table, battle: Battle, force: Force, facing: int) -> None:
    """All who were ordered to attack, and are near enough to its first target, go in together."""
    enemy = battle.enemy(force.side)
    _list_targets(enemy, facing)
    pick = attacks.first_target(battle, force, facing)
    named = _name_target(table, battle, WhomToAttack(facing, force.side, True), pick)
    attackers, attack, defense = 0, 0.0, 0.0
    for unit in force.units:
        is_near = named < 0 or may_assault(battle, unit, battle.unit(named))
        if is_attacking(unit, facing) and is_near:
            unit.has_attacked, unit.is_engaged = True, named != NOBODY
            attackers += 1
            attack += unit.cfp
    if named == NOBODY:
        table.tell(OnFacing(facing, force.side, Development.CALLED_OFF, 0))
        return
    first = NOBODY
    while named != NOBODY:
        if named == concealed_on(facing):
            if first != NOBODY:
                table.tell(OnFacing(facing, force.side, Development.ATTACK_WIDENS, 0))
            named = reveal_one(table, battle, enemy, facing, Cover.CONCEALED)
            _list_targets(enemy, facing)
        target = battle.unit(named)
        table.tell(Attacks(facing, force.side, named, attackers if first == NOBODY else 0))
        first = named if first == NOBODY else first
        target.is_engaged = True
        defense += target.cfp
        if target.alert == Alert.INACTIVE and not enemy.fronts[facing].is_surprised:
            target.alert = Alert.ACTIVATING
        pick = attacks.further_target(battle, force, facing, attack, defense)
        named = _name_target(table, battle, WhomToAttack(facing, force.side, False), pick)
    _join_defense(table, battle, enemy, battle.unit(first))
    resolve(table, battle, force, facing, 0)


def _join_defense(table: Table, battle: Battle, force: Force, target: Unit) -> None:
    for unit in force.units:
        is_able = may_join(battle, unit, target)
        if is_able and agrees(table, unit, Query.JOIN, attacks.joins(battle, force, unit)):
            reveal(table, battle, unit)
            unit.is_engaged = True
            report(table, unit, News.JOINS, 0)


def _list_targets(enemy: Force, facing: int) -> None:
    enemy.shortlist.clear()
    for index in range(len(enemy.units)):
        if is_assailable(enemy.units[index], facing):
            enemy.shortlist.append(index)


def _name_target(table: Table, battle: Battle, question: WhomToAttack, pick: int) -> int:
    force, enemy = battle.force(question.side), battle.enemy(question.side)
    if table.asking(force.side, question):
        table.offer(NOBODY)
        if enemy.fronts[question.facing].concealed:
            table.offer(concealed_on(question.facing))
        for index in enemy.shortlist:
            if may_attack(battle, force, enemy.units[index], question.is_first):
                table.offer(enemy.units[index].number)
    return table.choose(force.side, question, pick)
