"""A faction's staff. It carries out a policy, from nothing but what its government knows.

It answers threats first. Then it masses its idle fleets until they are fit to meet the enemy's, and
sends them against the most alluring worlds of the front, or to guard its own.
"""

from plotroom.games.war.allegiance import (
    distance,
    has_enemy,
    is_enemy,
    is_enthroned,
    is_friend,
    is_occupied,
    is_weary,
    throne_of,
)
from plotroom.games.war.doctrine.preferences import MOST_FANCY, fancy, footing
from plotroom.games.war.events import Orders
from plotroom.games.war.legality import may_join, may_order, may_send, takes_orders
from plotroom.games.war.letters import Order
from plotroom.games.war.options import YEAR
from plotroom.games.war.post import orders_lag
from plotroom.games.war.records import Command, Doctrine, Faction, Mission, Policy, Sighting, War
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

FRESH, REMEMBERED = 16, 39  # weeks for which a sighting is acted on, and avoided
REACH = 14  # parsecs within which a fleet answers a threat
NEAR = 4  # parsecs
PRIZE = 0.5  # RP a year, for a world to be worth a guard
VITAL = 0.01  # of its income


def policy(war: War, faction: Faction) -> Policy:
    doctrine = faction.charter.doctrine
    if is_weary(war, faction) or not has_enemy(war, faction.side):
        return Policy.DEFEND
    if doctrine == Doctrine.DEFENSIVE:
        return Policy.DEFEND
    is_unopposed = war.clock.round > YEAR and not largest_enemy(war, faction)
    return Policy.RAID if doctrine == Doctrine.RAIDING and not is_unopposed else Policy.ADVANCE


def issue(
    table: Table, war: War, faction: Faction, command: Command, mission: Mission, target: int
) -> None:
    if command.mission == mission and command.target == target:
        return
    week, fleet = war.clock.round, war.fleets[command.fleet]
    command.ordered += 1
    command.ordered_in, command.mission, command.target = week, mission, target
    table.tell(Orders(command.fleet, mission, target), to=faction.side)
    order = Order(week, command.fleet, command.formed, command.ordered, int(mission), target)
    war.post.add(week + orders_lag(war, faction, fleet), faction.side, order)


def review(table: Table, war: War, faction: Faction) -> None:
    if faction.policy == Policy.HOLD:
        return
    for sighting in faction.sightings:
        if is_a_threat(war, faction, sighting):
            answer(table, war, faction, sighting)
    standard, largest = fighting_strength(war, faction), largest_enemy(war, faction)
    for command in faction.commands:
        if not is_free(command):
            continue
        if command.mission == Mission.GUARD:
            mission, target = employ(war, faction, command, standard)
            issue(table, war, faction, command, mission, target)
        elif command.mission == Mission.ADVANCE and is_too_weak(command, min(standard, largest)):
            leader = fleet_to_join(war, faction, command, standard)
            if leader != NOBODY:
                issue(table, war, faction, command, Mission.JOIN, leader)


def is_too_weak(command: Command, standard: int) -> bool:
    return 3 * command.muster.strength < 2 * standard


def is_free(command: Command) -> bool:
    is_spoken_for = command.is_personal or command.is_recalled
    return takes_orders(command) and not is_spoken_for and command.muster.jump > 0


def age_of(war: War, sighting: Sighting) -> int:
    return war.clock.round - sighting.week if sighting.world != NOBODY else 10**6


def is_a_fleet(war: War, faction: Faction, sighting: Sighting, weeks: int) -> bool:
    is_known = sighting.fleet != NOBODY and sighting.strength > 0 and age_of(war, sighting) <= weeks
    return is_known and is_enemy(war, faction.side, sighting.side)


def is_a_threat(war: War, faction: Faction, sighting: Sighting) -> bool:
    if not is_a_fleet(war, faction, sighting, FRESH):
        return False
    world = sighting.world
    return is_friend(war, faction.side, war.natives[world]) or is_its_own(war, faction, world)


def is_its_own(war: War, faction: Faction, world: int) -> bool:
    """To guard and to free. A pretender who only defends keeps to his province."""
    if is_occupied(war, world, faction.side):
        return False
    if is_enthroned(war, faction) or presses_a_claim(war, faction):
        return True
    is_near = distance(war, world, faction.capital) <= war.rules.revolts.province_parsecs
    return faction.holders[world] == faction.side or (is_near and world != throne_of(war, faction))


