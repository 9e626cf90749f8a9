"""What a staff makes of its sightings of the enemy."""

from plotroom.games.war.allegiance import (
    distance,
    is_enemy,
)
from plotroom.games.war.records import Command, Faction, Policy, Sighting, War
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
