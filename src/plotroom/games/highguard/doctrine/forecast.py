"""Doctrine's estimate of what a battery, or a whole line, would do to the enemy."""

import itertools

from plotroom.games.highguard import gunnery
from plotroom.games.highguard.condition import capacitor_limit
from plotroom.games.highguard.legality import reaches
from plotroom.games.highguard.notes import AverageRoll
from plotroom.games.highguard.options import FIRST_ROW, LAST_ROW, Effect, Row, Rules
from plotroom.games.highguard.profile import ACTIVE_DEFENSES, OFFENSIVE, PASSIVE_DEFENSES, System
from plotroom.games.highguard.records import (
    FULLY_ON,
    WEAPON_CHARTS,
    Battle,
    Chart,
    Fleet,
    Range,
    Unit,
    enemy_of,
)
from plotroom.kernel.records import NOBODY

LOWEST_MODIFIER, HIGHEST_MODIFIER = FIRST_ROW - 12, LAST_ROW - 2  # beyond these nothing changes
EXPECTED_COMBINATION = 4  # squadrons
LIGHT_FUEL_HIT = 0.015  # as a share of the tanks

_THROWS = tuple(map(sum, itertools.product(range(1, 7), repeat=2)))
_CHANCE_OF_AT_LEAST = tuple(sum(throw >= needs for throw in _THROWS) / 36 for needs in range(14))

# How far each result goes towards putting a ship out of the fight, for each point of it.
_SEVERITY = {
    Effect.SHIP_VAPORIZED: 1.0,
    Effect.FUEL_TANKS_SHATTERED: 1.0,
    Effect.POWER_PLANT_DISABLED: 1.0,
    Effect.CREW: 1.0,
    Effect.SPINAL_MOUNT_OR_FIRE_CONTROL_OUT: 0.5,
    Effect.COMPUTER_DESTROYED: 0.5,
    Effect.BRIDGE_DESTROYED: 0.4,
    Effect.MANEUVER_DRIVE_DISABLED: 0.2,
    Effect.POWER_PLANT: 0.1,
    Effect.COMPUTER: 0.06,
    Effect.MANEUVER: 0.03,
}
_CREW_SECTION_SEVERITY = 0.15


def average_rolls(rules: Rules) -> tuple[tuple[AverageRoll, ...], ...]:
    """For each table and modifier. This is set-up, in plain Python."""
    severity = _SEVERITY | ({Effect.CREW: _CREW_SECTION_SEVERITY} if rules.crew.sections else {})
    tables: dict[Chart, tuple[AverageRoll, ...]] = {}
    further = {
        Effect.CRITICAL: Chart.CRITICAL_HIT,
        Effect.INTERIOR_EXPLOSION: Chart.INTERIOR_EXPLOSION,
    }

    def weigh(row: Row) -> tuple[float, ...]:
        if row.effect in further:
            return tables[further[row.effect]][-LOWEST_MODIFIER].knockouts, 0, 0, 1
        return (
            severity.get(row.effect, 0) * row.amount,
            row.effect == Effect.WEAPON,
            row.effect == Effect.FUEL,
            row.amount * (row.effect != Effect.NO_EFFECT),
        )

    for chart in reversed(Chart):
        rows = gunnery.rows_of(rules, chart)
        weights = list(map(weigh, rows))
        averages = []
        for modifier in range(LOWEST_MODIFIER, HIGHEST_MODIFIER + 1):
            thrown = (weights[gunnery.row_number(rows, n + modifier) - FIRST_ROW] for n in _THROWS)
            averages.append(
                AverageRoll(*(sum(column) / 36 for column in zip(*thrown, strict=True)))
            )
        tables[chart] = tuple(averages)
    return tuple(tables[chart] for chart in Chart)


def chance(needs: int) -> float:
    """Of that or more on two dice."""
    return _CHANCE_OF_AT_LEAST[min(max(needs, 0), 13)]


def chance_past(
    battle: Battle, firer: Unit, weapon: System, target: Unit, defense: System
) -> float:
    if not gunnery.can_stop(target, defense, firer, weapon):
        return 1.0
    rules = battle.rules
    needs = gunnery.penetration_needs(rules, firer, weapon, target, defense)
    modifier = gunnery.penetration_modifier(
        battle.notes.unshown, rules, firer, weapon, target, defense
    )
    return chance(needs - modifier)


