"""How the computer uses its batteries: targets, defensive fire, and which weapon a hit takes.

Each battery goes where it is expected to take away the most enemy firepower. Fire is massed on one
unit until that should be knocked out, and then moves to the next of its class.
"""

import math

from plotroom.games.highguard.condition import SPINAL_WEIGHT, is_offensive, is_spinal
from plotroom.games.highguard.forecast import chance_past, expected_harm, harm_of_a_hit
from plotroom.games.highguard.legality import is_exposed, may_fire, may_take_hit, salvo_option
from plotroom.games.highguard.records import (
    OFFENSIVE,
    Battle,
    Division,
    Fleet,
    Salvo,
    System,
    Unit,
    enemy_of,
)
from plotroom.kernel.records import NOBODY, Roster

KNOCKOUT = 1.2  # expected harm, with a margin for bad luck
OBJECTIVE_WORTH = 10**12


def prepare(battle: Battle, fleet: Fleet, targets: Roster) -> None:
    """Plan the fire of a fleet's line. Batteries that can do no harm are kept for defense, and
    a last full salvo of missiles for an objective."""
    fleet.orders_given = 0
    find_quarry(battle, targets)
    objective = enemy_of(battle, fleet).objective
    is_saving_shots = objective != NOBODY and not is_exposed(battle, battle.units[objective])
    for weapon in OFFENSIVE:
        last, division, harm = NOBODY, NOBODY, 0.0
        for number in fleet.line:
            firer = battle.units[number]
            armament = firer.weapons[weapon]
            if is_saving_shots and 0 < armament.shots < 2 * firer.design.turrets[weapon].mounts:
                continue
            while armament.promised < armament.ready:
                if last == NOBODY or not fires_alike(firer, battle.units[last], weapon):
                    division, harm = best_division(battle, firer, weapon)
                    last = number
                if division == NOBODY:
                    break
                if aim(battle, fleet, firer, weapon, battle.divisions[division], harm):
                    last = NOBODY


def find_quarry(battle: Battle, targets: Roster) -> None:
    """List the targets that matter: those that can fire or, failing any, those that can move."""
    has_armed = False
    for number in targets:
        target = battle.units[number]
        target.first_order, target.planned_harm = NOBODY, 0.0
        has_armed |= target.is_armed
    battle.quarry.clear()
    battle.division_count = 0
    group = NOBODY
    for number in targets:
        target = battle.units[number]
        matters = target.is_armed or target.design.is_objective
        if is_exposed(battle, target) and (matters or (target.can_maneuver and not has_armed)):
            if target.group != group:
                group = target.group
                division = battle.divisions[battle.division_count]
                division.start = division.cursor = len(battle.quarry)
                division.passes = 0
                battle.division_count += 1
            battle.quarry.append(number)
            battle.divisions[battle.division_count - 1].end = len(battle.quarry)


def fires_alike(firer: Unit, other: Unit, weapon: System) -> bool:
    return (
        firer.group == other.group
        and firer.effective[weapon] == other.effective[weapon]
        and firer.effective[System.COMPUTER] == other.effective[System.COMPUTER]
    )


def worth(target: Unit) -> int:
    return OBJECTIVE_WORTH if target.design.is_objective else target.firepower + 1


def best_division(battle: Battle, firer: Unit, weapon: System) -> tuple[int, float]:
    """The division whose next unit is the best target, and the harm that a battery would do it."""
    best, best_harm, best_value = NOBODY, 0.0, 0.0
    for index in range(battle.division_count):
        division = battle.divisions[index]
        target = battle.units[battle.quarry[division.cursor]]
        harm = expected_harm(battle, firer, weapon, target, battle.range)
        value = harm * worth(target) / (1 + 2 * division.passes * division.passes)
        if value > best_value:
            best, best_harm, best_value = index, harm, value
    return best, best_harm


def aim(
    battle: Battle, fleet: Fleet, firer: Unit, weapon: System, division: Division, harm: float
) -> bool:
    """Promise batteries against a division's next unit. Return whether it has had enough."""
    target, armament = battle.units[battle.quarry[division.cursor]], firer.weapons[weapon]
    batteries = armament.ready - armament.promised
    wanted = KNOCKOUT - target.planned_harm
    has_spare_order = fleet.orders_given < len(fleet.orders) - len(OFFENSIVE) * len(fleet.line)
    if batteries * harm > wanted and has_spare_order:
        batteries = min(batteries, max(1, math.ceil(wanted / harm)))
    give_order(fleet, firer, weapon, batteries, target)
    armament.promised += batteries
    target.planned_harm += batteries * harm
    if target.planned_harm < KNOCKOUT:
        return False
    target.planned_harm = 0.0
    division.cursor += 1
    if division.cursor == division.end:
        division.cursor = division.start
        division.passes += 1
    return True


def give_order(fleet: Fleet, firer: Unit, weapon: System, batteries: int, target: Unit) -> None:
    if target.first_order == NOBODY:
        target.first_order = fleet.orders_given
    else:
        last = fleet.orders[target.last_order]
        if last.firer == firer.number and last.weapon == weapon:
            last.batteries += batteries
            return
        last.next = fleet.orders_given
    order = fleet.orders[fleet.orders_given]
    order.firer, order.weapon, order.batteries, order.next = firer.number, weapon, batteries, NOBODY
    target.last_order = fleet.orders_given
    fleet.orders_given += 1


def next_salvo(battle: Battle, fleet: Fleet, target: Unit) -> int:
    while target.first_order != NOBODY:
        order = fleet.orders[target.first_order]
        if may_fire(battle, battle.units[order.firer], order.weapon, target):
            return salvo_option(order.firer, order.weapon)
        target.first_order = order.next
    return NOBODY


def batteries(fleet: Fleet, firer: Unit, weapon: System, target: Unit) -> int:
    """As many as planned, or all of them if a player has left the plan."""
    ready = firer.weapons[weapon].ready
    if target.first_order == NOBODY:
        return ready
    order = fleet.orders[target.first_order]
    is_planned = order.firer == firer.number and order.weapon == weapon
    return min(order.batteries, ready) if is_planned else ready


def defenders(battle: Battle, firer: Unit, salvo: Salvo, target: Unit, defense: System) -> int:
    """This salvo's share of the batteries that have no better use."""
    spare = target.weapons[defense].ready - target.weapons[defense].promised
    if spare <= 0 or chance_past(battle, firer, salvo.weapon, target, defense) == 1:
        return 0
    if harm_of_a_hit(battle, firer, salvo.weapon, target) == 0:
        return 0
    hits_to_meet = battle.volley.hits_to_meet[defense]
    return (spare * salvo.hits + hits_to_meet - 1) // hits_to_meet


def system_to_hit(
    ship: Unit, systems: tuple[System, ...], most_hits: int, amount: int
) -> tuple[System, int]:
    """The system whose loss hurts most, and how many there were to pick from."""
    best, best_value, options = systems[0], -1, 0
    for system in systems:
        if may_take_hit(ship, system, most_hits):
            options += 1
            value = factor = ship.factors[system]
            if system <= System.MISSILE and is_offensive(system):
                is_last = ship.weapons[system].batteries == 1
                left = max(0, factor - amount) if is_last else 0
                value = (factor * factor - left * left) * (
                    SPINAL_WEIGHT if is_spinal(factor) else 1
                ) + factor
            if value > best_value:
                best, best_value = system, value
    return best, options
