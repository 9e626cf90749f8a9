"""What follows from each unit's sheet, and from where the units stand."""

import math

from plotroom.games.invasion.geography import facing_of, gap
from plotroom.games.invasion.kinds import ROLES, Cover, Kind, Munition, Order, Role, Status
from plotroom.games.invasion.options import MissileRules, Rules
from plotroom.games.invasion.records import FACINGS, SLACK, Battle, Force, Front, Unit
from plotroom.kernel.records import NOBODY


def take_stock(rules: Rules, unit: Unit) -> None:
    """Systems that its companies can no longer carry stop working, from the left."""
    design = unit.design
    load, capacity = 0, 0.0
    unit.boxes, unit.lift, unit.worth = 0, 0, 0.0
    for index in range(len(design.boxes)):
        if not unit.is_lost[index]:
            box = design.boxes[index]
            unit.boxes += 1
            unit.lift += box.lift
            unit.worth += box.cost
            load += box.hs
            capacity += box.capacity
    unit.lift += math.ceil(load * rules.troops.prefab_lift)
    unit.spare = capacity - load
    excess = -unit.spare if design.kind == Kind.REGIMENT else 0.0
    cfp = 0.0
    for role in range(ROLES):
        unit.working[role] = 0
    for index in range(len(design.boxes)):
        box = design.boxes[index]
        if unit.is_lost[index]:
            continue
        if box.hs and excess > SLACK:
            excess -= box.hs
        else:
            unit.working[box.role] += box.effect
            cfp += 0.0 if box.role == Role.COMPANY else box.cfp
    unit.cfp = (cfp + _companies_cfp(rules, unit)) * _effectiveness(rules, unit)
    unit.ammunition = min(unit.ammunition, magazine(rules, unit))


def _companies_cfp(rules: Rules, unit: Unit) -> float:
    cfp, counted = 0.0, 0
    for index in unit.design.ranked:
        if not unit.is_lost[index]:
            counted += 1
            percent = 100 if counted <= rules.combat.large_from else rules.combat.large_percent
            cfp += unit.design.boxes[index].cfp * percent / 100
    return cfp


def _effectiveness(rules: Rules, unit: Unit) -> float:
    combat, design = rules.combat, unit.design
    share = (100 + combat.grade_percent * unit.grade) / 100
    if 0 < len(design.ranked) <= combat.small_up_to and not design.is_commando:
        share *= combat.small_percent / 100
    return share if unit.is_supplied else share * combat.unsupplied_percent / 100


def magazine(rules: Rules, unit: Unit) -> int:
    tubes = unit.launchers + unit.working[Role.GUN]
    return unit.working[Role.MAGAZINE] + tubes * rules.missiles.ready_points


def weapon(rules: Rules, munition: Munition) -> MissileRules:
    missiles = rules.missiles
    if munition == Munition.BM:
        return missiles.bm
    if munition == Munition.SM:
        return missiles.sm
    if munition == Munition.CM:
        return missiles.cm
    if munition == Munition.SBM:
        return missiles.sbm
    if munition == Munition.SPRINT:
        return missiles.sprint
    return missiles.beam if munition == Munition.BEAM else missiles.primary


def reach(rules: Rules, unit: Unit, munition: Munition) -> int:
    missiles, plain = rules.missiles, weapon(rules, munition).range
    if munition.value > Munition.SBM.value or unit.kind not in (Kind.FORT, Kind.SILOS):
        return plain
    if unit.kind == Kind.FORT or not missiles.silo_next_range:
        return plain + missiles.fort_range
    if munition == Munition.BM:
        return missiles.sm.range
    if munition == Munition.SM:
        return missiles.cm.range
    return missiles.sbm.range if munition == Munition.CM else missiles.silo_longest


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


def survey(battle: Battle) -> None:
    for force in battle.forces:
        survey_force(battle, force)


def survey_force(battle: Battle, force: Force) -> None:
    """Sum it up on each facing. Call it after any public change, and after no other. Where each
    of many units makes a change, call whichever of the narrower surveys below covers it."""
    force.armed_ships = force.launchers = 0
    _clear_traffic(force)
    for front in force.fronts:
        _clear_front(front)
        front.reach = 0
    for unit in force.units:
        _count_traffic(battle, force, unit)
        if unit.is_present:
            _count(battle, force.fronts[unit.facing], unit)
            if unit.is_open and unit.is_ready:
                _count_weapons(battle, force, unit)


