"""The numbers of an attack: what each throw needs, and its modifiers."""

from plotroom.games.highguard.condition import attacking_agility, is_spinal
from plotroom.games.highguard.options import FIRST_ROW, HIGHEST_FACTOR, Row, Rules
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.records import FULLY_ON, Chart, Range, Unit
from plotroom.kernel.table import Working


def hit_needs(rules: Rules, weapon: System, factor: int) -> int:
    if weapon == System.MISSILE:
        return rules.to_hit.missile[factor - 1]
    if weapon == System.PARTICLE:
        return rules.to_hit.particle[factor - 1]
    if weapon == System.MESON:
        return rules.to_hit.meson[factor - 1]
    return rules.to_hit.beam[factor - 1]


def hit_modifier(
    table: Working,
    rules: Rules,
    firer: Unit,
    weapon: System,
    target: Unit,
    at: Range,
    full_squadrons: int,
) -> int:
    total = table.modifier("computer", computer_edge(firer, target))
    if involves_squadron(firer, target) and rules.squadron.relative_agility:
        edge = attacking_agility(rules, firer) - target.agility
        total += table.modifier("relative agility", edge)
    else:
        total += table.modifier("agility", -target.agility)
    size = size_modifier(rules, firer, target)
    total += table.modifier("size", size)
    if firer.design.is_squadron and not target.design.is_squadron:
        most = rules.squadron.most_combined - (size if rules.squadron.cap_includes_size else 0)
        bonus = min(full_squadrons // rules.squadron.combine_per_bonus, max(0, most))
        total += table.modifier("combined attack", bonus)
    return total + table.modifier("range", range_modifier(rules, weapon, at))


def computer_edge(firer: Unit, target: Unit) -> int:
    return firer.effective[System.COMPUTER] - target.effective[System.COMPUTER]


def involves_squadron(firer: Unit, target: Unit) -> bool:
    return firer.design.is_squadron or target.design.is_squadron


def size_modifier(rules: Rules, firer: Unit, target: Unit) -> int:
    if not target.design.is_squadron:
        return rules.to_hit.size[target.design.size]
    if firer.design.is_squadron:
        return rules.squadron.size_in_dogfights
    return rules.squadron.size_against_ships


def range_modifier(rules: Rules, weapon: System, at: Range) -> int:
    if at == Range.LONG:
        return rules.to_hit.laser_at_long_range if weapon == System.LASER else 0
    if weapon == System.MISSILE:
        return rules.to_hit.missile_at_short_range
    return rules.to_hit.meson_at_short_range if weapon == System.MESON else 0


def is_nuclear(firer: Unit, weapon: System) -> bool:
    return weapon == System.MISSILE and firer.design.is_nuclear


def can_stop(target: Unit, defense: System, firer: Unit, weapon: System) -> bool:
    if target.effective[defense] == 0:
        return False
    if defense == System.MESON_SCREEN or defense == System.CONFIGURATION:
        return weapon == System.MESON
    if defense == System.NUCLEAR_DAMPER:
        return is_nuclear(firer, weapon)
    is_beam = weapon == System.LASER or weapon == System.ENERGY
    return weapon == System.MISSILE or (is_beam and defense == System.SAND)


def penetration_needs(
    rules: Rules, firer: Unit, weapon: System, target: Unit, defense: System
) -> int:
    tables = rules.penetration
    if defense == System.MESON_SCREEN:
        grid = tables.meson_against_screen
    elif defense == System.CONFIGURATION:
        grid = tables.meson_against_configuration
    elif defense == System.NUCLEAR_DAMPER:
        grid = tables.missile_against_damper
    elif defense == System.REPULSOR:
        grid = tables.missile_against_repulsor
    elif weapon == System.MISSILE:
        grid = tables.missile_against_sand_or_beam
    else:
        grid = tables.beam_against_sand
    return grid[target.effective[defense] - 1][firer.effective[weapon] - 1]


def penetration_modifier(
    table: Working, rules: Rules, firer: Unit, weapon: System, target: Unit, defense: System
) -> int:
    bonus = rules.penetration.energy_through_sand if weapon == System.ENERGY else 0
    if defense == System.ENERGY:
        bonus = rules.penetration.missile_past_energy
    computer = table.modifier("computer", computer_edge(firer, target))
    return computer + table.modifier("energy weapon", bonus)


def rolls_on(chart: Chart, firer: Unit, weapon: System) -> bool:
    if chart == Chart.RADIATION:
        return weapon == System.MESON or weapon == System.PARTICLE or is_nuclear(firer, weapon)
    return (chart == Chart.INTERIOR_EXPLOSION) == (weapon == System.MESON)


def hull_armor(weapon: System, target: Unit) -> int:
    return 0 if weapon == System.MESON else target.effective[System.ARMOR]


def globe_armor(rules: Rules, firer: Unit, target: Unit) -> int:
    """A flickering globe stops its own ship's fire as well as the enemy's."""
    return rules.globe.armor * (firer.flicker + target.flicker)


def damage_modifier(
    table: Working, rules: Rules, firer: Unit, weapon: System, target: Unit, chart: Chart
) -> int:
    total = table.modifier("armor", hull_armor(weapon, target))
    total += table.modifier("black globe", globe_armor(rules, firer, target))
    is_dropped = rules.squadron.drops_light_weapon and involves_squadron(firer, target)
    if not (is_dropped or is_spinal(firer.effective[weapon])):
        total += table.modifier("factor 9 or less", rules.damage.light_weapon)
    if chart == Chart.SURFACE_EXPLOSION and is_nuclear(firer, weapon):
        total += table.modifier("nuclear missile", rules.damage.nuclear_missile)
    if weapon == System.LASER and firer.design.is_pulse:
        total += table.modifier("pulse laser", rules.damage.pulse_laser)
    return total


def damage_rolls(rules: Rules, firer: Unit, weapon: System, target: Unit) -> int:
    """On each of its tables, for one hit. Only a spinal mount has more than one."""
    armor = hull_armor(weapon, target) + globe_armor(rules, firer, target)
    return 1 + max(0, firer.effective[weapon] - HIGHEST_FACTOR - armor)


def automatic_criticals(rules: Rules, firer: Unit, weapon: System, target: Unit) -> int:
    if target.design.has_boxes and not rules.squadron.automatic_criticals:
        return 0
    armor = hull_armor(weapon, target) + globe_armor(rules, firer, target)
    saved = armor // rules.damage.armor_per_critical_saved
    return max(0, firer.effective[weapon] - target.design.size - saved)


def rows_of(rules: Rules, chart: Chart) -> tuple[Row, ...]:
    if chart == Chart.SURFACE_EXPLOSION:
        return rules.damage.surface
    if chart == Chart.RADIATION:
        return rules.damage.radiation
    return rules.damage.interior if chart == Chart.INTERIOR_EXPLOSION else rules.damage.critical


def last_row(rows: tuple[Row, ...]) -> int:
    return FIRST_ROW + len(rows) - 1


def row_number(rows: tuple[Row, ...], score: int) -> int:
    return min(max(score, FIRST_ROW), last_row(rows))


def energy_absorbed(rules: Rules, firer: Unit, weapon: System, target: Unit) -> float:
    """By the target's black globe, from one hit."""
    globe, factor = rules.globe, firer.effective[weapon]
    if is_spinal(factor):
        column = globe.spinal_meson if weapon == System.MESON else globe.spinal_particle
        energy = column[factor - HIGHEST_FACTOR - 1]
    elif weapon == System.MISSILE:
        energy = factor * (globe.nuclear_missile if firer.design.is_nuclear else globe.missile)
    elif weapon == System.ENERGY:
        energy = factor * (globe.fusion if firer.design.is_fusion else globe.plasma)
    elif weapon == System.LASER:
        energy = factor * globe.laser
    else:
        energy = factor * (globe.meson if weapon == System.MESON else globe.particle)
    return energy * target.flicker / FULLY_ON
