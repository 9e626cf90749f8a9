"""What must be true between any two steps."""

from collections.abc import Iterator

from plotroom.games.dogfight.options import BANDS
from plotroom.games.dogfight.records import Battle
from plotroom.games.dogfight.wounds import fatal_injury


def invariants(battle: Battle) -> Iterator[tuple[bool, str]]:
    yield 0 <= battle.band < BANDS, "the range is one of the bands"
    for craft in battle.craft:
        fatal = fatal_injury(battle.rules, craft.frame.hp)
        yield craft.injury >= 0, "injury is never negative"
        yield craft.injury < fatal or craft.is_lost, "fatal injury destroys a craft"
        yield craft.fp > -craft.pilot.full_fp or craft.is_lost, "its pilot is conscious"
        yield craft.is_lost or not craft.is_pilot_lost, "a pilot is lost only with the craft"
        yield all(mount.shots >= 0 for mount in craft.mounts), "ammunition is not overspent"
    for flight in battle.flights:
        flying = [c.number for c in battle.craft if c.side == flight.side and c.is_flying]
        yield flight.flying == flying, "the roster lists all who are flying, in order"
        yield bool(flying) or battle.clock.is_over, "the fight ends when a side is gone"
        yield not flight.is_sealed, "blind choices are revealed within their phase"
        yield battle.pursuer == flight.side or not flight.has_matched_speed, "matching needs a tail"
