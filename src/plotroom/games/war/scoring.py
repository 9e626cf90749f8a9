"""Points, and how a war ends."""

from plotroom.games.war.allegiance import is_occupied
from plotroom.games.war.options import QUARTER
from plotroom.games.war.records import Ending, Status, War
from plotroom.games.war.revolts import next_pretender
from plotroom.kernel.records import NOBODY


def points_for(war: War, world: int) -> int:
    """In hundredths."""
    system, rules = war.systems[world], war.rules.victory
    points = system.tech_level * (rules.capital_percent if system.is_capital else 100)
    return points * rules.neutral_percent // 100 if war.natives[world] == NOBODY else points


def count_points(war: War) -> None:
    """Each camp's, for what it has taken from others, go to its first side."""
    for faction in war.factions:
        war.points[faction.side] = 0
    for faction in war.factions:
        war.points[faction.charter.camp] += int(100 * faction.loot * war.rules.victory.loot_points)
    for world in range(len(war.worlds)):
        holder, native = war.worlds[world].holder, war.natives[world]
        if holder != NOBODY and is_occupied(war, world, holder):
            camp = war.factions[holder].charter.camp
            if native == NOBODY or war.factions[native].charter.camp != camp:
                war.points[camp] += points_for(war, world)


def leader_on_points(war: War, margin: int) -> int:
    """The camp that leads all others by more than that, unless all of it has sued or fallen."""
    count_points(war)
    leader, most, next_most = NOBODY, -1, 0
    for camp in range(len(war.points)):
        if war.points[camp] > most:
            leader, most, next_most = camp, war.points[camp], max(most, 0)
        else:
            next_most = max(next_most, war.points[camp])
    may_win = False
    for faction in war.factions:
        has_claim = war.standings[faction.side].status in (Status.WILLING, Status.EXHAUSTED)
        may_win |= has_claim and faction.charter.camp == leader
    return leader if may_win and most - next_most > 100 * margin else NOBODY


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
        clock.end(Ending.DECISIVE_LEAD, leader_on_points(war, victory.decisive))
    elif clock.round >= clock.last_round:
        leader = leader_on_points(war, victory.stalemate)
        clock.end(
            Ending.TIME_LIMIT, ruler_of_a_contested_throne(war) if leader == NOBODY else leader
        )


def has_decisive_lead(war: War) -> bool:
    return leader_on_points(war, war.rules.victory.decisive) != NOBODY


def conclude(war: War, camp: int) -> None:
    """The last camp that is willing wins, unless another leads on points."""
    leader = leader_on_points(war, war.rules.victory.stalemate)
    is_conquest = True
    for standing in war.standings:
        is_conquest &= standing.status not in (Status.EXHAUSTED, Status.SUED)
    if camp == NOBODY:
        war.clock.end(Ending.EXHAUSTION, leader)
    elif leader == NOBODY and camp == ruler_of_a_contested_throne(war):
        war.clock.end(Ending.THRONE, camp)
    else:
        ending = Ending.CONQUEST if is_conquest else Ending.ARMISTICE
        war.clock.end(ending, camp if leader == NOBODY else leader)


def ruler_of_a_contested_throne(war: War) -> int:
    """The camp that holds the first throne which has pretenders."""
    for faction in war.factions:
        if faction.charter.is_pretender:
            return war.standings[war.standings[faction.charter.nation].ruler].camp
    return NOBODY
