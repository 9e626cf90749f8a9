"""Whether a stunt is worth its risk, reckoned in craft lost on either side."""

import math

from plotroom.games.dogfight.doctrine.fire import CRAFT_WEIGHED
from plotroom.games.dogfight.legality import most_risk
from plotroom.games.dogfight.options import HIGHEST_ROLL, LOWEST_ROLL
from plotroom.games.dogfight.records import Battle, Craft, Flight, Maneuver, enemy_of, leader_of
from plotroom.games.dogfight.rolls import chance, chance_of_at_most
from plotroom.games.dogfight.target_numbers import Aside, stunt_target

TAIL = 0.25  # what a round on the enemy's tail is worth to each craft
NEXT_ROUND = 0.5  # the weight of what may never happen
BAND = 0.5  # what moving the range is worth, against the tail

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


def prospect(battle: Battle, flight: Flight, edge: int) -> float:
    """What the chase is worth to a flight whose Chase Roll is better by `edge`."""
    step = battle.rules.margin_per_band
    bands = chance_of_winning(edge - step + 1) + chance_of_winning(edge + step)
    return TAIL * min(len(flight.flying), CRAFT_WEIGHED) * (chance_of_winning(edge) + BAND * bands)


def prospect_unmatched(battle: Battle, flight: Flight, edge: int) -> float:
    """The same, for a flight that is left static if the enemy makes a Stunt Escape."""
    enemy = enemy_of(battle, flight)
    if not is_dared(enemy):
        return prospect(battle, flight, edge)
    escapes = chance_of_stunt(battle, leader_of(battle, enemy), enemy.risk)
    static = prospect(battle, flight, edge - leader_of(battle, flight).speed)
    return escapes * static + (1 - escapes) * prospect(battle, flight, edge)


def is_dared(enemy: Flight) -> bool:
    return enemy.has_declared and enemy.maneuver == Maneuver.STUNT_ESCAPE


def chance_of_stunt(battle: Battle, craft: Craft, risk: int) -> float:
    rules = battle.rules
    return chance(rules, stunt_target(Aside(craft.side), rules, craft, risk, False))


def best_stunt(battle: Battle, flight: Flight, maneuver: Maneuver, edge: int) -> tuple[int, float]:
    """The best risk, and how much better the stunt then is than a Move."""
    step, leader = battle.rules.risk_per_bonus, leader_of(battle, flight)
    unaided = prospect_unmatched(battle, flight, edge)
    best, most = step, -math.inf
    for risk in range(step, most_risk(battle.rules, leader) + 1, step):
        made = chance_of_stunt(battle, leader, risk)
        gain = made * (prospect_if_made(battle, flight, maneuver, edge, risk) - unaided)
        gain -= (1 - made) * NEXT_ROUND * prospect(battle, flight, edge)
        gain -= wrecks(battle, flight, risk)
        if gain > most:
            best, most = risk, gain
        if made < 0.5:
            break
    return best, most


def prospect_if_made(
    battle: Battle, flight: Flight, maneuver: Maneuver, edge: int, risk: int
) -> float:
    """A pursuer is expected to try to match a Stunt Escape."""
    enemy, bonus = enemy_of(battle, flight), risk // battle.rules.risk_per_bonus
    if maneuver == Maneuver.STUNT_ESCAPE:
        pursuer = leader_of(battle, enemy)
        matches = 0.0 if pursuer.is_recovering else chance_of_stunt(battle, pursuer, risk)
        shaken_off = prospect(battle, flight, edge + bonus + pursuer.speed)
        return matches * prospect(battle, flight, edge + bonus) + (1 - matches) * shaken_off
    if is_dared(enemy) and risk < enemy.risk:
        return prospect_unmatched(battle, flight, edge + bonus)
    return prospect(battle, flight, edge + bonus)


def wrecks(battle: Battle, flight: Flight, risk: int) -> float:
    """The craft that the stunt can be expected to cost. Every pilot rolls."""
    weighed, total = min(len(flight.flying), CRAFT_WEIGHED), 0.0
    for place in range(weighed):
        craft = battle.craft[flight.flying[place * len(flight.flying) // weighed]]
        skill = stunt_target(Aside(flight.side), battle.rules, craft, risk, False)
        total += 1 - chance_of_at_most(max(0, skill + craft.frame.sr))
    return total * len(flight.flying) / weighed
