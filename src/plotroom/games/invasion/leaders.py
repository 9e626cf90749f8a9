"""Ground leaders, their command centers, and the war of maneuver."""

from plotroom.games.invasion.doctrine import attacks
from plotroom.games.invasion.events.fighting import Development, OnFacing
from plotroom.games.invasion.events.throws import Roll, Throw
from plotroom.games.invasion.kinds import DEFENDER, Role
from plotroom.games.invasion.options import Combat, Rules
from plotroom.games.invasion.questions.units import Query, agrees
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def commander(battle: Battle, force: Force, facing: int) -> int:
    """The unit of its best leader in the open on a facing, or on any if that is `NOBODY`."""
    best = NOBODY
    for unit in force.units:
        is_there = _is_leading(battle.rules, unit) and facing in (NOBODY, unit.facing)
        if is_there and (best == NOBODY or unit.leader > battle.unit(best).leader):
            best = unit.number
    return best


def command_bonus(battle: Battle, force: Force, facing: int) -> int:
    """For a leader stacked with a CIC on a facing. For the initiative `facing` is `NOBODY`, and
    any will do on which the enemy has troops."""
    rules, enemy = battle.rules, battle.enemy(force.side)
    for unit in force.units:
        if _is_leading(rules, unit) and unit.working[Role.COMMAND]:
            is_felt = rules.combat.command_from_afar or enemy.fronts[unit.facing].holders > 0
            if unit.facing == facing or (facing == NOBODY and is_felt):
                return rules.systems.cic.effect
    return 0


def may_carry_leader(rules: Rules, unit: Unit) -> bool:
    return unit.can_hold_ground or rules.combat.leaders_anywhere


def _is_leading(rules: Rules, unit: Unit) -> bool:
    return unit.has_leader and unit.is_ready and unit.is_open and may_carry_leader(rules, unit)


def combat_grade(battle: Battle, force: Force, facing: int) -> int:
    """Of its commander there, unless he has used it on the initiative."""
    number = commander(battle, force, facing)
    is_absent = number == NOBODY or battle.unit(number).is_leader_spent
    return 0 if is_absent else battle.unit(number).leader


def _maneuver_bonuses(battle: Battle, force: Force, facing: int) -> tuple[int, int, int]:
    number = commander(battle, force, facing)
    leader = 0 if number == NOBODY else battle.unit(number).leader
    is_home = force.side == DEFENDER and battle.setting.is_homeworld
    home = battle.rules.combat.homeworld_bonus if is_home else 0
    return leader, command_bonus(battle, force, facing), home


def war_of_maneuver(table: Table, battle: Battle, force: Force, facing: int) -> int:
    """The margin by which `force` wins a war of maneuver, if either leader calls for one."""
    enemy, is_called = battle.enemy(force.side), False
    edge = sum(_maneuver_bonuses(battle, force, facing))
    edge -= sum(_maneuver_bonuses(battle, enemy, facing))
    for side in (force, enemy):
        number = commander(battle, side, facing)
        if number != NOBODY and not is_called:
            is_called = agrees(table, battle.unit(number), Query.MANEUVER, attacks.maneuvers(edge))
        edge = -edge
    if not is_called:
        return 0
    lead = _maneuver_roll(table, battle, force, facing)
    lead -= _maneuver_roll(table, battle, enemy, facing)
    if lead:
        loser = enemy if lead > 0 else force
        percent = absent_percent(battle.rules.combat, abs(lead))
        table.tell(OnFacing(facing, loser.side, Development.OUTMANEUVERED, percent))
    return lead


def _maneuver_roll(table: Table, battle: Battle, force: Force, facing: int) -> int:
    leader, command, home = _maneuver_bonuses(battle, force, facing)
    added = table.modifier("leader", leader) + table.modifier("command center", command)
    added += table.modifier("homeworld", home)
    return table.roll(force.side, Roll(force.side, Throw.MANEUVER), 1, 10, added)


def absent_percent(rules: Combat, lost_by: int) -> int:
    return min(100, max(0, lost_by) * rules.maneuver_percent)
