"""Points, and how a war ends."""

from plotroom.games.war.allegiance import camp_of, is_occupied
from plotroom.games.war.muster import total_strength
from plotroom.games.war.options import QUARTER
from plotroom.games.war.records import Ending, Status, War
from plotroom.games.war.revolts import next_pretender, strongest_rival
from plotroom.kernel.records import NOBODY


def points_for(war: War, world: int) -> int:
    """In hundredths."""
    system, rules = war.systems[world], war.rules.victory
    points = system.tech_level * (rules.capital_percent if system.is_capital else 100)
    return points * rules.neutral_percent // 100 if war.natives[world] == NOBODY else points


def count_points(war: War) -> None:
    """Each camp's, for what it has taken from others or destroyed, go to its first side."""
    rules = war.rules.victory
    for faction in war.factions:
        war.points[faction.side] = 0
    for faction in war.factions:
        deeds = faction.loot * rules.loot_points + faction.sunk * rules.battle_points
        war.points[faction.charter.camp] += int(100 * deeds)
    for world in range(len(war.worlds)):
        holder, native = war.worlds[world].holder, war.natives[world]
        if holder != NOBODY and is_occupied(war, world, holder):
            camp = war.factions[holder].charter.camp
            if native == NOBODY or war.factions[native].charter.camp != camp:
                war.points[camp] += points_for(war, world)


def has_claim(war: War, camp: int) -> bool:
    """Unless all of it has sued for peace, submitted or fallen."""
    for faction in war.factions:
        standing = war.standings[faction.side]
        is_standing = standing.status in (Status.WILLING, Status.EXHAUSTED)
        if faction.charter.camp == camp and is_standing and standing.heir == NOBODY:
            return True
    return False


def is_in_the_war(war: War, camp: int) -> bool:
    for standing in war.standings:
        if standing.camp == camp:
            return True
    return False


def lead_of(war: War, camp: int) -> int:
    """In hundredths, over the best of the others that have a claim."""
    best = 0
    for other in range(len(war.points)):
        if other != camp and war.points[other] > best and has_claim(war, other):
            best = war.points[other]
    return war.points[camp] - best


def leader_on_points(war: War, margin: int) -> int:
    """The camp that has a claim, and leads all others by more than that."""
    count_points(war)
    for camp in range(len(war.points)):
        if has_claim(war, camp) and lead_of(war, camp) > 100 * margin:
            return camp
    return NOBODY


def victor_on_points(war: War, margin: int) -> int:
    """A camp that has given up cannot beat those who fight on."""
    leader = leader_on_points(war, margin)
    return leader if leader != NOBODY and is_in_the_war(war, leader) else NOBODY


def see_if_it_is_over(war: War) -> None:
    clock, victory = war.clock, war.rules.victory
    camp, is_contested = NOBODY, False
    for faction in war.factions:
        own = war.standings[faction.side].camp
        if own != NOBODY:
            is_contested |= camp not in (NOBODY, own) or next_pretender(war, faction) != NOBODY
            camp = own
    if not is_contested:
        conclude(war, camp)
    elif victory.decisive and clock.round % QUARTER == 0 and has_decisive_lead(war):
        clock.end(Ending.DECISIVE_LEAD, victor_on_points(war, victory.decisive))
    elif clock.round >= clock.last_round:
        clock.end(Ending.TIME_LIMIT, winner_on_time(war))


def has_decisive_lead(war: War) -> bool:
    return victor_on_points(war, war.rules.victory.decisive) != NOBODY


def winner_on_time(war: War) -> int:
    """On points, or else a ruler who is at least as strong as each of his rivals."""
    victor, ruler = victor_on_points(war, war.rules.victory.stalemate), contested_ruler(war)
    if victor != NOBODY or ruler == NOBODY or camp_of(war, ruler) == NOBODY:
        return victor
    rival, camp = strongest_rival(war, war.factions[ruler]), camp_of(war, ruler)
    is_master = rival == NOBODY or total_strength(war, ruler) >= total_strength(war, rival)
    return camp if is_master and not is_behind(war, camp) else NOBODY


def is_behind(war: War, camp: int) -> bool:
    return lead_of(war, camp) < -100 * war.rules.victory.stalemate


def conclude(war: War, camp: int) -> None:
    """The last camp in the war wins, but only draws if it is behind on points."""
    leader, ruler = leader_on_points(war, war.rules.victory.stalemate), contested_ruler(war)
    is_conquest = True
    for standing in war.standings:
        is_conquest &= standing.status not in (Status.EXHAUSTED, Status.SUED)
    if camp == NOBODY:
        war.clock.end(Ending.EXHAUSTION, leader)
    elif is_behind(war, camp):
        war.clock.end(Ending.ARMISTICE, NOBODY)
    elif leader == NOBODY and camp == camp_of(war, ruler):
        war.clock.end(Ending.THRONE, camp)
    else:
        war.clock.end(Ending.CONQUEST if is_conquest else Ending.ARMISTICE, camp)


def contested_ruler(war: War) -> int:
    """The side that holds the first throne which has pretenders."""
    for faction in war.factions:
        if faction.charter.is_pretender:
            return war.standings[faction.charter.nation].ruler
    return NOBODY
