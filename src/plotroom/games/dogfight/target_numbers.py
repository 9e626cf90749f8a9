"""The numbers that pilots roll against, term by term."""

from typing import NamedTuple

from plotroom.games.dogfight.options import (
    Formation,
    GunAccuracy,
    GunSpeed,
    HighGStunt,
    Reverse,
    Rules,
    Shock,
    Warhead,
)
from plotroom.games.dogfight.ratings import Size, Weapon
from plotroom.games.dogfight.records import (
    Battle,
    Craft,
    Flight,
    Maneuver,
    Mount,
    enemy_of,
    flight_of,
    leader_of,
)
from plotroom.games.dogfight.rolls import speed_bonus, step_for
from plotroom.kernel.table import Working

YARDS_PER_MILE = 1760


class Aside(NamedTuple):
    """For a target that a side works out without rolling against it."""

    side: int

    def modifier(self, label: str, value: int) -> int:
        return value


def is_reeling(rules: Rules, craft: Craft) -> bool:
    return rules.reeling and rules.reeling_divisor * craft.hp < craft.frame.hp


def move_of(rules: Rules, craft: Craft) -> int:
    return craft.frame.move >> (int(craft.is_slowed) + int(is_reeling(rules, craft)))


def update_speed(rules: Rules, craft: Craft) -> None:
    capital = rules.capital_speed if craft.frame.size == Size.CAPITAL else 0
    craft.speed = max(0, speed_bonus(rules, move_of(rules, craft)) + capital)


def handling_of(rules: Rules, craft: Craft) -> int:
    return craft.frame.handling + (rules.crippled_handling if craft.hp <= 0 else 0)


def shock_of(rules: Rules, craft: Craft) -> int:
    if rules.shock == Shock.NONE or not craft.fresh_injury:
        return 0
    shock = min(
        craft.fresh_injury // max(1, craft.frame.hp // rules.shock_divisor), rules.most_shock
    )
    return -2 * shock if craft.is_shock_doubled else -shock


def has_lock(rules: Rules, craft: Craft, band: int) -> bool:
    return craft.frame.radar * YARDS_PER_MILE >= max(1, rules.band_yards[band])


def is_ace(rules: Rules, craft: Craft) -> bool:
    return rules.gunslinger and craft.pilot.gunslinger


def is_stunt(maneuver: Maneuver) -> bool:
    return maneuver in (Maneuver.STUNT, Maneuver.STUNT_ESCAPE)


def is_firing_maneuver(maneuver: Maneuver) -> bool:
    return maneuver in (Maneuver.MOVE_AND_ATTACK, Maneuver.ATTACK, Maneuver.FORCE, Maneuver.RAM)


# The chase


def is_static(battle: Battle, flight: Flight) -> bool:
    """It stands still to attack, or cannot follow where the quarry has gone."""
    enemy = enemy_of(battle, flight)
    if enemy.maneuver == Maneuver.STUNT_ESCAPE and leader_of(battle, enemy).has_stunted:
        return not (leader_of(battle, flight).has_stunted and flight.risk >= enemy.risk)
    is_left_behind = enemy.maneuver == Maneuver.MOBILITY_ESCAPE
    return is_left_behind or flight.maneuver == Maneuver.ATTACK


def flying_target(working: Working, battle: Battle, flight: Flight, is_moving: bool) -> int:
    """The Chase Roll, before anything that the round adds."""
    rules, leader = battle.rules, leader_of(battle, flight)
    handling, speed = handling_of(rules, leader), leader.speed
    if rules.formation == Formation.CLUMSIEST:
        for number in flight.flying:
            craft = battle.craft[number]
            if handling_of(rules, craft) + craft.speed < handling + speed:
                handling, speed = handling_of(rules, craft), craft.speed
    target = working.modifier("Piloting", leader.pilot.piloting)
    target += working.modifier("Handling", handling)
    return target + working.modifier("speed", speed if is_moving else 0)


def chase_edge(battle: Battle, flight: Flight) -> int:
    """Its Chase Roll less the enemy's, if both Move."""
    aside, enemy = Aside(flight.side), enemy_of(battle, flight)
    return flying_target(aside, battle, flight, True) - flying_target(aside, battle, enemy, True)


