"""Turn a scenario into the records of an invasion."""

import dataclasses
import math
from collections.abc import Iterator
from typing import Any

from plotroom.formats.control_sheets import MOST_BOXES, company_code
from plotroom.games.invasion.fronts import survey
from plotroom.games.invasion.geography import put
from plotroom.games.invasion.kinds import (
    AVERAGE,
    DEFENDER,
    FACINGS,
    GRADE_NAMES,
    INVADER,
    NO_LEADER,
    Cover,
    Kind,
    Mobility,
    Objective,
    Station,
    Status,
)
from plotroom.games.invasion.leaders import may_carry_leader
from plotroom.games.invasion.legality import shuttles_for
from plotroom.games.invasion.options import CoverCost, Rules
from plotroom.games.invasion.records import (
    Battle,
    Design,
    Facing,
    Force,
    Nation,
    Papers,
    Setting,
    Unit,
    World,
)
from plotroom.games.invasion.setup import designs, schema
from plotroom.games.invasion.setup.designs import only_boxes, sheet_of
from plotroom.games.invasion.sheets import as_on_paper, update_totals
from plotroom.games.invasion.words import boxes, companies, place_name
from plotroom.kernel.cast import Cast, Group, Region
from plotroom.kernel.clock import Clock
from plotroom.kernel.prose import counted
from plotroom.kernel.vocabulary import given

REBELS = "Rebels"


def set_up(scenario: schema.Scenario) -> tuple[Battle, Cast]:
    planet = scenario.planet
    clock, world = Clock(scenario.rounds), _world(planet, scenario.rules)
    setting = Setting(
        objective=scenario.objective,
        are_forces_known=scenario.forces_known,
        missions=sum(1 << mission for mission in set(scenario.missions)),
        rounds_a_month=scenario.rounds_a_month,
        has_atmosphere=planet.atmosphere,
        is_homeworld=planet.homeworld,
        environment=planet.environment,
        moons=planet.moons,
        settled=sum(1 << facing.number for facing in world.facings if facing.people),
    )
    invader, defender = (_force(number, side) for number, side in enumerate(scenario.side))
    battle = Battle(scenario.rules, setting, clock, world, invader, defender)
    cast = Cast([side.name for side in scenario.side], places=list(map(place_name, range(FACINGS))))
    cast.regions.append(Region(planet.name, "", tuple(range(FACINGS))))
    for force, side in zip(battle.forces, scenario.side, strict=True):
        _enlist(battle, cast, force, side)
        _charge_for_cover(battle.rules, force)
        force.has_landed = any(u.is_troops and u.is_ready and u.is_open for u in force.units)
        cast.notes[force.side] += [_aim(scenario, force.side), _bill(battle.rules, force)]
    if scenario.rounds_a_month:
        _enlist_rebels(battle, cast)
    survey(battle)
    return battle, cast


def _force(number: int, side: schema.Side) -> Force:
    nation = Nation(
        doctrine=side.doctrine,
        tech_level=side.tech_level,
        militancy=side.militancy,
        has_antimatter=side.antimatter,
        has_hawk=side.hawk,
        bays=side.bays,
        stations=side.stations,
        funds=side.funds,
        income=side.income,
        colonists=side.colonists,
    )
    return Force(number, nation, side.funds, side.shuttles, side.fighters, side.sleds, side.decoys)


def _world(planet: schema.Planet, rules: Rules) -> World:
    counts = enumerate(zip(planet.people, planet.industry, strict=True))
    facings = [Facing(number, people, industry, DEFENDER) for number, (people, industry) in counts]
    people, caps = sum(planet.people), rules.taint.caps
    rebuilt = min(people, caps[planet.taint]) if planet.taint else caps[0]
    scars = planet.craters * (rules.taint.people_a_crater if rules.taint.robust else 1)
    rebuilt = rebuilt if planet.rebuilt is None else planet.rebuilt
    return World(facings, people, planet.taint, scars, rebuilt)


def _aim(scenario: schema.Scenario, side: int) -> str:
    name = scenario.planet.name
    if side == DEFENDER:
        return f"Defends {name} for {counted(scenario.rounds, 'round')}"
    if scenario.objective == Objective.RAID:
        return f"Raids {name}. Missions: {', '.join(each.words for each in scenario.missions)}"
    when = " when the last round ends" if scenario.objective == Objective.OCCUPATION else ""
    return f"Must hold every populated facing of {name}{when}"


def _bill(rules: Rules, force: Force) -> str:
    landing = rules.landing
    cost = sum(unit.design.cost for unit in force.units)
    cost += (force.shuttles + force.fighters) * landing.shuttle_cost
    cost += (force.sleds + force.decoys * landing.sleds / landing.decoys) * landing.sled_cost
    codes = {code for unit in force.units for code in designs.codes_of(unit.design)}
    research = rules.missiles.silo_research * (designs.SILO in codes)
    research += rules.troops.zoot_research * any(code.startswith("PCFz") for code in codes)
    return f"Cost: {cost:,.0f} MCr" + f", and {research:,.0f} for research" * bool(research)


def _charge_for_cover(rules: Rules, force: Force) -> None:
    if rules.cover.cost == CoverCost.FEE:
        covered = (
            u for u in force.units if u.is_present and not u.is_open and u.kind != Kind.SILOS
        )
        force.funds -= sum(unit.worth for unit in covered) * rules.cover.fee_percent / 100


