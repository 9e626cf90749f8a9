"""Turn a scenario into the records of a battle."""

from plotroom.games.homebrew.options import MOST_UNITS
from plotroom.games.homebrew.records import Battle, Force, Unit
from plotroom.games.homebrew.setup.schema import Scenario, Units
from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.records import Roster
from plotroom.kernel.units import require_room
from plotroom.kernel.vocabulary import given


def set_up(scenario: Scenario) -> tuple[Battle, Cast]:
    first, second = (Force(number, side.doctrine) for number, side in enumerate(scenario.side))
    battle = Battle(scenario.rules, Clock(scenario.rounds), len(scenario.stances), first, second)
    battle.clock.phase = battle.opening_phase
    cast = Cast([side.name for side in scenario.side], parts=list(scenario.stances))
    for number, side in enumerate(scenario.side):
        reinforce(battle, cast, number, side)
    rebuild_rosters(battle)
    return battle, cast


def reinforce(battle: Battle, cast: Cast, side: int, units: Units) -> None:
    serving = sum(unit.side == side for unit in battle.units)
    require_room(serving + sum(entry.count for entry in units.unit), MOST_UNITS, "units")
    for entry in units.unit:
        group = Group(
            entry.name, side, entry.count, "" if entry.armed else "unarmed", (), entry.names
        )
        for number in cast.enlist(group):
            battle.units.append(Unit(number, side, cast.units[number].group, **given(entry)))


def rebuild_rosters(battle: Battle) -> None:
    for force in battle.forces:
        own = [unit for unit in battle.units if unit.side == force.side]
        force.units = Roster(len(own), (unit.number for unit in own if unit.is_present))
