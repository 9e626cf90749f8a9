"""How the computer aims its batteries.

Each battery goes where it is expected to take away the most enemy firepower, unless a standing
order names its target. Fire is massed on one unit until that should be knocked out, and then moves
to the next of its class.
"""

import math

from plotroom.games.highguard.doctrine.forecast import expected_harm
from plotroom.games.highguard.legality import is_exposed, may_fire, reaches, salvo_option
from plotroom.games.highguard.notes import TargetClass
from plotroom.games.highguard.profile import OFFENSIVE, System
from plotroom.games.highguard.questions import WhichTarget
from plotroom.games.highguard.records import Battle, Fleet, Unit, enemy_of
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.table import Table

KNOCKOUT = 0.8  # of expected harm. Beyond this, more fire is mostly wasted.
OBJECTIVE_WORTH = 10**12


def prepare(table: Table, battle: Battle, fleet: Fleet, enemies: Roster) -> None:
    """Plan the fire of a fleet's line. Batteries that can do no harm are kept for defense, and
    a last full salvo of missiles for an objective."""
    fleet.notes.salvos_planned = 0
    list_targets(battle, enemies)
    objective = enemy_of(battle, fleet).objective
    is_saving_shots = objective != NOBODY and not is_exposed(battle, battle.units[objective])
    for weapon in OFFENSIVE:
        if reaches(weapon, battle.range):
            plan_weapon(table, battle, fleet, weapon, enemies, is_saving_shots)


def plan_weapon(
    table: Table, battle: Battle, fleet: Fleet, weapon: System, enemies: Roster, is_saving: bool
) -> None:
    """A run of like firers shares one choice of target, for as long as that needs more fire."""
    last, best, best_harm = NOBODY, NOBODY, 0.0
    ordered = ordered_group = NOBODY  # the last target that orders gave, and to which class
    for number in fleet.line:
        firer = battle.units[number]
        armament, question = firer.weapons[weapon], WhichTarget(number, weapon)
        if ordered_group != firer.group:
            ordered, ordered_group = NOBODY, firer.group
        is_held = is_saving and 0 < armament.shots < 2 * firer.design.turrets[weapon].mounts
        while armament.promised < armament.ready:
            if last == NOBODY or not fires_alike(firer, battle.units[last], weapon):
                best, best_harm = best_target(battle, firer, weapon)
                last = number
            target, harm = NOBODY if is_held else best, best_harm
            if table.consulting(fleet.side, question):
                ordered = ordered_target(table, battle, question, enemies, target, ordered)
                if ordered == NOBODY:
                    break
                hope = expected_harm(battle, firer, weapon, battle.units[ordered], battle.range)
                target, harm = (ordered, hope) if hope else (target, harm)
            if target == NOBODY:
                break
            if aim(battle, fleet, firer, weapon, battle.units[target], harm):
                last = NOBODY


def ordered_target(
    table: Table, battle: Battle, question: WhichTarget, enemies: Roster, pick: int, before: int
) -> int:
    """Of targets that suit an order equally, the one proposed wins. So propose the next of the
    class that was ordered `before`, and an order that names a class masses its fire."""
    table.offer(NOBODY)
    for number in enemies:
        if is_exposed(battle, battle.units[number]):
            table.offer(number)
    kind = NOBODY if before == NOBODY else battle.units[before].notes.kind
    if kind != NOBODY:
        pick = next_of(battle, battle.notes.classes[kind])
    return table.consult(battle.units[question.firer].side, question, pick)


def list_targets(battle: Battle, enemies: Roster) -> None:
    """List the targets that matter: those that can fire or, failing any, those that can move."""
    notes, has_armed = battle.notes, False
    for number in enemies:
        target = battle.units[number]
        target.notes.first_salvo = target.notes.kind = NOBODY
        target.notes.harm = 0.0
        has_armed |= target.is_armed
    notes.targets.clear()
    notes.class_count, group = 0, NOBODY
    for number in enemies:
        target = battle.units[number]
        matters = target.is_armed or target.design.is_objective
        if is_exposed(battle, target) and (matters or (target.can_maneuver and not has_armed)):
            if target.group != group:
                group, kind = target.group, notes.classes[notes.class_count]
                kind.start = kind.cursor = len(notes.targets)
                kind.passes = 0
                notes.class_count += 1
            target.notes.kind = notes.class_count - 1
            join_class(battle, notes.classes[target.notes.kind], target)


def join_class(battle: Battle, kind: TargetClass, target: Unit) -> None:
    """Fire begins with the strongest of a class."""
    targets = battle.notes.targets
    targets.append(target.number)
    kind.end = len(targets)
    strongest = targets[kind.start]
    if target.firepower > battle.units[strongest].firepower:
        targets[kind.start], targets[kind.end - 1] = target.number, strongest


def fires_alike(firer: Unit, other: Unit, weapon: System) -> bool:
    return (
        firer.group == other.group
        and firer.effective[weapon] == other.effective[weapon]
        and firer.effective[System.COMPUTER] == other.effective[System.COMPUTER]
    )


def worth(target: Unit) -> int:
    return OBJECTIVE_WORTH if target.design.is_objective else target.firepower + 1


def next_of(battle: Battle, kind: TargetClass) -> int:
    return battle.notes.targets[kind.cursor]


def best_target(battle: Battle, firer: Unit, weapon: System) -> tuple[int, float]:
    """The best of each class's next unit, and the harm that a battery would do it."""
    best, best_harm, best_value = NOBODY, 0.0, 0.0
    for index in range(battle.notes.class_count):
        kind = battle.notes.classes[index]
        target = battle.units[next_of(battle, kind)]
        harm = expected_harm(battle, firer, weapon, target, battle.range)
        value = harm * worth(target) / (1 + 2 * kind.passes * kind.passes)
        if value > best_value:
            best, best_harm, best_value = target.number, harm, value
    return best, best_harm


def aim(
    battle: Battle, fleet: Fleet, firer: Unit, weapon: System, target: Unit, harm: float
) -> bool:
    """Promise batteries against a target. Return whether it has had enough."""
    armament, wanted = firer.weapons[weapon], KNOCKOUT - target.notes.harm
    batteries = armament.ready - armament.promised
    room = len(fleet.notes.salvos) - len(OFFENSIVE) * len(fleet.line)  # to split a firer's salvo
    if batteries * harm > wanted and fleet.notes.salvos_planned < room:
        batteries = min(batteries, max(1, math.ceil(wanted / harm)))
    add_salvo(fleet, firer, weapon, batteries, target)
    armament.promised += batteries
    target.notes.harm += batteries * harm
    if target.notes.harm < KNOCKOUT:
        return False
    target.notes.harm = 0.0
    if target.notes.kind != NOBODY:
        move_on(battle.notes.classes[target.notes.kind])
    return True


def move_on(kind: TargetClass) -> None:
    kind.cursor += 1
    if kind.cursor == kind.end:
        kind.cursor = kind.start
        kind.passes += 1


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
