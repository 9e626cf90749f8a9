"""What the computer answers at a council."""

from plotroom.games.war.allegiance import (
    distance,
    has_enemy,
    is_enemy,
    is_weary,
)
from plotroom.games.war.doctrine.estimates import (
    NEAR,
    largest_enemy,
)
from plotroom.games.war.doctrine.objectives import (
    objective,
)
from plotroom.games.war.legality import may_join, may_order, may_send, offer_missions, takes_orders
from plotroom.games.war.options import YEAR
from plotroom.games.war.questions import WhichMission
from plotroom.games.war.records import Command, Doctrine, Faction, Mission, Policy, War
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def policy(war: War, faction: Faction) -> Policy:
    doctrine = faction.charter.doctrine
    if is_weary(war, faction) or not has_enemy(war, faction.side):
        return Policy.DEFEND
    if doctrine == Doctrine.DEFENSIVE:
        return Policy.DEFEND
    is_unopposed = war.clock.round > YEAR and not largest_enemy(war, faction)
    return Policy.RAID if doctrine == Doctrine.RAIDING and not is_unopposed else Policy.ADVANCE


def fleet_to_order(table: Table, war: War, faction: Faction, last: int) -> int:
    """The next after `last` to which a standing order gives a mission that it is not yet on."""
    for command in faction.commands:
        question = WhichMission(command.fleet)
        is_next = command.fleet > last and takes_orders(command) and not command.is_recalled
        if is_next and table.consulting(faction.side, question):
            offer_missions(table, war, faction, command)
            mission = command.mission if command.is_personal else Mission.STAFF
            if table.consult(faction.side, question, mission) != mission:
                return command.fleet
    return NOBODY


def suggested_mission(war: War, faction: Faction, command: Command) -> Mission:
    """For a fleet that a player has picked: what the staff would not have done by itself."""
    if command.is_personal or command.mission == Mission.JOIN:
        return Mission.STAFF
    if suggested_leader(war, faction, command) != NOBODY:
        return Mission.JOIN
    mission = Mission.RAID if faction.policy == Policy.ADVANCE else Mission.ADVANCE
    return mission if may_order(war, faction, command, mission) else Mission.STAFF


def suggested_leader(war: War, faction: Faction, command: Command) -> int:
    """The nearest for its strength."""
    leader, best = NOBODY, -1.0
    for other in faction.commands:
        if may_join(command, other):
            merit = other.muster.strength / (NEAR + distance(war, command.at, other.at))
            leader, best = (other.fleet, merit) if merit > best else (leader, best)
    return leader


def suggested_world(war: War, faction: Faction, command: Command, mission: Mission) -> int:
    """For a player's order: the staff's own objective, or else the best world nearby. To attack,
    any enemy's is better than a friend's."""
    is_offensive = Mission.ATTACK <= mission <= Mission.RAID
    chosen = objective(war, faction, command, mission) if is_offensive else NOBODY
    if chosen != NOBODY:
        return chosen
    best = (False, -1.0)
    for world in range(len(war.systems)):
        is_hostile = is_enemy(war, faction.side, faction.holders[world])
        merit = war.wealth[world].appeal / (1 + distance(war, command.at, world)) ** 2
        if (is_hostile, merit) > best and may_send(war, faction, mission, world):
            chosen, best = world, (is_hostile, merit)
    return chosen
