"""What a government can work out from its papers, for its standing orders."""

from plotroom.games.war.allegiance import (
    distance,
    is_enemy,
    is_friend,
    is_occupied,
    throne_of,
)
from plotroom.games.war.doctrine import estimates
from plotroom.games.war.records import War, command_numbered
from plotroom.kernel.expressions.code import UNKNOWN
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import landmark, of_place, of_side, of_unit


class Holder(Choice):
    OWN = 0
    ALLY = 1
    ENEMY = 2
    NEUTRAL = 3


def is_own_fleet(war: War, side: int, unit: int) -> bool:
    return unit < len(war.fleets) and war.fleets[unit].side == side


def last_sighting(war: War, side: int, unit: int) -> int:
    """Its place among the side's sightings, if it is an enemy fleet that was seen lately."""
    faction = war.factions[side]
    for place in range(len(faction.sightings)):
        sighting = faction.sightings[place]
        if sighting.fleet == unit:
            is_recent = estimates.is_a_fleet(war, faction, sighting, estimates.REMEMBERED)
            return place if is_recent else NOBODY
    return NOBODY


def knows(war: War, side: int, unit: int) -> bool:
    return is_own_fleet(war, side, unit) or last_sighting(war, side, unit) != NOBODY


def locate(war: War, side: int, unit: int) -> int:
    if is_own_fleet(war, side, unit):
        command = command_numbered(war, unit)
        return command.at if command.exists else NOBODY
    seen = last_sighting(war, side, unit)
    return NOBODY if seen == NOBODY else war.factions[side].sightings[seen].world


def parsecs(war: War, side: int, first: int, second: int) -> float:
    return float(distance(war, first, second))


@of_side("Your Will to fight on. It falls with time and with losses.")
def will(war: War, side: int) -> float:
    return war.factions[side].will


@of_side("Your resource points (RP) in hand.")
def treasury(war: War, side: int) -> float:
    return war.factions[side].treasury


@of_side("Your income in RP a year.")
def income(war: War, side: int) -> float:
    return war.factions[side].income


@of_side("What your navy cost, in percent of what it did before the war.")
def navy(war: War, side: int) -> float:
    faction = war.factions[side]
    return 100 * faction.navy / max(faction.prewar_navy, 1)


@of_side("How many worlds you hold.")
def worlds(war: War, side: int) -> int:
    return len(war.factions[side].realm)


@of_side("How many of them are under siege.")
def sieges(war: War, side: int) -> int:
    return len(war.factions[side].besieged)


@of_side("The strength of the largest enemy fleet that you have lately heard of, or 0.")
def largest_enemy(war: War, side: int) -> int:
    return estimates.largest_enemy(war, war.factions[side])


@of_side("Whether an enemy fleet was lately seen near your capital.")
def capital_threatened(war: War, side: int) -> bool:
    return estimates.is_capital_threatened(war, war.factions[side], NOBODY)


@of_side("Weeks until time runs out.")
def weeks_left(war: War, side: int) -> int:
    return war.clock.last_round - war.clock.round


@of_unit("Whether it is a fleet of yours, or an enemy's that was seen lately.")
def present(war: War, side: int, unit: int) -> bool:
    return locate(war, side, unit) != NOBODY


@of_unit("Its worth in battle, as you last heard. Those of fleets add up.")
def strength(war: War, side: int, unit: int) -> float:
    if is_own_fleet(war, side, unit):
        return float(command_numbered(war, unit).muster.strength)
    seen = last_sighting(war, side, unit)
    return UNKNOWN if seen == NOBODY else float(war.factions[side].sightings[seen].strength)


@of_unit("Its strength over that of the largest enemy fleet that you have lately heard of.")
def odds(war: War, side: int, unit: int) -> float:
    return strength(war, side, unit) / max(largest_enemy(war, side), 1)


@of_place("Whose you believe the world to be. A side that has made peace is neutral.", Holder)
def holder(war: War, side: int, world: int) -> int:
    believed = war.factions[side].holders[world]
    if is_friend(war, side, believed):
        return int(Holder.OWN if believed == side else Holder.ALLY)
    return int(Holder.ENEMY if is_enemy(war, side, believed) else Holder.NEUTRAL)


@of_place("Whether the world was your nation's before the war.")
def homeland(war: War, side: int, world: int) -> bool:
    return not is_occupied(war, world, side)


@of_place("The RP a year that the world pays its own side in peace.")
def wealth(war: War, side: int, world: int) -> float:
    return war.wealth[world].peace


@of_place("The world's tech level, which is also what it scores when it is taken.")
def tech_level(war: War, side: int, world: int) -> int:
    return war.systems[world].tech_level


@of_place("The weeks of siege that would take the world.")
def siege_weeks(war: War, side: int, world: int) -> int:
    return war.rules.siege.length(war.systems[world].population_digit)


@of_place("Whether the world is yours, and under siege.")
def besieged(war: War, side: int, world: int) -> bool:
    for other in war.factions[side].besieged:
        if other == world:
            return True
    return False


@of_place("The strength of the enemy that was lately seen at the world.")
def enemy_strength(war: War, side: int, world: int) -> int:
    total = 0
    for sighting in war.factions[side].sightings:
        is_recent = sighting.world == world and estimates.age_of(war, sighting) <= estimates.FRESH
        if is_recent and is_enemy(war, side, sighting.side):
            total += sighting.strength
    return total


@landmark("The seat of your government.")
def capital(war: War, side: int, here: int) -> int:
    return war.factions[side].capital


@landmark("Your nation's first capital, which a pretender must take.")
def throne(war: War, side: int, here: int) -> int:
    return throne_of(war, war.factions[side])


@landmark("The nearest world at which an enemy's government was proclaimed.")
def enemy_capital(war: War, side: int, here: int) -> int:
    start, nearest = war.factions[side].capital if here == NOBODY else here, NOBODY
    for other in range(len(war.standings)):
        seat = war.standings[other].seat
        if is_enemy(war, side, other) and is_nearer(war, start, seat, nearest):
            nearest = seat
    return nearest


@landmark("The nearest of the enemy's worlds that face your own.")
def front(war: War, side: int, here: int) -> int:
    faction = war.factions[side]
    start, nearest = faction.capital if here == NOBODY else here, NOBODY
    for world in faction.front:
        if is_enemy(war, side, faction.holders[world]) and is_nearer(war, start, world, nearest):
            nearest = world
    return nearest


def is_nearer(war: War, start: int, world: int, other: int) -> bool:
    if start == NOBODY:
        return False
    return other == NOBODY or distance(war, start, world) < distance(war, start, other)
