"""Doctrine on the jump board: where the fleet should be, and how it gets there."""

from plotroom.games.doubleblind.legality import has_fuel, is_jump_point, jump_of, may_jump
from plotroom.games.doubleblind.questions import WhereToRaid, WhichObjective
from plotroom.games.doubleblind.records import (
    Battle,
    Counter,
    Doctrine,
    Fleet,
    Role,
    Spending,
    Status,
    enemy_of,
)
from plotroom.games.doubleblind.starmap import System, system_of
from plotroom.games.doubleblind.worlds import holds
from plotroom.kernel.hexes import DIRECTIONS, NOWHERE, around, distance, span, stride
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject, Table

STANDOFF = 5  # hexes between a defended world and those who jump in, but not to fight
CAUTION = 1.5  # the ratio of strengths at which a prize is too well guarded
LONG_ODDS = 0.05  # the share of its worth that is then left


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


def pick_objectives(table: Table, battle: Battle, fleet: Fleet) -> None:
    plan, side = fleet.plan, fleet.side
    pick_prizes(battle, fleet)
    raids_apart = plan.raid != plan.objective
    plan.objective = as_ordered(table, battle, side, WhichObjective(side), plan.objective)
    raid = plan.raid if raids_apart else plan.objective
    plan.raid = as_ordered(table, battle, side, WhereToRaid(side), raid)


def as_ordered(table: Table, battle: Battle, side: int, question: Subject, system: int) -> int:
    if not table.consulting(side, question):
        return system
    table.offer(NOBODY)
    for each in battle.systems:
        table.offer(each.number)
    return table.consult(side, question, system)


def pick_prizes(battle: Battle, fleet: Fleet) -> None:
    """The line and the raiders each go for the best prize that they can take, unless there is a
    convoy to escort."""
    plan = fleet.plan
    plan.objective = plan.raid = NOBODY
    for counter in fleet.counters:
        if has_cargo(battle, fleet, counter):
            plan.objective = plan.raid = fleet.depot
            return
    if fleet.doctrine == Doctrine.SEEK:
        line = best_prize(battle, fleet, Role.LINE, NOBODY)
        raid = best_prize(battle, fleet, Role.RAIDER, line)
        plan.objective = raid if line == NOBODY else line
        plan.raid = line if raid == NOBODY else raid


def best_prize(battle: Battle, fleet: Fleet, role: Role, taken: int) -> int:
    """The system with most to gain, for each jump, by the warships of one role."""
    attack = hits = strongest = 0.0
    flagship = fleet.counters[0]
    for counter in fleet.counters:
        belongs = has_role(battle, counter, role) and is_warship(battle, counter)
        if belongs and jump_of(battle, counter):
            attack += battle.squadrons[counter.squadron].now.attack
            hits += battle.squadrons[counter.squadron].now.hits_left
            if strength(battle, counter) > strongest:
                flagship, strongest = counter, strength(battle, counter)
    if strongest == 0:
        return NOBODY
    here = system_of(flagship.destination) if flagship.status == Status.IN_JUMP else flagship.system
    days_left = battle.clock.last_round - battle.clock.round - flagship.days_left
    best, most = NOBODY, 0.0
    for system in battle.systems:
        jumps = jumps_between(battle, here, system.number, jump_of(battle, flagship))
        if jumps == NOBODY or jumps * (battle.rules.jump_days + 1) > days_left:
            continue
        value = prize(battle, fleet, system, attack * hits) / (1 + jumps)
        if system.number == taken and jumps:
            value *= LONG_ODDS
        if value > most:
            best, most = system.number, value
    return best


def prize(battle: Battle, fleet: Fleet, system: System, force: float) -> float:
    """A world of the enemy's counts double. One's own is worth guarding while he is in jump."""
    enemy, theatre = enemy_of(battle, fleet), fleet.plan.theatres[system.number]
    value = theatre.enemy_attack + theatre.enemy_cargo
    if not holds(battle, fleet, system):
        value += system.tech_level * (1 + holds(battle, enemy, system))
    elif is_threatened(battle, fleet, system):
        value += system.tech_level
    is_too_strong = theatre.enemy_attack * theatre.enemy_hits > CAUTION * force
    return value * theatre.appeal * (LONG_ODDS if is_too_strong else 1.0)


def is_threatened(battle: Battle, fleet: Fleet, system: System) -> bool:
    for counter in enemy_of(battle, fleet).counters:
        if counter.is_sighted and counter.status == Status.IN_JUMP:
            contact = fleet.plan.contacts[counter.number]
            parsecs = distance(battle.systems[counter.system].hex, system.hex)
            if contact.attack >= 1 and 0 < parsecs <= contact.jump:
                return True
    return False


def jumps_between(battle: Battle, start: int, goal: int, jump: int) -> int:
    jumps = 0
    while start != goal:
        start = battle.systems[start].next_stop(goal, jump)
        if start == NOBODY:
            return NOBODY
        jumps += 1
    return jumps


def next_system(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    """Where a counter should jump to next, if anywhere. Supply and blanks follow the warships."""
    theatre, goal = fleet.plan.theatres[counter.system], fleet.plan.objective
    if has_role(battle, counter, Role.RAIDER):
        goal = fleet.plan.raid
    is_follower = counter.is_blank or has_role(battle, counter, Role.SUPPLY)
    if is_follower and theatre.leader != NOBODY and not has_cargo(battle, fleet, counter):
        goal = theatre.exit
    if goal == NOBODY or battle.clock.round + battle.rules.jump_days > battle.clock.last_round:
        return NOBODY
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


def arrival(battle: Battle, fleet: Fleet, counter: Counter, system: System) -> int:
    """All who jump on one day come out on one bearing: by the gas giant if they are passing
    through. A convoy comes out close, and so do warships that can stand up to the defenders."""
    plan = fleet.plan
    is_passing = system.number != plan.objective and system.number != plan.raid
    planet = system.gas_giant if is_passing and system.gas_giant != NOWHERE else system.world
    here, there = plan.theatres[counter.system], plan.theatres[system.number]
    fights = counter.number % 2 == 0 if counter.is_blank else is_warship(battle, counter)
    storms = fights and there.enemy_attack * there.enemy_hits <= CAUTION * here.attack * here.hits
    is_close = storms or there.enemy_attack == 0 or system.number == fleet.depot
    hex = straight_on(system, planet, plan.bearing, 1 if is_close else STANDOFF)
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


def spending(battle: Battle, fleet: Fleet) -> Spending:
    """Cargo is for delivering, and is spent only on getting it there."""
    order = Spending.BOTH
    for counter in fleet.counters:
        if has_cargo(battle, fleet, counter):
            if counter.is_on_board and counter.system != fleet.depot:
                return Spending.FUEL
            order = Spending.NOTHING
    return order
