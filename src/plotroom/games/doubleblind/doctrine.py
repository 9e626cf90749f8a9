"""What the computer does, movement apart: that is in `strategy` and `tactics`."""

from plotroom.games.doubleblind.legality import is_watched, may_cover, may_fire, may_place_blank
from plotroom.games.doubleblind.options import Capability, Hits
from plotroom.games.doubleblind.records import (
    BLANK,
    HOLD,
    Battle,
    Counter,
    Fleet,
    Role,
    Spending,
    Squadron,
    enemy_of,
)
from plotroom.games.doubleblind.starmap import System
from plotroom.games.doubleblind.strategy import has_cargo, is_warship, straight_on
from plotroom.kernel.hexes import DIRECTIONS

_SPARED_LAST = (
    Capability.SUPPLY,
    Capability.JUMP,
    Capability.MANEUVER,
    Capability.ATTACK,
    Capability.RANGE,
    Capability.SENSORS,
)
_SPARED_LAST_BY_SUPPLY = (
    Capability.RANGE,
    Capability.SENSORS,
    Capability.ATTACK,
    Capability.JUMP,
    Capability.SUPPLY,
    Capability.MANEUVER,
)


def blank_start(battle: Battle, fleet: Fleet) -> int:
    """Beside some squadron."""
    return battle.squadrons[fleet.squadrons[fleet.whim_below(len(fleet.squadrons))]].start


def deployment(battle: Battle, fleet: Fleet, system: System, start: int) -> int:
    """Squadrons and blanks scatter alike."""
    steps = fleet.whim_below(battle.rules.deployment_spread + 1)
    return straight_on(system, start, fleet.whim_below(DIRECTIONS), steps)


def target(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    """Whatever does most harm for the hits that it has left. Only warships break cover."""
    if counter.is_covered and not is_warship(battle, counter):
        return HOLD
    enemy = enemy_of(battle, fleet)
    best, most = HOLD, -1.0
    for number in enemy.present[counter.system]:
        contact = fleet.plan.contacts[number]
        value = (1 + contact.attack + contact.cargo) / contact.hits if contact.hits > 0 else 0.0
        if value > most and may_fire(battle, counter, enemy.counters[number]):
            best, most = number, value
    return best


def note_order(battle: Battle, fleet: Fleet, counter: Counter) -> None:
    """Count a firer's hits as made, so that the rest waste none on a wreck."""
    if counter.order >= 0:
        chance = (7 - battle.rules.hit_needs) / 6 if battle.rules.hits == Hits.DICE else 1.0
        attack = battle.squadrons[counter.squadron].now.attack
        fleet.plan.contacts[counter.order].hits -= chance * attack


def sacrifice(squadron: Squadron) -> Capability:
    """Give up what its role needs least, but keep one factor of each for as long as possible."""
    now = squadron.now
    if squadron.role != Role.SCOUT and now.sensors > now.range:
        return Capability.SENSORS
    order = _SPARED_LAST_BY_SUPPLY if squadron.role == Role.SUPPLY else _SPARED_LAST
    for capability in order:
        if now.factors[capability] > 1:
            return capability
    for capability in order:
        if now.points[capability]:
            return capability
    return Capability.DEFENSE


def spending(battle: Battle, fleet: Fleet) -> Spending:
    """Cargo is for delivering, and is spent only on getting it there."""
    order = Spending.BOTH
    for counter in fleet.counters:
        if has_cargo(battle, fleet, counter):
            if counter.is_on_board and counter.system != fleet.depot:
                return Spending.FUEL
            order = Spending.NOTHING
    return order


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
            if fleet.whim_below(candidates) == 0:
                best = counter.place
    return best


def _is_unwatched(battle: Battle, fleet: Fleet, counter: Counter) -> bool:
    return not is_watched(battle, fleet, counter.system, counter.hex)
