"""Doctrine on a system board: where each counter moves.

Warships keep together and go for one enemy at a time, or for the main world. Raiders leave them to
pick off the weak, scouts go and look under covers, and blanks behave like wary squadrons.
"""

from plotroom.games.doubleblind.doctrine import strategy
from plotroom.games.doubleblind.doctrine.intelligence import assess, danger_at, presumed_system
from plotroom.games.doubleblind.doctrine.strategy import (
    has_cargo,
    has_role,
    is_warship,
    straight_on,
)
from plotroom.games.doubleblind.legality import has_fuel, maneuver_of, may_jump, reach_of
from plotroom.games.doubleblind.options import FASTEST
from plotroom.games.doubleblind.plans import Theatre
from plotroom.games.doubleblind.records import (
    FIRST_JUMP,
    HOLD,
    Battle,
    Counter,
    Fleet,
    Phase,
    Role,
    enemy_of,
)
from plotroom.games.doubleblind.starmap import System, place_at
from plotroom.games.doubleblind.worlds import holds
from plotroom.kernel.hexes import DIRECTIONS, distance, toward
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

BOLD = 1.3  # the ratio of strengths at which the main body leaves its post to hunt
OUTMATCHED = 0.3  # and that at which it keeps out of the way
FEAR = 3.0  # the hexes of detour that one point of enemy attack is worth
APPEAL_DAYS = 15  # how long each system's random appeal lasts
FEINT = 3  # hexes from the world at which blanks make a show


def prepare(table: Table, battle: Battle, fleet: Fleet, moves_last: bool) -> None:
    """Make the plan for one movement phase."""
    plan = fleet.plan
    plan.moves_last = moves_last
    if battle.clock.phase == Phase.FIRST_MOVEMENT:
        plan.bearing = fleet.draw_below(DIRECTIONS)
        if battle.clock.round % APPEAL_DAYS == 1:
            for theatre in plan.theatres:
                theatre.appeal = 1 + fleet.draw_below(100) / 100
    assess(battle, fleet)
    fleet.memo.forget()
    for system in battle.systems:
        survey(battle, fleet, system.number, plan.theatres[system.number])
    for counter in enemy_of(battle, fleet).counters:
        presumed = NOBODY if counter.is_sighted else presumed_system(battle, fleet, counter)
        if presumed != NOBODY:
            plan.theatres[presumed].expect(plan.contacts[counter.number])
    strategy.pick_objectives(table, battle, fleet)
    for system in battle.systems:
        theatre = plan.theatres[system.number]
        theatre.focus = pick_focus(battle, fleet, system, theatre)
        theatre.rally = pick_rally(battle, fleet, system, theatre)
        if theatre.leader != NOBODY:
            theatre.exit = strategy.next_system(battle, fleet, fleet.counters[theatre.leader])
        for number in fleet.present[system.number]:
            theatre.stragglers += strategy.is_straggler(battle, fleet, fleet.counters[number])


def survey(battle: Battle, fleet: Fleet, system: int, theatre: Theatre) -> None:
    theatre.enemy_attack = theatre.enemy_hits = theatre.enemy_cargo = 0.0
    enemy = enemy_of(battle, fleet)
    for number in enemy.present[system]:
        if enemy.counters[number].is_sighted:
            theatre.expect(fleet.plan.contacts[number])
    theatre.attack = theatre.hits = strongest = 0.0
    theatre.leader = theatre.convoy = theatre.exit = NOBODY
    theatre.pace, theatre.stragglers = FASTEST, 0
    for number in fleet.present[system]:
        counter = fleet.counters[number]
        if has_cargo(battle, fleet, counter) and maneuver_of(battle, counter):
            theatre.convoy = number
        if is_warship(battle, counter):
            now = battle.squadrons[counter.squadron].now
            theatre.attack += now.attack
            theatre.hits += now.hits_left
            if now.maneuver and strategy.strength(battle, counter) > strongest:
                theatre.leader, strongest = number, strategy.strength(battle, counter)
                theatre.pace = now.maneuver


