"""How the computer uses its batteries: targets, defensive fire, and which weapon a hit takes.

Each battery goes where it is expected to take away the most enemy firepower. Fire is massed on one
unit until that should be knocked out, and then moves to the next of its class.
"""

import math

from plotroom.games.highguard.condition import SPINAL_WEIGHT, is_offensive, is_spinal
from plotroom.games.highguard.doctrine.forecast import chance_past, expected_harm, harm_of_a_hit
from plotroom.games.highguard.doctrine.notes import TargetClass
from plotroom.games.highguard.legality import is_exposed, may_fire, may_take_hit, salvo_option
from plotroom.games.highguard.profile import OFFENSIVE, System
from plotroom.games.highguard.records import Battle, Fleet, Salvo, Unit, enemy_of
from plotroom.kernel.records import NOBODY, Roster

KNOCKOUT = 1.2  # expected harm, with a margin for bad luck
OBJECTIVE_WORTH = 10**12


def prepare(battle: Battle, fleet: Fleet, targets: Roster) -> None:
    """Plan the fire of a fleet's line. Batteries that can do no harm are kept for defense, and
    a last full salvo of missiles for an objective."""
    fleet.notes.salvos_planned = 0
    list_targets(battle, targets)
    objective = enemy_of(battle, fleet).objective
    is_saving_shots = objective != NOBODY and not is_exposed(battle, battle.units[objective])
    for weapon in OFFENSIVE:
        last, kind, harm = NOBODY, NOBODY, 0.0
        for number in fleet.line:
            firer = battle.units[number]
            armament = firer.weapons[weapon]
            if is_saving_shots and 0 < armament.shots < 2 * firer.design.turrets[weapon].mounts:
                continue
            while armament.promised < armament.ready:
                if last == NOBODY or not fires_alike(firer, battle.units[last], weapon):
                    kind, harm = best_class(battle, firer, weapon)
                    last = number
                if kind == NOBODY:
                    break
                if aim(battle, fleet, firer, weapon, battle.notes.classes[kind], harm):
                    last = NOBODY


def list_targets(battle: Battle, targets: Roster) -> None:
    """List the targets that matter: those that can fire or, failing any, those that can move."""
    has_armed = False
    for number in targets:
        target = battle.units[number]
        target.notes.first_salvo, target.notes.harm = NOBODY, 0.0
        has_armed |= target.is_armed
    battle.notes.targets.clear()
    battle.notes.class_count = 0
    group = NOBODY
    for number in targets:
        target = battle.units[number]
        matters = target.is_armed or target.design.is_objective
        if is_exposed(battle, target) and (matters or (target.can_maneuver and not has_armed)):
            if target.group != group:
                group = target.group
                kind = battle.notes.classes[battle.notes.class_count]
                kind.start = kind.cursor = len(battle.notes.targets)
                kind.passes = 0
                battle.notes.class_count += 1
            battle.notes.targets.append(number)
            battle.notes.classes[battle.notes.class_count - 1].end = len(battle.notes.targets)


def fires_alike(firer: Unit, other: Unit, weapon: System) -> bool:
    return (
        firer.group == other.group
        and firer.effective[weapon] == other.effective[weapon]
        and firer.effective[System.COMPUTER] == other.effective[System.COMPUTER]
    )


def worth(target: Unit) -> int:
    return OBJECTIVE_WORTH if target.design.is_objective else target.firepower + 1


def best_class(battle: Battle, firer: Unit, weapon: System) -> tuple[int, float]:
    """The class whose next unit is the best target, and the harm that a battery would do it."""
    best, best_harm, best_value = NOBODY, 0.0, 0.0
    for index in range(battle.notes.class_count):
        kind = battle.notes.classes[index]
        target = battle.units[battle.notes.targets[kind.cursor]]
        harm = expected_harm(battle, firer, weapon, target, battle.range)
        value = harm * worth(target) / (1 + 2 * kind.passes * kind.passes)
        if value > best_value:
            best, best_harm, best_value = index, harm, value
    return best, best_harm


