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
        is_leading = unit.has_leader and unit.is_ready and unit.is_open
        is_there = facing in (NOBODY, unit.facing)
        if is_leading and is_there and (best == NOBODY or unit.leader > battle.unit(best).leader):
            best = unit.number
    return best


def survey(battle: Battle) -> None:
    for force in battle.forces:
        survey_force(battle, force)


def survey_force(battle: Battle, force: Force) -> None:
    """Sum it up on each facing. Call it after any public change, and after no other."""
    force.armed_ships, force.launchers, force.embarked = 0, 0, 0.0
    for front in force.fronts:
        front.units = front.holders = front.regulars = front.concealed = 0
        front.companies = front.flak = front.reach = 0
        front.strength = front.inbound = front.lurking = 0.0
        front.best_target = front.nearest_ship = NOBODY
        front.is_jamming = False
    for unit in force.units:
        if unit.is_present:
            _count(battle, force, unit)
        elif unit.status == Status.ABOARD:
            if unit.order == Order.HOLD:
                force.embarked += unit.cfp
            else:
                force.fronts[facing_of(battle.rules.map, unit.goal)].inbound += unit.cfp


def _count(battle: Battle, force: Force, unit: Unit) -> None:
    rules, front = battle.rules, force.fronts[unit.facing]
    if not unit.is_open:
        front.concealed += unit.cover == Cover.CONCEALED
        front.holders += unit.cover == Cover.CONCEALED
        front.lurking += unit.cfp if unit.is_ready else 0.0
        return
    _count_target(battle, front, unit)
    if not unit.is_ready:
        return
    front.is_jamming = front.is_jamming or unit.working[Role.JAMMER] > 0
    if unit.is_aloft:
        force.armed_ships += unit.is_armed
        force.launchers += unit.launchers
    elif unit.can_hold_ground:
        front.holders += 1
        front.regulars += unit.kind == Kind.REGIMENT and not unit.design.is_commando
        front.strength += unit.cfp
        front.flak += unit.flak
        if unit.order == Order.MOVE and facing_of(rules.map, unit.goal) != unit.facing:
            force.fronts[facing_of(rules.map, unit.goal)].inbound += unit.cfp
        _count_weapons(battle, force, unit)


def _count_target(battle: Battle, front: Front, unit: Unit) -> None:
    if unit.is_aloft:
        if front.nearest_ship == NOBODY or unit.range < battle.unit(front.nearest_ship).range:
            front.nearest_ship = unit.number
        return
    front.units += 1
    front.companies += unit.companies
    best = front.best_target
    if best == NOBODY or _appeal(battle.rules, unit) > _appeal(battle.rules, battle.unit(best)):
        front.best_target = unit.number


def _appeal(rules: Rules, target: Unit) -> float:
    dispersal = rules.fire.dispersal if target.kind == Kind.REGIMENT else 0
    return target.menace * max(1, rules.fire.hit_close - dispersal)


def _count_weapons(battle: Battle, force: Force, unit: Unit) -> None:
    front, missiles = force.fronts[unit.facing], battle.rules.missiles
    if unit.guns and unit.ammunition:
        front.reach = max(front.reach, missiles.sprint.range)
    if unit.working[Role.BEAM] + unit.working[Role.PRIMARY] and not battle.setting.has_atmosphere:
        front.reach = max(front.reach, missiles.beam.range, missiles.primary.range)
    if unit.is_armed:
        longest = reach(battle.rules, unit, unit.longest_missile)
        for facing in range(FACINGS):
            if force.nation.has_hawk or gap(facing, unit.facing) <= 1:
                force.fronts[facing].reach = max(force.fronts[facing].reach, longest)
