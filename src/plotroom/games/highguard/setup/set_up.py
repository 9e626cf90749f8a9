"""Turn a scenario into the records of a battle."""

import dataclasses
import heapq
from collections import defaultdict

from plotroom.games.highguard.doctrine.forecast import average_rolls
from plotroom.games.highguard.muster import rebuild_rosters
from plotroom.games.highguard.notes import PlannedSalvo, TargetClass
from plotroom.games.highguard.profile import ACTIVE_DEFENSES, MOST_UNITS, OFFENSIVE
from plotroom.games.highguard.records import Battle, Fleet, Salvo, Station, Unit
from plotroom.games.highguard.setup.schema import Scenario, Side, Units
from plotroom.games.highguard.setup.shipyard import Blueprint
from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.prose import which_hold
from plotroom.kernel.records import Roster
from plotroom.kernel.schema import fold
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.units import require_room


def set_up(scenario: Scenario) -> tuple[Battle, Cast]:
    first, second = (_fleet(number, side) for number, side in enumerate(scenario.side))
    battle = Battle(scenario.rules, Clock(scenario.rounds), first, second)
    cast = Cast([side.name for side in scenario.side], [_notes(side) for side in scenario.side])
    for number, side in enumerate(scenario.side):
        reinforce(battle, cast, number, side)
    make_ready(battle)
    return battle, cast


def _fleet(number: int, side: Side) -> Fleet:
    return Fleet(
        side=number,
        doctrine=side.doctrine,
        fleet_tactics=side.fleet_tactics,
        haven=side.haven,
        has_base=side.has_base,
        is_home=side.home,
        wins_on_time=side.wins_on_time,
    )


def _notes(side: Side) -> list[str]:
    notes = {
        f"Fleet Tactics {side.fleet_tactics}": side.fleet_tactics,
        f"Nearest haven: {side.haven} parsecs": side.haven > 1,
        "Controls this space": side.home,
        "Wins if it holds out until time is up": side.wins_on_time,
    }
    return which_hold(notes)


def reinforce(battle: Battle, cast: Cast, side: int, units: Units) -> None:
    """Add units to a side. They are in its line, or aboard their carriers."""
    serving = sum(unit.side == side for unit in battle.units)
    require_room(serving + sum(ship.count for ship in units.unit), MOST_UNITS, "ships and craft")
    classes: dict[str, list[Unit]] = {}
    carried: dict[str, list[Unit]] = defaultdict(list)
    for ship in units.unit:
        blueprint = Blueprint(ship, battle.rules)
        count = len(blueprint.strengths())
        group = Group(ship.name, side, count, blueprint.summary(), blueprint.working(), ship.names)
        built = list(blueprint.build(cast.enlist(group), side, len(cast.groups) - 1))
        classes[fold(ship.name)] = built
        battle.units += built
        cast.warnings += [f"{ship.name}: {doubt}" for doubt in blueprint.doubts()]
        if ship.carried_by:
            carried[fold(ship.carried_by)] += built
            for unit in built:
                unit.station = Station.LINE if ship.launched else Station.ABOARD
    for name, craft in carried.items():
        _embark(craft, classes[name])
    battle.fleets[side].wants_to_leave = False


def _embark(craft: list[Unit], carriers: list[Unit]) -> None:
    """Each goes to the emptiest carrier. All then have room for what the fullest carries."""
    loads = [(0, carrier.number) for carrier in carriers]
    for unit in craft:
        load, unit.carrier = loads[0]
        heapq.heapreplace(loads, (load + unit.craft, unit.carrier))
    capacity = max(carriers[0].design.capacity, max(loads)[0])
    design = dataclasses.replace(carriers[0].design, capacity=capacity)
    for carrier in carriers:
        carrier.design = design


def make_ready(battle: Battle) -> None:
    """Size the working space, and rebuild all that follows from the rules and the units."""
    units = battle.units
    for fleet in battle.fleets:
        own = [unit for unit in units if unit.side == fleet.side]
        fleet.units = [unit.number for unit in sorted(own, key=lambda unit: -unit.design.size)]
        fleet.present, fleet.line, fleet.reserve, fleet.adrift = (
            Roster(len(own)) for _ in range(4)
        )
        salvos = len(OFFENSIVE) * len(own) + len(units) - len(own)
        fleet.notes.salvos = [PlannedSalvo() for _ in range(salvos)]
    largest = max(len(fleet.units) for fleet in battle.fleets)
    most_defenses = max(sum(unit.weapons[d].bearing for d in ACTIVE_DEFENSES) for unit in units)
    battle.volley.salvos = [Salvo() for _ in range(len(OFFENSIVE) * largest)]
    battle.volley.defenses = Roster(most_defenses)
    battle.notes.targets = Roster(largest)
    battle.notes.classes = [TargetClass() for _ in range(units[-1].group + 1)]
    battle.notes.average_rolls = average_rolls(battle.rules)
    for unit in units:
        unit.has_changed = True
    rebuild_rosters(Simulation(), battle)
