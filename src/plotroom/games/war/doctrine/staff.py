"""A faction's staff. It carries out a policy, from nothing but what its government knows.

It answers threats first. Then it masses its idle fleets until they are fit to meet the enemy's, and
sends them against the most appealing worlds of the front, or to guard its own.
"""

from plotroom.games.war.allegiance import (
    distance,
    is_friend,
    throne_of,
)
from plotroom.games.war.doctrine.estimates import (
    FRESH,
    NEAR,
    REMEMBERED,
    expected_enemy,
    fighting_strength,
    has_rival,
    is_a_fleet,
    is_a_match,
    is_capital_threatened,
    is_enough_to_relieve,
    is_too_weak,
    largest_enemy,
    navy_strength,
)
from plotroom.games.war.doctrine.objectives import (
    REACH,
    can_march_on_the_throne,
    is_first_choice,
    is_its_own,
    next_objective,
    station,
)
from plotroom.games.war.legality import may_join, may_send, takes_orders
from plotroom.games.war.records import Command, Faction, Mission, Policy, Sighting, War
from plotroom.games.war.signals import issue
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

VITAL = 0.01  # of its income
WORTH_AWAITING = 4  # a fleet waits for others that would add a quarter to it
ANY_DISTANCE = 10**9


def review(table: Table, war: War, faction: Faction) -> None:
    if faction.policy == Policy.HOLD:
        return
    expected = expected_enemy(war, faction)
    for sighting in faction.sightings:
        if is_a_threat(war, faction, sighting):
            answer(table, war, faction, sighting)
    standard, largest = fighting_strength(war, faction), largest_enemy(war, faction)
    mass(table, war, faction, expected)
    for command in faction.commands:
        if not is_free(command):
            continue
        if command.mission == Mission.GUARD and not awaits_others(faction, command, expected):
            mission, target = employ(table, war, faction, command, standard)
            issue(table, war, faction, command, mission, target)
        elif command.mission == Mission.ADVANCE and is_too_weak(command, min(standard, largest)):
            leader = fleet_to_join(war, faction, command, standard, ANY_DISTANCE)
            if leader != NOBODY:
                issue(table, war, faction, command, Mission.JOIN, leader)


def mass(table: Table, war: War, faction: Faction, expected: int) -> None:
    """Idle fleets that are no match for the enemy's whole navy join those near them."""
    for command in faction.commands:
        is_idle = command.mission == Mission.GUARD and is_free(command)
        if is_idle and is_too_weak(command, expected):
            leader = fleet_to_join(war, faction, command, expected, war.rules.staff.massing_parsecs)
            if leader != NOBODY:
                issue(table, war, faction, command, Mission.JOIN, leader)


def awaits_others(faction: Faction, command: Command, expected: int) -> bool:
    """It does not set out while a good part of its strength has yet to join it."""
    if command.muster.strength >= expected:
        return False
    coming = 0
    for other in faction.commands:
        if other.exists and other.mission == Mission.JOIN and other.target == command.fleet:
            coming += other.muster.strength
    return WORTH_AWAITING * coming >= command.muster.strength


def is_free(command: Command) -> bool:
    is_spoken_for = command.is_personal or command.is_recalled
    return takes_orders(command) and not is_spoken_for and command.muster.jump > 0


def is_a_threat(war: War, faction: Faction, sighting: Sighting) -> bool:
    if not is_a_fleet(war, faction, sighting, FRESH):
        return False
    world = sighting.world
    return is_friend(war, faction.side, war.natives[world]) or is_its_own(war, faction, world)


def answer(table: Table, war: War, faction: Faction, sighting: Sighting) -> None:
    """Send the nearest fleet that can beat it, unless one is on its way. For a rich world, it
    takes fleets from other work, and gathers them if none is enough."""
    chosen, nearest, world = NOBODY, 10**9, sighting.world
    is_vital = war.wealth[world].peace >= VITAL * faction.prewar_income
    for place in range(len(faction.commands)):
        command = faction.commands[place]
        if not (command.exists and should_face(war, faction, command, sighting)):
            continue
        if command.mission == Mission.ATTACK and distance(war, command.target, world) <= NEAR:
            return
        if can_spare(war, faction, command, world, is_vital):
            parsecs = distance(war, command.at, world) + NEAR * (command.mission != Mission.GUARD)
            if parsecs < nearest:
                chosen, nearest = place, parsecs
    if chosen != NOBODY and may_send(war, faction, Mission.ATTACK, world):
        issue(table, war, faction, faction.commands[chosen], Mission.ATTACK, world)
    elif is_vital:
        gather(table, war, faction, sighting)