def pick_focus(battle: Battle, fleet: Fleet, system: System, theatre: Theatre) -> int:
    """The enemy counter that the main body goes for: one that is close, or that it can catch."""
    if theatre.leader == NOBODY:
        return NOBODY
    enemy, leader = enemy_of(battle, fleet), fleet.counters[theatre.leader]
    striking_distance = theatre.pace + reach_of(battle.rules, battle.squadrons[leader.squadron].now)
    is_free = holds(battle, fleet, system) and theatre.convoy == NOBODY and theatre.odds >= BOLD
    best, most = NOBODY, 0.0
    for number in enemy.present[system.number]:
        contact, gap = fleet.plan.contacts[number], distance(leader.hex, enemy.counters[number].hex)
        if gap <= striking_distance or (is_free and contact.speed <= theatre.pace):
            value = (contact.attack + contact.cargo + contact.hits / 10) / (gap + theatre.pace)
            if value > most:
                best, most = number, value
    return best


def pick_rally(battle: Battle, fleet: Fleet, system: System, theatre: Theatre) -> int:
    """Escorts keep station on their convoy. Otherwise the strongest warship sets the pace."""
    if theatre.convoy != NOBODY:
        convoy = fleet.counters[theatre.convoy]
        return toward(convoy.hex, system.world, maneuver_of(battle, convoy))
    if theatre.leader == NOBODY:
        return system.world
    leader = fleet.counters[theatre.leader]
    if theatre.focus != NOBODY:
        return close_with(battle, fleet, leader, theatre.focus)
    return toward(leader.hex, system.world, theatre.pace)


