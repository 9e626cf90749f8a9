"""Who is at war with whom, and what a world offers a fleet."""

from plotroom.formats.sectors import parsecs
from plotroom.formats.starports import Starport
from plotroom.games.war.records import Faction, Fleet, System, War
from plotroom.kernel.records import NOBODY


def camp_of(war: War, side: int) -> int:
    """Nobody's for a neutral, or for a faction that is out of the war."""
    return NOBODY if side == NOBODY else war.standings[side].camp


def is_friend(war: War, side: int, other: int) -> bool:
    return other == side or camp_of(war, other) == camp_of(war, side) != NOBODY


def is_enemy(war: War, side: int, other: int) -> bool:
    return camp_of(war, side) != camp_of(war, other) != NOBODY


def has_enemy(war: War, side: int) -> bool:
    camp = camp_of(war, side)
    for standing in war.standings:
        if camp != standing.camp != NOBODY:
            return True
    return False


def is_occupied(war: War, world: int, holder: int) -> bool:
    """Whether it belongs to another nation than its holder's."""
    native = war.natives[world]
    return native == NOBODY or nation_of(war, native) != nation_of(war, holder)


def nation_of(war: War, side: int) -> int:
    return war.factions[side].charter.nation


def heir_of(war: War, side: int) -> int:
    """Who now has what was that side's."""
    while side != NOBODY and war.standings[side].heir != NOBODY:
        side = war.standings[side].heir
    return side


def is_enthroned(war: War, faction: Faction) -> bool:
    return war.standings[faction.charter.nation].ruler == faction.side


def off_map_income(war: War, faction: Faction) -> float:
    """It goes with the throne."""
    return war.factions[faction.charter.nation].charter.off_map_income * is_enthroned(war, faction)


def throne_of(war: War, faction: Faction) -> int:
    return war.factions[faction.charter.nation].charter.capital


def is_weary(war: War, faction: Faction) -> bool:
    return faction.will <= war.rules.will.weary


def distance(war: War, start: int, end: int) -> int:
    one, other = war.systems[start], war.systems[end]
    return parsecs((one.x, one.y), (other.x, other.y))


def is_remote(war: War, faction: Faction, world: int) -> bool:
    reach = war.rules.economy.remote_parsecs
    if distance(war, faction.capital, world) <= reach:
        return False
    for seat in faction.charter.seats:
        if faction.holders[seat] == faction.side and distance(war, seat, world) <= reach:
            return False
    return True


def is_working(war: War, faction: Faction, world: int) -> bool:
    """Whether it believes a world to be its nation's, in its hands, and not besieged."""
    if faction.holders[world] != faction.side or is_occupied(war, world, faction.side):
        return False
    for other in faction.besieged:
        if other == world:
            return False
    return True


def can_repair(war: War, system: System) -> bool:
    return system.has_base or system.starport <= war.rules.repair.worst_port


def is_in_port(war: War, fleet: Fleet) -> bool:
    holder = war.worlds[fleet.at].holder
    return can_repair(war, war.systems[fleet.at]) and is_friend(war, fleet.side, holder)


def fuel_delay(war: War, world: int, is_friendly: bool, squadrons: int) -> int:
    """Weeks that a fleet must lie there before it can jump again."""
    system, fuel = war.systems[world], war.rules.fuel
    has_port = is_friendly and system.starport <= Starport.D
    if is_friendly and system.has_base:
        return 0
    if has_port and squadrons <= fuel.port_limits[system.starport]:
        return 0
    return fuel.weeks if has_port or system.has_wild_fuel else fuel.tanker_weeks
