"""Which maneuver the computer flies, how hard, and to what range."""

from plotroom.games.dogfight.doctrine.fire import firepower
from plotroom.games.dogfight.legality import may_fly, most_risk, whole_risk
from plotroom.games.dogfight.options import Band
from plotroom.games.dogfight.ratings import Size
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
from plotroom.games.dogfight.target_numbers import Aside, chase_edge, is_ace, stunt_target

_SAFE_STUNT = 14  # made nine times in ten
_WORTH_A_SHOT = 0.02  # of a kill
_OUTTURNED = -3  # in the Chase Roll: from here, halting to aim gives up little
_TURRETS_LEAD = 4  # the same, for a craft that has only turrets
_SURE_LEAD = 10  # that needs no stunt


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
    is_leaving = wants_to_leave(battle, flight)
    may_stunt = may_fly(battle, flight, Maneuver.STUNT) and _safe_risk(battle, flight) > 0
    lead = chase_edge(battle, flight)
    if may_fly(battle, flight, Maneuver.MOBILITY_ESCAPE):
        return Maneuver.MOBILITY_ESCAPE
    if may_stunt and may_fly(battle, flight, Maneuver.STUNT_ESCAPE):
        return Maneuver.STUNT_ESCAPE
    if is_leaving and battle.band >= Band.EXTREME and may_fly(battle, flight, Maneuver.HIDE):
        return Maneuver.HIDE
    spare = _OUTTURNED if _needs_the_tail(leader) else _TURRETS_LEAD
    can_spare_the_lead = lead <= spare or leader.frame.size == Size.CAPITAL
    firing = _firing_maneuver(battle, flight, may_stunt, can_spare_the_lead and not is_leaving)
    if firing != Maneuver.MOVE:
        return firing
    if may_stunt and _is_dared(enemy):
        return Maneuver.STUNT
    if not leader.is_armed and may_fly(battle, flight, Maneuver.FORCE):
        return Maneuver.FORCE
    if not is_leaving and may_fly(battle, flight, Maneuver.MOBILITY_PURSUIT):
        return Maneuver.MOBILITY_PURSUIT
    if flight.doctrine == Doctrine.REVERSER and may_fly(battle, flight, Maneuver.REVERSE):
        return Maneuver.REVERSE
    if lead < 0 and enemy.may_fire and may_fly(battle, flight, Maneuver.EVADE):
        return Maneuver.EVADE
    return Maneuver.STUNT if may_stunt and lead < _SURE_LEAD else Maneuver.MOVE


def _needs_the_tail(craft: Craft) -> bool:
    for mount in craft.mounts:
        if mount.shots and not mount.weapon.turret:
            return True
    return False


def _firing_maneuver(battle: Battle, flight: Flight, may_stunt: bool, may_halt: bool) -> Maneuver:
    """Move, if there is no shot that is worth its cost in the chase."""
    if not may_fly(battle, flight, Maneuver.MOVE_AND_ATTACK):
        return Maneuver.MOVE
    moving = firepower(battle, flight, battle.band, Maneuver.MOVE_AND_ATTACK, True)
    may_halt = may_halt and may_fly(battle, flight, Maneuver.ATTACK)
    if may_halt and firepower(battle, flight, battle.band, Maneuver.ATTACK, True) > 2 * moving:
        return Maneuver.ATTACK
    is_free = not (flight.may_fire and may_stunt) or is_ace(battle.rules, leader_of(battle, flight))
    is_worth_it = moving > 0 if is_free else moving >= _WORTH_A_SHOT
    return Maneuver.MOVE_AND_ATTACK if is_worth_it else Maneuver.MOVE


def _is_dared(enemy: Flight) -> bool:
    return enemy.has_declared and enemy.maneuver == Maneuver.STUNT_ESCAPE


def _safe_risk(battle: Battle, flight: Flight) -> int:
    """For the worst pilot of the flight."""
    risk = most_risk(battle.rules, leader_of(battle, flight))
    for number in flight.flying:
        skill = stunt_target(Aside(flight.side), battle.rules, battle.craft[number], 0, False)
        risk = min(risk, whole_risk(battle.rules, skill - _SAFE_STUNT))
    return risk


def risk(battle: Battle, flight: Flight) -> int:
    """A pursuer matches a Stunt Escape."""
    enemy = enemy_of(battle, flight)
    if _is_dared(enemy):
        return min(enemy.risk, most_risk(battle.rules, leader_of(battle, flight)))
    return max(battle.rules.risk_per_bonus, _safe_risk(battle, flight))


def pulls_high_g(craft: Craft) -> bool:
    """While the pilot is well clear of the fatigue that halves Dodge."""
    return 2 * craft.fp > craft.pilot.full_fp


def band(battle: Battle, flight: Flight, nearest: int, farthest: int, may_leave: bool) -> int:
    """Where its own fire most outweighs the enemy's, and the nearer of equals."""
    if wants_to_leave(battle, flight):
        return AWAY if may_leave else farthest
    best, most, enemy = nearest, -1e9, enemy_of(battle, flight)
    for there in range(nearest, farthest + 1):
        ours = firepower(battle, flight, there, Maneuver.MOVE_AND_ATTACK, False)
        if ours > 0:  # the enemy's counts for less, since it has just lost the contest
            value = ours - firepower(battle, enemy, there, Maneuver.MOVE_AND_ATTACK, False) / 2
            if value > most:
                best, most = there, value
    return best


def prize(battle: Battle, flight: Flight) -> Prize:
    has_shot = firepower(battle, flight, battle.band, Maneuver.MOVE_AND_ATTACK, False) > 0
    if wants_to_leave(battle, flight) or not has_shot:
        return Prize.RANGE
    if battle.pursuer != flight.side:
        return Prize.ADVANTAGE
    is_in_gun_range = battle.band <= Band.EXTREME
    return Prize.MATCH_SPEED if is_in_gun_range and not flight.has_matched_speed else Prize.RANGE


def bails_out(flight: Flight, craft: Craft) -> bool:
    return flight.doctrine == Doctrine.PRUDENT and craft.is_burning and craft.hp <= 0