def expected_harm(battle: Battle, firer: Unit, weapon: System, target: Unit, at: Range) -> float:
    """The share of the target's fighting power that one battery would take away."""
    rules, factor = battle.rules, firer.effective[weapon]
    if factor == 0 or not reaches(weapon, at):
        return 0.0
    harm = harm_of_a_hit(battle, firer, weapon, target)
    if harm == 0:
        return 0.0
    modifier = gunnery.hit_modifier(
        battle.notes.unshown, rules, firer, weapon, target, at, EXPECTED_COMBINATION
    )
    harm *= chance(gunnery.hit_needs(rules, weapon, factor) - modifier)
    for defense in PASSIVE_DEFENSES:
        harm *= chance_past(battle, firer, weapon, target, defense)
    past_the_best = 1.0
    for defense in ACTIVE_DEFENSES:
        past_the_best = min(past_the_best, chance_past(battle, firer, weapon, target, defense))
    return harm * (1 + past_the_best) / 2  # massed fire swamps the defending batteries


def harm_of_a_hit(battle: Battle, firer: Unit, weapon: System, target: Unit) -> float:
    rules, harm = battle.rules, 0.0
    if target.flicker:
        room = max(1.0, capacitor_limit(rules, target) - target.stored_energy)
        harm += gunnery.energy_absorbed(rules, firer, weapon, target) / room
    if target.flicker < FULLY_ON:
        rolls = gunnery.damage_rolls(rules, firer, weapon, target)
        for chart in WEAPON_CHARTS:
            if gunnery.rolls_on(chart, firer, weapon):
                modifier = gunnery.damage_modifier(
                    battle.notes.unshown, rules, firer, weapon, target, chart
                )
                harm += rolls * harm_of_a_roll(battle, target, chart, modifier)
        criticals = gunnery.automatic_criticals(rules, firer, weapon, target)
        harm += criticals * harm_of_a_roll(battle, target, Chart.CRITICAL_HIT, 0)
    return min(harm, 1.0)


def harm_of_a_roll(battle: Battle, target: Unit, chart: Chart, modifier: int) -> float:
    place = min(max(modifier, LOWEST_MODIFIER), HIGHEST_MODIFIER) - LOWEST_MODIFIER
    average = battle.notes.average_rolls[chart][place]
    if target.design.has_boxes:
        return average.boxes / max(1, target.craft)
    fuel_hit = max(LIGHT_FUEL_HIT, battle.rules.damage.least_fuel_lost / max(1.0, target.fuel))
    wear = average.weapon_hits / max(1, target.stamina)
    return average.knockouts + wear + average.fuel_hits * min(fuel_hit, 1.0)


def salvo_harm(battle: Battle, firer: Unit, weapon: System, target: Unit, at: Range) -> float:
    armament = firer.weapons[weapon]
    batteries = min(armament.batteries, armament.bearing)
    return batteries * expected_harm(battle, firer, weapon, target, at)


def find_typical_unit(battle: Battle, fleet: Fleet) -> None:
    """Note a unit of the class that has the most firepower in the line."""
    fleet.notes.typical_unit = first = NOBODY
    most = total = 0
    for number in fleet.line:
        unit = battle.units[number]
        if unit.is_armed:
            if first == NOBODY or battle.units[first].group != unit.group:
                first, total = number, 0
            total += unit.firepower
            if total > most:
                fleet.notes.typical_unit, most = first, total


def attrition(battle: Battle, fleet: Fleet, at: Range) -> float:
    """The share of the enemy's firepower that its line would knock out in a round, judged by the
    enemy's typical unit."""
    enemy = enemy_of(battle, fleet)
    if enemy.notes.typical_unit == NOBODY:
        return 0.0
    target = battle.units[enemy.notes.typical_unit]
    total = harm = 0.0  # the last for each point of a class's firepower
    group = NOBODY
    for number in fleet.line:
        firer = battle.units[number]
        if firer.is_armed and firer.group != group:
            group, harm = firer.group, 0.0
            for weapon in OFFENSIVE:
                harm += salvo_harm(battle, firer, weapon, target, at) / firer.firepower
        total += harm * firer.firepower
    return total * target.firepower / enemy.firepower
