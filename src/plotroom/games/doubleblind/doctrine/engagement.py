"""Doctrine for warships on a system board: which enemy they go for, and from where."""

from plotroom.games.doubleblind.doctrine.caution import danger, is_safe
from plotroom.games.doubleblind.doctrine.strategy import has_role, is_warship, straight_on
from plotroom.games.doubleblind.legality import maneuver_of, reach_of
from plotroom.games.doubleblind.plans import Theatre
from plotroom.games.doubleblind.records import Battle, Counter, Fleet, Role, enemy_of
from plotroom.games.doubleblind.starmap import System
from plotroom.games.doubleblind.worlds import holds
from plotroom.kernel.hexes import DIRECTIONS, distance, toward
from plotroom.kernel.records import NOBODY

BOLD = 1.3  # the ratio of strengths at which the main body leaves its post to hunt
DAYS_TO_RETURN = 2  # at the end, in which a side that leads stays by its world
PULL = 0.002  # the share of a fleet that a hex nearer to its goal is worth
URGENT_PULL = 0.02  # the same, for a side that cannot win without it


def pick_focus(battle: Battle, fleet: Fleet, system: System, theatre: Theatre) -> int:
    """The enemy counter that the main body goes for: one that is close, or that it can catch."""
    enemy, leader = enemy_of(battle, fleet), fleet.counters[theatre.leader]
    reach = reach_of(battle.rules, battle.squadrons[leader.squadron].now)
    best, most = NOBODY, 0.0
    for number in enemy.present[system.number]:
        contact, gap = fleet.plan.contacts[number], distance(leader.hex, enemy.counters[number].hex)
        is_close = gap <= theatre.pace + max(reach, contact.reach + contact.speed)
        if is_close or (theatre.hunts and (contact.speed <= theatre.pace or fleet.plan.lead <= 0)):
            value = (contact.attack + contact.cargo + contact.hits / 10) / (gap + theatre.pace)
            if value > most:
                best, most = number, value
    return best


def may_hunt(battle: Battle, fleet: Fleet, system: System, theatre: Theatre) -> bool:
    """Whether the main body is free to leave the main world."""
    if theatre.convoy != NOBODY or not holds(battle, fleet, system):
        return False
    days_left = battle.clock.last_round - battle.clock.round
    if fleet.plan.lead > 0:
        return theatre.odds >= BOLD and days_left >= DAYS_TO_RETURN
    return theatre.odds >= 1 or len(battle.systems) == 1


def pick_rally(battle: Battle, fleet: Fleet, system: System, theatre: Theatre) -> int:
    """Where the main body ends its move: at the pace of its strongest, or of a convoy."""
    if theatre.convoy != NOBODY:
        convoy = fleet.counters[theatre.convoy]
        ahead = toward(convoy.hex, system.world, maneuver_of(battle, convoy))
        if theatre.focus == NOBODY and danger(battle, fleet, system.number, ahead) == 0:
            return ahead
    leader = fleet.counters[theatre.leader]
    if theatre.focus == NOBODY:
        return toward(leader.hex, system.world, theatre.pace)
    goal = system.world
    if theatre.hunts or theatre.convoy != NOBODY:
        goal = enemy_of(battle, fleet).counters[theatre.focus].hex
    best = close_with(battle, fleet, leader, theatre.focus)
    most = _merit(battle, fleet, theatre, best, goal)
    for option in range(theatre.pace + 1 + DIRECTIONS):
        if option <= theatre.pace:
            hex = toward(leader.hex, goal, option)
        else:
            hex = straight_on(system, leader.hex, fleet.plan.bearing + option, theatre.pace)
        merit = _merit(battle, fleet, theatre, hex, goal)
        if merit > most:
            best, most = hex, merit
    return best