def order(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    theatre = fleet.plan.theatres[counter.system]
    stop = strategy.next_system(battle, fleet, counter)
    stays_with_decoys = counter.is_blank and counter.number % 3 == 0
    if stop == NOBODY or stays_with_decoys:
        hex = pick_hex(battle, fleet, counter, theatre)
    elif not may_jump(battle, counter):
        hex = make_ready_to_jump(battle, fleet, counter)
    elif theatre.stragglers and not has_role(battle, counter, Role.RAIDER):
        hex = counter.hex
    else:
        return FIRST_JUMP + stop
    return HOLD if hex == counter.hex else hex


def make_ready_to_jump(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    if has_fuel(battle, counter):
        goal = strategy.nearest_jump_point(battle, battle.systems[counter.system], counter.hex)
    else:
        goal = strategy.fuel_stop(battle, fleet, counter)
    return toward(counter.hex, goal, maneuver_of(battle, counter))


def pick_hex(battle: Battle, fleet: Fleet, counter: Counter, theatre: Theatre) -> int:
    system = battle.systems[counter.system]
    if is_warship(battle, counter) and theatre.odds > OUTMATCHED:
        return fight(battle, fleet, counter, theatre)
    if has_cargo(battle, fleet, counter):
        return toward(counter.hex, system.world, maneuver_of(battle, counter))
    if counter.is_blank:
        goal = bluff(fleet, counter, system, theatre)
    elif has_role(battle, counter, Role.SCOUT):
        goal = scout(battle, fleet, counter, theatre)
    elif is_warship(battle, counter):
        prey = pick_prey(battle, fleet, counter)
        goal = system.world if prey == NOBODY else close_with(battle, fleet, counter, prey)
    else:
        goal = system.world if system.has_base and holds(battle, fleet, system) else theatre.rally
    return warily(battle, fleet, counter, goal)


def fight(battle: Battle, fleet: Fleet, counter: Counter, theatre: Theatre) -> int:
    system, speed = battle.systems[counter.system], maneuver_of(battle, counter)
    if has_role(battle, counter, Role.RAIDER) and theatre.convoy == NOBODY:
        prey = pick_prey(battle, fleet, counter)
        if prey != NOBODY:
            return close_with(battle, fleet, counter, prey)
        if not holds(battle, fleet, system) and is_safe(battle, fleet, counter, system.world):
            return toward(counter.hex, system.world, speed)
    if theatre.focus != NOBODY:
        hex = close_with(battle, fleet, counter, theatre.focus)
        if distance(hex, theatre.rally) <= speed:
            return hex
    return toward(counter.hex, theatre.rally, speed)


def is_safe(battle: Battle, fleet: Fleet, counter: Counter, hex: int) -> bool:
    """Whether a squadron would give more than it got there, alone."""
    attack = battle.squadrons[counter.squadron].now.attack
    return _danger(battle, fleet, counter.system, hex) < attack


def _danger(battle: Battle, fleet: Fleet, system: int, hex: int) -> float:
    """It stays the same for as long as one fleet is moving."""
    place = place_at(system, hex)
    if not fleet.memo.knows(place):
        fleet.memo.note(place, danger_at(battle, fleet, system, hex))
    return fleet.memo.recall(place)


def pick_prey(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    """The best enemy that a squadron can fire on after this move without much risk."""
    enemy = enemy_of(battle, fleet)
    reach = reach_of(battle.rules, battle.squadrons[counter.squadron].now)
    best, most = NOBODY, 0.0
    for number in enemy.present[counter.system]:
        contact, hex = fleet.plan.contacts[number], enemy.counters[number].hex
        value = contact.hits + contact.cargo
        if value <= most or distance(counter.hex, hex) > reach + maneuver_of(battle, counter):
            continue
        if is_safe(battle, fleet, counter, close_with(battle, fleet, counter, number)):
            best, most = number, value
    return best


def close_with(battle: Battle, fleet: Fleet, counter: Counter, target: int) -> int:
    """Go to the longest range at which a squadron can hit an enemy counter."""
    now = battle.squadrons[counter.squadron].now
    other = enemy_of(battle, fleet).counters[target]
    reach = reach_of(battle.rules, now)
    must_expose = other.is_covered and not battle.rules.covers_draw_fire
    wanted = min(reach, now.sensors) if must_expose else reach
    gap = distance(counter.hex, other.hex)
    if gap >= wanted or wanted <= fleet.plan.contacts[target].reach:
        return toward(counter.hex, other.hex, min(now.maneuver, max(0, gap - wanted)))
    best, system = counter.hex, battle.systems[counter.system]
    for direction in range(DIRECTIONS):
        hex = straight_on(system, counter.hex, direction, min(now.maneuver, wanted - gap))
        if distance(hex, other.hex) > distance(best, other.hex):
            best = hex
    return best


def scout(battle: Battle, fleet: Fleet, counter: Counter, theatre: Theatre) -> int:
    """Bring the nearest cover that might hide something within sensor range."""
    enemy, system = enemy_of(battle, fleet), battle.systems[counter.system]
    now = battle.squadrons[counter.squadron].now
    goal = theatre.rally if holds(battle, fleet, system) or now.attack == 0 else system.world
    nearest = NOBODY
    for number in enemy.present[counter.system]:
        other = enemy.counters[number]
        gap = distance(counter.hex, other.hex)
        is_unknown = other.is_covered and fleet.plan.contacts[number].hits > 0
        if is_unknown and (nearest == NOBODY or gap < nearest):
            goal, nearest = toward(counter.hex, other.hex, max(0, gap - now.sensors)), gap
    return goal


def bluff(fleet: Fleet, counter: Counter, system: System, theatre: Theatre) -> int:
    """Some blanks swell the main body. The rest threaten the world from another side."""
    if theatre.leader != NOBODY and counter.number % 2 == 0:
        return toward(counter.hex, theatre.rally, theatre.pace)
    return straight_on(system, system.world, counter.number + fleet.draw_below(2), FEINT)


def warily(battle: Battle, fleet: Fleet, counter: Counter, goal: int) -> int:
    """Move toward a goal, unless it is worth turning aside to keep out of the enemy's fire."""
    system, speed = battle.systems[counter.system], maneuver_of(battle, counter)
    best = toward(counter.hex, goal, speed)
    risk = _danger(battle, fleet, counter.system, best)
    if risk == 0:
        return best
    least = FEAR * risk + distance(best, goal)
    for option in range(2 * DIRECTIONS):
        steps = speed if option < DIRECTIONS else speed // 2
        hex = straight_on(system, counter.hex, fleet.plan.bearing + option, steps)
        if distance(hex, goal) >= least:
            continue
        cost = FEAR * _danger(battle, fleet, counter.system, hex) + distance(hex, goal)
        if cost < least:
            best, least = hex, cost
    return best
