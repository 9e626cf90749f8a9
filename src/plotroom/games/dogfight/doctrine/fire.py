"""What the computer fires, and at whom."""

from plotroom.games.dogfight.legality import is_ready, may_act, may_pull_high_g, reaches
from plotroom.games.dogfight.records import Battle, Craft, Flight, Maneuver, enemy_of, flight_of
from plotroom.games.dogfight.rolls import chance, chance_of_at_most, highest_critical
from plotroom.games.dogfight.target_numbers import (
    Aside,
    Shot,
    attack_target,
    burst_of,
    dodge_target,
    is_blast,
    shot_at,
)
from plotroom.games.dogfight.wounds import damage_of, mean_injury, range_divisor
from plotroom.kernel.records import NOBODY

PILOTS_CHOICE = -1
"""In place of a mount: whichever forward weapon is best."""

CRAFT_WEIGHED = 4  # of a large flight, in any one decision
_MEAN_ROLL = 10
_LEADERSHIP = 1.5  # against one attack a round
_CRIPPLED = 0.25  # the worth of a craft that may well fall by itself


def worth(battle: Battle, shot: Shot) -> float:
    """Roughly, the part of a kill that a shot should bring."""
    rules, weapon, enemy = battle.rules, shot.mount.weapon, shot.target
    aside = Aside(shot.firer.side)
    target = attack_target(aside, battle, shot)
    if target < rules.least_target:
        return 0.0
    # A dodge by less than the leeway still lets a part of the injury through.
    damage = damage_of(rules, weapon)
    if is_blast(rules, weapon):
        injury = mean_injury(rules, damage, enemy, 1)
        part = mean_injury(rules, damage, enemy, rules.near_miss_divisor)
        leeway = (rules.near_miss_dodge + 1) * rules.near_misses
    else:
        hits = min(burst_of(rules, shot.mount), 1 + max(0, target - _MEAN_ROLL) // weapon.rcl)
        injury = hits * mean_injury(rules, damage, enemy, range_divisor(rules, weapon, shot.band))
        part, leeway = injury // 2, hits - 1
    dodge = dodge_target(aside, battle, enemy, weapon.missile)
    dodge += rules.high_g_dodge * may_pull_high_g(rules, enemy)
    hit, dodged, hp = chance(rules, target), chance(rules, dodge), enemy.frame.hp
    dodgeable = hit - chance_of_at_most(highest_critical(rules, target))
    expected = (hit - dodgeable * dodged) * min(injury, hp)
    expected += dodgeable * (dodged - chance(rules, dodge - leeway)) * min(part, hp)
    return expected / hp * (_CRIPPLED if enemy.hp <= 0 else 1.0)


def firepower(
    battle: Battle, flight: Flight, band: int, maneuver: Maneuver, has_tail: bool
) -> float:
    """This round's if it has yet to declare, and otherwise the next's. After the first few craft,
    the first of each class stands for the rest."""
    enemies, prime = enemy_of(battle, flight).flying, battle.craft[prime_target(battle, flight)]
    total, value, group = 0.0, 0.0, NOBODY
    for place in range(len(flight.flying)):
        craft = battle.craft[flight.flying[place]]
        if place < CRAFT_WEIGHED or craft.group != group:
            group, target = craft.group, battle.craft[enemies[min(place, len(enemies) - 1)]]
            value = _fire_of(battle, craft, target, band, maneuver, has_tail)
            if prime.frame.size != target.frame.size:
                value = max(value, _fire_of(battle, craft, prime, band, maneuver, has_tail))
        if flight.has_declared or may_act(craft):
            total += value
    return total


def _fire_of(
    battle: Battle, craft: Craft, target: Craft, band: int, maneuver: Maneuver, has_tail: bool
) -> float:
    """The worth of all its turrets, and of its best forward weapon."""
    turrets = forward = 0.0
    for mount in craft.mounts:
        if (has_tail or mount.weapon.turret) and reaches(battle.rules, craft, mount, band):
            value = worth(battle, Shot(craft, mount, target, band, maneuver))
            if mount.weapon.turret:
                turrets += value * mount.weapon.count
            else:
                forward = max(forward, value)
    return turrets + forward


def best_mount(battle: Battle, firer: Craft, target: Craft) -> tuple[int, float]:
    """The best forward mount against a target, or `NOBODY`, and the worth of its shot."""
    best, most = NOBODY, 0.0
    for place in range(len(firer.mounts)):
        if not firer.mounts[place].weapon.turret:
            value = _worth_now(battle, shot_at(battle, firer, place, target.number))
            if value > most:
                best, most = place, value
    return best, most


def _worth_now(battle: Battle, shot: Shot) -> float:
    is_open = shot.target.is_flying and is_ready(battle, shot.firer, shot.mount, shot.maneuver)
    return worth(battle, shot) if is_open else 0.0


def weapon(battle: Battle, firer: Craft, target: Craft) -> int:
    best = best_mount(battle, firer, target)[0]
    return NOBODY if best == NOBODY else firer.mounts[best].weapon.name


def menace(flight: Flight, craft: Craft) -> float:
    """What it is worth to shoot it down: the attacks that it makes in a round, and its lead."""
    forward = turrets = 0
    for mount in craft.mounts:
        if mount.shots and mount.weapon.turret:
            turrets += mount.weapon.count
        elif mount.shots:
            forward = 1
    return max(1, forward + turrets) + _LEADERSHIP * (craft.number == flight.flying[0])


def prime_target(battle: Battle, flight: Flight) -> int:
    enemy, prime, most = enemy_of(battle, flight), NOBODY, 0.0
    for number in enemy.flying:
        value = menace(enemy, battle.craft[number])
        if value > most:
            prime, most = number, value
    return prime


def target(battle: Battle, firer: Craft, turret: int) -> int:
    """The best of the prime target and the next few enemies, for a turret or the `PILOTS_CHOICE`.
    Each pick starts one further along, which spreads the fire."""
    flight = flight_of(battle, firer.side)
    enemies = enemy_of(battle, flight).flying
    most = _value_of(battle, firer, turret, battle.craft[flight.prime_target])
    best, weighed = flight.prime_target if most else NOBODY, int(most > 0)
    for step in range(len(enemies)):
        number = enemies[(flight.cursor + step) % len(enemies)]
        if number != flight.prime_target:
            value = _value_of(battle, firer, turret, battle.craft[number])
            if value > most:
                best, most = number, value
            weighed += value > 0
            if weighed == CRAFT_WEIGHED:
                break
    flight.cursor += 1
    return best


def _value_of(battle: Battle, firer: Craft, turret: int, enemy: Craft) -> float:
    if turret == PILOTS_CHOICE:
        value = best_mount(battle, firer, enemy)[1]
    else:
        value = _worth_now(battle, shot_at(battle, firer, turret, enemy.number))
    return value * menace(flight_of(battle, enemy.side), enemy)


def victim(battle: Battle, flight: Flight) -> int:
    """Whom to force or ram: the first enemy that is still flying, or `NOBODY`."""
    for number in enemy_of(battle, flight).flying:
        if battle.craft[number].is_flying:
            return number
    return NOBODY