def chase_target(working: Working, battle: Battle, flight: Flight) -> int:
    rules, leader = battle.rules, leader_of(battle, flight)
    target = flying_target(working, battle, flight, not is_static(battle, flight))
    target += working.modifier("maneuver", _maneuver_modifier(battle, flight, leader))
    if flight.is_high_g and leader.has_stunted and rules.high_g_stunt == HighGStunt.CHASE:
        target += working.modifier("high G", rules.high_g_stunt_bonus)
    return target + working.modifier("shock", shock_of(rules, leader))


def _maneuver_modifier(battle: Battle, flight: Flight, leader: Craft) -> int:
    rules, maneuver = battle.rules, flight.maneuver
    if maneuver == Maneuver.MOVE_AND_ATTACK:
        return rules.move_and_attack if leader.has_fired and not is_ace(rules, leader) else 0
    if is_stunt(maneuver):
        return flight.risk // rules.risk_per_bonus if leader.has_stunted else 0
    if maneuver == Maneuver.EMERGENCY_ACTION:
        return rules.emergency_action
    if maneuver == Maneuver.REVERSE:
        return 0 if rules.reverse == Reverse.STUNT else rules.reverse_penalty
    if maneuver == Maneuver.EVADE:
        return rules.evade_chase
    if maneuver == Maneuver.HIDE:
        return rules.hide[battle.band]
    if maneuver in (Maneuver.FORCE, Maneuver.RAM):
        return rules.collision
    return rules.mobility_pursuit if maneuver == Maneuver.MOBILITY_PURSUIT else 0


def stunt_target(working: Working, rules: Rules, craft: Craft, risk: int, is_high_g: bool) -> int:
    target = working.modifier("Piloting", craft.pilot.piloting) + working.modifier("risk", -risk)
    if rules.stunt_handling:
        target += working.modifier("Handling", handling_of(rules, craft))
    if is_high_g and rules.high_g_stunt == HighGStunt.STUNT:
        target += working.modifier("high G", rules.high_g_stunt_bonus)
    if rules.shock == Shock.EVERYTHING:
        target += working.modifier("shock", shock_of(rules, craft))
    return target


# Attacks


class Shot(NamedTuple):
    firer: Craft
    mount: Mount
    target: Craft
    band: int
    maneuver: Maneuver


def shot_at(battle: Battle, firer: Craft, place: int, target: int) -> Shot:
    maneuver = flight_of(battle, firer.side).maneuver
    return Shot(firer, firer.mounts[place], battle.craft[target], battle.band, maneuver)


def is_blast(rules: Rules, weapon: Weapon) -> bool:
    return weapon.missile and rules.warhead == Warhead.BLAST


def burst_of(rules: Rules, mount: Mount) -> int:
    """The shots, or the fragments, that could hit."""
    if mount.weapon.missile:
        return 1 if rules.warhead == Warhead.BLAST else rules.fragments
    return min(mount.weapon.rof, mount.shots)


def attack_target(working: Working, battle: Battle, shot: Shot) -> int:
    rules, firer, enemy = battle.rules, shot.firer, shot.target
    if shot.mount.weapon.missile:
        target = _missile_terms(working, rules, shot)
    else:
        target = _gun_terms(working, battle, shot)
    burst, bonus = burst_of(rules, shot.mount), 0
    for shots in rules.rapid_fire:
        bonus += burst >= shots
    classes = max(0, int(firer.frame.size) - int(enemy.frame.size))
    target += working.modifier("rapid fire", bonus) + working.modifier("SM", enemy.frame.sm)
    target += working.modifier("smaller class", classes * rules.per_class)
    target += working.modifier("dodged last round", firer.had_dodged * rules.after_dodge)
    target += working.modifier("lost control", -firer.lost_control_by * rules.after_wipeout)
    target += working.modifier("ambushed", firer.is_surprised * rules.ambush_penalty)
    if rules.shock == Shock.EVERYTHING:
        target += working.modifier("shock", shock_of(rules, firer))
    return target