def presses_a_claim(war: War, faction: Faction) -> bool:
    """A pretender who is too weary to advance may still make for the throne."""
    is_keen = is_weary(war, faction) and faction.charter.doctrine != Doctrine.DEFENSIVE
    return not is_enthroned(war, faction) and (is_keen or faction.policy == Policy.ADVANCE)


def can_march_on_the_throne(war: War, faction: Faction, command: Command) -> bool:
    throne = throne_of(war, faction)
    is_wanted = presses_a_claim(war, faction) and is_enemy(
        war, faction.side, faction.holders[throne]
    )
    return is_wanted and is_open(war, faction, command, Mission.ATTACK, throne)


def is_a_match(war: War, faction: Faction, strength: int, sighting: Sighting) -> bool:
    odds = war.rules.admirals.attack_odds[faction.charter.aggressiveness - 1]
    return 100 * strength >= odds * sighting.strength


def largest_enemy(war: War, faction: Faction) -> int:
    largest = 0
    for sighting in faction.sightings:
        if is_a_fleet(war, faction, sighting, REMEMBERED):
            largest = max(largest, sighting.strength)
    return largest


def fighting_strength(war: War, faction: Faction) -> int:
    """What a fleet should have: its share of the navy, or enough for the enemy's largest."""
    total = 0
    for command in faction.commands:
        total += command.muster.strength
    share = total // faction.charter.main_fleets
    if faction.policy == Policy.RAID:
        return share
    return max(share, min(largest_enemy(war, faction), total))


def answer(table: Table, war: War, faction: Faction, sighting: Sighting) -> None:
    """Send the nearest fleet that can beat it, unless one is on its way. For a rich world, it
    takes fleets from other work, and gathers them if none is enough."""
    chosen, nearest, world = NOBODY, 10**9, sighting.world
    is_vital = war.wealth[world].peace >= VITAL * faction.prewar_income
    for place in range(len(faction.commands)):
        command = faction.commands[place]
        if not (command.exists and is_a_match(war, faction, command.muster.strength, sighting)):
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
    return is_posted and instead != faction.capital and is_menaced(war, faction, instead)


def is_menaced(war: War, faction: Faction, but_at: int = NOBODY) -> bool:
    """Whether an enemy fleet was lately seen near the capital."""
    for sighting in faction.sightings:
        is_about = sighting.world != but_at and is_a_fleet(war, faction, sighting, FRESH)
        if is_about and distance(war, sighting.world, faction.capital) <= 2 * NEAR:
            return True
    return False


def employ(war: War, faction: Faction, command: Command, standard: int) -> tuple[Mission, int]:
    """Orders for an idle fleet."""
    strength = command.muster.strength
    is_needed = is_menaced(war, faction) and may_send(war, faction, Mission.GUARD, faction.capital)
    if is_needed and is_first_choice(war, faction, command, faction.capital):
        return Mission.GUARD, faction.capital
    if is_too_weak(command, standard):
        leader = fleet_to_join(war, faction, command, standard)
        if leader != NOBODY:
            return Mission.JOIN, leader
    if 2 * strength > 5 * standard and command.muster.squadrons > 3:
        return Mission.DIVIDE, command.at
    if can_march_on_the_throne(war, faction, command):
        return Mission.ATTACK, throne_of(war, faction)
    mission = offensive(faction)
    target = objective(war, faction, command, mission)
    if target != NOBODY:
        return mission, target
    if command.ordered_in + REMEMBERED > war.clock.round and command.at != command.target:
        return command.mission, command.target
    return Mission.GUARD, station(war, faction, command)


def offensive(faction: Faction) -> Mission:
    if faction.policy == Policy.ADVANCE:
        return Mission.ADVANCE
    return Mission.RAID if faction.policy == Policy.RAID else Mission.ATTACK


def is_first_choice(war: War, faction: Faction, command: Command, world: int) -> bool:
    """To guard a world: it does so already, or it is near and no other fleet does."""
    if command.target == world:
        return True
    for other in faction.commands:
        if other.exists and other.mission == Mission.GUARD and other.target == world:
            return False
    return distance(war, command.at, world) <= REACH


def fleet_to_join(war: War, faction: Faction, command: Command, standard: int) -> int:
    """A larger one, the nearer and the more in need the better."""
    leader, least = NOBODY, 10**9
    for other in faction.commands:
        is_larger = (other.muster.strength, other.fleet) > (command.muster.strength, command.fleet)
        if is_larger and may_join(command, other) and takes_orders(other):
            cost = distance(war, command.at, other.at) + 10 * other.muster.strength // max(
                standard, 1
            )
            if cost < least:
                leader, least = other.fleet, cost
    return leader


