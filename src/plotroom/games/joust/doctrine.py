"""What the computer does. It keeps no plans: each choice follows from the table as it stands."""

from typing import NamedTuple

from plotroom.games.joust import courses
from plotroom.games.joust.courses import HORIZON, Aim, course_of, plot
from plotroom.games.joust.legality import may_berth, may_joust
from plotroom.games.joust.muster import armed_fighters, is_repeat
from plotroom.games.joust.navigation import Departure, departure_after
from plotroom.games.joust.options import Objective
from plotroom.games.joust.prospects import exchange, landing_worth, raid_worth
from plotroom.games.joust.raids import firing_worth, raid_share, spoiling_worth, will_close
from plotroom.games.joust.records import Battle, Berth, Doctrine, Fleet, Unit
from plotroom.games.joust.space import hit_chance
from plotroom.kernel.records import NOBODY

_ENEMY_SORTIES = ((0.0, 0.75), (0.75, 0.25))  # shares of its fighters, and the chance of each
_FEARED_CHANCE = 0.8  # of a hit, in an enemy raid that is still to come
_COST_OF_ABSENCE = 0.05  # for a fighter, a turn and a point of patience: it may miss better chances
_TRUST_IN_PLANS = 0.8  # what a gain that is still to come is worth, against one in hand


def first_mover(battle: Battle, side: int) -> int:
    """First, to land a raid before it can be intercepted. Otherwise second, to intercept."""
    for number in battle.fleet(side).groups:
        group = battle.units[number]
        for other in battle.enemy_of(side).ships:
            ship = battle.units[other]
            if group.armed and plot(battle, group, group.armed, ship, Aim.STRIKE, 1).turns:
                return side
    return 1 - side


def strike_size(battle: Battle, ship: Unit, most: int) -> int:
    """For a raid or for an interception, whichever gains more."""
    fleet, rules = battle.fleet(ship.side), battle.rules
    if fleet.doctrine == Doctrine.SCREEN:
        return 0
    if rules.objective == Objective.LANDING and ship.side == 0:
        most = min(most, armed_fighters(battle, fleet) - rules.landing.least_attackers)
    if most <= 0:
        return 0
    raiders, raid_gain = best_raid(battle, ship, most)
    interceptors, interception_gain = best_interception(battle, ship, most)
    return interceptors if interception_gain > raid_gain else raiders


def best_raid(battle: Battle, ship: Unit, most: int) -> tuple[int, float]:
    """The size that gains most, less what the thinner screen gives away, and that gain.

    One fixed timetable would make every battle the same, and the odds a matter of luck in the
    scenario's numbers. So the lower its initiative die, the more patient a side is. While a short
    raid is still to be had, it expects a long one to meet all that the enemy's screen can spare.
    """
    fleet, enemy = battle.fleet(ship.side), battle.enemy_of(ship.side)
    patience = max(battle.rules.die.sides - fleet.initiative, 0) if battle.turns_left > 1 else 0
    best, best_gain = 0, 0.0
    for number in enemy.ships:
        target = battle.units[number]
        if is_repeat(battle, target):
            continue
        plan = plot(battle, ship, most, target, Aim.STRIKE, HORIZON)
        is_wary = plan.turns > 1 and fleet.doctrine != Doctrine.RECKLESS
        foes = armed_fighters(battle, enemy) if is_wary and will_close(battle, ship, target) else 0
        if not plan.turns:
            continue
        threats = (
            threat_to(battle, ship, plan.turns, _ENEMY_SORTIES[0][0]),
            threat_to(battle, ship, plan.turns, _ENEMY_SORTIES[1][0]),
        )
        for size in range(1, most + 1):
            gain = -size * plan.turns * patience * _COST_OF_ABSENCE
            for sortie, (share, chance) in enumerate(_ENEMY_SORTIES):
                met = max(0, int((1 - share) * foes) - battle.rules.most_interceptors)
                through = max(0, size - met)
                worth = raid_worth(battle, target, through, plan.turns, plan.delta, share)
                gain += chance * (worth - risk(battle, ship, size, threats[sortie]))
            if gain > best_gain:
                best, best_gain = size, gain
    return best, best_gain


def best_interception(battle: Battle, ship: Unit, most: int) -> tuple[int, float]:
    """Fighters beyond those that could meet a raid at the ship go out to joust with it."""
    best, best_gain = 0, 0.0
    for number in battle.enemy_of(ship.side).groups:
        raiders = battle.units[number]
        size = min(raiders.armed, most - min(raiders.armed, battle.rules.most_interceptors))
        if size <= 0:
            continue
        plan = plot(battle, ship, size, raiders, Aim.INTERCEPT, 1)
        if plan.turns and may_joust(battle, plan.delta):
            gain = _TRUST_IN_PLANS * spoiling_worth(battle, raiders, size)
            if gain > best_gain:
                best, best_gain = size, gain
    return best, best_gain


