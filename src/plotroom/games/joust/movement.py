"""The movement phase: ships follow their routes, then the sides take turns to move a group."""

import math

from plotroom.games.joust import courses, doctrine
from plotroom.games.joust import events as e
from plotroom.games.joust.combat import attack_ship, joust
from plotroom.games.joust.courses import Aim
from plotroom.games.joust.geometry import ZERO, Motion, Vector
from plotroom.games.joust.legality import is_overthrusting, may_joust
from plotroom.games.joust.muster import form_group, muster, regroup, transfer
from plotroom.games.joust.navigation import Departure, departure_after, departure_of
from plotroom.games.joust.records import Battle, Fleet, Unit
from plotroom.games.joust.space import delta_between, enters_star
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table, whether

_STAGES = 10_000  # of a move, for putting its contacts in order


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
        table.tell(e.Travels(number, ship.x, ship.y, distance, is_overthrusting(battle, ship)))


def pick_group(table: Table, battle: Battle, fleet: Fleet) -> int:
    pick = doctrine.next_to_move(battle, fleet)
    if pick == NOBODY:
        return pick
    if table.asking(fleet.side):
        for number in fleet.groups:
            if not battle.units[number].has_moved:
                table.offer(number)
    return table.choose(fleet.side, e.WhichGroup(fleet.side), pick)


def pick_thrust(table: Table, battle: Battle, group: Unit) -> Vector:
    most = battle.thrust_of(group.side)
    while most:
        if table.asking(group.side):
            courses.offer_all(table, battle, group)
        advice = doctrine.course(battle, group)
        course = table.choose(group.side, e.WhichCourse(group.number, most), advice)
        if courses.aim_of(course) == Aim.THRUST:
            return thrust_by_hand(table, group, most, courses.plan_of(advice).thrust)
        if courses.aim_of(course) != Aim.SPLIT:
            return courses.plan_of(course).thrust
        split(table, battle, group)
    return ZERO


def thrust_by_hand(table: Table, group: Unit, most: int, advice: Vector) -> Vector:
    x = table.measure(group.side, e.ThrustAcross(group.number), -most, most, advice.x)
    left = thrust_left(most, x)
    if left == 0:
        return Vector(x, 0)
    y = min(max(advice.y, -left), left)
    return Vector(x, table.measure(group.side, e.ThrustAlong(group.number), -left, left, y))


def thrust_left(most: int, x: int) -> int:
    return int(math.sqrt(most * most - x * x))


def split(table: Table, battle: Battle, group: Unit) -> None:
    size = group.fighters
    count = table.measure(group.side, e.HowManySplit(group.number), 1, size - 1, size // 2)
    table.tell(e.Split(group.number, form_group(battle, group, count, group.armed > 0), count))
    muster(battle, battle.fleet(group.side))


def move_group(table: Table, battle: Battle, group: Unit, thrust: Vector) -> None:
    """It always completes its move, and meets whatever it passes in turn."""
    path = group.motion.thrusting(thrust)
    end, speed = path.marker, round(path.velocity.length)
    table.tell(e.Moved(group.number, thrust.x, thrust.y, end.x, end.y, speed))
    group.has_moved = True
    is_doomed = enters_star(battle.space, path)
    contact = next_contact(battle, group, path, NOBODY)
    has_met = contact != NOBODY
    while contact != NOBODY and group.fighters:
        meet(table, battle, group, path, battle.units[contact % len(battle.units)])
        contact = next_contact(battle, group, path, contact)
    group.place(Motion(end, path.velocity))
    if is_doomed and group.fighters:
        table.tell(e.Crashed(group.number, group.fighters))
        group.fighters_lost += group.fighters
        group.armed = group.spent = 0
    if is_doomed or has_met:
        for fleet in battle.fleets:
            regroup(table, battle, fleet)


def next_contact(battle: Battle, group: Unit, path: Motion, after: int) -> int:
    """A contact is an enemy's number, plus a multiple of the count of units that grows along the
    path. Return the first that comes `after` another."""
    enemy, first = battle.enemy_of(group.side), NOBODY
    last_share = path.share_nearest(ZERO) if enters_star(battle.space, path) else 1.0
    for roster in (enemy.groups, enemy.ships):
        for number in roster:
            other = battle.units[number]
            share = path.share_nearest(other.position)
            gap = path.after(share).position.minus(other.position)
            if share <= last_share and gap.is_within(battle.reach_of(other)):
                contact = int(share * _STAGES) * len(battle.units) + number
                if contact > after and (first == NOBODY or contact < first):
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
            offer_fire(table, battle, group, departure_after(battle, group, path), other, delta)
        elif other.armed and not was_in_touch:
            offer_fire(table, battle, other, departure_of(battle, other), group, delta)


def offer_fire(
    table: Table, battle: Battle, firer: Unit, onward: Departure, target: Unit, delta: int
) -> None:
    advice = doctrine.fires(battle, firer, onward, target, delta)
    if whether(table, firer.side, e.WhetherToFire(firer.number, target.number, delta), advice):
        pass_group(table, battle, firer, target, delta)


def pass_group(table: Table, battle: Battle, firer: Unit, target: Unit, delta: int) -> None:
    joust(table, battle.rules, firer, target, delta)
    tell_state(table, firer)
    tell_state(table, target)


def pass_ship(
    table: Table, battle: Battle, group: Unit, path: Motion, ship: Unit, delta: int
) -> None:
    attacks = doctrine.attacks(battle, group, departure_after(battle, group, path), ship, delta)
    if not whether(table, group.side, e.WhetherToAttack(group.number, ship.number, delta), attacks):
        return
    table.tell(e.Attack(group.number, ship.number, group.armed, delta))
    intercepts = False
    if ship.armed and battle.rules.most_interceptors:
        question = e.WhetherToIntercept(ship.number, group.number, delta)
        advice = doctrine.intercepts(battle, ship, group, delta)
        intercepts = whether(table, ship.side, question, advice)
    attack_ship(table, battle.rules, group, ship, delta, intercepts)
    tell_state(table, group)


def tell_state(table: Table, group: Unit) -> None:
    """One that is still partly armed is told of when it separates."""
    if not group.fighters:
        table.tell(e.WipedOut(group.number))
    elif not group.armed:
        table.tell(e.Disarmed(group.number, group.spent))


def merge_groups(table: Table, battle: Battle, fleet: Fleet) -> None:
    """The smaller takes the larger's place and inertia."""
    for number in fleet.groups:
        for other in fleet.groups:
            group, into = battle.units[number], battle.units[other]
            if other != number and may_merge(battle, group, into):
                table.tell(e.Merged(number, other, group.fighters + into.fighters))
                transfer(group, into, group.armed, group.spent)
    muster(battle, fleet)


def may_merge(battle: Battle, group: Unit, into: Unit) -> bool:
    return (
        0 < group.fighters <= into.fighters
        and (group.armed > 0) == (into.armed > 0)
        and group.position.minus(into.position).is_within(battle.space.group_reach)
        and delta_between(battle.rules, group.motion, into.motion) <= battle.rules.merging_delta
    )
