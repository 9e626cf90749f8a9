"""Doctrine for a ship's fighters: how many it launches and sends out, and what its patrol does."""

from typing import NamedTuple

from plotroom.games.joust.courses import HORIZON, Aim
from plotroom.games.joust.doctrine.plotting import plot
from plotroom.games.joust.doctrine.prospects import (
    TURNS_TO_REARM,
    exchange,
    is_repeat,
    landing_worth,
    raid_worth,
)
from plotroom.games.joust.doctrine.raids import (
    TRUST_IN_PLANS,
    ammunition_worth,
    lying_in_wait,
    spoiling_worth,
    will_close,
)
from plotroom.games.joust.groups import armed_fighters
from plotroom.games.joust.legality import may_berth, may_joust
from plotroom.games.joust.options import Objective
from plotroom.games.joust.records import Battle, Berth, Doctrine, Unit
from plotroom.games.joust.space import hit_chance

_ENEMY_SORTIES = ((0.0, 0.75), (0.75, 0.25))  # shares of its fighters, and the chance of each
_FEARED_CHANCE = 0.8  # of a hit, in an enemy raid that is still to come
_COST_OF_ABSENCE = 0.05  # for a fighter, a turn and a point of patience: it may miss better chances
_COST_OF_HASTE = 0.3  # the same, if it could strike later and will not be rearmed by then


def launch_size(ship: Unit, most: int) -> int:
    return most


def spent_to_send(ship: Unit) -> int:
    """None, since its own carrier can rearm them."""
    return 0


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
    And it flies none too late to rearm: with nothing to fear, the enemy could then send everyone.
    """
    fleet, enemy = battle.fleet(ship.side), battle.enemy_of(ship.side)
    patience = max(battle.rules.die.sides - fleet.initiative, 0) if battle.turns_left > 1 else 0
    ambush = lying_in_wait(battle, ship)
    best, best_gain = 0, 0.0
    for number in enemy.ships:
        target = battle.units[number]
        if is_repeat(battle, target):
            continue
        plan = plot(battle, ship, most, target, Aim.STRIKE, HORIZON)
        if not plan.turns:
            continue
        can_wait = fleet.doctrine != Doctrine.RECKLESS and will_close(battle, ship, target)
        is_hasty = can_wait and battle.turns_left - plan.turns < TURNS_TO_REARM
        if is_hasty and plan.turns > 1:
            continue
        foes = armed_fighters(battle, enemy) if can_wait and plan.turns > 1 else 0
        cost = _COST_OF_HASTE if is_hasty else _COST_OF_ABSENCE
        threats = (
            threat_to(battle, ship, plan.turns, _ENEMY_SORTIES[0][0]),
            threat_to(battle, ship, plan.turns, _ENEMY_SORTIES[1][0]),
        )
        for size in range(1, most + 1):
            gain = -size * plan.turns * patience * cost
            gain -= min(size, ambush) * _FEARED_CHANCE * battle.rules.points.fighter
            for sortie, (share, chance) in enumerate(_ENEMY_SORTIES):
                met = max(0, int((1 - share) * foes) - battle.rules.most_interceptors)
                through = max(0, size - max(met, ambush))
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
            gain = TRUST_IN_PLANS * spoiling_worth(battle, raiders, size)
            gain -= ammunition_worth(battle, size)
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
