"""Doctrine on a system board: where each counter moves.

Warships keep together and go for one enemy at a time, or for the main world. Raiders leave them to
pick off the weak, scouts go and look under covers, and blanks behave like wary squadrons.
"""

from plotroom.games.doubleblind.doctrine import engagement, strategy
from plotroom.games.doubleblind.doctrine.caution import danger, warily
from plotroom.games.doubleblind.doctrine.intelligence import assess, presumed_system
from plotroom.games.doubleblind.doctrine.strategy import (
    has_cargo,
    has_role,
    is_warship,
    straight_on,
)
from plotroom.games.doubleblind.legality import has_fuel, maneuver_of, may_jump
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
from plotroom.games.doubleblind.worlds import holds, is_contested, lead_of
from plotroom.kernel.hexes import DIRECTIONS, distance, toward
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

OUTMATCHED = 0.3  # the ratio of strengths at which warships keep out of the way
APPEAL_DAYS = 15  # how long each system's random appeal lasts
FEINT = 3  # hexes from the world at which blanks make a show
SPARE_MOVES = 2  # that a convoy keeps in hand, while it waits for the way to be cleared


def prepare(table: Table, battle: Battle, fleet: Fleet, moves_last: bool) -> None:
    """Make the plan for one movement phase."""
    plan = fleet.plan
    plan.moves_last, plan.lead = moves_last, lead_of(battle, fleet)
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
        if theatre.leader != NOBODY:
            theatre.hunts = engagement.may_hunt(battle, fleet, system, theatre)
            theatre.focus = engagement.pick_focus(battle, fleet, system, theatre)
            theatre.rally = engagement.pick_rally(battle, fleet, system, theatre)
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
    theatre.leader = theatre.convoy = theatre.focus = theatre.exit = NOBODY
    theatre.rally = battle.systems[system].world
    theatre.pace, theatre.stragglers = FASTEST, 0
    for number in fleet.present[system]:
        counter = fleet.counters[number]
        if has_cargo(battle, fleet, counter) and maneuver_of(battle, counter):
            theatre.convoy = number
        if counter.is_blank:
            continue
        now, fights = battle.squadrons[counter.squadron].now, is_warship(battle, counter)
        if fights or has_role(battle, counter, Role.SCOUT):
            theatre.attack += now.attack
            theatre.hits += now.hits_left
        if fights and now.maneuver and strategy.strength(battle, counter) > strongest:
            theatre.leader, strongest = number, strategy.strength(battle, counter)
            theatre.pace = now.maneuver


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
    if counter.is_blank:
        return warily(battle, fleet, counter, bluff(battle, fleet, counter, theatre), False)
    if can_seize(battle, fleet, counter, theatre):
        return system.world
    if is_warship(battle, counter) and theatre.odds > OUTMATCHED:
        return engagement.fight(battle, fleet, counter, theatre)
    if has_cargo(battle, fleet, counter):
        return run_in(battle, fleet, counter, theatre)
    if has_role(battle, counter, Role.SCOUT):
        return warily(battle, fleet, counter, scout(battle, fleet, counter, theatre), True)
    if is_warship(battle, counter):
        prey = engagement.pick_prey(battle, fleet, counter)
        if prey != NOBODY:
            return engagement.close_with(battle, fleet, counter, prey)
        return warily(battle, fleet, counter, system.world, False)
    goal = system.world if system.has_base and holds(battle, fleet, system) else theatre.rally
    return warily(battle, fleet, counter, goal, False)


def can_seize(battle: Battle, fleet: Fleet, counter: Counter, theatre: Theatre) -> bool:
    """Whether a squadron can take the main world now. Only on the last move is that worth coming
    under fire for, or leaving a fight."""
    now, system = battle.squadrons[counter.squadron].now, battle.systems[counter.system]
    is_in_reach = now.attack > 0 and distance(counter.hex, system.world) <= now.maneuver
    if not is_in_reach or holds(battle, fleet, system):
        return False
    is_last_move = battle.clock.round == battle.clock.last_round
    is_last_move &= battle.clock.phase == Phase.SECOND_MOVEMENT
    if not is_last_move and theatre.focus != NOBODY and is_warship(battle, counter):
        return False
    bearable = min(now.hits_left - 1, system.tech_level) if is_last_move else 0
    is_open = not is_contested(battle, enemy_of(battle, fleet), system)
    return is_open and danger(battle, fleet, system.number, system.world) <= bearable


def run_in(battle: Battle, fleet: Fleet, counter: Counter, theatre: Theatre) -> int:
    """Cargo keeps out of fire for as long as it has escorts to clear the way, and time."""
    world, speed = battle.systems[counter.system].world, maneuver_of(battle, counter)
    moves_left = 2 * (battle.clock.last_round - battle.clock.round) + 1
    moves_left += battle.clock.phase == Phase.FIRST_MOVEMENT
    has_time = distance(counter.hex, world) <= speed * (moves_left - SPARE_MOVES)
    lands_today = distance(counter.hex, world) <= speed
    lands_today &= battle.clock.phase == Phase.SECOND_MOVEMENT
    if has_time and theatre.leader != NOBODY and not lands_today:
        return warily(battle, fleet, counter, world, False)
    return toward(counter.hex, world, speed)


def scout(battle: Battle, fleet: Fleet, counter: Counter, theatre: Theatre) -> int:
    """Claim a neutral world. Then bring the nearest cover that matters within sensor range."""
    enemy, system = enemy_of(battle, fleet), battle.systems[counter.system]
    now = battle.squadrons[counter.squadron].now
    if now.attack > 0 and battle.holders[system.number] == NOBODY:
        return system.world
    goal = theatre.rally if holds(battle, fleet, system) or now.attack == 0 else system.world
    nearest = NOBODY
    for number in enemy.present[counter.system]:
        other = enemy.counters[number]
        gap = distance(counter.hex, other.hex)
        is_unknown = other.is_covered and fleet.plan.contacts[number].hits > 0
        if is_unknown and (nearest == NOBODY or gap < nearest):
            goal, nearest = toward(counter.hex, other.hex, max(0, gap - now.sensors)), gap
    return goal


def bluff(battle: Battle, fleet: Fleet, counter: Counter, theatre: Theatre) -> int:
    """Some blanks swell the main body. Each of the rest makes for a post of its own near the
    world, at times as slowly as a heavier squadron would."""
    if theatre.leader != NOBODY and counter.number % 2 == 0:
        return toward(counter.hex, theatre.rally, theatre.pace)
    system = battle.systems[counter.system]
    pace = max(1, battle.rules.blank_maneuver - fleet.draw_below(2))
    return toward(counter.hex, straight_on(system, system.world, counter.number, FEINT), pace)
