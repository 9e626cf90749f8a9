"""The damage tables, and what their results do."""

from plotroom.games.highguard import gunnery
from plotroom.games.highguard.condition import capacitor_limit, is_spinal
from plotroom.games.highguard.doctrine.defense import system_to_hit
from plotroom.games.highguard.events.combat import (
    Absorbs,
    BatteryLost,
    BoxesLost,
    Destroyed,
    FuelLost,
    Harmless,
    Spared,
    Suffers,
    SystemHit,
)
from plotroom.games.highguard.events.throws import (
    AutomaticCriticals,
    DamageRoll,
    DamageRow,
    EvenOdds,
)
from plotroom.games.highguard.legality import count_hittable, fewest_hits, may_take_hit
from plotroom.games.highguard.muster import destroy
from plotroom.games.highguard.options import FIRST_ROW, HIGHEST_SPINAL, LAST_ROW, Effect, Row, Rules
from plotroom.games.highguard.profile import SCREENS, WEAPONS, System
from plotroom.games.highguard.questions import WhichSystem
from plotroom.games.highguard.records import FULLY_ON, WEAPON_CHARTS, Battle, Chart, Unit
from plotroom.kernel.table import Table

ANY_NUMBER = 2**31  # of hits


def inflict(
    table: Table, battle: Battle, firer: Unit, weapon: System, target: Unit, hits: int
) -> None:
    """Throw for the damage of hits that have penetrated."""
    rules = battle.rules
    if target.flicker:
        absorb(table, rules, target, hits * gunnery.energy_absorbed(rules, firer, weapon, target))
        if target.flicker == FULLY_ON or target.is_destroyed:
            return
    rolls = hits * gunnery.damage_rolls(rules, firer, weapon, target)
    is_harmless = True
    for chart in WEAPON_CHARTS:
        if can_harm(battle, firer, weapon, target, chart):
            is_harmless = False
            for _ in range(rolls):
                if target.is_destroyed:
                    return
                modifier = gunnery.damage_modifier(table, rules, firer, weapon, target, chart)
                roll_damage(table, rules, target, chart, modifier)
    criticals = hits * gunnery.automatic_criticals(rules, firer, weapon, target)
    if criticals and not target.is_destroyed:
        most = hits * HIGHEST_SPINAL
        for _ in range(table.result(AutomaticCriticals(target.number), criticals, most)):
            if not target.is_destroyed:
                roll_damage(table, rules, target, Chart.CRITICAL_HIT, 0)
    elif is_harmless:
        table.tell(Harmless(target.number, weapon, hits))


def can_harm(battle: Battle, firer: Unit, weapon: System, target: Unit, chart: Chart) -> bool:
    """Nobody throws on a table when even a 2 would do nothing."""
    if not gunnery.rolls_on(chart, firer, weapon):
        return False
    rules = battle.rules
    least = 2 + gunnery.damage_modifier(battle.notes.unshown, rules, firer, weapon, target, chart)
    last = gunnery.rows_of(rules, chart)[LAST_ROW - FIRST_ROW]
    return least < LAST_ROW or last.effect != Effect.NO_EFFECT


def absorb(table: Table, rules: Rules, target: Unit, energy: float) -> None:
    target.stored_energy += energy
    limit = capacitor_limit(rules, target)
    table.tell(Absorbs(target.number, int(target.stored_energy), int(limit)))
    if target.stored_energy > limit:
        destroy(target)
        table.tell(Destroyed(target.number))


def roll_damage(table: Table, rules: Rules, target: Unit, chart: Chart, modifier: int) -> None:
    """A result may call for a throw on a later table, which has no modifiers."""
    while True:
        rows = gunnery.rows_of(rules, chart)
        purpose = DamageRoll(target.number, chart)
        score = table.roll(1 - target.side, purpose, 2, modifier=modifier)
        number = gunnery.row_number(rows, score)
        subject = DamageRow(target.number, chart, rows[number - FIRST_ROW].effect)
        number = table.result(subject, number, gunnery.last_row(rows))
        if number < FIRST_ROW or rows[number - FIRST_ROW].effect == Effect.NO_EFFECT:
            return
        row = rows[number - FIRST_ROW]
        if target.design.has_boxes or not calls_for_throw(row):
            suffer(table, rules, target, chart, row)
            return
        is_critical = row.effect == Effect.CRITICAL
        chart, modifier = Chart.CRITICAL_HIT if is_critical else Chart.INTERIOR_EXPLOSION, 0


def calls_for_throw(row: Row) -> bool:
    return row.effect == Effect.CRITICAL or row.effect == Effect.INTERIOR_EXPLOSION


def suffer(table: Table, rules: Rules, target: Unit, chart: Chart, row: Row) -> None:
    target.is_damaged = target.has_changed = True
    if target.design.has_boxes:
        mark_boxes(table, target, row, calls_for_throw(row) or chart == Chart.CRITICAL_HIT)
    else:
        if chart == Chart.CRITICAL_HIT:
            armor = target.factors[System.ARMOR] - rules.damage.armor_lost_to_critical
            target.factors[System.ARMOR] = max(0, armor)
        if not damage_ship(table, rules, target, chart, row):
            table.tell(Spared(target.number, row.effect, row.amount))
    if target.is_destroyed:
        table.tell(Destroyed(target.number))


