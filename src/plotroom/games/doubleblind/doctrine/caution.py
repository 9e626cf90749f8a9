"""Doctrine for keeping out of the enemy's fire."""

from plotroom.games.doubleblind.doctrine.intelligence import danger_at
from plotroom.games.doubleblind.doctrine.strategy import straight_on
from plotroom.games.doubleblind.legality import maneuver_of
from plotroom.games.doubleblind.records import Battle, Counter, Fleet
from plotroom.games.doubleblind.starmap import place_at
from plotroom.kernel.hexes import DIRECTIONS, distance, toward

FEAR = 3.0  # the hexes of detour that one point of enemy attack is worth


def danger(battle: Battle, fleet: Fleet, system: int, hex: int) -> float:
    """In the next volley."""
    return _danger(battle, fleet, system, hex, not fleet.plan.moves_last)


def _danger(battle: Battle, fleet: Fleet, system: int, hex: int, enemy_moves: bool) -> float:
    """It stays the same for as long as one fleet is moving."""
    key = 2 * place_at(system, hex) + enemy_moves
    if not fleet.memo.knows(key):
        fleet.memo.note(key, danger_at(battle, fleet, system, hex, enemy_moves))
    return fleet.memo.recall(key)


def is_safe(battle: Battle, fleet: Fleet, counter: Counter, hex: int) -> bool:
    """Whether a squadron would give more than it got there, alone."""
    attack = battle.squadrons[counter.squadron].now.attack
    return danger(battle, fleet, counter.system, hex) < attack


def warily(battle: Battle, fleet: Fleet, counter: Counter, goal: int, darts: bool) -> int:
    """Move toward a goal, unless it is worth turning aside to keep out of the enemy's fire. Only
    one that `darts` goes where it will have to leave again before the enemy moves."""
    system, speed = battle.systems[counter.system], maneuver_of(battle, counter)
    enemy_moves = not (darts and fleet.plan.moves_last)
    best = toward(counter.hex, goal, speed)
    risk = _danger(battle, fleet, counter.system, best, enemy_moves)
    if risk == 0:
        return best
    if not darts and _danger(battle, fleet, counter.system, counter.hex, enemy_moves) == 0:
        return counter.hex
    least = FEAR * risk + distance(best, goal)
    for option in range(2 * DIRECTIONS):
        steps = speed if option < DIRECTIONS else speed // 2
        hex = straight_on(system, counter.hex, fleet.plan.bearing + option, steps)
        if distance(hex, goal) >= least:
            continue
        cost = FEAR * _danger(battle, fleet, counter.system, hex, enemy_moves) + distance(hex, goal)
        if cost < least:
            best, least = hex, cost
    return best
