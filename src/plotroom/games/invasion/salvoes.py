"""One salvo: its hits, point defense, its damage, and what else it harms."""

from plotroom.games.invasion.checks import passes, successes
from plotroom.games.invasion.cover import is_spotting, reveal, spotters
from plotroom.games.invasion.damage import mark, remove_from_play, report_condition
from plotroom.games.invasion.doctrine import hiding
from plotroom.games.invasion.events.fighting import Fires
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import Hazard, Roll, Throw, Trial
from plotroom.games.invasion.fronts import survey_around, survey_force
from plotroom.games.invasion.geography import gap
from plotroom.games.invasion.gunnery import damage_a_hit, hit_needs, is_missile, needs_care
from plotroom.games.invasion.kinds import Cover, Exposure, Kind, Munition, Order, Role, Status
from plotroom.games.invasion.legality import facing_under
from plotroom.games.invasion.people import harm_people
from plotroom.games.invasion.questions.units import Query, agrees
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.sheets import update_totals, weapon
from plotroom.games.invasion.targets import is_people
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Table


def fire_salvo(
    table: Table,
    battle: Battle,
    firer: Unit,
    munition: Munition,
    target: int,
    shots: int,
    volleys: int,
) -> None:
    rules, force, owner = battle.rules, battle.force(firer.side), battle.enemy(firer.side)
    facing = facing_under(battle, target)
    _open_fire(table, battle, force, firer)
    is_hasty = needs_care(battle, munition, target) and (volleys > 1 or battle.burst > 0)
    table.tell(Fires(firer.number, target, munition, shots, volleys, is_hasty))
    hits, victim = shots, NOBODY
    if not is_people(target):
        needs = hit_needs(battle, firer, target)
        hits = successes(table, rules, firer, Trial.HITS, shots, needs, 10)
        victim = target if target >= 0 else _pick_at_random(table, owner, facing, Cover.CONCEALED)
        if target < 0:
            _try_cover(table, battle, battle.unit(victim), munition)
    hits = _intercept(table, battle, firer, munition, victim, facing, hits, volleys)
    each = damage_a_hit(battle, firer, munition)
    points, is_nuclear = hits * each, is_missile(munition)
    percent = 100 if is_people(target) else 0
    if victim != NOBODY:
        is_on_ground = not battle.unit(victim).is_aloft
        is_nuclear = is_nuclear and is_on_ground
        is_spotted = is_nuclear and _is_spotted(battle, force, facing)
        if is_nuclear:
            percent = rules.fire.spotted_collateral if is_spotted else rules.fire.collateral
        if is_hasty:
            percent = rules.fire.hasty_collateral
            hits -= _stray(table, battle, firer, facing, hits, each)
        _strike(table, battle, firer, munition, battle.unit(victim), hits, is_spotted)
    battle.world.fallout += points if is_nuclear else 0
    harm = points * percent / 100
    harm_people(table, battle, firer, battle.world.facings[facing], harm, is_nuclear)
    _spend(table, battle, force, firer, munition, shots)


def _open_fire(table: Table, battle: Battle, force: Force, firer: Unit) -> None:
    """Silos give away their controller too."""
    reveal(table, battle, firer)
    if firer.kind == Kind.SILOS:
        for unit in force.units:
            if unit.is_active and unit.working[Role.SILO_CONTROL]:
                reveal(table, battle, unit)
                return


def _spend(
    table: Table, battle: Battle, force: Force, firer: Unit, munition: Munition, shots: int
) -> None:
    had_ammunition = firer.ammunition > 0
    firer.ammunition = max(0, firer.ammunition - shots * weapon(battle.rules, munition).points)
    if firer.kind == Kind.SILOS:
        force.silos_launched += shots
        mark(firer, shots, False)
        update_totals(battle.rules, firer)
        if not firer.boxes:
            report(table, firer, News.SILOS_SPENT, 0)
            remove_from_play(battle, firer, Status.DESTROYED)
        survey_around(battle, firer, firer.is_local)
    elif had_ammunition and not firer.ammunition:
        survey_force(battle, force)


def _pick_at_random(table: Table, force: Force, facing: int, cover: Cover) -> int:
    """Of its units there that are in the open, or of those that are concealed."""
    front, is_open, pick = force.fronts[facing], cover == Cover.OPEN, 1
    count = front.units if is_open else front.concealed
    if count > 1:
        purpose, audience = Roll(force.side, Throw.VICTIM), EVERYONE if is_open else force.side
        pick = min(table.roll(force.side, purpose, 1, count, 0, NO_NUMBER, audience), count)
    for unit in force.units:
        if unit.cover == cover and unit.stands_on(facing):
            pick -= 1
            if pick <= 0:
                return unit.number
    return NOBODY


def _try_cover(table: Table, battle: Battle, unit: Unit, munition: Munition) -> None:
    """If the fire can find it, it may break cover to defend itself."""
    if unit.exposure == Exposure.UNTRIED:
        is_found = passes(table, unit, Hazard.EXPOSURE, 100, battle.rules.cover.exposed, 0)
        unit.exposure = Exposure.EXPOSED if is_found else Exposure.SAFE
    can_shoot = unit.is_active and unit.working[Role.POINT_DEFENSE] > 0
    is_at_risk = unit.exposure == Exposure.EXPOSED and weapon(battle.rules, munition).stopped_on > 0
    if can_shoot and is_at_risk and agrees(table, unit, Query.INTERCEPT, hiding.intercepts(unit)):
        reveal(table, battle, unit)