def mark_boxes(table: Table, target: Unit, row: Row, is_for_good: bool) -> None:
    lost = min(1 if is_for_good else row.amount, target.craft)
    target.craft -= lost
    is_squadron = target.design.is_squadron
    target.recoverable += lost if is_squadron and not is_for_good else 0
    table.tell(BoxesLost(target.number, row.effect, row.amount, lost, target.craft, is_squadron))
    if target.craft == 0:
        destroy(target)


def damage_ship(table: Table, rules: Rules, ship: Unit, chart: Chart, row: Row) -> bool:
    """Return whether the ship had anything to lose by it."""
    effect = row.effect
    if effect == Effect.WEAPON:
        return hit_one_of(table, rules, ship, row, WEAPONS)
    if effect == Effect.SCREENS or effect == Effect.ONE_SCREEN_DISABLED:
        return hit_one_of(table, rules, ship, row, SCREENS)
    if effect == Effect.JUMP or effect == Effect.JUMP_DRIVE_DISABLED:
        return reduce(table, ship, row, System.JUMP)
    if effect == Effect.MANEUVER or effect == Effect.MANEUVER_DRIVE_DISABLED:
        return reduce(table, ship, row, System.MANEUVER)
    if effect == Effect.POWER_PLANT or effect == Effect.POWER_PLANT_DISABLED:
        return reduce(table, ship, row, System.POWER_PLANT)
    if effect == Effect.COMPUTER or effect == Effect.COMPUTER_DESTROYED:
        is_proof = ship.design.is_fib and chart == Chart.RADIATION
        return not is_proof and reduce(table, ship, row, System.COMPUTER)
    if effect == Effect.FUEL:
        return lose_fuel(table, rules, ship, row.amount)
    return damage_hull(table, ship, row)


def hit_one_of(
    table: Table, rules: Rules, ship: Unit, row: Row, systems: tuple[System, ...]
) -> bool:
    """The firer picks among the systems that have taken the fewest hits."""
    most_hits = fewest_hits(ship, systems)
    if most_hits < 0:
        return False
    if not rules.damage.spread_hits or row.effect == Effect.ONE_SCREEN_DISABLED:
        most_hits = ANY_NUMBER
    system = system_to_hit(ship, systems, most_hits, row.amount)
    if count_hittable(ship, systems, most_hits) > 1:
        question = WhichSystem(ship.number, row.effect, row.amount)
        if table.asking(1 - ship.side, question):
            for option in systems:
                if may_take_hit(ship, option, most_hits):
                    table.offer(option)
        system = table.choose(1 - ship.side, question, system)
    ship.hits[system] += 1
    if row.effect == Effect.WEAPON and loses_a_battery(rules, ship, system):
        ship.weapons[system].batteries -= 1
        table.tell(BatteryLost(ship.number, row.amount, system, ship.weapons[system].batteries))
        return True
    return reduce(table, ship, row, system)


def loses_a_battery(rules: Rules, ship: Unit, weapon: System) -> bool:
    armament = ship.weapons[weapon]
    count = armament.batteries if rules.damage.last_battery_loses_factors else armament.installed
    return count > 1


def reduce(table: Table, ship: Unit, row: Row, system: System) -> bool:
    """A critical result takes the whole factor, beyond repair."""
    before = ship.factors[system]
    ship.factors[system] = max(0, before - row.amount)
    if row.effect > Effect.FUEL_TANKS_SHATTERED:
        ship.factors[system] = ship.limits[system] = 0
    if before:
        table.tell(SystemHit(ship.number, row.effect, row.amount, system, ship.factors[system]))
    return before > 0


def lose_fuel(table: Table, rules: Rules, ship: Unit, percent: int) -> bool:
    if ship.fuel <= 0:
        return False
    lost = max(ship.design.fuel * percent / 100, rules.damage.least_fuel_lost)
    ship.fuel = max(0.0, ship.fuel - lost)
    table.tell(FuelLost(ship.number, percent, ship.fuel))
    return True


def damage_hull(table: Table, ship: Unit, row: Row) -> bool:
    effect, is_first = row.effect, True
    if effect == Effect.CREW:
        ship.crew_hits += row.amount
    elif effect == Effect.FUEL_TANKS_SHATTERED:
        ship.fuel = 0.0
    elif effect == Effect.SHIP_VAPORIZED:
        destroy(ship)
    elif effect == Effect.BRIDGE_DESTROYED:
        ship.bridges = max(0, ship.bridges - 1)
        is_first = ship.bridges > 0
    elif effect == Effect.HANGARS_DESTROYED:
        ship.has_hangars = False
    else:
        is_first = table.roll(1 - ship.side, EvenOdds(ship.number, effect), 1) <= 3
        if effect == Effect.FROZEN_WATCH_OR_TROOPS_DEAD:
            ship.has_frozen_watch &= not is_first
            ship.has_troops &= is_first
        elif is_first:
            return wreck_spinal_mount(table, ship, row)
        else:
            ship.has_fire_control = False
    table.tell(Suffers(ship.number, effect, row.amount, is_first))
    return True


def wreck_spinal_mount(table: Table, ship: Unit, row: Row) -> bool:
    for weapon in (System.PARTICLE, System.MESON):
        if is_spinal(ship.limits[weapon]):
            return reduce(table, ship, row, weapon)
    return False
