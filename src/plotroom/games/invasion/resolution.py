"""One combat between the units that are engaged: force points, odds, the roll, and the losses."""

import math

from plotroom.games.invasion.damage import call_roll, mark
from plotroom.games.invasion.events import (
    CombatHits,
    Development,
    Hazard,
    HowMany,
    LossesCapped,
    News,
    Odds,
    OnFacing,
    Quantity,
    Query,
    Roll,
    Throw,
)
from plotroom.games.invasion.kinds import ELITE, Alert, Kind
from plotroom.games.invasion.muster import command_bonus, commander, survey_force, take_stock
from plotroom.games.invasion.options import COLUMNS, Combat
from plotroom.games.invasion.records import DEFENDER, SLACK, Battle, Force, Unit
from plotroom.games.invasion.throws import agrees, passes, report
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def resolve(table: Table, battle: Battle, force: Force, facing: int, raid: int) -> None:
    """`force` attacks. `raid` multiplies raiders' CFP, and is 0 in an ordinary combat."""
    enemy = battle.enemy(force.side)
    attack, attack_fixed = _strength(table, battle, force, facing, raid, True)
    defense, defense_fixed = _strength(table, battle, enemy, facing, raid, False)
    if not raid and odds_row(battle.rules.combat, attack, defense) < 0:
        table.tell(OnFacing(facing, force.side, Development.HOPELESS, 0))
        _stand_down(table, battle, force, False)
        _stand_down(table, battle, enemy, False)
        return
    if not raid:
        lead = _maneuver(table, battle, force, facing)
        attack -= (attack - attack_fixed) * absent_percent(battle.rules.combat, -lead) / 100
        defense -= (defense - defense_fixed) * absent_percent(battle.rules.combat, lead) / 100
    is_shifted = not raid and force.fronts[facing].is_assisted
    edge = _leadership(battle, force, facing) - _leadership(battle, enemy, facing)
    ours, theirs = engaged_boxes(force), engaged_boxes(enemy)
    taken, dealt = throw_for_hits(
        table, battle.rules.combat, force.side, attack, defense, ours, theirs, is_shifted, edge
    )
    for unit in enemy.units:
        unit.was_attacked = unit.was_attacked or unit.is_engaged
    _share_hits(table, battle, enemy, dealt)
    _share_hits(table, battle, force, taken)
    ours, theirs = engaged_boxes(force), engaged_boxes(enemy)
    _stand_down(table, battle, force, theirs == 0)
    _stand_down(table, battle, enemy, ours == 0)


def _strength(
    table: Table, battle: Battle, force: Force, facing: int, raid: int, is_attacker: bool
) -> tuple[float, float]:
    """Its CFP, and the part of that which no maneuver can leave behind."""
    rules, shelling = battle.rules.combat, battle.enemy(force.side).fronts[facing]
    cfp, fixed, companies = 0.0, 0.0, 0
    for unit in force.units:
        if unit.is_engaged:
            own = fighting_cfp(rules, unit, raid, is_attacker)
            cfp += own
            fixed += 0.0 if unit.is_troops else own
            companies += unit.companies
    if companies and (shelling.is_observed or not is_attacker):
        percent = support_percent(rules, shelling.support, companies)
        cfp, fixed = cfp * (100 - percent) / 100, fixed * (100 - percent) / 100
        if percent:
            table.tell(OnFacing(facing, force.side, Development.FIRE_SUPPORT, percent))
    air = 0.0 if raid else _air_support(table, battle, force, facing) * rules.craft_cfp
    return cfp + air, fixed + air


def fighting_cfp(rules: Combat, unit: Unit, raid: int, is_attacker: bool) -> float:
    if not unit.is_ready or (unit.kind == Kind.SHIP and not unit.is_aloft):
        return 0.0
    if is_attacker:
        return unit.cfp * max(1, raid)
    is_surprised = not unit.is_responding if raid else unit.alert == Alert.INACTIVE
    return unit.cfp * rules.surprised_percent / 100 if is_surprised else unit.cfp