def aim(
    battle: Battle, fleet: Fleet, firer: Unit, weapon: System, kind: TargetClass, harm: float
) -> bool:
    """Promise batteries against a class's next unit. Return whether it has had enough."""
    target, armament = battle.units[battle.notes.targets[kind.cursor]], firer.weapons[weapon]
    batteries = armament.ready - armament.promised
    wanted = KNOCKOUT - target.notes.harm
    has_spare_salvo = fleet.notes.salvos_planned < len(fleet.notes.salvos) - len(OFFENSIVE) * len(
        fleet.line
    )
    if batteries * harm > wanted and has_spare_salvo:
        batteries = min(batteries, max(1, math.ceil(wanted / harm)))
    add_salvo(fleet, firer, weapon, batteries, target)
    armament.promised += batteries
    target.notes.harm += batteries * harm
    if target.notes.harm < KNOCKOUT:
        return False
    target.notes.harm = 0.0
    kind.cursor += 1
    if kind.cursor == kind.end:
        kind.cursor = kind.start
        kind.passes += 1
    return True


def add_salvo(fleet: Fleet, firer: Unit, weapon: System, batteries: int, target: Unit) -> None:
    if target.notes.first_salvo == NOBODY:
        target.notes.first_salvo = fleet.notes.salvos_planned
    else:
        last = fleet.notes.salvos[target.notes.last_salvo]
        if last.firer == firer.number and last.weapon == weapon:
            last.batteries += batteries
            return
        last.next = fleet.notes.salvos_planned
    salvo = fleet.notes.salvos[fleet.notes.salvos_planned]
    salvo.firer, salvo.weapon, salvo.batteries, salvo.next = firer.number, weapon, batteries, NOBODY
    target.notes.last_salvo = fleet.notes.salvos_planned
    fleet.notes.salvos_planned += 1


def next_salvo(battle: Battle, fleet: Fleet, target: Unit) -> int:
    while target.notes.first_salvo != NOBODY:
        salvo = fleet.notes.salvos[target.notes.first_salvo]
        if may_fire(battle, battle.units[salvo.firer], salvo.weapon, target):
            return salvo_option(salvo.firer, salvo.weapon)
        target.notes.first_salvo = salvo.next
    return NOBODY


def batteries(fleet: Fleet, firer: Unit, weapon: System, target: Unit) -> int:
    """As many as planned, or all of them if a player has left the plan."""
    ready = firer.weapons[weapon].ready
    if target.notes.first_salvo == NOBODY:
        return ready
    salvo = fleet.notes.salvos[target.notes.first_salvo]
    is_planned = salvo.firer == firer.number and salvo.weapon == weapon
    return min(salvo.batteries, ready) if is_planned else ready


def defenders(battle: Battle, firer: Unit, salvo: Salvo, target: Unit, defense: System) -> int:
    """This salvo's share of the batteries that have no better use."""
    spare = target.weapons[defense].ready - target.weapons[defense].promised
    if spare <= 0 or chance_past(battle, firer, salvo.weapon, target, defense) == 1:
        return 0
    if harm_of_a_hit(battle, firer, salvo.weapon, target) == 0:
        return 0
    hits_to_meet = battle.volley.hits_to_meet[defense]
    return (spare * salvo.hits + hits_to_meet - 1) // hits_to_meet


def system_to_hit(ship: Unit, systems: tuple[System, ...], most_hits: int, amount: int) -> System:
    """The system whose loss hurts most."""
    best, best_value = systems[0], -1
    for system in systems:
        if may_take_hit(ship, system, most_hits):
            value = factor = ship.factors[system]
            if system <= System.MISSILE and is_offensive(system):
                is_last = ship.weapons[system].batteries == 1
                left = max(0, factor - amount) if is_last else 0
                weight = SPINAL_WEIGHT if is_spinal(factor) else 1
                value += weight * (factor * factor - left * left)
            if value > best_value:
                best, best_value = system, value
    return best
