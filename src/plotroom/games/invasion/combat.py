"""The combat phase: who attacks whom, and who comes to their aid."""

from plotroom.games.invasion import doctrine
from plotroom.games.invasion.cover import give_up_one, reveal
from plotroom.games.invasion.estimates import ODDS_TO_ATTACK, concealed_cfp
from plotroom.games.invasion.events import (
    Attacks,
    Development,
    News,
    OnFacing,
    Query,
    WhomToAttack,
)
from plotroom.games.invasion.geography import concealed_on
from plotroom.games.invasion.kinds import Alert, Cover, Order
from plotroom.games.invasion.legality import is_assailable, may_assault, may_join
from plotroom.games.invasion.people import harm_people, meet_resistance
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.resolution import fighting_cfp, resolve
from plotroom.games.invasion.throws import agrees, report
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


def is_attacking(unit: Unit, facing: int) -> bool:
    return unit.order == Order.ATTACK and unit.facing == facing and not unit.has_attacked


def _attack(table: Table, battle: Battle, force: Force, facing: int) -> None:
    """All who were ordered to attack, and are near enough to its first target, go in together."""
    enemy = battle.enemy(force.side)
    _list_targets(enemy, facing)
    named = _pick_target(table, battle, force, facing, True, 0.0)
    attackers, spare = 0, 0.0
    for unit in force.units:
        is_near = named < 0 or may_assault(battle, unit, battle.unit(named))
        if is_attacking(unit, facing) and is_near:
            unit.has_attacked, unit.is_engaged = True, named != NOBODY
            attackers += 1
            spare += unit.cfp
    if named == NOBODY:
        table.tell(OnFacing(facing, force.side, Development.CALLED_OFF, 0))
        return
    first = NOBODY
    while named != NOBODY:
        if named == concealed_on(facing):
            if first != NOBODY:
                table.tell(OnFacing(facing, force.side, Development.ATTACK_WIDENS, 0))
            named = give_up_one(table, battle, enemy, facing, Cover.CONCEALED)
            _list_targets(enemy, facing)
        target = battle.unit(named)
        table.tell(Attacks(facing, force.side, named, attackers if first == NOBODY else 0))
        first = named if first == NOBODY else first
        target.is_engaged = True
        spare -= ODDS_TO_ATTACK * target.cfp
        if target.alert == Alert.INACTIVE and not enemy.fronts[facing].is_surprised:
            target.alert = Alert.ACTIVATING
        named = _pick_target(table, battle, force, facing, False, spare)
    for unit in enemy.units:
        is_able = may_join(battle, unit, battle.unit(first))
        if is_able and agrees(table, unit, Query.JOIN, doctrine.joins(battle, enemy, unit)):
            reveal(table, battle, unit)
            unit.is_engaged = True
            report(table, unit, News.JOINS, 0)
    resolve(table, battle, force, facing, 0)


def _list_targets(enemy: Force, facing: int) -> None:
    enemy.shortlist.clear()
    for index in range(len(enemy.units)):
        if is_assailable(enemy.units[index], facing):
            enemy.shortlist.append(index)


def _pick_target(
    table: Table, battle: Battle, force: Force, facing: int, is_first: bool, spare: float
) -> int:
    """Doctrine begins with the weakest, and takes on more while it has the CFP to `spare`."""
    enemy, is_asking = battle.enemy(force.side), table.asking(force.side)
    pick, least = NOBODY, 0.0
    if is_asking:
        table.offer(NOBODY)
    if enemy.fronts[facing].concealed:
        pick, least = concealed_on(facing), concealed_cfp(battle, enemy)
        if is_asking:
            table.offer(pick)
    for index in enemy.shortlist:
        target = enemy.units[index]
        if not target.is_engaged and _is_in_reach(battle, force, facing, target, is_first):
            if is_asking:
                table.offer(target.number)
            cfp = fighting_cfp(battle.rules.combat, target, 0, False)
            if pick < 0 or cfp < least:
                pick, least = target.number, cfp
    if is_first:
        is_keen = doctrine.presses_attack(battle, force, facing)
    else:
        is_keen = spare >= ODDS_TO_ATTACK * least
    question = WhomToAttack(facing, force.side, is_first)
    return table.choose(force.side, question, pick if is_keen else NOBODY)


def _is_in_reach(battle: Battle, force: Force, facing: int, target: Unit, is_first: bool) -> bool:
    if battle.rules.map.hexes_across == 1:
        return True
    for unit in force.units:
        is_in_it = is_attacking(unit, facing) if is_first else unit.is_engaged
        if is_in_it and may_assault(battle, unit, target):
            return True
    return False
