"""Doctrine on the jump board: where the fleet should be, and how it gets there."""

from plotroom.games.doubleblind.legality import has_fuel, is_jump_point, jump_of, may_jump
from plotroom.games.doubleblind.records import (
    Battle,
    Counter,
    Doctrine,
    Fleet,
    Role,
    Status,
    enemy_of,
)
from plotroom.games.doubleblind.starmap import System, system_of
from plotroom.games.doubleblind.worlds import holds
from plotroom.kernel.hexes import DIRECTIONS, NOWHERE, around, distance, span, stride
from plotroom.kernel.records import NOBODY

STANDOFF = 5  # hexes between a defended world and those who jump in on it
LONG_ODDS = 0.05  # what a prize is worth when its guard is the stronger


def is_warship(battle: Battle, counter: Counter) -> bool:
    if counter.is_blank:
        return False
    squadron = battle.squadrons[counter.squadron]
    fights = squadron.role == Role.LINE or squadron.role == Role.RAIDER
    return fights and squadron.now.attack > 0


def has_role(battle: Battle, counter: Counter, role: Role) -> bool:
    return not counter.is_blank and battle.squadrons[counter.squadron].role == role


def has_cargo(battle: Battle, fleet: Fleet, counter: Counter) -> bool:
    is_convoy = fleet.depot != NOBODY and has_role(battle, counter, Role.SUPPLY)
    return is_convoy and battle.squadrons[counter.squadron].now.supply > 0


def strength(battle: Battle, counter: Counter) -> float:
    """Attack times hits: in a fight to the end, the larger product wins."""
    now = battle.squadrons[counter.squadron].now
    return 1.0 * now.attack * now.hits_left


def pick_objective(battle: Battle, fleet: Fleet) -> int:
    """Where the main body goes: with the convoy if there is one, or else to the best prize."""
    attack = hits = strongest = 0.0
    flagship = NOBODY
    for counter in fleet.counters:
        if has_cargo(battle, fleet, counter):
            return fleet.depot
        if is_warship(battle, counter) and jump_of(battle, counter) > 0:
            attack += battle.squadrons[counter.squadron].now.attack
            hits += battle.squadrons[counter.squadron].now.hits_left
            if strength(battle, counter) > strongest:
                flagship, strongest = counter.number, strength(battle, counter)
    if flagship == NOBODY or fleet.doctrine == Doctrine.GUARD:
        return NOBODY
    return best_prize(battle, fleet, fleet.counters[flagship], attack * hits, LONG_ODDS)


def best_prize(
    battle: Battle, fleet: Fleet, counter: Counter, force: float, long_odds: float
) -> int:
    """The system with most to gain for each jump that a counter needs to get there."""
    here = system_of(counter.destination) if counter.status == Status.IN_JUMP else counter.system
    days_left = battle.clock.last_round - battle.clock.round - counter.days_left
    best, most = NOBODY, 0.0
    for system in battle.systems:
        jumps = jumps_between(battle, here, system.number, jump_of(battle, counter))
        if jumps == NOBODY or jumps * (battle.rules.jump_days + 1) > days_left:
            continue
        theatre = fleet.plan.theatres[system.number]
        prize = theatre.enemy_attack + theatre.enemy_cargo
        if not holds(battle, fleet, system):
            prize += system.tech_level * (1 + holds(battle, enemy_of(battle, fleet), system))
        if theatre.enemy_attack * theatre.enemy_hits > force:
            prize *= long_odds
        if prize / (1 + jumps) > most:
            best, most = system.number, prize / (1 + jumps)
    return best


def jumps_between(battle: Battle, start: int, goal: int, jump: int) -> int:
    jumps = 0
    while start != goal:
        start = battle.systems[start].next_stop(goal, jump)
        if start == NOBODY:
            return NOBODY
        jumps += 1
    return jumps


def next_system(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    """Where a counter should jump to next, if anywhere. Raiders strike out on their own."""
    goal = fleet.plan.objective
    if goal == NOBODY or battle.clock.round + battle.rules.jump_days > battle.clock.last_round:
        return NOBODY
    if has_role(battle, counter, Role.RAIDER) and is_warship(battle, counter):
        raid = best_prize(battle, fleet, counter, strength(battle, counter), 0.0)
        goal = goal if raid == NOBODY or fleet.depot != NOBODY else raid
    if not has_fuel(battle, counter) and fuel_stop(battle, fleet, counter) == NOWHERE:
        return NOBODY
    return battle.systems[counter.system].next_stop(goal, jump_of(battle, counter))


def is_straggler(battle: Battle, fleet: Fleet, counter: Counter) -> bool:
    """Whether the main body should wait for a counter before it jumps."""
    belongs = has_role(battle, counter, Role.LINE) or has_cargo(battle, fleet, counter)
    if not belongs or battle.squadrons[counter.squadron].now.maneuver == 0:
        return False
    return next_system(battle, fleet, counter) != NOBODY and not may_jump(battle, counter)


def fuel_stop(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    system = battle.systems[counter.system]
    if not (system.sells_fuel and holds(battle, fleet, system)):
        return system.gas_giant
    if system.gas_giant == NOWHERE:
        return system.world
    is_nearer = distance(counter.hex, system.world) <= distance(counter.hex, system.gas_giant)
    return system.world if is_nearer else system.gas_giant


def arrival(battle: Battle, fleet: Fleet, system: System) -> int:
    """All who jump on one day come out together: by the gas giant if they are passing through."""
    is_passing = system.number != fleet.plan.objective and holds(battle, fleet, system)
    is_passing |= system.number != fleet.depot and fleet.plan.objective == fleet.depot
    planet = system.gas_giant if is_passing and system.gas_giant != NOWHERE else system.world
    gap = STANDOFF if fleet.plan.theatres[system.number].enemy_attack > 0 else 1
    hex = straight_on(system, planet, fleet.plan.bearing, gap)
    return nearest_jump_point(battle, system, hex)


def straight_on(system: System, start: int, direction: int, steps: int) -> int:
    """As far as `steps` in one direction, or to the edge of the board."""
    while not system.contains(stride(start, direction % DIRECTIONS, steps)):
        steps -= 1
    return stride(start, direction % DIRECTIONS, steps)


def nearest_jump_point(battle: Battle, system: System, start: int) -> int:
    reach = 0
    while True:
        for index in range(span(reach)):
            if is_jump_point(battle.rules, system, around(start, reach, index)):
                return around(start, reach, index)
        reach += 1
