"""The week's jumps, which are all made at once."""

from plotroom.games.war.allegiance import fuel_delay, is_enemy, is_friend
from plotroom.games.war.doctrine.admirals import steer
from plotroom.games.war.events.field import Departs
from plotroom.games.war.garrisons import scuttle_stranded, see_to_riders, take_in_garrison
from plotroom.games.war.letters import Sighted, Toll
from plotroom.games.war.muster import (
    absorb,
    discharge,
    is_at,
    rebuild_rosters,
    report,
    update_totals,
)
from plotroom.games.war.post import send_news
from plotroom.games.war.records import Fleet, Mission, War
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table
from plotroom.kernel.view import REFEREE


def move_fleets(table: Table, war: War) -> None:
    rebuild_rosters(war)
    for number in war.afloat:
        see_to_riders(war, war.fleets[number])
    for number in war.afloat:
        fleet = war.fleets[number]
        fleet.jumping_to = steer(war, fleet) if fleet.exists else NOBODY
    for number in war.afloat:
        fleet = war.fleets[number]
        if fleet.jumping_to != NOBODY:
            arrive(war, fleet, fleet.jumping_to)
        else:
            fleet.delay = max(0, fleet.delay - 1)
            fleet.weeks_still += 1
    rebuild_rosters(war)
    for number in war.afloat:
        finish_move(table, war, war.fleets[number])


def arrive(war: War, fleet: Fleet, world: int) -> None:
    scuttle_stranded(war, fleet)
    holder = war.worlds[world].holder
    fleet.at, fleet.jumping_to, fleet.weeks_still = world, NOBODY, 0
    fleet.delay = fuel_delay(war, world, is_friend(war, fleet.side, holder), fleet.muster.squadrons)
    if world == fleet.target and fleet.mission == Mission.GUARD:
        report(war, fleet)
    if is_enemy(war, fleet.side, holder):
        news = Sighted(war.clock.round, world, fleet.side, fleet.number, fleet.muster.strength)
        for side in range(len(war.factions)):
            if is_friend(war, holder, side):
                send_news(war, side, world, news)


def finish_move(table: Table, war: War, fleet: Fleet) -> None:
    if not fleet.exists:
        return
    if fleet.mission == Mission.JOIN:
        leader = war.fleets[fleet.target]
        if is_at(leader, fleet.at) and leader.number != fleet.number:
            merge(war, fleet, leader)
    elif fleet.mission == Mission.DEPART and fleet.at == fleet.target:
        depart(table, war, fleet)
    elif not fleet.weeks_still:
        take_in_garrison(war, fleet)


def merge(war: War, fleet: Fleet, leader: Fleet) -> None:
    """The better admiral commands, and they sail when both are ready."""
    leader.delay = max(leader.delay, fleet.delay)
    if fleet.tactics > leader.tactics:
        leader.tactics, leader.aggressiveness = fleet.tactics, fleet.aggressiveness
    absorb(war, leader, fleet)
    report(war, fleet)
    report(war, leader)


def depart(table: Table, war: War, fleet: Fleet) -> None:
    table.tell(Departs(fleet.number, fleet.at, fleet.muster.squadrons), to=REFEREE)
    news = Toll(war.clock.round, fleet.at, NOBODY, 0, fleet.muster.value, 0)
    send_news(war, fleet.side, fleet.at, news)
    for squadron in chain(war.squadrons, fleet.first):
        discharge(war, squadron)
    fleet.first = NOBODY
    update_totals(war, fleet)
    report(war, fleet)
