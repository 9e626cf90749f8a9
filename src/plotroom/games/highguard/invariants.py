"""What must be true between any two steps."""

from collections.abc import Iterator

from plotroom.games.highguard.profile import SYSTEMS
from plotroom.games.highguard.records import Battle, Station


def invariants(battle: Battle) -> Iterator[tuple[bool, str]]:
    for unit in battle.units:
        factors = (0 <= unit.factors[system] <= unit.limits[system] for system in SYSTEMS)
        yield all(factors), "no factor is negative, or above what was built"
        batteries = (0 <= each.batteries <= each.installed for each in unit.weapons)
        yield all(batteries), "no battery appears from nowhere"
        yield (
            all(0 <= each.ready <= each.bearing for each in unit.weapons),
            "only those bearing fire",
        )
        yield 0 <= unit.craft + unit.recoverable <= unit.full_craft, "craft add up"
        yield unit.is_destroyed == (unit.craft == 0), "a unit lasts as long as its craft"
        yield unit.fuel >= 0 and unit.deck >= 0, "fuel and decks are not overspent"
        yield not unit.has_changed, "all damage has taken effect"
        yield not (unit.is_destroyed and unit.is_armed), "no ghost fires"
        if unit.station == Station.ABOARD and not unit.is_destroyed:
            carrier = battle.units[unit.carrier]
            yield not (carrier.is_destroyed or carrier.has_left), "craft share a carrier's fate"
    for fleet in battle.fleets:
        present = [unit for unit in map(battle.units.__getitem__, fleet.units) if unit.is_present]
        line = [unit.number for unit in present if unit.station == Station.LINE]
        yield fleet.present == [unit.number for unit in present], "the roster lists all present"
        yield fleet.line == line, "the line lists all who are in it"
        yield not fleet.is_sealed, "orders have been revealed"