def objective(war: War, faction: Faction, command: Command, mission: Mission) -> int:
    """The world of the front that is most worth its distance. To attack is to free its own."""
    chosen, best, throne = NOBODY, 0.0, throne_of(war, faction)
    for world in faction.front:
        if not is_enemy(war, faction.side, faction.holders[world]):
            continue
        is_own = is_its_own(war, faction, world)
        worth = war.wealth[world].allure * (2 if is_own else mission != Mission.ATTACK)
        if mission == Mission.RAID:
            worth = war.wealth[world].peace + war.rules.siege.worth_raiding / 10
        if world == throne:
            worth *= 10  # its own capital, or the throne that it claims
        remoteness = (NEAR + distance(war, command.at, world)) ** 2
        if MOST_FANCY * worth <= best * remoteness:
            continue
        merit = worth * fancy(faction, world) / remoteness
        if merit > best and mission != Mission.RAID:
            merit *= footing(war, faction, world)
        if merit > best and is_open(war, faction, command, mission, world):
            chosen, best = world, merit
    return chosen


def suggested_mission(war: War, faction: Faction, command: Command) -> Mission:
    """For a fleet that a player has picked: what the staff would not have done by itself."""
    if command.is_personal or command.mission == Mission.JOIN:
        return Mission.STAFF
    if suggested_leader(war, faction, command) != NOBODY:
        return Mission.JOIN
    mission = Mission.RAID if faction.policy == Policy.ADVANCE else Mission.ADVANCE
    return mission if may_order(war, faction, command, mission) else Mission.STAFF


def suggested_leader(war: War, faction: Faction, command: Command) -> int:
    """The nearest for its strength."""
    leader, best = NOBODY, -1.0
    for other in faction.commands:
        if may_join(command, other):
            merit = other.muster.strength / (NEAR + distance(war, command.at, other.at))
            leader, best = (other.fleet, merit) if merit > best else (leader, best)
    return leader


def suggested_world(war: War, faction: Faction, command: Command, mission: Mission) -> int:
    """For a player's order: the staff's own objective, or else the best world nearby. To attack,
    any enemy's is better than a friend's."""
    is_offensive = Mission.ATTACK <= mission <= Mission.RAID
    chosen = objective(war, faction, command, mission) if is_offensive else NOBODY
    if chosen != NOBODY:
        return chosen
    best = (False, -1.0)
    for world in range(len(war.systems)):
        is_hostile = is_enemy(war, faction.side, faction.holders[world])
        merit = war.wealth[world].allure / (1 + distance(war, command.at, world)) ** 2
        if (is_hostile, merit) > best and may_send(war, faction, mission, world):
            chosen, best = world, (is_hostile, merit)
    return chosen


def is_open(war: War, faction: Faction, command: Command, mission: Mission, world: int) -> bool:
    """No other fleet is making for it, and it is safe."""
    if not may_send(war, faction, mission, world):
        return False
    if mission == Mission.RAID and distance(war, world, command.at) <= 1:
        return False
    for other in faction.commands:
        is_out = other.exists and Mission.ATTACK <= other.mission <= Mission.RAID
        if is_out and distance(war, other.target, world) < NEAR - 1:
            return False
    return is_safe(war, faction, command, world)


def is_safe(war: War, faction: Faction, command: Command, world: int) -> bool:
    """Nothing that it is no match for is known to be there or close by."""
    for sighting in faction.sightings:
        if not is_a_match(war, faction, command.muster.strength, sighting):
            weeks, reach = (REMEMBERED, 0) if sighting.fleet == NOBODY else (FRESH, NEAR - 1)
            if age_of(war, sighting) <= weeks and distance(war, sighting.world, world) <= reach:
                return False
    return True


def station(war: War, faction: Faction, command: Command) -> int:
    """Its richest unguarded world that is near the fleet and near the front."""
    chosen, best, toward = command.target, 0.0, command.at
    nearest = 10**9
    for world in faction.front:
        parsecs = distance(war, world, command.at)
        toward, nearest = (world, parsecs) if parsecs < nearest else (toward, nearest)
    for world in faction.realm:
        if war.wealth[world].peace < PRIZE:
            break
        merit = war.wealth[world].peace / (NEAR + distance(war, world, toward)) ** 2
        if merit <= best or not may_send(war, faction, Mission.GUARD, world):
            continue
        if is_safe(war, faction, command, world) and is_first_choice(war, faction, command, world):
            chosen, best = world, merit
    return chosen
