"""Orders to a fleet, and what its admiral sends back besides his reports."""

from plotroom.games.war.allegiance import (
    is_enemy,
)
from plotroom.games.war.events.government import Orders
from plotroom.games.war.letters import Order, Sighted
from plotroom.games.war.muster import (
    report,
)
from plotroom.games.war.post import orders_lag, send_news
from plotroom.games.war.records import Command, Faction, Fleet, Mission, War
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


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


def stand_by(war: War, fleet: Fleet, world: int) -> None:
    fleet.mission, fleet.target, fleet.weeks_baulked = Mission.GUARD, world, 0
    report(war, fleet)


def warn_of(war: War, fleet: Fleet, world: int) -> None:
    """Report whatever holds a nearby world."""
    there, week = war.worlds[world], war.clock.round - 1
    if there.guns and is_enemy(war, fleet.side, there.holder):
        send_news(war, fleet.side, fleet.at, Sighted(week, world, there.holder, NOBODY, there.guns))
    for other in chain(war.fleets, there.fleets):
        if other.at == world and is_enemy(war, fleet.side, other.side):
            news = Sighted(week, world, other.side, other.number, other.muster.strength)
            send_news(war, fleet.side, fleet.at, news)
