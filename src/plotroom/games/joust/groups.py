"""Forming strike groups, and counting who is left."""

from plotroom.games.joust.events.deck import Detached
from plotroom.games.joust.events.fighting import Separated
from plotroom.games.joust.records import Battle, Fleet, Unit
from plotroom.kernel.table import Table


def rebuild_rosters(battle: Battle, fleet: Fleet) -> None:
    """List the ships and strike groups afresh. Never call it while walking either list."""
    fleet.ships.clear()
    fleet.groups.clear()
    for number in fleet.units:
        unit = battle.units[number]
        if unit.hull_left:
            fleet.ships.append(number)
        elif unit.fighters and not unit.is_ship:
            fleet.groups.append(number)


def form_group(battle: Battle, parent: Unit, count: int, is_armed: bool) -> int:
    """Move fighters to a new strike group, with their parent's place and inertia. A side has a
    spare counter for every fighter, so one is always free."""
    group = parent
    for number in battle.fleet(parent.side).units:
        group = battle.units[number]
        if group.is_spare and not group.fighters:
            break
    group.place(parent.motion)
    group.has_moved = parent.has_moved
    transfer(parent, group, count * is_armed, count * (not is_armed))
    return group.number


def transfer(giver: Unit, taker: Unit, armed: int, spent: int) -> None:
    giver.armed -= armed
    giver.spent -= spent
    taker.armed += armed
    taker.spent += spent


def detach(table: Table, battle: Battle, ship: Unit, armed: int, spent: int) -> None:
    """Turn patrol fighters into strike groups."""
    for count, is_armed in ((armed, True), (spent, False)):
        if count:
            group = form_group(battle, ship, count, is_armed)
            table.tell(Detached(group, ship.number, count, is_armed))


def regroup(table: Table, battle: Battle, fleet: Fleet) -> None:
    """Part the armed from the spent, and send off the patrols that a ship cannot look after."""
    for number in fleet.units:
        unit = battle.units[number]
        if not unit.is_ship and unit.armed and unit.spent:
            spent = unit.spent
            table.tell(Separated(number, unit.armed, form_group(battle, unit, spent, False), spent))
        elif unit.is_ship and not unit.is_carrier:
            detach(table, battle, unit, 0 if unit.hull_left else unit.armed, unit.spent)
    rebuild_rosters(battle, fleet)


def armed_fighters(battle: Battle, fleet: Fleet) -> int:
    """Aboard, on patrol and on strike."""
    count = 0
    for number in fleet.ships:
        count += battle.units[number].armed + battle.units[number].hangar
    for number in fleet.groups:
        count += battle.units[number].armed
    return count
