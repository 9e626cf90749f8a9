"""Doctrine for strike groups: when they move, where they go, and what they fire on."""

from plotroom.games.joust.courses import HORIZON, Aim, course_of
from plotroom.games.joust.doctrine.navigation import Departure, departure_after, departure_of
from plotroom.games.joust.doctrine.plotting import coast, evade, is_home, needs_to_evade, plot
from plotroom.games.joust.doctrine.prospects import is_repeat, raid_worth
from plotroom.games.joust.doctrine.raids import TRUST_IN_PLANS, firing_worth, raid_share
from plotroom.games.joust.geometry import Motion
from plotroom.games.joust.legality import may_joust
from plotroom.games.joust.records import Battle, Doctrine, Fleet, Unit
from plotroom.kernel.records import NOBODY


def first_mover(battle: Battle, side: int) -> int:
    """First, to land a raid before it can be intercepted, even one that has yet to be launched.
    Otherwise second, to intercept."""
    fleet = battle.fleet(side)
    for roster in (fleet.groups, fleet.ships):
        for number in roster:
            if can_raid_now(battle, battle.units[number]):
                return side
    return 1 - side


def can_raid_now(battle: Battle, unit: Unit) -> bool:
    armed = unit.armed + min(unit.hangar, battle.rules.launches)
    for number in battle.enemy_of(unit.side).ships:
        ship = battle.units[number]
        if armed == 0 or is_repeat(battle, ship):
            continue
        if plot(battle, unit, armed, ship, Aim.STRIKE, 1).turns:
            return True
    return False


def next_to_move(battle: Battle, fleet: Fleet) -> int:
    """The best armed, so as to fire first."""
    best = NOBODY
    for number in fleet.groups:
        group = battle.units[number]
        if not group.has_moved and (best == NOBODY or group.armed > battle.units[best].armed):
            best = number
    return best


def course(battle: Battle, group: Unit) -> int:
    """The fight that is worth most, or else home, or else just clear of the star."""
    best = NOBODY
    if group.armed and battle.fleet(group.side).doctrine != Doctrine.SCREEN:
        best = course_to_fight(battle, group)
    if best == NOBODY:
        best = course_home(battle, group)
    if best != NOBODY:
        return best
    if needs_to_evade(battle, group):
        return evade(battle, group)
    return coast(battle, group)


def split_size(group: Unit) -> int:
    return group.fighters // 2


def course_to_fight(battle: Battle, group: Unit) -> int:
    enemy = battle.enemy_of(group.side)
    best, best_worth = NOBODY, 0.0
    for number in enemy.ships:
        ship = battle.units[number]
        if is_repeat(battle, ship):
            continue
        plan = plot(battle, group, group.armed, ship, Aim.STRIKE, HORIZON)
        worth = raid_worth(battle, ship, group.armed, plan.turns, plan.delta) if plan.turns else 0.0
        if worth > best_worth:
            best, best_worth = course_of(Aim.STRIKE, number, plan), worth
    for number in enemy.groups:
        other = battle.units[number]
        plan = plot(battle, group, group.armed, other, Aim.INTERCEPT, 1)
        if plan.turns and may_joust(battle, plan.delta):
            onward = departure_after(battle, group, group.motion.thrusting(plan.thrust))
            left = max(0, group.armed - other.fighters)
            worth = firing_worth(battle, group, other, plan.delta)
            worth += TRUST_IN_PLANS * raid_share(battle, onward, left, left)
            if worth > best_worth:
                best, best_worth = course_of(Aim.INTERCEPT, number, plan), worth
    return best


def course_home(battle: Battle, group: Unit) -> int:
    best, soonest = NOBODY, HORIZON + 1
    for number in battle.fleet(group.side).ships:
        ship = battle.units[number]
        if is_home(group, ship) and not is_repeat(battle, ship):
            plan = plot(battle, group, group.armed, ship, Aim.HOME, HORIZON)
            if 0 < plan.turns < soonest:
                best, soonest = course_of(Aim.HOME, number, plan), plan.turns
    return best


def fires_in_passing(battle: Battle, group: Unit, path: Motion, target: Unit, delta: int) -> bool:
    return _fires(battle, group, departure_after(battle, group, path), target, delta)


def fires_on_passer(battle: Battle, group: Unit, target: Unit, delta: int) -> bool:
    return _fires(battle, group, departure_of(battle, group), target, delta)


def _fires(battle: Battle, firer: Unit, onward: Departure, target: Unit, delta: int) -> bool:
    """Unless its ammunition would do more against a ship, here or later."""
    size = min(firer.armed, target.armed or target.spent)
    better = max(0.0, raid_share(battle, onward, firer.armed, size))
    for number in battle.enemy_of(firer.side).ships:
        ship = battle.units[number]
        if ship.position.minus(target.position).is_within(battle.space.ship_reach):
            whole = raid_worth(battle, ship, firer.armed, 1, delta)
            better = max(better, whole - raid_worth(battle, ship, firer.armed - size, 1, delta))
    return firing_worth(battle, firer, target, delta) > better


def attacks(battle: Battle, group: Unit, path: Motion, ship: Unit, delta: int) -> bool:
    """Unless it can come round again for a much better pass."""
    if battle.fleet(group.side).doctrine == Doctrine.RECKLESS:
        return True
    onward = departure_after(battle, group, path)
    later = TRUST_IN_PLANS * raid_share(battle, onward, group.armed, group.armed)
    return raid_worth(battle, ship, group.armed, 1, delta) > later