def _intercept(
    table: Table,
    battle: Battle,
    firer: Unit,
    munition: Munition,
    victim: int,
    facing: int,
    hits: int,
    volleys: int,
) -> int:
    """Return the hits that get through. A `victim` of `NOBODY` is the facing's people."""
    needs = weapon(battle.rules, munition).stopped_on
    if not needs or (victim != NOBODY and not battle.unit(victim).is_open):
        return hits
    for _ in range(battle.rules.fire.shots_a_missile):
        shots = _draw_shots(battle, battle.enemy(firer.side), victim, facing, hits, volleys)
        hits -= successes(table, battle.rules, firer, Trial.INTERCEPTIONS, shots, needs, 10)
    return hits


def _draw_shots(
    battle: Battle, owner: Force, victim: int, facing: int, wanted: int, volleys: int
) -> int:
    """From the victim's own point defense, and that of the units linked to it."""
    shots, helpers, is_aloft = 0, battle.rules.fire.datalink_group, False
    if victim != NOBODY:
        target = battle.unit(victim)
        shots, is_aloft = _take_shots(target, wanted, volleys), target.is_aloft
        helpers = helpers - 1 if _is_linked(battle, target) else 0
    for unit in owner.units:
        if not helpers or shots == wanted:
            break
        if unit.facing == facing and unit.working[Role.POINT_DEFENSE]:
            is_beside = unit.number != victim and unit.is_aloft == is_aloft and unit.is_open
            if is_beside and unit.is_active and _is_linked(battle, unit):
                helpers -= 1
                shots += _take_shots(unit, wanted - shots, volleys)
    return shots


def _take_shots(unit: Unit, wanted: int, volleys: int) -> int:
    left = unit.working[Role.POINT_DEFENSE] * volleys - unit.shots_used if unit.is_active else 0
    shots = max(0, min(wanted, left))
    unit.shots_used += shots
    return shots


def _is_linked(battle: Battle, unit: Unit) -> bool:
    """Ground units have datalink for nothing, unless they attack."""
    is_wired = unit.kind == Kind.FORT and not battle.rules.fire.forts_jammed
    if battle.enemy(unit.side).fronts[unit.facing].is_jamming and not is_wired:
        return False
    is_free = unit.kind != Kind.SHIP and unit.order != Order.ATTACK
    return is_free or unit.working[Role.DATALINK] > 0


def _is_spotted(battle: Battle, force: Force, facing: int) -> bool:
    """It takes a company for each ship that is bombarding within reach of the facing."""
    ships, most = 0, spotters(battle, force, facing)
    if not most:
        return False
    for unit in force.units:
        is_in_reach = gap(unit.facing, facing) <= battle.rules.missiles.facings
        ships += unit.is_aloft and unit.order == Order.BOMBARD and is_in_reach
    if ships > most:
        return False
    for unit in force.units:
        unit.has_spotted = unit.has_spotted or is_spotting(unit, facing)
    return True


def _stray(table: Table, battle: Battle, firer: Unit, facing: int, hits: int, each: int) -> int:
    """Hits of hasty fire that fall on friends instead."""
    force, needs = battle.force(firer.side), battle.rules.fire.friendly_fire
    if not force.fronts[facing].units:
        return 0
    strays = successes(table, battle.rules, firer, Trial.STRAYS, hits, needs, 10)
    for _ in range(strays):
        friend = _pick_at_random(table, force, facing, Cover.OPEN)
        if friend != NOBODY:
            _bombard(table, battle, battle.unit(friend), each, 0)
    return strays


def _strike(
    table: Table,
    battle: Battle,
    firer: Unit,
    munition: Munition,
    victim: Unit,
    hits: int,
    is_spotted: bool,
) -> None:
    rules, each = battle.rules.fire, damage_a_hit(battle, firer, munition)
    if victim.kind == Kind.SHIP and not victim.is_aloft and is_missile(munition):
        each *= rules.field_down if victim.papers.is_field_down else 1
        each *= rules.in_atmosphere if battle.setting.has_atmosphere else 1
    if not victim.is_open and victim.exposure != Exposure.EXPOSED:
        return
    precise = 0
    if is_spotted and rules.precision and victim.is_open and victim.companies:
        needs = rules.precision_needs
        precise = successes(table, battle.rules, firer, Trial.PRECISE_HITS, hits, needs, 10)
    _bombard(table, battle, victim, (hits - precise) * each, precise * each)


def _bombard(table: Table, battle: Battle, unit: Unit, hits: int, companies: int) -> None:
    if hits + companies == 0:
        return
    before, was_local = unit.boxes, unit.is_local
    mark(unit, companies, True)
    mark(unit, hits, False)
    report_condition(table, battle, unit)
    unit.boxes_bombarded += before - unit.boxes
    if unit.is_open:
        survey_around(battle, unit, was_local)