def reinforce(battle: Battle, cast: Cast, side: int, units: schema.Units) -> None:
    force = battle.force(side)
    units.check(battle.rules, battle.setting.has_atmosphere, len(force.units))
    _enlist(battle, cast, force, units)


def _enlist(battle: Battle, cast: Cast, force: Force, units: schema.Units) -> None:
    for entry in units.unit:
        plans = entry.plans(battle.rules, force.nation.tech_level)
        made = [
            _unit(battle, force, entry, plan, len(cast.units) + index, len(cast.groups))
            for index, plan in enumerate(plans)
        ]
        cast.enlist(Group(entry.name, force.side, len(made), *_description(made[0]), entry.names))
        cast.warnings += [f"{entry.name}: {doubt}" for doubt in _doubts(battle, force, made[0])]
        for unit in made:
            battle.seats.append(2 * len(force.units) + force.side)
            force.units.append(unit)
            force.shortlist.capacity += 1


def _doubts(battle: Battle, force: Force, unit: Unit) -> Iterator[str]:
    if unknown := designs.unknown_codes(designs.codes_of(unit.design)):
        yield only_boxes(unknown)
    needed = shuttles_for(battle, unit)
    can_sled = force.sleds and force.nation.bays and unit.design.mobility == Mobility.AIR
    if unit.status == Status.ABOARD and needed > force.shuttles and not can_sled:
        yield f"it cannot land with fewer than {counted(needed, 'shuttle')}."
    if unit.design.is_commando and unit.grade < (least := battle.rules.commandos.least_grade):
        grades = " or ".join(name for grade, name in GRADE_NAMES.items() if grade >= least)
        yield f"commandos are raised from {grades} troops."
    if unit.has_leader and not may_carry_leader(battle.rules, unit):
        yield "a leader counts only with a regiment, a fort or a walker."


def _unit(
    battle: Battle, force: Force, entry: schema.Unit, plan: Design, number: int, group: int
) -> Unit:
    rules, is_ship = battle.rules, plan.kind == Kind.SHIP
    papers = Papers(
        designs=designs.forms(rules, plan, force.nation.tech_level),
        grade=(rules.commandos.least_grade if plan.is_commando else AVERAGE)
        if entry.grade is None
        else entry.grade,
        leader=NO_LEADER if entry.leader is None else entry.leader,
        readiness=entry.readiness,
        status=entry.status,
        is_reserve=entry.reserve,
        is_shipped=not (entry.is_placed or is_ship),
        is_field_down=entry.field_down,
        sites=tuple(sorted({facing - 1 for facing in entry.deploy})),
    )
    usual: dict[str, Any] = {
        "cover": Cover.HIDDEN if plan.kind == Kind.SILOS or entry.deploy else Cover.OPEN,
        "station": Station.ORBIT if is_ship else Station.GROUNDED,
    }
    unit = dataclasses.replace(
        as_on_paper(rules, papers, number, force.side, group), **usual | given(entry)
    )
    put(rules.map, unit, entry.place(rules))
    unit.must_deploy, unit.range = bool(entry.deploy), usual_range(rules, unit)
    if unit.status == Status.PLANNED:
        unit.cover = Cover.HIDDEN
    elif entry.arrives > battle.clock.round:
        unit.status = Status.COMING
    elif papers.is_shipped:
        unit.status = Status.ABOARD
    for box in entry.lost:
        if box <= unit.size:
            unit.is_lost[box - 1] = True
    update_totals(rules, unit)
    return unit


def usual_range(rules: Rules, unit: Unit) -> int:
    return rules.fire.farthest if unit.station == Station.STANDING_OFF else int(unit.is_aloft)


def _description(unit: Unit) -> tuple[str, tuple[str, ...]]:
    design = unit.design
    summary = f"{GRADE_NAMES[unit.grade]} {design.kind.words}, {sheet_of(unit)}"
    working = [f"CFP {unit.cfp:.4g}, {boxes(unit.boxes)}, {design.cost:,.4g} MCr"]
    if design.kind == Kind.REGIMENT:
        load, capacity = sum(b.hs for b in design.boxes), sum(b.capacity for b in design.boxes)
        working.append(
            f"{companies(unit.companies)} carrying {load} of "
            f"{capacity:.3g} hull spaces; lift {unit.lift}; {design.mobility.words}"
        )
    return summary, tuple(working)


def _enlist_rebels(battle: Battle, cast: Cast) -> None:
    """A sheet with room for the largest revolt, every box of it crossed out."""
    rules, force = battle.rules, battle.defender
    most = math.ceil(max(battle.world.people, 1) / rules.people.garrison)
    most = min(most + math.ceil(battle.setting.moons / rules.people.moons), MOST_BOXES)
    level = max(force.nation.tech_level, rules.troops.pcf.tech_level)
    sheet = f"({company_code('PCF', level)})x{most}"
    entry = schema.Unit(name=REBELS, sheet=sheet, grade=rules.people.rebel_grade, facing=1)
    battle.rebels = len(cast.units)
    _enlist(battle, cast, force, schema.Units(unit=[entry]))
    cast.groups[-1] = Group(
        REBELS, DEFENDER, 1, f"none, unless {cast.sides[INVADER]} is too weak to keep order"
    )
    rebels = battle.unit(battle.rebels)
    rebels.status, rebels.is_lost = Status.GONE, [True] * most
    update_totals(rules, rebels)
