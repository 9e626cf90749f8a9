"""One combat between the units that are engaged: force points, odds, the roll, and the losses."""

from plotroom.games.invasion.checks import passes
from plotroom.games.invasion.damage import mark, report_condition
from plotroom.games.invasion.doctrine import attacks
from plotroom.games.invasion.events.fighting import Development, LossesCapped, Odds, OnFacing
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import CombatHits, Hazard, Roll, Throw
from plotroom.games.invasion.fronts import survey_force
from plotroom.games.invasion.kinds import ELITE, Quantity
from plotroom.games.invasion.leaders import absent_percent, combat_grade, war_of_maneuver
from plotroom.games.invasion.options import COLUMNS, Combat
from plotroom.games.invasion.questions.sides import how_many_on
from plotroom.games.invasion.records import SLACK, Battle, Force
from plotroom.games.invasion.sheets import fighting_cfp, update_totals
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
        lead = war_of_maneuver(table, battle, force, facing)
        attack -= (attack - attack_fixed) * absent_percent(battle.rules.combat, -lead) / 100
        defense -= (defense - defense_fixed) * absent_percent(battle.rules.combat, lead) / 100
    is_shifted = not raid and force.fronts[facing].is_assisted
    edge = combat_grade(battle, force, facing) - combat_grade(battle, enemy, facing)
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


def support_percent(rules: Combat, launchers: int, companies: int) -> int:
    return min(rules.most_support_percent, launchers // companies * rules.support_percent)


def _air_support(table: Table, battle: Battle, force: Force, facing: int) -> int:
    """Each craft flies once a round."""
    idle = force.idle_shuttles + force.idle_fighters
    if not idle:
        return 0
    wanted = attacks.air_support(battle, facing, idle)
    craft = how_many_on(table, force.side, facing, Quantity.AIR_SUPPORT, idle, wanted)
    force.idle_shuttles -= max(0, craft - force.idle_fighters)
    force.idle_fighters = max(0, force.idle_fighters - craft)
    if craft:
        table.tell(OnFacing(facing, force.side, Development.AIR_SUPPORT, craft))
    return craft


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
            report_condition(table, battle, unit)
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
                update_totals(battle.rules, unit)
                report(table, unit, News.REGRADED, unit.grade)
                has_learned = True
    if has_learned:
        survey_force(battle, force)
