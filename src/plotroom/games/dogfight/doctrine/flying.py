"""Which maneuver the computer flies, how hard, and to what range."""

import math

from plotroom.games.dogfight.doctrine.fire import firepower
from plotroom.games.dogfight.doctrine.stunts import best_stunt, cost_of_halting, is_dared
from plotroom.games.dogfight.legality import may_fly
from plotroom.games.dogfight.options import Band
from plotroom.games.dogfight.records import (
    AWAY,
    Battle,
    Craft,
    Doctrine,
    Flight,
    Goal,
    Maneuver,
    Prize,
    enemy_of,
    leader_of,
)
from plotroom.games.dogfight.target_numbers import chase_edge
from plotroom.kernel.records import NOBODY

_CAUTION = 0.5  # the weight of the enemy's fire, against its own


def wants_to_leave(battle: Battle, flight: Flight) -> bool:
    if flight.goal == Goal.ESCAPE or flight.doctrine != Doctrine.PRUDENT:
        return flight.goal == Goal.ESCAPE
    for number in flight.flying:
        craft = battle.craft[number]
        if craft.is_armed and 3 * craft.hp >= craft.frame.hp:
            return False
    return True


def maneuver(battle: Battle, flight: Flight) -> Maneuver:
    leader, enemy = leader_of(battle, flight), enemy_of(battle, flight)
    if leader.is_recovering:
        return Maneuver.EMERGENCY_ACTION
    if may_fly(battle, flight, Maneuver.MOBILITY_ESCAPE):
        return Maneuver.MOBILITY_ESCAPE
    is_leaving, edge = wants_to_leave(battle, flight), chase_edge(battle, flight)
    may_escape = may_fly(battle, flight, Maneuver.STUNT_ESCAPE)
    stunt, gain = Maneuver.STUNT_ESCAPE if may_escape else Maneuver.STUNT, 0.0
    if may_fly(battle, flight, stunt):
        gain = max(0.0, best_stunt(battle, flight, stunt, edge)[1])
    if is_leaving and may_escape and gain:
        return stunt
    if is_leaving and battle.band >= Band.EXTREME and may_fly(battle, flight, Maneuver.HIDE):
        return Maneuver.HIDE
    firing = _firing_maneuver(battle, flight, gain, edge)
    if firing != Maneuver.MOVE:
        return firing
    if gain and (may_escape or is_dared(enemy)):
        return stunt
    if not leader.is_armed and may_fly(battle, flight, Maneuver.FORCE):
        return Maneuver.FORCE
    if not is_leaving and may_fly(battle, flight, Maneuver.MOBILITY_PURSUIT):
        return Maneuver.MOBILITY_PURSUIT
    if flight.doctrine == Doctrine.REVERSER and may_fly(battle, flight, Maneuver.REVERSE):
        return Maneuver.REVERSE
    if edge < 0 and enemy.may_fire and may_fly(battle, flight, Maneuver.EVADE):
        return Maneuver.EVADE
    return stunt if gain else Maneuver.MOVE


def _firing_maneuver(battle: Battle, flight: Flight, stunt_gain: float, edge: int) -> Maneuver:
    """Move, if there is no shot that is worth more than the stunt that it would replace."""
    moving = firepower(battle, flight, battle.band, Maneuver.MOVE_AND_ATTACK, flight.may_fire)
    if may_fly(battle, flight, Maneuver.ATTACK):
        aimed = firepower(battle, flight, battle.band, Maneuver.ATTACK, flight.may_fire)
        if aimed - cost_of_halting(battle, flight, edge) > max(moving, stunt_gain):
            return Maneuver.ATTACK
    fires = moving > stunt_gain and may_fly(battle, flight, Maneuver.MOVE_AND_ATTACK)
    return Maneuver.MOVE_AND_ATTACK if fires else Maneuver.MOVE


def risk(battle: Battle, flight: Flight) -> int:
    return best_stunt(battle, flight, flight.maneuver, chase_edge(battle, flight))[0]


def pulls_high_g(craft: Craft) -> bool:
    """While the pilot is well clear of the fatigue that halves Dodge."""
    return 2 * craft.fp > craft.pilot.full_fp


def band(battle: Battle, flight: Flight, nearest: int, farthest: int, may_leave: bool) -> int:
    """Where its own fire most outweighs the enemy's, and the nearer of equals."""
    if wants_to_leave(battle, flight):
        return AWAY if may_leave else farthest
    best, most, enemy = NOBODY, -math.inf, enemy_of(battle, flight)
    for there in range(nearest, farthest + 1):
        ours = firepower(battle, flight, there, Maneuver.MOVE_AND_ATTACK, True)
        if ours > 0:
            theirs = firepower(battle, enemy, there, Maneuver.MOVE_AND_ATTACK, enemy.may_fire)
            if ours - _CAUTION * theirs > most:
                best, most = there, ours - _CAUTION * theirs
    if best == NOBODY:
        return nearest if _gains_by_closing(battle, flight, nearest) else farthest
    return best


def _gains_by_closing(battle: Battle, flight: Flight, band: int) -> bool:
    """Whether it could do harm from any nearer band."""
    for there in range(band):
        if firepower(battle, flight, there, Maneuver.MOVE_AND_ATTACK, True) > 0:
            return True
    return False


def prize(battle: Battle, flight: Flight) -> Prize:
    has_shot = firepower(battle, flight, battle.band, Maneuver.MOVE_AND_ATTACK, True) > 0
    if wants_to_leave(battle, flight) or not has_shot:
        return Prize.RANGE
    if battle.pursuer != flight.side:
        return Prize.ADVANTAGE
    is_in_gun_range = battle.band <= Band.EXTREME
    return Prize.MATCH_SPEED if is_in_gun_range and not flight.has_matched_speed else Prize.RANGE


def bails_out(flight: Flight, craft: Craft) -> bool:
    return flight.doctrine == Doctrine.PRUDENT and craft.is_burning and craft.hp <= 0
