"""The survey: what each side has on each facing, kept up to date as its units change."""

from plotroom.games.invasion.geography import facing_of, gap
from plotroom.games.invasion.kinds import FACINGS, Cover, Kind, Order, Role, Status
from plotroom.games.invasion.options import Rules
from plotroom.games.invasion.records import Battle, Force, Front, Unit
from plotroom.games.invasion.sheets import reach
from plotroom.kernel.records import NOBODY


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