def _missile_terms(working: Working, rules: Rules, shot: Shot) -> int:
    weapon, enemy = shot.mount.weapon, shot.target
    skill = weapon.skill if weapon.skill else shot.firer.pilot.artillery
    target = working.modifier("Artillery", skill)
    target += working.modifier("Acc", weapon.acc + rules.missile_accuracy)
    target += working.modifier("airburst", rules.airburst * is_blast(rules, weapon))
    target += working.modifier("ECM", enemy.frame.ecm + rules.missile_ecm)
    percent = rules.missile_speed_percent
    speed = (enemy.speed * percent + (99 if rules.missile_speed_rounds_up else 0)) // 100
    return target + working.modifier("half speed" if percent == 50 else "share of speed", -speed)


def _gun_terms(working: Working, battle: Battle, shot: Shot) -> int:
    rules, firer, weapon = battle.rules, shot.firer, shot.mount.weapon
    skill = weapon.skill if weapon.skill else firer.pilot.gunner
    if weapon.turret or skill <= firer.pilot.piloting:
        target = working.modifier("Gunner", skill)
    else:
        target = working.modifier("Piloting", firer.pilot.piloting)
    target += working.modifier("Acc", _gun_accuracy(battle, shot))
    target += working.modifier("fixed mount", 0 if weapon.turret else rules.fixed_mount)
    target += working.modifier("sights", rules.sights)
    if has_lock(rules, firer, shot.band):
        lock = rules.radar_lock + firer.frame.targeting_computer * rules.targeting_computer
        target += working.modifier("radar lock", lock)
    penalty, speed = rules.band_penalties[shot.band], shot.target.speed
    if rules.gun_speed == GunSpeed.SUMMED:
        yards = rules.band_yards[shot.band] + move_of(rules, shot.target)
        return target + working.modifier("range and speed", -step_for(rules, yards))
    if rules.gun_speed == GunSpeed.WORST_OF_THREE and shot.maneuver != Maneuver.ATTACK:
        speed = max(speed, firer.speed)
    if rules.gun_speed != GunSpeed.RANGE_ONLY and -speed < penalty:
        return target + working.modifier("speed", -speed)
    return target + working.modifier("range", penalty)


def _gun_accuracy(battle: Battle, shot: Shot) -> int:
    rules, weapon = battle.rules, shot.mount.weapon
    is_slinging = is_ace(rules, shot.firer) and not weapon.turret
    if shot.maneuver == Maneuver.ATTACK:
        return weapon.acc + is_slinging * rules.gunslinger_attack
    if not is_firing_maneuver(shot.maneuver):
        return 0
    is_steady = is_slinging or flight_of(battle, shot.firer.side).has_matched_speed
    if is_steady or rules.gun_accuracy == GunAccuracy.FULL:
        return weapon.acc
    return min(weapon.acc, shot.firer.frame.sr) if rules.gun_accuracy == GunAccuracy.CAPPED else 0


def dodge_target(working: Working, battle: Battle, craft: Craft, is_missile: bool) -> int:
    rules, flight = battle.rules, flight_of(battle, craft.side)
    label = "half Piloting" if rules.dodge_divisor == 2 else "share of Piloting"
    dodge = working.modifier(label, craft.pilot.piloting // rules.dodge_divisor)
    dodge += working.modifier("Handling", handling_of(rules, craft))
    dodge += working.modifier("reflexes", craft.pilot.combat_reflexes * rules.combat_reflexes)
    if rules.tired_divisor * craft.fp < craft.pilot.full_fp:
        dodge += working.modifier("fatigue", -(max(0, dodge) // 2))
    if is_reeling(rules, craft):
        dodge += working.modifier("reeling", -(max(0, dodge) // 2))
    if flight.has_declared and flight.maneuver == Maneuver.EVADE:
        dodge += working.modifier("Evade", rules.evade_dodge)
    if craft.is_jinking and is_ace(rules, craft):
        dodge += working.modifier("ace", rules.ace_dodge)
    if is_missile:
        dodge += working.modifier("missile", rules.missile_dodge)
        decoys = craft.frame.countermeasures * rules.countermeasure
        dodge += working.modifier("countermeasures", decoys)
    return dodge + working.modifier("ambushed", craft.is_surprised * rules.ambush_penalty)
