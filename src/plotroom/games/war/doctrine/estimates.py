"""What a staff makes of its sightings of the enemy."""

from plotroom.games.war.allegiance import (
    distance,
    is_enemy,
)
from plotroom.games.war.records import Command, Faction, Policy, Sighting, War
from plotroom.games.war.sieges import is_notable
from plotroom.kernel.records import NOBODY

FRESH, REMEMBERED = 16, 39  # weeks for which a sighting is acted on, and avoided
NEAR = 4  # parsecs


def age_of(war: War, sighting: Sighting) -> int:
    return war.clock.round - sighting.week if sighting.world != NOBODY else 10**6


def is_a_fleet(war: War, faction: Faction, sighting: Sighting, weeks: int) -> bool:
    is_known = sighting.fleet != NOBODY and sighting.strength > 0 and age_of(war, sighting) <= weeks
    return is_known and is_enemy(war, faction.side, sighting.side)


def is_a_match(war: War, faction: Faction, strength: int, sighting: Sighting) -> bool:
    odds = war.rules.admirals.attack_odds[faction.charter.aggressiveness - 1]
    return 100 * strength >= odds * sighting.strength


def is_enough_to_relieve(war: War, world: int, strength: int, enemy: int) -> bool:
    return is_notable(war, world) and 100 * strength >= war.rules.admirals.relief_odds * enemy


def is_too_weak(command: Command, standard: int) -> bool:
    return 3 * command.muster.strength < 2 * standard


def largest_enemy(war: War, faction: Faction) -> int:
    largest = 0
    for sighting in faction.sightings:
        if is_a_fleet(war, faction, sighting, REMEMBERED):
            largest = max(largest, sighting.strength)
    return largest


def navy_strength(faction: Faction) -> int:
    total = 0
    for command in faction.commands:
        total += command.muster.strength
    return total


def has_rival(war: War, faction: Faction) -> bool:
    """For the throne of its nation."""
    for other in war.factions:
        if other.charter.nation == faction.charter.nation and is_enemy(
            war, faction.side, other.side
        ):
            return True
    return False


def fighting_strength(war: War, faction: Faction) -> int:
    """What a fleet should have: its share of the navy, or enough for the enemy's largest."""
    total = navy_strength(faction)
    share = total // faction.charter.main_fleets
    if faction.policy == Policy.RAID:
        return share
    return max(share, min(largest_enemy(war, faction), total))


def expected_enemy(war: War, faction: Faction) -> int:
    """The fleet that it should be ready for, if its strongest enemy masses. Raiders avoid it."""
    strongest = 0
    for other in war.factions:
        if faction.policy != Policy.RAID and is_enemy(war, faction.side, other.side):
            strongest = max(strongest, other.charter.strength)
    return strongest * war.rules.staff.expected_percent // 100


def is_capital_threatened(war: War, faction: Faction, but_at: int = NOBODY) -> bool:
    """Whether an enemy fleet was lately seen near the capital."""
    for sighting in faction.sightings:
        is_about = sighting.world != but_at and is_a_fleet(war, faction, sighting, FRESH)
        if is_about and distance(war, sighting.world, faction.capital) <= 2 * NEAR:
            return True
    return False


def is_safe(war: War, faction: Faction, command: Command, world: int) -> bool:
    """Nothing that it is no match for is known to be there or close by."""
    for sighting in faction.sightings:
        if not is_a_match(war, faction, command.muster.strength, sighting):
            weeks, reach = (REMEMBERED, 0) if sighting.fleet == NOBODY else (FRESH, NEAR - 1)
            if age_of(war, sighting) <= weeks and distance(war, sighting.world, world) <= reach:
                return False
    return True