def should_face(war: War, faction: Faction, command: Command, sighting: Sighting) -> bool:
    """To save a world, it risks an even battle, unless it is already besieging one as rich."""
    world, strength = sighting.world, command.muster.strength
    if is_a_match(war, faction, strength, sighting):
        return True
    is_besieging = command.at == command.target and command.mission == Mission.ADVANCE
    if is_besieging and war.wealth[command.at].peace >= war.wealth[world].peace:
        return False
    is_held = is_friend(war, faction.side, faction.holders[world])
    return is_held and is_enough_to_relieve(war, world, strength, sighting.strength)


def can_spare(war: War, faction: Faction, command: Command, world: int, is_vital: bool) -> bool:
    reach = REACH + is_vital * war.rules.siege.length(war.systems[world].population_digit) // 2
    if not is_free(command) or distance(war, command.at, world) > reach:
        return False
    if command.mission == Mission.GUARD:
        return not keeps_the_capital(war, faction, command, world)
    return is_vital and command.mission in (Mission.ADVANCE, Mission.RAID)


def gather(table: Table, war: War, faction: Faction, sighting: Sighting) -> None:
    """Others join the strongest fleet that it can spare, if between them they would be enough."""
    leader, strongest, total, world = NOBODY, 0, 0, sighting.world
    for command in faction.commands:
        if can_spare(war, faction, command, world, True):
            total += command.muster.strength
            if command.muster.strength > strongest:
                leader, strongest = command.fleet, command.muster.strength
    if leader == NOBODY:
        return
    for command in faction.commands:
        if command.exists and command.mission == Mission.JOIN and command.target == leader:
            strongest, total = strongest + command.muster.strength, total + command.muster.strength
    for command in faction.commands:
        if is_a_match(war, faction, strongest, sighting) or not is_a_match(
            war, faction, total, sighting
        ):
            return
        if command.fleet != leader and can_spare(war, faction, command, world, True):
            strongest += command.muster.strength
            issue(table, war, faction, command, Mission.JOIN, leader)


def keeps_the_capital(war: War, faction: Faction, command: Command, instead: int) -> bool:
    is_posted = command.mission == Mission.GUARD and command.target == faction.capital
    return is_posted and instead != faction.capital and is_capital_threatened(war, faction, instead)


def employ(
    table: Table, war: War, faction: Faction, command: Command, standard: int
) -> tuple[Mission, int]:
    """Orders for an idle fleet."""
    strength = command.muster.strength
    if is_capital_threatened(war, faction) and should_guard_the_capital(war, faction, command):
        return Mission.GUARD, faction.capital
    if is_too_weak(command, standard):
        leader = fleet_to_join(war, faction, command, standard, ANY_DISTANCE)
        if leader != NOBODY:
            return Mission.JOIN, leader
    is_ample = 2 * strength > 5 * standard and strength > 2 * expected_enemy(war, faction)
    if is_ample and command.muster.squadrons > 3:
        return Mission.DIVIDE, command.at
    if can_march_on_the_throne(war, faction, command):
        return Mission.ATTACK, throne_of(war, faction)
    mission = offensive(faction)
    target = next_objective(table, war, faction, command, mission)
    if target != NOBODY:
        return mission, target
    if command.ordered_in + REMEMBERED > war.clock.round and command.at != command.target:
        return command.mission, command.target
    return Mission.GUARD, station(war, faction, command)


def should_guard_the_capital(war: War, faction: Faction, command: Command) -> bool:
    """An advancing side's main fleet does more good at the enemy's worlds, unless the capital is a
    throne that others claim."""
    most = war.rules.staff.guard_percent * navy_strength(faction)
    is_main = faction.policy == Policy.ADVANCE and 100 * command.muster.strength > most
    if is_main and not has_rival(war, faction):
        return False
    may_go = may_send(war, faction, Mission.GUARD, faction.capital)
    return may_go and is_first_choice(war, faction, command, faction.capital)


def offensive(faction: Faction) -> Mission:
    if faction.policy == Policy.ADVANCE:
        return Mission.ADVANCE
    return Mission.RAID if faction.policy == Policy.RAID else Mission.ATTACK


def fleet_to_join(war: War, faction: Faction, command: Command, standard: int, reach: int) -> int:
    """A larger one, the nearer and the more in need the better."""
    leader, least = NOBODY, 10**9
    for other in faction.commands:
        is_larger = (other.muster.strength, other.fleet) > (command.muster.strength, command.fleet)
        if is_larger and may_join(command, other) and takes_orders(other):
            parsecs = distance(war, command.at, other.at)
            cost = parsecs + 10 * other.muster.strength // max(standard, 1)
            if parsecs <= reach and cost < least:
                leader, least = other.fleet, cost
    return leader
