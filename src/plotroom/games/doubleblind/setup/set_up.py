"""Turn a scenario into the records of a game."""

import dataclasses

from plotroom.games.doubleblind.counters import list_by_system, put_on_board
from plotroom.games.doubleblind.legality import reach_of
from plotroom.games.doubleblind.options import FASTEST, MOST_SQUADRONS, Capability, Roles, Rules
from plotroom.games.doubleblind.plans import Contact, Plan, Theatre
from plotroom.games.doubleblind.records import (
    BLANK,
    Battle,
    Condition,
    Counter,
    Fleet,
    Phase,
    Role,
    Squadron,
    enemy_of,
)
from plotroom.games.doubleblind.setup import pricing
from plotroom.games.doubleblind.setup.schema import Scenario, Side, Unit, Units, number_of
from plotroom.games.doubleblind.starmap import find_routes, hex_of, system_of
from plotroom.games.doubleblind.words import spell_face
from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.hexes import NOWHERE
from plotroom.kernel.records import Roster
from plotroom.kernel.schema import within
from plotroom.kernel.units import require_room
from plotroom.kernel.vocabulary import given


def set_up(scenario: Scenario) -> tuple[Battle, Cast]:
    rules, names, holders = scenario.rules, scenario.system_names, scenario.holders()
    boards = scenario.lay_out()
    systems = tuple(
        dataclasses.replace(system, routes=routes)
        for system, routes in zip(boards, find_routes(boards, rules.needs_fuel), strict=True)
    )
    first, second = (
        Fleet(
            side=number,
            doctrine=side.doctrine,
            home=scenario.home_of(number, systems, holders),
            tech_level=side.tech_level,
            depot=number_of("system", side.deliver_to, names),
            blanks=side.blanks,
            plan=Plan(theatres=[Theatre() for _ in systems]),
        )
        for number, side in enumerate(scenario.side)
    )
    battle = Battle(rules, Clock(scenario.rounds), systems, holders, first, second)
    notes = [_notes(side, rules) for side in scenario.side]
    cast = Cast([side.name for side in scenario.side], notes, names)
    for fleet, side in zip(battle.fleets, scenario.side, strict=True):
        enlist(battle, cast, fleet.side, side)
        _add_spares(fleet, side.blanks)
        for _ in range(side.blanks):
            put_on_board(fleet, 0, NOWHERE)
        for path, problem in side.illegalities(rules):
            culprit = side.unit[int(path[1])].name if path else side.name
            cast.warnings.append(f"{culprit}: {problem}")
    rebuild_rosters(battle)
    return battle, cast


def _notes(side: Side, rules: Rules) -> list[str]:
    bill = side.bill(rules)
    spent = f"{pricing.total(bill):,} of {side.budget or rules.budget:,} points"
    notes = [f"Spends {spent} under {rules.price_list.words}: {pricing.spell(bill) or 'nothing'}"]
    if side.deliver_to:
        notes.append(f"Scores {rules.delivery_score} a supply factor landed on {side.deliver_to}")
    return notes


def reinforce(battle: Battle, cast: Cast, side: int, units: Units) -> None:
    """A referee's reinforcements are a gift."""
    before = len(battle.squadrons)
    enlist(battle, cast, side, units)
    for squadron in battle.squadrons[before:]:
        squadron.is_granted = True


