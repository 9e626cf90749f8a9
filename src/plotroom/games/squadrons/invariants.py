"""What must be true between any two steps."""

from collections import Counter
from collections.abc import Iterator

from plotroom.games.squadrons.records import Battle, Station


def invariants(battle: Battle) -> Iterator[tuple[bool, str]]:
    carried = [s for s in battle.squadrons if s.station == Station.ABOARD and not s.is_destroyed]
    loads = Counter(rider.tender for rider in carried)
    for squadron in battle.squadrons:
        yield 0 <= squadron.damage <= squadron.endurance + 1, "damage is within bounds"
        yield not (squadron.is_destroyed and squadron.station == Station.ESCAPED), "no ghosts"
        if squadron.is_present:
            yield loads[squadron.number] == squadron.load <= squadron.capacity, "loads are true"
        else:
            yield squadron.number not in loads, "riders share their tender's fate"
    for fleet in battle.fleets:
        own = [squadron for squadron in battle.squadrons if squadron.side == fleet.side]
        present = [s.number for s in own if s.is_present]
        aboard = [rider.number for rider in carried if rider.side == fleet.side]
        yield sorted(fleet.present) == present, "the roster lists all who are present"
        yield sorted(fleet.aboard) == aboard, "the roster lists all who are aboard"
        yield fleet.damage == sum(s.damage for s in own), "a fleet's damage adds up"
        yield fleet.bonus_dice >= 0, "bonus dice are not overspent"
        yield bool(present) or battle.clock.is_over, "the battle ends when a side is gone"