def support_percent(rules: Combat, launchers: int, companies: int) -> int:
    return min(rules.most_support_percent, launchers // companies * rules.support_percent)


def _air_support(table: Table, battle: Battle, force: Force, facing: int) -> int:
    """Each craft flies once a round. Doctrine shares them among the contested facings."""
    idle, fights = force.idle_shuttles + force.idle_fighters, 1
    if not idle:
        return 0
    for later in range(facing + 1, len(force.fronts)):
        fights += battle.is_contested(later)
    question = HowMany(facing, Quantity.AIR_SUPPORT)
    craft = table.measure(force.side, question, 0, idle, math.ceil(idle / fights))
    force.idle_shuttles -= max(0, craft - force.idle_fighters)
    force.idle_fighters = max(0, force.idle_fighters - craft)
    if craft:
        table.tell(OnFacing(facing, force.side, Development.AIR_SUPPORT, craft))
    return craft


def _leadership(battle: Battle, force: Force, facing: int) -> int:
    number = commander(battle, force, facing)
    is_absent = number == NOBODY or battle.unit(number).is_leader_spent
    return 0 if is_absent else battle.unit(number).leader


def _maneuver_bonuses(battle: Battle, force: Force, facing: int) -> tuple[int, int, int]:
    number = commander(battle, force, facing)
    leader = 0 if number == NOBODY else battle.unit(number).leader
    is_home = force.side == DEFENDER and battle.setting.is_homeworld
    home = battle.rules.combat.homeworld_bonus if is_home else 0
    return leader, command_bonus(battle, force, facing), home


def _maneuver(table: Table, battle: Battle, force: Force, facing: int) -> int:
    """The margin by which `force` wins a war of maneuver, if either leader calls for one."""
    enemy, is_called = battle.enemy(force.side), False
    edge = sum(_maneuver_bonuses(battle, force, facing))
    edge -= sum(_maneuver_bonuses(battle, enemy, facing))
    for side in (force, enemy):
        number = commander(battle, side, facing)
        if number != NOBODY and not is_called:
            is_called = agrees(table, battle.unit(number), Query.MANEUVER, edge > 0)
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


def odds_row(rules: Combat, attack: float, defense: float) -> int:
    """The ratio, rounded down to a row. -1 if it is below them all."""
    best = -1
    for index in range(len(rules.odds)):
        if attack * rules.odds[index].defense + SLACK >= defense * rules.odds[index].attack:
            best = index
    return best


def throw_for_hits(
    table: Table,
    rules: Combat,
    side: int,
    attack: float,
    defense: float,
    attack_boxes: int,
    defense_boxes: int,
    is_shifted: bool,
    edge: int,
) -> tuple[int, int]:
    """The hits on the attacker, and on the defender. `edge` is in leaders' grades."""
    index = max(0, odds_row(rules, attack, defense))
    row = rules.odds[min(index + is_shifted, len(rules.odds) - 1)]
    table.tell(Odds(side, attack, defense, row.attack, row.defense, is_shifted))
    added = table.modifier("leaders", edge * rules.leader_bonus)
    roll = table.roll(side, Roll(side, Throw.COMBAT), 1, 100, added)
    column = min(max(roll - 1, 0) * COLUMNS // 100, COLUMNS - 1)
    percent = _capped(table, rules, side, row.attacker[column], attack, defense)
    taken = _hits(table, side, percent, attack_boxes)
    percent = _capped(table, rules, 1 - side, row.defender[column], defense, attack)
    return taken, _hits(table, 1 - side, percent, defense_boxes)


def _capped(table: Table, rules: Combat, side: int, percent: int, own: float, enemy: float) -> int:
    """An enemy with no CFP does no harm. By option, none does more harm than it has CFP."""
    if own * percent <= 100 * enemy or (enemy > 0 and not rules.cap_losses):
        return percent
    capped = int(100 * enemy / own + SLACK)
    table.tell(LossesCapped(side, percent, capped))
    return capped


def _hits(table: Table, side: int, percent: int, boxes: int) -> int:
    """A fraction of a hit is the chance of a whole one."""
    hits, needs = percent * boxes // 100, 101 - percent * boxes % 100
    if needs <= 100:
        hits += table.roll(1 - side, Roll(side, Throw.ODD_HIT), 1, 100, 0, needs) >= needs
    return table.result(CombatHits(side, percent, boxes), hits, boxes)


def engaged_boxes(force: Force) -> int:
    boxes = 0
    for unit in force.units:
        boxes += unit.boxes if unit.is_engaged else 0
    return boxes


def _share_hits(table: Table, battle: Battle, force: Force, hits: int) -> None:
    """In proportion to their boxes, and then by the largest remainders."""
    boxes, left = max(1, engaged_boxes(force)), hits
    force.shortlist.clear()
    for index in range(len(force.units)):
        unit = force.units[index]
        if unit.is_engaged:
            force.shortlist.append(index)
            unit.hits, unit.remainder = hits * unit.boxes // boxes, hits * unit.boxes % boxes
            left -= unit.hits
    for _ in range(left):
        most = force.units[0]
        for index in force.shortlist:
            if force.units[index].remainder > most.remainder:
                most = force.units[index]
        most.hits, most.remainder = most.hits + 1, 0
    for unit in force.units:
        own, unit.hits, unit.remainder = unit.hits, 0, 0
        if own:
            mark(unit, own, False)
            call_roll(table, battle, unit)
    survey_force(battle, force)


def _stand_down(table: Table, battle: Battle, force: Force, has_won: bool) -> None:
    """Those that have wiped out their opponents may learn from it."""
    has_learned = False
    for unit in force.units:
        may_learn = has_won and unit.is_engaged and unit.is_ready and unit.grade < ELITE
        unit.is_engaged = False
        if may_learn and not unit.has_tried_for_grade:
            unit.has_tried_for_grade = True
            if passes(table, unit, Hazard.PROMOTION, 10, battle.rules.combat.promotion, 0):
                unit.grade += 1
                take_stock(battle.rules, unit)
                report(table, unit, News.REGRADED, unit.grade)
                has_learned = True
    if has_learned:
        survey_force(battle, force)
