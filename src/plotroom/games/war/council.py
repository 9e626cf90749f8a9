"""A faction's council, at which a player gives standing orders, and its staff's work between."""

from plotroom.games.war.allegiance import distance
from plotroom.games.war.doctrine import councillors, staff
from plotroom.games.war.events.government import Decrees, Recalls, StaffSeed
from plotroom.games.war.legality import (
    may_adopt,
    may_join,
    may_send,
    offer_missions,
    takes_orders,
)
from plotroom.games.war.options import QUARTER, YEAR
from plotroom.games.war.questions import (
    WhatToBuild,
    WhenToMeet,
    WhichFleet,
    WhichMission,
    WhichPolicy,
    WhichWorld,
    WhomToJoin,
)
from plotroom.games.war.records import MIX, Command, Faction, Mission, Policy, War
from plotroom.games.war.signals import issue
from plotroom.games.war.ties import SEEDS
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

POLICIES = tuple(Policy)


def govern(table: Table, war: War, faction: Faction) -> None:
    week = war.clock.round
    if week == faction.charter.recall.week:
        recall_fleets(table, war, faction)
    if not may_adopt(war, faction, faction.policy):
        faction.next_council = week
    is_sitting = week >= faction.next_council
    if week == 1 or week % QUARTER == 0:
        side = faction.side
        faction.whim = table.roll(side, StaffSeed(side), 1, SEEDS, to=side)
    if is_sitting:
        hold_council(table, war, faction)
    if is_sitting or week % war.rules.staff_weeks == 0:
        staff.review(table, war, faction)


def hold_council(table: Table, war: War, faction: Faction) -> None:
    side = faction.side
    set_policy(table, war, faction)
    if faction.policy == Policy.SUE:
        return
    if table.asking(side, WhatToBuild(side)):
        table.offer(MIX)
        for number in range(len(war.designs)):
            if war.designs[number].side == side:
                table.offer(number)
        table.offer(NOBODY)
    faction.building = table.choose(side, WhatToBuild(side), MIX)
    fleet = NOBODY
    for _ in faction.commands:
        fleet = pick_fleet(table, war, faction, fleet)
        if fleet == NOBODY:
            break
        give_orders(table, war, faction, faction.commands[fleet - faction.charter.first_fleet])
    weeks = table.measure(side, WhenToMeet(side), 1, YEAR, QUARTER)
    faction.next_council = war.clock.round + weeks


def set_policy(table: Table, war: War, faction: Faction) -> None:
    side, before = faction.side, faction.policy
    if table.asking(side, WhichPolicy(side)):
        for policy in POLICIES:
            if may_adopt(war, faction, policy):
                table.offer(policy)
    faction.policy = table.choose(side, WhichPolicy(side), councillors.policy(war, faction))
    if faction.policy == before and war.clock.round > 1:
        return
    table.tell(Decrees(side, faction.policy), to=side)
    for command in faction.commands:
        is_out = command.mission in (Mission.ADVANCE, Mission.RAID)
        if is_out and staff.is_free(command) and faction.policy != Policy.HOLD:
            issue(table, war, faction, command, Mission.GUARD, command.at)


def pick_fleet(table: Table, war: War, faction: Faction, last: int) -> int:
    pick = councillors.fleet_to_order(table, war, faction, last)
    # A person may think again, but a standing order would pick the same fleet without end.
    is_by_order = table.consulting(faction.side, WhichFleet(faction.side))
    if table.asking(faction.side, WhichFleet(faction.side)):
        table.offer(NOBODY)
        for command in faction.commands:
            is_sent = command.is_personal and command.ordered_in == war.clock.round
            if takes_orders(command) and not (is_by_order and is_sent and command.fleet != pick):
                table.offer(command.fleet)
    return table.choose(faction.side, WhichFleet(faction.side), pick)


def give_orders(table: Table, war: War, faction: Faction, command: Command) -> None:
    if table.asking(faction.side, WhichMission(command.fleet)):
        offer_missions(table, war, faction, command)
    pick = councillors.suggested_mission(war, faction, command)
    mission = table.choose(faction.side, WhichMission(command.fleet), pick)
    command.is_personal, command.is_recalled = mission != Mission.STAFF, False
    if mission == Mission.JOIN:
        leader = pick_leader(table, war, faction, command)
        issue(table, war, faction, command, mission, leader)
    elif mission == Mission.DIVIDE:
        issue(table, war, faction, command, mission, command.at)
    elif mission != Mission.STAFF:
        world = pick_world(table, war, faction, command, mission)
        issue(table, war, faction, command, mission, world)


def pick_leader(table: Table, war: War, faction: Faction, command: Command) -> int:
    if table.asking(faction.side, WhomToJoin(command.fleet)):
        for other in faction.commands:
            if may_join(command, other):
                table.offer(other.fleet)
    pick = councillors.suggested_leader(war, faction, command)
    return table.choose(faction.side, WhomToJoin(command.fleet), pick)


def pick_world(table: Table, war: War, faction: Faction, command: Command, mission: Mission) -> int:
    if table.asking(faction.side, WhichWorld(command.fleet, mission)):
        for world in range(len(war.systems)):
            if may_send(war, faction, mission, world):
                table.offer(world)
    pick = councillors.suggested_world(war, faction, command, mission)
    return table.choose(faction.side, WhichWorld(command.fleet, mission), pick)


def recall_fleets(table: Table, war: War, faction: Faction) -> None:
    """The scenario's dated order. It takes the fleets that are furthest away, up to its share."""
    recall, wanted, count = faction.charter.recall, 0, 0
    mission = Mission.DEPART if recall.leaves else Mission.GUARD
    for command in faction.commands:
        wanted += command.muster.value * recall.percent
    while wanted > 0:
        chosen, furthest = NOBODY, -1
        for place in range(len(faction.commands)):
            command = faction.commands[place]
            if staff.is_free(command) and distance(war, command.at, recall.world) > furthest:
                chosen, furthest = place, distance(war, command.at, recall.world)
        if chosen == NOBODY:
            break
        command = faction.commands[chosen]
        wanted, count = wanted - 100 * command.muster.value, count + 1
        command.is_recalled = True
        issue(table, war, faction, command, mission, recall.world)
    for command in faction.commands:
        command.is_recalled &= command.at != recall.world
    table.tell(Recalls(faction.side, recall.world, count), to=faction.side)