def enlist(battle: Battle, cast: Cast, side: int, units: Units) -> None:
    """Add squadrons to a side. After deployment, they appear on their starting hexes."""
    fleet, rules = battle.fleets[side], battle.rules
    require_room(
        len(fleet.squadrons) + sum(unit.count for unit in units.unit), MOST_SQUADRONS, "squadrons"
    )
    for index, unit in enumerate(units.unit):
        with within("unit", index):
            start = unit.place(cast.places, battle.systems, fleet.home)
        if start not in fleet.starts:
            fleet.starts.append(start)
        tech_level = unit.tech_level or fleet.tech_level
        items = pricing.itemise(unit, rules, tech_level)
        role = _role(unit, rules.roles) if unit.role is None else unit.role
        cost = pricing.total(items)
        summary = f"{spell_face(*unit.factors)}{', admiral' * unit.admiral}, {cost:,} points"
        summary += ", granted" * unit.granted
        if any(unit.lost.factors):
            summary += f", down to {spell_face(*unit.factors_left)}"
        working = (pricing.spell(items), f"tech level {tech_level}, {role.key} role")
        stats = given(unit)
        stats.update(role=role, tech_level=tech_level)
        for number in cast.enlist(Group(unit.name, side, unit.count, summary, working, unit.names)):
            squadron = Squadron(
                number=number,
                side=side,
                group=cast.units[number].group,
                bit=BLANK << (1 + len(fleet.squadrons)),
                start=start,
                overhead=pricing.overhead(unit, rules),
                design=condition_of(unit.factors, rules),
                seen=condition_of(unit.factors_left, rules),
                now=condition_of(unit.factors_left, rules),
                **stats,
            )
            battle.squadrons.append(squadron)
            fleet.squadrons.append(number)
            _add_spares(fleet, 1)
            give_counter(battle, squadron).is_covered = unit.covered


def _role(unit: Unit, roles: Roles) -> Role:
    if unit.supply > unit.attack:
        return Role.SUPPLY
    if unit.sensors > roles.scout_sensors * unit.attack:
        return Role.SCOUT
    return Role.RAIDER if max(unit.maneuver, unit.jump) >= roles.raider_drive else Role.LINE


def condition_of(factors: list[int], rules: Rules) -> Condition:
    worths = (rules.tariff.of(capability).worth(factors[capability]) for capability in Capability)
    return Condition(list(factors), list(worths))


def give_counter(battle: Battle, squadron: Squadron) -> Counter:
    fleet = battle.fleets[squadron.side]
    start = NOWHERE if battle.clock.phase == Phase.DEPLOYMENT else squadron.start
    counter = put_on_board(fleet, system_of(start), hex_of(start))
    counter.squadron, counter.suspects = squadron.number, squadron.bit
    return counter


def _add_spares(fleet: Fleet, count: int) -> None:
    """A fleet has a counter for each squadron, and for as many blanks as it may have."""
    fleet.counters += [Counter(fleet.side, len(fleet.counters) + n) for n in range(count)]


def rebuild_rosters(battle: Battle) -> None:
    """Rebuild all that follows from the squadrons and counters, and size the working space."""
    for fleet in battle.fleets:
        _add_spares(fleet, len(fleet.squadrons) + battle.rules.most_blanks - len(fleet.counters))
        _list_abilities(battle, fleet)
        size, plan = len(fleet.counters), enemy_of(battle, fleet).plan
        fleet.survivors = sum(not battle.squadrons[n].is_destroyed for n in fleet.squadrons)
        fleet.stack, fleet.present = Roster(size), [Roster(size) for _ in battle.systems]
        plan.covers, plan.contacts = Roster(size), [Contact() for _ in range(size)]
        list_by_system(fleet)


def _list_abilities(battle: Battle, fleet: Fleet) -> None:
    """Who could do what by design, which is what the enemy judges a cover by."""
    rules = battle.rules
    designs = {battle.squadrons[n].bit: battle.squadrons[n].design for n in fleet.squadrons}
    speeds = {bit: design.maneuver for bit, design in designs.items()}
    jumps = {bit: design.jump for bit, design in designs.items()}
    reaches = {bit: reach_of(rules, design) for bit, design in designs.items()}
    speeds[BLANK], jumps[BLANK] = rules.blank_maneuver, rules.blank_jump

    def able(factors: dict[int, int], needed: int) -> int:
        return sum(bit for bit, factor in factors.items() if factor >= needed)

    widest = 2 * max(system.radius for system in battle.systems)
    fleet.able_to_move = [able(speeds, hexes) for hexes in range(FASTEST + 1)]
    fleet.able_to_fire = [able(reaches, hexes) for hexes in range(widest + 1)]
    fleet.able_to_jump = able(jumps, 1)
