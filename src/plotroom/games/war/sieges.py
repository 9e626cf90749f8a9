"""Sieges, raids, and worlds changing hands."""

from plotroom.games.war.allegiance import fuel_delay, heir_of, is_enemy, is_friend, is_occupied
from plotroom.games.war.events.field import Besieges, Falls, Raids
from plotroom.games.war.garrisons import leave_garrison
from plotroom.games.war.letters import MILLS, Held, Looted, Sighted, UnderSiege
from plotroom.games.war.muster import is_at, report
from plotroom.games.war.options import YEAR
from plotroom.games.war.post import send_news
from plotroom.games.war.records import Fleet, Mission, War
from plotroom.kernel.records import NOBODY, retain
from plotroom.kernel.table import Table
from plotroom.kernel.view import REFEREE


def is_notable(war: War, world: int) -> bool:
    return (
        war.systems[world].is_capital or war.wealth[world].peace >= war.rules.siege.notable_income
    )


def is_worth_raiding(war: War, world: int) -> bool:
    is_rich = war.wealth[world].peace >= war.rules.siege.worth_raiding
    return is_rich and war.worlds[world].fallow_until <= war.clock.round


def wants_world(war: War, fleet: Fleet) -> bool:
    """Whether it would take or raid the world where it lies. A neutral must be its target."""
    world = war.worlds[fleet.at]
    is_sent = fleet.at == fleet.target and Mission.ATTACK <= fleet.mission <= Mission.RAID
    if not (is_enemy(war, fleet.side, world.holder) or (is_sent and world.holder == NOBODY)):
        return False
    return fleet.muster.strength > 0 and (
        fleet.mission != Mission.RAID or world.fallow_until <= war.clock.round
    )


def press_sieges(table: Table, war: War) -> None:
    """The battles have been fought, so any fleet that is at an enemy's world has it to itself."""
    for number in war.afloat:
        fleet = war.fleets[number]
        if not (is_at(fleet, fleet.listed_at) and wants_world(war, fleet)):
            continue
        if fleet.mission == Mission.RAID:
            raid(table, war, fleet)
        else:
            besiege(table, war, fleet)
    for number in war.sieges:
        if not is_besieged(war, number):
            lift_siege(war, number)
    retain(war.sieges, is_besieged, war)


def is_besieged(war: War, world: int) -> bool:
    return war.worlds[world].besieged_in == war.clock.round


def besiege(table: Table, war: War, fleet: Fleet) -> None:
    week, world = war.clock.round, war.worlds[fleet.at]
    needed = war.rules.siege.length(war.systems[fleet.at].population_digit)
    if world.besieged_in == week or is_second_to_come(war, fleet):
        return
    if world.besieger == NOBODY:
        war.sieges.append(fleet.at)
    elif not is_friend(war, fleet.side, war.fleets[world.besieger].side):
        world.weeks_besieged = 0
    world.besieger, world.besieged_in = fleet.number, week
    world.weeks_besieged += 1
    if world.weeks_besieged >= needed:
        take(table, war, fleet)
    elif world.weeks_besieged == 1:
        table.tell(Besieges(fleet.number, fleet.at, needed), to=REFEREE)
        send_news(war, world.holder, fleet.at, UnderSiege(week, fleet.at, 1))
        if war.rules.siege.besieger_reports:
            report(war, fleet)
    elif world.weeks_besieged % war.rules.siege.report_weeks == 0:
        news = Sighted(week, fleet.at, fleet.side, fleet.number, fleet.muster.strength)
        send_news(war, world.holder, fleet.at, news)


def is_second_to_come(war: War, fleet: Fleet) -> bool:
    """The world goes to the fleet that began the siege, if that keeps it up."""
    first = war.worlds[fleet.at].besieger
    if first in (NOBODY, fleet.number):
        return False
    other = war.fleets[first]
    is_there = is_at(other, fleet.at) and other.listed_at == fleet.at
    is_ally = is_there and is_friend(war, fleet.side, other.side)
    return is_ally and other.mission != Mission.RAID and wants_world(war, other)


def lift_siege(war: War, number: int) -> None:
    world = war.worlds[number]
    if world.weeks_besieged:
        send_news(war, world.holder, number, UnderSiege(war.clock.round, number, 0))
    world.besieger, world.weeks_besieged = NOBODY, 0


def take(table: Table, war: War, fleet: Fleet) -> None:
    """An ally's own world goes back to that ally."""
    world, native = war.worlds[fleet.at], heir_of(war, war.natives[fleet.at])
    winner = native if is_friend(war, fleet.side, native) else fleet.side
    table.tell(Falls(fleet.at, winner, world.holder, is_notable(war, fleet.at)), to=REFEREE)
    hand_over(war, fleet.at, winner)
    fleet.delay = min(fleet.delay, fuel_delay(war, fleet.at, True, fleet.muster.squadrons))
    is_worth_holding = is_restive(war, fleet.at) and is_notable(war, fleet.at)
    if is_worth_holding and can_spare_a_garrison(war, fleet):
        leave_garrison(war, fleet)


def can_spare_a_garrison(war: War, fleet: Fleet) -> bool:
    """Between fleets that are nearly equal, one squadron decides the battle."""
    for sighting in war.factions[fleet.side].sightings:
        is_recent = sighting.fleet != NOBODY and war.clock.round - sighting.week <= YEAR
        wanted = war.rules.admirals.garrison_odds * sighting.strength
        if is_recent and 100 * fleet.muster.strength < wanted:
            return False
    return fleet.muster.squadrons > 1


def is_restive(war: War, world: int) -> bool:
    is_populous = war.systems[world].population_digit >= war.rules.siege.restive_digit
    return is_populous and is_occupied(war, world, war.worlds[world].holder)


def hand_over(war: War, world: int, holder: int) -> None:
    """Word of it goes to both camps, and to every other capital that is near enough to care."""
    there = war.worlds[world]
    was, there.holder, there.has_changed_hands = there.holder, holder, True
    there.weeks_besieged = there.besieged_in = 0
    for faction in war.factions:
        side = faction.side
        is_party = is_friend(war, side, was) or is_friend(war, side, holder)
        if is_party or faction.lags[world] <= war.rules.news.horizon:
            send_news(war, side, world, Held(war.clock.round, world, holder))


def raid(table: Table, war: War, fleet: Fleet) -> None:
    week, world, siege = war.clock.round, war.worlds[fleet.at], war.rules.siege
    mills = int(MILLS * war.wealth[fleet.at].peace * siege.raid_weeks / YEAR)
    world.fallow_until = week + max(1, siege.recovery_weeks)
    if mills:
        notable = is_notable(war, fleet.at)
        table.tell(Raids(fleet.number, fleet.at, mills / MILLS, notable), to=REFEREE)
        for side in (fleet.side, world.holder):
            send_news(war, side, fleet.at, Looted(week, fleet.at, fleet.side, mills))