def _merit(battle: Battle, fleet: Fleet, theatre: Theatre, hex: int, goal: int) -> float:
    """The share of the enemy that the next volley would destroy, less that of the main body, and
    less the way still to go. A side that needs its goal takes a head-on fight as an even one."""
    leader = fleet.counters[theatre.leader]
    system, target = battle.systems[leader.system], enemy_of(battle, fleet).counters[theatre.focus]
    is_urgent = fleet.plan.lead <= 2 * system.tech_level * holds(battle, fleet, system)
    taken = danger(battle, fleet, system.number, hex)
    contact = fleet.plan.contacts[theatre.focus]
    dealt = float(_attack_from(battle, fleet, theatre, hex, taken > 0))
    dealt = dealt if taken >= 1 else min(dealt, contact.hits)  # it is alone, or a likely blank
    weight = min(1.0, theatre.odds) if is_urgent else 1.0
    exchange = dealt / max(theatre.enemy_hits, theatre.hits / BOLD) - weight * taken / theatre.hits
    way_out = distance(hex, target.hex) + contact.speed
    reach = reach_of(battle.rules, battle.squadrons[leader.squadron].now)
    if not fleet.plan.moves_last and way_out > reach:
        exchange = min(exchange, 0.0)  # the enemy can refuse the fight
    return exchange - (URGENT_PULL if is_urgent else PULL) * distance(hex, goal)


def _attack_from(battle: Battle, fleet: Fleet, theatre: Theatre, hex: int, is_met: bool) -> int:
    """What the main body could fire at its focus, if it rallied on a hex."""
    target = enemy_of(battle, fleet).counters[theatre.focus]
    contact = fleet.plan.contacts[theatre.focus]
    attack, gap = 0, distance(hex, target.hex)
    for number in fleet.present[target.system]:
        counter = fleet.counters[number]
        if not is_warship(battle, counter):
            continue
        now = battle.squadrons[counter.squadron].now
        reach = reach_of(battle.rules, now)
        if fleet.plan.moves_last:
            bears = max(gap, distance(counter.hex, target.hex) - now.maneuver) <= reach
        elif is_met and reach >= contact.reach:  # to fire, the enemy must come within reach
            bears = distance(counter.hex, hex) <= now.maneuver + 1
        else:
            bears = gap + contact.speed <= reach
        attack += now.attack * bears
    return attack


def fight(battle: Battle, fleet: Fleet, counter: Counter, theatre: Theatre) -> int:
    """Stack with the main body, unless there is a better hex from which to join in its fire."""
    speed = maneuver_of(battle, counter)
    if theatre.focus != NOBODY:
        target = enemy_of(battle, fleet).counters[theatre.focus]
        leader = battle.squadrons[fleet.counters[theatre.leader].squadron]
        reach = reach_of(battle.rules, battle.squadrons[counter.squadron].now)
        gap = distance(theatre.rally, target.hex)
        if gap <= reach_of(battle.rules, leader.now):
            outranges = reach > max(gap, fleet.plan.contacts[theatre.focus].reach)
            if outranges or gap > reach or distance(counter.hex, theatre.rally) > speed:
                return close_with(battle, fleet, counter, theatre.focus)
            return theatre.rally
    if has_role(battle, counter, Role.RAIDER) and theatre.convoy == NOBODY:
        prey = pick_prey(battle, fleet, counter)
        if prey != NOBODY:
            return close_with(battle, fleet, counter, prey)
        system = battle.systems[counter.system]
        if not holds(battle, fleet, system) and is_safe(battle, fleet, counter, system.world):
            return toward(counter.hex, system.world, speed)
    return toward(counter.hex, theatre.rally, speed)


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
    """Go to the longest range at which a squadron can hit an enemy counter. If that has yet to
    move, allow for its closing in or backing off."""
    now, contact = battle.squadrons[counter.squadron].now, fleet.plan.contacts[target]
    other = enemy_of(battle, fleet).counters[target]
    reach = reach_of(battle.rules, now)
    must_expose = other.is_covered and not battle.rules.covers_draw_fire
    wanted = min(reach, now.sensors) if must_expose else reach
    outranges = wanted > contact.reach
    if not fleet.plan.moves_last and wanted < contact.reach:
        wanted = max(0, wanted - contact.speed)
    elif not fleet.plan.moves_last and outranges and contact.attack >= now.attack / 2:
        wanted = max(wanted, contact.reach + contact.speed + 1)
    gap = distance(counter.hex, other.hex)
    if gap >= wanted or not outranges:
        return toward(counter.hex, other.hex, min(now.maneuver, max(0, gap - wanted)))
    best, system = counter.hex, battle.systems[counter.system]
    for direction in range(DIRECTIONS):
        hex = straight_on(system, counter.hex, direction, min(now.maneuver, wanted - gap))
        if distance(hex, other.hex) > distance(best, other.hex):
            best = hex
    return best
