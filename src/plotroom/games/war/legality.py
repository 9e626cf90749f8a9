"""What a government may order, by what it knows. Both a player's offers and the staff ask here."""

from plotroom.games.war.allegiance import (
    can_repair,
    has_enemy,
    is_enemy,
    is_friend,
    is_occupied,
    is_weary,
)
from plotroom.games.war.records import Command, Faction, Mission, Policy, War
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

MISSIONS = tuple(mission for mission in Mission if mission != Mission.DEPART)


def may_adopt(war: War, faction: Faction, policy: Policy) -> bool:
    if policy == Policy.SUE:
        return is_weary(war, faction) and has_enemy(war, faction.side)
    return policy in (Policy.DEFEND, Policy.HOLD) or not is_weary(war, faction)


def may_send(war: War, faction: Faction, mission: Mission, world: int) -> bool:
    """A weary faction attacks only to free its own worlds."""
    holder, system = faction.holders[world], war.systems[world]
    if system.is_dry:
        return False
    if mission == Mission.GUARD:
        return is_friend(war, faction.side, holder)
    if mission == Mission.REPAIR:
        return is_friend(war, faction.side, holder) and can_repair(war, system)
    if is_weary(war, faction) and (
        mission != Mission.ATTACK or is_occupied(war, world, faction.side)
    ):
        return False
    return (
        mission == Mission.ATTACK
        if is_friend(war, faction.side, holder)
        else is_fair_game(war, faction, holder)
    )


def is_fair_game(war: War, faction: Faction, holder: int) -> bool:
    """One that has made peace is not."""
    return holder == NOBODY or is_enemy(war, faction.side, holder)


def may_join(command: Command, other: Command) -> bool:
    return other.exists and other.fleet != command.fleet and other.mission != Mission.JOIN


def may_order(war: War, faction: Faction, command: Command, mission: Mission) -> bool:
    if mission == Mission.STAFF:
        return True
    if mission == Mission.DIVIDE:
        return command.muster.squadrons > 1
    if mission == Mission.JOIN:
        return has_one_to_join(faction, command)
    return has_target(war, faction, mission)


def offer_missions(table: Table, war: War, faction: Faction, command: Command) -> None:
    for mission in MISSIONS:
        if may_order(war, faction, command, mission):
            table.offer(mission)


def has_one_to_join(faction: Faction, command: Command) -> bool:
    for other in faction.commands:
        if may_join(command, other):
            return True
    return False


def has_target(war: War, faction: Faction, mission: Mission) -> bool:
    for world in range(len(war.systems)):
        if may_send(war, faction, mission, world):
            return True
    return False


def takes_orders(command: Command) -> bool:
    return command.exists and command.mission != Mission.DEPART
