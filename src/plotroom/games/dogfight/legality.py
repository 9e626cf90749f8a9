"""What may be done. Offers and doctrine both ask here."""

from plotroom.games.dogfight.options import Band, Closest, Reverse, Roles, Rules
from plotroom.games.dogfight.ratings import Size
from plotroom.games.dogfight.records import (
    Battle,
    Craft,
    Flight,
    Goal,
    Maneuver,
    Mount,
    enemy_of,
    flight_of,
    leader_of,
)
from plotroom.games.dogfight.target_numbers import (
    Aside,
    Shot,
    attack_target,
    has_lock,
    is_ace,
    is_firing_maneuver,
    move_of,
    stunt_target,
)


def may_fly(battle: Battle, flight: Flight, maneuver: Maneuver) -> bool:
    rules, enemy, leader = battle.rules, enemy_of(battle, flight), leader_of(battle, flight)
    is_pursuer, is_quarry = battle.pursuer == flight.side, battle.pursuer == enemy.side
    has_own_way = flight.has_mobility and not enemy.has_mobility
    if maneuver == Maneuver.STOP:  # a runner that has turned the tables has yet to get away
        return is_quarry or (is_pursuer and flight.goal != Goal.ESCAPE)
    if leader.is_recovering or maneuver == Maneuver.EMERGENCY_ACTION:
        return leader.is_recovering and maneuver == Maneuver.EMERGENCY_ACTION
    if maneuver == Maneuver.MOVE or leader.is_helpless:
        return maneuver == Maneuver.MOVE
    if maneuver == Maneuver.MOVE_AND_ATTACK:
        return _has_a_weapon_ready(battle, flight)
    if maneuver == Maneuver.ATTACK:
        may_halt = rules.fighters_attack or leader.frame.size != Size.FIGHTER
        return may_halt and _has_a_weapon_ready(battle, flight)
    if maneuver == Maneuver.STUNT:
        return most_risk(rules, leader) > 0
    if maneuver == Maneuver.STUNT_ESCAPE:
        return is_quarry and battle.has_obstacles and most_risk(rules, leader) > 0
    if maneuver == Maneuver.REVERSE:
        return is_quarry and rules.reverse != Reverse.REMOVED
    if maneuver == Maneuver.EVADE:
        return rules.evade
    if maneuver == Maneuver.HIDE:
        return is_quarry and battle.has_cover and battle.band >= rules.hide_band
    if maneuver == Maneuver.MOBILITY_ESCAPE:
        return is_quarry and has_own_way
    if maneuver == Maneuver.MOBILITY_PURSUIT:
        return is_pursuer and has_own_way
    return battle.band == Band.CLOSE and (is_pursuer or maneuver == Maneuver.FORCE)


def most_risk(rules: Rules, leader: Craft) -> int:
    skill = stunt_target(Aside(leader.side), rules, leader, 0, False)
    return whole_risk(rules, min(skill - rules.least_target, rules.most_risk))


def whole_risk(rules: Rules, risk: int) -> int:
    """Rounded down to one that earns a whole bonus."""
    return max(0, risk) // rules.risk_per_bonus * rules.risk_per_bonus


def may_pull_high_g(rules: Rules, craft: Craft) -> bool:
    return move_of(rules, craft) >= rules.high_g_move


def may_act(craft: Craft) -> bool:
    return craft.is_flying and not (craft.is_recovering or craft.is_helpless)


def _has_a_weapon_ready(battle: Battle, flight: Flight) -> bool:
    for number in flight.flying:
        craft = battle.craft[number]
        for mount in craft.mounts:
            if is_ready(battle, craft, mount, Maneuver.MOVE_AND_ATTACK):
                return True
    return False


def reaches(rules: Rules, craft: Craft, mount: Mount, band: int) -> bool:
    weapon = mount.weapon
    if not mount.shots or weapon.max_range < rules.band_yards[band]:
        return False
    if band == Band.BEYOND_VISUAL:
        return has_lock(rules, craft, band)
    return weapon.min_range < rules.band_yards[band + 1] or not weapon.min_range


def is_ready(battle: Battle, craft: Craft, mount: Mount, maneuver: Maneuver) -> bool:
    """Turrets bear whoever has the lead."""
    is_allowed = is_firing_maneuver(maneuver)
    if not mount.weapon.turret:
        is_allowed |= is_ace(battle.rules, craft) and maneuver != Maneuver.HIDE
        is_allowed &= flight_of(battle, craft.side).may_fire
    return is_allowed and may_act(craft) and reaches(battle.rules, craft, mount, battle.band)


def may_take(battle: Battle, shot: Shot) -> bool:
    if not (shot.target.is_flying and is_ready(battle, shot.firer, shot.mount, shot.maneuver)):
        return False
    return attack_target(Aside(shot.firer.side), battle, shot) >= battle.rules.least_target


def nearest_band(battle: Battle) -> int:
    rules = battle.rules
    return min(battle.band, int(rules.closest_band)) if rules.closest == Closest.FLOOR else 0


def may_escape(battle: Battle, flight: Flight, band: int) -> bool:
    """By opening the range to `band`."""
    is_bound = battle.rules.roles == Roles.FIXED and battle.pursuer == flight.side
    return band > max(int(battle.rules.escape_past), battle.band) and not is_bound
