"""The worlds that a staff sends its fleets to take, or to guard."""

from plotroom.games.war.allegiance import (
    distance,
    is_enemy,
    is_enthroned,
    is_occupied,
    is_weary,
    throne_of,
)
from plotroom.games.war.doctrine.estimates import (
    NEAR,
    expected_enemy,
    is_safe,
    is_too_weak,
)
from plotroom.games.war.doctrine.preferences import MOST_BIAS, bias, support
from plotroom.games.war.legality import may_send
from plotroom.games.war.questions import WhichObjective
from plotroom.games.war.records import Command, Doctrine, Faction, Mission, Policy, War
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

REACH = 14  # parsecs within which a fleet answers a threat
PRIZE = 0.5  # RP a year, for a world to be worth a guard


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


def next_objective(
    table: Table, war: War, faction: Faction, command: Command, mission: Mission
) -> int:
    """The one that a standing order names, or else the staff's own."""
    question, own = (
        WhichObjective(command.fleet, mission),
        objective(war, faction, command, mission),
    )
    if own == NOBODY or not table.consulting(faction.side, question):
        return own
    for world in faction.front:
        is_wanted = mission != Mission.ATTACK or is_its_own(war, faction, world)
        is_hostile = is_wanted and is_enemy(war, faction.side, faction.holders[world])
        if is_hostile and is_open(war, faction, command, mission, world):
            table.offer(world)
    return table.consult(faction.side, question, own)


def objective(war: War, faction: Faction, command: Command, mission: Mission) -> int:
    """The world of the front that is most worth its distance. To attack is to free its own. Only
    a fleet that can face the enemy's whole navy strikes deep."""
    chosen, best, throne = NOBODY, 0.0, throne_of(war, faction)
    expected = expected_enemy(war, faction)
    strikes_deep = mission == Mission.RAID or (expected > 0 and not is_too_weak(command, expected))
    for world in faction.front:
        if not is_enemy(war, faction.side, faction.holders[world]):
            continue
        is_own = is_its_own(war, faction, world)
        worth = war.wealth[world].appeal * (2 if is_own else mission != Mission.ATTACK)
        if mission == Mission.RAID:
            worth = war.wealth[world].peace + war.rules.siege.worth_raiding / 10
        if world == throne:
            worth *= 10  # its own capital, or the throne that it claims
        remoteness = (NEAR + distance(war, command.at, world)) ** 2
        if MOST_BIAS * worth <= best * remoteness:
            continue
        merit = worth * bias(faction, world) / remoteness
        if merit > best and not strikes_deep:
            merit *= support(war, faction, world)
        if merit > best and is_open(war, faction, command, mission, world):
            chosen, best = world, merit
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


def is_first_choice(war: War, faction: Faction, command: Command, world: int) -> bool:
    """To guard a world: it does so already, or it is near and no other fleet does."""
    if command.target == world:
        return True
    for other in faction.commands:
        if other.exists and other.mission == Mission.GUARD and other.target == world:
            return False
    return distance(war, command.at, world) <= REACH
