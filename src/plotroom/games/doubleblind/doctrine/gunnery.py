"""Doctrine in a volley: what to fire on, and what to give up to hits."""

from plotroom.games.doubleblind.doctrine.strategy import is_warship
from plotroom.games.doubleblind.legality import may_fire
from plotroom.games.doubleblind.options import Capability, Hits
from plotroom.games.doubleblind.records import (
    HOLD,
    Battle,
    Counter,
    Fleet,
    Role,
    Squadron,
    enemy_of,
)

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
