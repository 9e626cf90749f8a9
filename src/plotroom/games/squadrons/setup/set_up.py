"""Turn a scenario into the records of a battle."""

from collections import defaultdict, deque

from plotroom.games.squadrons.options import MOST_SQUADRONS, Type
from plotroom.games.squadrons.records import Battle, Fleet, Squadron, Station, endurance
from plotroom.games.squadrons.setup.schema import USUAL_TECH_LEVEL, Admiral, Scenario, Side, Units
from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.prose import which_hold
from plotroom.kernel.records import Roster
from plotroom.kernel.schema import fold
from plotroom.kernel.units import require_room
from plotroom.kernel.vocabulary import given


def set_up(scenario: Scenario) -> tuple[Battle, Cast]:
    first, second = (_fleet(number, side) for number, side in enumerate(scenario.side))
    battle = Battle(scenario.rules, Clock(scenario.rounds), first, second)
    cast = Cast([side.name for side in scenario.side], [_notes(side) for side in scenario.side])
    for number, side in enumerate(scenario.side):
        reinforce(battle, cast, number, side)
    rebuild_rosters(battle)
    return battle, cast


def _fleet(number: int, side: Side) -> Fleet:
    admiral = side.admiral or Admiral()
    has_admiral = side.admiral is not None
    return Fleet(
        number, side.doctrine, has_admiral, admiral.tactics, admiral.aggressiveness, side.haven
    )


def _notes(side: Side) -> list[str]:
    notes = [f"Nearest haven: {side.haven} parsecs"] if side.haven > 1 else []
    if admiral := side.admiral:
        title = f"Admiral {admiral.name}" if admiral.name else "Admiral"
        notes.append(
            f"{title}: Fleet Tactics {admiral.tactics}, Aggressiveness {admiral.aggressiveness}"
        )
    return notes


def reinforce(battle: Battle, cast: Cast, side: int, units: Units) -> None:
    """Add squadrons to a side. They are in its line, or aboard their tenders."""
    serving = sum(squadron.side == side for squadron in battle.squadrons)
    require_room(serving + sum(unit.count for unit in units.unit), MOST_SQUADRONS, "squadrons")
    tenders: dict[str, deque[Squadron]] = defaultdict(deque)
    riders = []
    for unit, capacity in zip(units.unit, units.capacities(), strict=True):
        ratings = unit.ratings(battle.rules)
        remarks = {
            unit.type.words: unit.type != Type.BALANCED,
            f"TL {unit.tech_level}": unit.tech_level != USUAL_TECH_LEVEL,
            f"carries {capacity}": capacity,
            f"aboard {unit.carried_by}" if unit.carried_by else "rider": unit.is_rider,
            f"{unit.damage} damage": unit.damage,
        }
        summary = ", ".join([str(ratings), *which_hold(remarks)])
        cast.warnings += [f"{unit.name}: {warning}" for warning in ratings.warnings]
        stats = given(unit) | ratings.stats
        stats.update(capacity=capacity, is_rider=unit.is_rider)
        stats["endurance"] = endurance(ratings.defense, battle.rules)
        group = Group(unit.name, side, unit.count, summary, ratings.working, unit.names)
        for number in cast.enlist(group):
            squadron = Squadron(number, side, cast.units[number].group, **stats)
            battle.squadrons.append(squadron)
            if capacity:
                tenders[fold(unit.name)].append(squadron)
            if unit.carried_by:
                riders.append((squadron, fold(unit.carried_by)))
    for rider, tender_name in riders:
        _embark(rider, tenders[tender_name])


def _embark(rider: Squadron, tenders: deque[Squadron]) -> None:
    """Spread riders evenly over their tenders."""
    tender = tenders.popleft()
    rider.station, rider.tender = Station.ABOARD, tender.number
    tender.load += 1
    if tender.has_room:
        tenders.append(tender)


def rebuild_rosters(battle: Battle) -> None:
    """Rebuild all that follows from the squadrons' ratings, damage and stations."""
    for fleet in battle.fleets:
        own = [squadron for squadron in battle.squadrons if squadron.side == fleet.side]
        living = [squadron for squadron in own if not squadron.is_destroyed]
        fleet.present = Roster(len(own), (s.number for s in living if s.is_present))
        fleet.aboard = Roster(len(own), (s.number for s in living if s.station == Station.ABOARD))
        fleet.line = Roster(len(own), (s.number for s in living if s.station == Station.LINE))
        fleet.reserve = Roster(len(own), (s.number for s in living if s.in_reserve))
        fleet.has_riders = any(s.is_rider for s in own)
        fleet.has_escapees = any(s.station == Station.ESCAPED for s in living)
        fleet.firers_left = sum(battle.squadrons[number].is_armed for number in fleet.line)
        fleet.damage = sum(s.damage for s in own)
        fleet.hit_points = sum(s.endurance + 1 for s in own)
    largest = max(fleet.present.capacity for fleet in battle.fleets)
    battle.firers, battle.targets = Roster(largest), Roster(largest)
    battle.ranking.entries = Roster(largest)
