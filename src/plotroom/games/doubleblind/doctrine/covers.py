"""Doctrine for the "?" counters: where they are set up, and what to do with a new one."""

from plotroom.games.doubleblind.doctrine.strategy import straight_on
from plotroom.games.doubleblind.legality import is_watched, may_cover, may_place_blank
from plotroom.games.doubleblind.records import BLANK, HOLD, Battle, Counter, Fleet
from plotroom.games.doubleblind.starmap import System
from plotroom.kernel.hexes import DIRECTIONS, distance, toward


def blank_start(battle: Battle, fleet: Fleet) -> int:
    """Beside some squadron."""
    return battle.squadrons[fleet.squadrons[fleet.draw_below(len(fleet.squadrons))]].start


def deployment(battle: Battle, fleet: Fleet, system: System, start: int) -> int:
    """As near to the main world as is allowed, for squadrons and blanks alike."""
    spread = battle.rules.deployment_spread
    steps, direction = fleet.draw_below(spread + 1), fleet.draw_below(DIRECTIONS)
    front = toward(start, system.world, spread)
    hex = straight_on(system, front, direction, steps)
    is_as_near = distance(hex, system.world) <= distance(front, system.world)
    return hex if is_as_near and distance(start, hex) <= spread else front


def new_counter(battle: Battle, fleet: Fleet) -> int:
    """Cover the largest squadron that is face up. Failing that, give some cover a double. A
    counter is wasted within the enemy's sensors."""
    best, most = HOLD, -1
    for counter in fleet.counters:
        if may_cover(battle, fleet, counter) and _is_unwatched(battle, fleet, counter):
            hits_left = battle.squadrons[counter.squadron].now.hits_left
            if hits_left > most:
                best, most = counter.number, hits_left
    if best != HOLD:
        return best
    candidates = 0
    for counter in fleet.counters:
        could_be_real = counter.is_on_board and counter.is_covered and counter.suspects > BLANK
        has_room = could_be_real and may_place_blank(battle, fleet, counter.system, counter.hex)
        if has_room and _is_unwatched(battle, fleet, counter):
            candidates += 1
            if fleet.draw_below(candidates) == 0:
                best = counter.place
    return best


def _is_unwatched(battle: Battle, fleet: Fleet, counter: Counter) -> bool:
    return not is_watched(battle, fleet, counter.system, counter.hex)
