"""What the computer fires, and at whom."""

from plotroom.games.dogfight.legality import is_ready, may_take, reaches
from plotroom.games.dogfight.records import Battle, Craft, Flight, Maneuver, enemy_of, flight_of
from plotroom.games.dogfight.rolls import chance
from plotroom.games.dogfight.target_numbers import (
    Aside,
    Shot,
    attack_target,
    burst_of,
    dodge_target,
    shot_at,
)
from plotroom.games.dogfight.wounds import damage_of, mean_injury
from plotroom.kernel.records import NOBODY

PILOTS_CHOICE = -1
"""In place of a mount: whichever forward weapon is best."""

CRAFT_WEIGHED = 4  # of a large flight, in any one decision
_MEAN_ROLL = 10
_LEADERSHIP = 0.5  # against one attack a round


def worth(battle: Battle, shot: Shot) -> float:
    """Roughly, the part of a kill that a shot should bring."""
    rules, aside, weapon = battle.rules, Aside(shot.firer.side), shot.mount.weapon
    target = attack_target(aside, battle, shot)
    if target < rules.least_target:
        return 0.0
    hits = min(burst_of(rules, shot.mount), 1 + max(0, target - _MEAN_ROLL) // weapon.rcl)
    injury = hits * mean_injury(rules, damage_of(rules, weapon), shot.target)
    dodged = chance(rules, dodge_target(aside, battle, shot.target, weapon.missile) - hits)
    return chance(rules, target) * (1 - dodged) * min(1.0, injury / shot.target.frame.hp)


def firepower(battle: Battle, flight: Flight, band: int, maneuver: Maneuver, is_now: bool) -> float:
    """Of its first few craft: what they can fire now, or could from the enemy's tail."""
    total, enemies = 0.0, enemy_of(battle, flight).flying
    for place in range(min(len(flight.flying), CRAFT_WEIGHED)):
        craft, forward = battle.craft[flight.flying[place]], 0.0
        target = battle.craft[enemies[place % len(enemies)]]
        for mount in craft.mounts:
            if is_now and not is_ready(battle, craft, mount, maneuver):
                continue
            if reaches(battle.rules, craft, mount, band):
                value = worth(battle, Shot(craft, mount, target, band, maneuver))
                if mount.weapon.turret:
                    total += value * mount.weapon.count
                else:
                    forward = max(forward, value)
        total += forward
    return total


def best_mount(battle: Battle, firer: Craft, target: Craft) -> int:
    """The best forward mount against a target, or `NOBODY`."""
    best, most, flown = NOBODY, 0.0, flight_of(battle, firer.side).maneuver
    for place in range(len(firer.mounts)):
        shot = Shot(firer, firer.mounts[place], target, battle.band, flown)
        if not shot.mount.weapon.turret and may_take(battle, shot):
            value = worth(battle, shot)
            if value > most:
                best, most = place, value
    return best


def weapon(battle: Battle, firer: Craft, target: Craft) -> int:
    best = best_mount(battle, firer, target)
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


def find_prime_target(battle: Battle, flight: Flight) -> None:
    enemy, most = enemy_of(battle, flight), 0.0
    for number in enemy.flying:
        value = menace(enemy, battle.craft[number])
        if value > most:
            flight.prime_target, most = number, value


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
    place = best_mount(battle, firer, enemy) if turret == PILOTS_CHOICE else turret
    if place == NOBODY:
        return 0.0
    shot = shot_at(battle, firer, place, enemy.number)
    if not may_take(battle, shot):
        return 0.0
    return worth(battle, shot) * menace(flight_of(battle, enemy.side), enemy)


def victim(battle: Battle, flight: Flight) -> int:
    """Whom to force or ram: the first enemy that is still flying, or `NOBODY`."""
    for number in enemy_of(battle, flight).flying:
        if battle.craft[number].is_flying:
            return number
    return NOBODY
