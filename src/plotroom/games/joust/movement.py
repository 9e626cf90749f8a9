"""The movement phase: ships follow their routes, then the sides take turns to move a group."""

from typing import NamedTuple

from plotroom.games.joust.combat import attack_ship, joust
from plotroom.games.joust.doctrine import flights, strikes
from plotroom.games.joust.events.fighting import Attack, Disarmed, WipedOut
from plotroom.games.joust.events.flight import Crashed, Merged, Moved, Travels
from plotroom.games.joust.geometry import ZERO, Motion, Vector
from plotroom.games.joust.groups import rebuild_rosters, regroup, transfer
from plotroom.games.joust.helm import pick_thrust
from plotroom.games.joust.legality import is_overthrusting, may_joust
from plotroom.games.joust.questions import (
    WhetherToAttack,
    WhetherToFire,
    WhetherToIntercept,
    WhichGroup,
)
from plotroom.games.joust.records import Battle, Fleet, Unit
from plotroom.games.joust.space import delta_between, enters_star
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table, whether

_STAGES = 10_000  # of a move, for putting its contacts in order


class Contact(NamedTuple):
    """An enemy that a move passes. These sort in the order in which they are met."""

    stage: int
    unit: int


NO_CONTACT = Contact(-1, NOBODY)


def move_everyone(table: Table, battle: Battle) -> None:
    for fleet in battle.fleets:
        move_ships(table, battle, fleet)
    side, passes = battle.first_mover, 0
    while passes < 2:
        number = pick_group(table, battle, battle.fleet(side))
        if number == NOBODY:
            passes += 1
        else:
            group, passes = battle.units[number], 0
            move_group(table, battle, group, pick_thrust(table, battle, group))
        side = 1 - side
    for fleet in battle.fleets:
        merge_groups(table, battle, fleet)


def move_ships(table: Table, battle: Battle, fleet: Fleet) -> None:
    for number in fleet.ships:
        ship = battle.units[number]
        ship.place(ship.motion_on(battle.clock.round))
        ship.has_moved = True
        distance = round(ship.motion.velocity.length)
        table.tell(Travels(number, ship.x, ship.y, distance, is_overthrusting(battle, ship)))


def pick_group(table: Table, battle: Battle, fleet: Fleet) -> int:
    pick = flights.next_to_move(battle, fleet)
    if pick == NOBODY:
        return pick
    question = WhichGroup(fleet.side)
    if table.asking(fleet.side, question):
        for number in fleet.groups:
            if not battle.units[number].has_moved:
                table.offer(number)
    return table.choose(fleet.side, question, pick)


def move_group(table: Table, battle: Battle, group: Unit, thrust: Vector) -> None:
    """It always completes its move, and meets whatever it passes in turn."""
    path = group.motion.thrusting(thrust)
    end, speed = path.marker, round(path.velocity.length)
    table.tell(Moved(group.number, thrust.x, thrust.y, end.x, end.y, speed))
    group.has_moved = True
    is_doomed = enters_star(battle.space, path)
    contact = next_contact(battle, group, path, NO_CONTACT)
    has_met = contact != NO_CONTACT
    while contact != NO_CONTACT and group.fighters:
        meet(table, battle, group, path, battle.units[contact.unit])
        contact = next_contact(battle, group, path, contact)
    group.place(Motion(end, path.velocity))
    if is_doomed and group.fighters:
        table.tell(Crashed(group.number, group.fighters))
        group.fighters_lost += group.fighters
        group.armed = group.spent = 0
    if is_doomed or has_met:
        for fleet in battle.fleets:
            regroup(table, battle, fleet)


def next_contact(battle: Battle, group: Unit, path: Motion, after: Contact) -> Contact:
    enemy, first = battle.enemy_of(group.side), NO_CONTACT
    last_share = path.share_nearest(ZERO) if enters_star(battle.space, path) else 1.0
    for roster in (enemy.groups, enemy.ships):
        for number in roster:
            other = battle.units[number]
            share = path.share_nearest(other.position)
            gap = path.after(share).position.minus(other.position)
            if share <= last_share and gap.is_within(battle.reach_of(other)):
                contact = Contact(int(share * _STAGES), number)
                if contact > after and (first == NO_CONTACT or contact < first):
                    first = contact
    return first


def meet(table: Table, battle: Battle, group: Unit, path: Motion, other: Unit) -> None:
    delta = delta_between(battle.rules, path.nearest(other.position), other.motion)
    if other.is_ship:
        if group.armed:
            pass_ship(table, battle, group, path, other, delta)
    elif may_joust(battle, delta):
        was_in_touch = path.position.minus(other.position).is_within(battle.space.group_reach)
        if group.armed and other.armed and not was_in_touch:
            pass_group(table, battle, group, other, delta)
        elif group.armed:
            advice = flights.fires_in_passing(battle, group, path, other, delta)
            offer_fire(table, battle, group, other, delta, advice)
        elif other.armed and not was_in_touch:
            advice = flights.fires_on_passer(battle, other, group, delta)
            offer_fire(table, battle, other, group, delta, advice)


def offer_fire(
    table: Table, battle: Battle, firer: Unit, target: Unit, delta: int, advice: bool
) -> None:
    if whether(table, firer.side, WhetherToFire(firer.number, target.number, delta), advice):
        pass_group(table, battle, firer, target, delta)


def pass_group(table: Table, battle: Battle, firer: Unit, target: Unit, delta: int) -> None:
    joust(table, battle.rules, firer, target, delta)
    tell_state(table, firer)
    tell_state(table, target)


def pass_ship(
    table: Table, battle: Battle, group: Unit, path: Motion, ship: Unit, delta: int
) -> None:
    attacks = flights.attacks(battle, group, path, ship, delta)
    if not whether(table, group.side, WhetherToAttack(group.number, ship.number, delta), attacks):
        return
    table.tell(Attack(group.number, ship.number, group.armed, delta))
    intercepts = False
    if ship.armed and battle.rules.most_interceptors:
        question = WhetherToIntercept(ship.number, group.number, delta)
        advice = strikes.intercepts(battle, ship, group, delta)
        intercepts = whether(table, ship.side, question, advice)
    attack_ship(table, battle.rules, group, ship, delta, intercepts)
    tell_state(table, group)


def tell_state(table: Table, group: Unit) -> None:
    """One that is still partly armed is told of when it separates."""
    if not group.fighters:
        table.tell(WipedOut(group.number))
    elif not group.armed:
        table.tell(Disarmed(group.number, group.spent))


def merge_groups(table: Table, battle: Battle, fleet: Fleet) -> None:
    """The smaller takes the larger's place and inertia."""
    for number in fleet.groups:
        for other in fleet.groups:
            group, into = battle.units[number], battle.units[other]
            if other != number and may_merge(battle, group, into):
                table.tell(Merged(number, other, group.fighters + into.fighters))
                transfer(group, into, group.armed, group.spent)
    rebuild_rosters(battle, fleet)


def may_merge(battle: Battle, group: Unit, into: Unit) -> bool:
    return (
        0 < group.fighters <= into.fighters
        and (group.armed > 0) == (into.armed > 0)
        and group.position.minus(into.position).is_within(battle.space.group_reach)
        and delta_between(battle.rules, group.motion, into.motion) <= battle.rules.merging_delta
    )
