"""Whether a stunt is worth its risk, reckoned in craft lost on either side."""

import math

from plotroom.games.dogfight.doctrine.fire import CRAFT_WEIGHED
from plotroom.games.dogfight.legality import most_risk
from plotroom.games.dogfight.options import HIGHEST_ROLL, LOWEST_ROLL
from plotroom.games.dogfight.records import Battle, Craft, Flight, Maneuver, enemy_of, leader_of
from plotroom.games.dogfight.rolls import chance, chance_of_at_most
from plotroom.games.dogfight.target_numbers import Aside, stunt_target

TAIL = 0.2  # what a round on the enemy's tail is worth to each craft
NEXT_ROUND = 0.5  # the weight of what may never happen

_WIDEST = 15  # difference between two rolls
_CHANCE_OF_WINNING = tuple(
    sum(
        (chance_of_at_most(roll) - chance_of_at_most(roll - 1))
        * chance_of_at_most(max(0, roll + edge - 1))
        for roll in range(LOWEST_ROLL, HIGHEST_ROLL + 1)
    )
    for edge in range(-_WIDEST, _WIDEST + 2)
)


def chance_of_winning(edge: int) -> float:
    return _CHANCE_OF_WINNING[min(max(edge + _WIDEST, 0), len(_CHANCE_OF_WINNING) - 1)]


def stake(flight: Flight) -> float:
    """What winning the chase is worth."""
    return TAIL * len(flight.flying)


def cost_of_halting(battle: Battle, flight: Flight, edge: int) -> float:
    """To a flight whose Chase Roll is better by `edge`."""
    static = edge - leader_of(battle, flight).speed
    return stake(flight) * (chance_of_winning(edge) - chance_of_winning(static))


def is_dared(enemy: Flight) -> bool:
    return enemy.has_declared and enemy.maneuver == Maneuver.STUNT_ESCAPE


def chance_of_stunt(battle: Battle, craft: Craft, risk: int) -> float:
    rules = battle.rules
    return chance(rules, stunt_target(Aside(craft.side), rules, craft, risk, False))


def best_stunt(battle: Battle, flight: Flight, maneuver: Maneuver, edge: int) -> tuple[int, float]:
    """The best risk, and how much better the stunt then is than a Move."""
    step, leader = battle.rules.risk_per_bonus, leader_of(battle, flight)
    enemy = enemy_of(battle, flight)
    unaided = chance_unmatched(battle, flight, edge)
    after_close_call = NEXT_ROUND * chance_of_winning(edge)
    best, most, bonus = step, -math.inf, 0
    for risk in range(step, most_risk(battle.rules, leader) + 1, step):
        made, bonus = chance_of_stunt(battle, leader, risk), bonus + 1
        gain = made * (chance_if_made(battle, flight, maneuver, edge + bonus, risk) - unaided)
        gain -= (1 - made) * after_close_call
        gain = gain * stake(flight) - wrecks(battle, flight, risk)
        if gain > most:
            best, most = risk, gain
        elif not (is_dared(enemy) and risk < enemy.risk):
            break
    return best, most


def chance_unmatched(battle: Battle, flight: Flight, edge: int) -> float:
    """Of winning the chase, for a flight that is left static if the enemy makes a Stunt Escape."""
    enemy = enemy_of(battle, flight)
    if not is_dared(enemy):
        return chance_of_winning(edge)
    escapes = chance_of_stunt(battle, leader_of(battle, enemy), enemy.risk)
    static = chance_of_winning(edge - leader_of(battle, flight).speed)
    return escapes * static + (1 - escapes) * chance_of_winning(edge)


def chance_if_made(
    battle: Battle, flight: Flight, maneuver: Maneuver, edge: int, risk: int
) -> float:
    """Of winning the chase. A pursuer is expected to try to match a Stunt Escape."""
    enemy = enemy_of(battle, flight)
    if maneuver == Maneuver.STUNT_ESCAPE:
        pursuer = leader_of(battle, enemy)
        matches = 0.0 if pursuer.is_recovering else chance_of_stunt(battle, pursuer, risk)
        shaken_off = chance_of_winning(edge + pursuer.speed)
        return matches * chance_of_winning(edge) + (1 - matches) * shaken_off
    if is_dared(enemy) and risk < enemy.risk:
        return chance_unmatched(battle, flight, edge)
    return chance_of_winning(edge)


def wrecks(battle: Battle, flight: Flight, risk: int) -> float:
    """The craft that the stunt can be expected to cost. Every pilot rolls."""
    weighed, total = min(len(flight.flying), CRAFT_WEIGHED), 0.0
    stride = len(flight.flying) // weighed
    for place in range(weighed):
        craft = battle.craft[flight.flying[place * stride]]
        skill = stunt_target(Aside(flight.side), battle.rules, craft, risk, False)
        total += 1 - chance_of_at_most(max(0, skill + craft.frame.sr))
    return total * len(flight.flying) / weighed
