"""Doctrine in a volley: what to fire on, and what to give up to hits."""

from plotroom.games.doubleblind.doctrine.strategy import is_warship
from plotroom.games.doubleblind.legality import may_fire, reach_of
from plotroom.games.doubleblind.options import Capability, Hits
from plotroom.games.doubleblind.records import (
    HOLD,
    Battle,
    Condition,
    Counter,
    Fleet,
    Role,
    enemy_of,
)
from plotroom.kernel.hexes import distance

# What a squadron can spare, from the first thing that it gives up.
_OF_WARSHIPS = (Capability.SUPPLY, Capability.JUMP)
_OF_SCOUTS = (Capability.SUPPLY, Capability.RANGE, Capability.JUMP, Capability.SENSORS)
_OF_SUPPLY = (Capability.RANGE, Capability.SENSORS, Capability.ATTACK, Capability.JUMP)
_OF_ANY = (
    Capability.SUPPLY,
    Capability.JUMP,
    Capability.MANEUVER,
    Capability.ATTACK,
    Capability.RANGE,
    Capability.SENSORS,
)


def target(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    """Whatever does most harm for the hits that it would take. Only warships break cover."""
    if counter.is_covered and not is_warship(battle, counter):
        return HOLD
    enemy = enemy_of(battle, fleet)
    best, most = HOLD, -1.0
    hits = 0.0 if counter.is_blank else _expected_hits(battle, counter)
    for number in enemy.present[counter.system]:
        contact = fleet.plan.contacts[number]
        harm = 1 + min(contact.attack, contact.hits) + contact.cargo
        value = harm / max(contact.hits, hits) if contact.hits > 0 else 0.0
        if value > most and may_fire(battle, counter, enemy.counters[number]):
            best, most = number, value
    return best


def note_order(battle: Battle, fleet: Fleet, counter: Counter) -> None:
    """Count a firer's hits as made, so that the rest waste none on a wreck."""
    if counter.order >= 0:
        fleet.plan.contacts[counter.order].hits -= _expected_hits(battle, counter)


def _expected_hits(battle: Battle, counter: Counter) -> float:
    chance = (7 - battle.rules.hit_needs) / 6 if battle.rules.hits == Hits.DICE else 1.0
    squadron = battle.squadrons[counter.squadron]
    return chance * squadron.now.attack + battle.rules.admiral_hits * squadron.has_admiral


def sacrifice(battle: Battle, fleet: Fleet, counter: Counter) -> Capability:
    """Give up what its role needs least. Of the rest, keep a factor of each while it can."""
    now = battle.squadrons[counter.squadron].now
    spare = _spare(battle, fleet, counter)
    if spare != Capability.DEFENSE:
        return spare
    for capability in _OF_ANY:
        if now.factors[capability] > 1:
            return capability
    for capability in _OF_ANY:
        if now.points[capability]:
            return capability
    return Capability.DEFENSE


def _spare(battle: Battle, fleet: Fleet, counter: Counter) -> Capability:
    """`DEFENSE`, which is gone by now, if there is nothing."""
    squadron = battle.squadrons[counter.squadron]
    now, has_arrived = squadron.now, counter.system == fleet.depot
    has_time = battle.clock.round + battle.rules.jump_days <= battle.clock.last_round
    if now.points[Capability.JUMP] and (has_arrived or not has_time):
        return Capability.JUMP
    if squadron.role == Role.SUPPLY:
        is_unloading = has_arrived and counter.hex == battle.systems[counter.system].world
        if is_unloading and now.points[Capability.MANEUVER]:
            return Capability.MANEUVER
        return _first_spare(now, _OF_SUPPLY)
    if squadron.role == Role.SCOUT:
        return _first_spare(now, _OF_SCOUTS)
    if now.sensors > (now.range if battle.rules.tariff.range_needs_sensors else 0):
        return Capability.SENSORS
    spare = _first_spare(now, _OF_WARSHIPS)
    return _spare_in_a_fight(battle, fleet, counter) if spare == Capability.DEFENSE else spare


def _spare_in_a_fight(battle: Battle, fleet: Fleet, counter: Counter) -> Capability:
    """Keep the attack, and just the means to bring it to bear in the next volley. For the side that
    will move last, maneuver does that as well as range. For the other it does nothing."""
    now = battle.squadrons[counter.squadron].now
    reach, will_move_last = reach_of(battle.rules, now), not fleet.plan.moves_last
    shorter = reach - 1 + now.maneuver * will_move_last
    to_spare = now.range > 0 and _has_enemy_within(battle, fleet, counter, shorter)
    if now.points[Capability.MANEUVER] and not (to_spare and will_move_last):
        return Capability.MANEUVER
    return Capability.RANGE if to_spare else Capability.DEFENSE


def _has_enemy_within(battle: Battle, fleet: Fleet, counter: Counter, hexes: int) -> bool:
    enemy = enemy_of(battle, fleet)
    for number in enemy.present[counter.system]:
        other = enemy.counters[number]
        if not other.is_covered and distance(counter.hex, other.hex) <= hexes:
            return True
    return False


def _first_spare(now: Condition, capabilities: tuple[Capability, ...]) -> Capability:
    """One factor of jump is kept, to get home on."""
    for capability in capabilities:
        if now.points[capability] and (capability != Capability.JUMP or now.jump > 1):
            return capability
    return Capability.DEFENSE
