"""What follows from a unit's control sheet."""

import math

from plotroom.games.invasion.geography import middle_of, put
from plotroom.games.invasion.kinds import ROLES, Alert, Form, Kind, Munition, Role
from plotroom.games.invasion.options import Combat, MissileRules, Rules
from plotroom.games.invasion.records import SLACK, Papers, Unit


def update_totals(rules: Rules, unit: Unit) -> None:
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


def as_on_paper(rules: Rules, papers: Papers, number: int, side: int, group: int) -> Unit:
    """Whole, and nowhere in particular."""
    plan = papers.designs[Form.AS_RAISED]
    is_lost = [False] * len(plan.boxes)
    state = (papers.readiness, papers.grade, papers.leader, papers.status, papers.is_reserve)
    unit = Unit(number, side, group, papers, is_lost, Form.AS_RAISED, plan.kind, *state)
    put(rules.map, unit, middle_of(rules.map, 0))
    update_totals(rules, unit)
    unit.ammunition, unit.seen_boxes = magazine(rules, unit), len(is_lost)
    return unit


def fighting_cfp(rules: Combat, unit: Unit, raid: int, is_attacker: bool) -> float:
    if not unit.is_ready or (unit.kind == Kind.SHIP and not unit.is_aloft):
        return 0.0
    if is_attacker:
        return unit.cfp * max(1, raid)
    is_surprised = not unit.is_responding if raid else unit.alert == Alert.INACTIVE
    return unit.cfp * rules.surprised_percent / 100 if is_surprised else unit.cfp