def survey_around(battle: Battle, unit: Unit, was_local: bool) -> None:
    """After one unit takes losses, or its cover changes."""
    force = battle.force(unit.side)
    if not was_local:
        survey_force(battle, force)
        return
    facing, front = unit.facing, force.fronts[unit.facing]
    _clear_front(front)
    for each in force.units:
        if each.facing == facing and each.is_present:
            _count(battle, front, each)


def survey_traffic(battle: Battle, force: Force) -> None:
    """After an order to move or to land."""
    _clear_traffic(force)
    for unit in force.units:
        _count_traffic(battle, force, unit)


def survey_sky(battle: Battle, force: Force, moved: Unit) -> None:
    """After a ship in flight changes station."""
    if moved.working[Role.JAMMER]:
        survey_force(battle, force)
        return
    for front in force.fronts:
        front.nearest_ship = NOBODY
    for unit in force.units:
        if unit.is_aloft and unit.is_present and unit.is_open:
            _count_ship(battle, force.fronts[unit.facing], unit)


def _clear_traffic(force: Force) -> None:
    force.embarked = 0.0
    for front in force.fronts:
        front.inbound = 0.0


def _count_traffic(battle: Battle, force: Force, unit: Unit) -> None:
    if unit.status == Status.ABOARD:
        if unit.order == Order.HOLD:
            force.embarked += unit.cfp
        else:
            force.fronts[facing_of(battle.rules.map, unit.goal)].inbound += unit.cfp
    elif unit.order == Order.MOVE and unit.is_ready and unit.is_open and unit.can_hold_ground:
        facing = facing_of(battle.rules.map, unit.goal)
        if facing != unit.facing:
            force.fronts[facing].inbound += unit.cfp


def _clear_front(front: Front) -> None:
    front.units = front.holders = front.regulars = front.concealed = 0
    front.companies = front.flak = 0
    front.strength = front.lurking = front.appeal = 0.0
    front.best_target = front.nearest_ship = NOBODY
    front.is_jamming = False


def _count(battle: Battle, front: Front, unit: Unit) -> None:
    if not unit.is_open:
        front.concealed += unit.cover == Cover.CONCEALED
        front.holders += unit.cover == Cover.CONCEALED
        front.lurking += unit.cfp if unit.is_ready else 0.0
        return
    if unit.is_aloft:
        _count_ship(battle, front, unit)
    else:
        _count_target(battle, front, unit)
    if not unit.is_ready:
        return
    front.is_jamming = front.is_jamming or unit.working[Role.JAMMER] > 0
    if unit.can_hold_ground and not unit.is_aloft:
        front.holders += 1
        front.regulars += unit.kind == Kind.REGIMENT and not unit.design.is_commando
        front.strength += unit.cfp
        front.flak += unit.flak


def _count_ship(battle: Battle, front: Front, ship: Unit) -> None:
    if front.nearest_ship == NOBODY or ship.range < battle.unit(front.nearest_ship).range:
        front.nearest_ship = ship.number


def _count_target(battle: Battle, front: Front, unit: Unit) -> None:
    front.units += 1
    front.companies += unit.companies
    appeal = _appeal(battle.rules, unit)
    if front.best_target == NOBODY or appeal > front.appeal:
        front.best_target, front.appeal = unit.number, appeal


def _appeal(rules: Rules, target: Unit) -> float:
    dispersal = rules.fire.dispersal if target.kind == Kind.REGIMENT else 0
    return target.menace * max(1, rules.fire.hit_close - dispersal)


def _count_weapons(battle: Battle, force: Force, unit: Unit) -> None:
    if unit.is_aloft:
        force.armed_ships += unit.is_armed
        force.launchers += unit.launchers
    elif unit.can_hold_ground:
        _count_reach(battle, force, unit)


def _count_reach(battle: Battle, force: Force, unit: Unit) -> None:
    front, missiles = force.fronts[unit.facing], battle.rules.missiles
    if unit.guns and unit.ammunition:
        front.reach = max(front.reach, missiles.sprint.range)
    if unit.working[Role.BEAM] + unit.working[Role.PRIMARY] and not battle.setting.has_atmosphere:
        front.reach = max(front.reach, missiles.beam.range, missiles.primary.range)
    if unit.is_armed:
        longest = reach(battle.rules, unit, unit.longest_missile)
        for facing in range(FACINGS):
            if force.nation.has_hawk or gap(facing, unit.facing) <= missiles.facings:
                force.fronts[facing].reach = max(force.fronts[facing].reach, longest)