class Threat(NamedTuple):
    raiders: float
    screen: float
    harm: float  # that they would do through the whole screen


def threat_to(battle: Battle, ship: Unit, turns: int, enemy_share: float) -> Threat:
    """The enemy's raiders in flight, and a share of its others. If that is more, it strikes back
    with those that it has time to rearm."""
    fleet, enemy = battle.fleet(ship.side), battle.enemy_of(ship.side)
    on_strike = 0
    for number in enemy.groups:
        on_strike += battle.units[number].armed
    at_home = armed_fighters(battle, enemy) - on_strike
    rearmed = min(at_home, battle.rules.launches * min(battle.turns_left - turns, 1))
    raiders = (on_strike + max(at_home * enemy_share, float(rearmed))) / len(fleet.ships)
    screen = float(ship.armed + min(ship.hangar, battle.rules.launches * battle.turns_left))
    harm = exchange(battle.rules, ship, raiders, screen, _FEARED_CHANCE)
    return Threat(raiders, screen, max(harm, 0.0))


def risk(battle: Battle, ship: Unit, sent_away: int, threat: Threat) -> float:
    """What more the enemy gains from a thinner screen."""
    if battle.fleet(ship.side).doctrine == Doctrine.RECKLESS:
        return 0.0
    harm = exchange(battle.rules, ship, threat.raiders, threat.screen - sent_away, _FEARED_CHANCE)
    return max(harm, 0.0) - threat.harm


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
    if courses.needs_to_evade(battle, group):
        return courses.evade(battle, group)
    return courses.coast(battle, group)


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
            worth += _TRUST_IN_PLANS * raid_share(battle, onward, left, left)
            if worth > best_worth:
                best, best_worth = course_of(Aim.INTERCEPT, number, plan), worth
    return best


def course_home(battle: Battle, group: Unit) -> int:
    best, soonest = NOBODY, HORIZON + 1
    for number in battle.fleet(group.side).ships:
        ship = battle.units[number]
        if courses.is_home(group, ship) and not is_repeat(battle, ship):
            plan = plot(battle, group, group.armed, ship, Aim.HOME, HORIZON)
            if 0 < plan.turns < soonest:
                best, soonest = course_of(Aim.HOME, number, plan), plan.turns
    return best


def fires(battle: Battle, firer: Unit, onward: Departure, target: Unit, delta: int) -> bool:
    """Unless its ammunition would do more against a ship, here or later."""
    size = min(firer.armed, target.armed or target.spent)
    better = max(0.0, raid_share(battle, onward, firer.armed, size))
    for number in battle.enemy_of(firer.side).ships:
        ship = battle.units[number]
        if ship.position.minus(target.position).is_within(battle.space.ship_reach):
            whole = raid_worth(battle, ship, firer.armed, 1, delta)
            better = max(better, whole - raid_worth(battle, ship, firer.armed - size, 1, delta))
    return firing_worth(battle, firer, target, delta) > better


def attacks(battle: Battle, group: Unit, onward: Departure, ship: Unit, delta: int) -> bool:
    """Unless it can come round again for a much better pass."""
    if battle.fleet(group.side).doctrine == Doctrine.RECKLESS:
        return True
    later = _TRUST_IN_PLANS * raid_share(battle, onward, group.armed, group.armed)
    return raid_worth(battle, ship, group.armed, 1, delta) > later


def intercepts(battle: Battle, ship: Unit, group: Unit, delta: int) -> bool:
    """Unless staying armed for the landing is worth more than the hull."""
    rules, raiders = battle.rules, group.armed
    if battle.turns_left > 1:
        return True
    chance, met = hit_chance(rules, delta), min(raiders, ship.armed, rules.most_interceptors)
    saved = exchange(rules, ship, float(raiders), 0.0, chance)
    saved -= exchange(rules, ship, float(raiders), float(met), chance)
    saved += landing_worth(battle, ship.side, met, raiders)
    return saved >= landing_worth(battle, ship.side, 0, raiders)


def berth(battle: Battle, unit: Unit, ship: Unit, delta: int, dice: int) -> Berth:
    """Spent fighters land if they can. Armed ones that have come home join the patrol."""
    if not unit.spent and delta > battle.rules.matched_delta:
        return Berth.STAY
    for choice in (Berth.LAND, Berth.PATROL) if unit.spent else (Berth.PATROL, Berth.LAND):
        if may_berth(battle, unit, ship, choice, delta, dice):
            return choice
    return Berth.STAY
