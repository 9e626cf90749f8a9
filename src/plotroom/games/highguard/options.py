"""The type and range of each value in `rules.toml`, which says what they mean."""

import re
from typing import Annotated, Any, Self

from pydantic import Field, model_serializer, model_validator

from plotroom.formats.ehex import DIGITS
from plotroom.formats.usp import TONS_FROM
from plotroom.kernel.schema import Choice, Mistake, Model, Real, Whole, between, exactly

HIGHEST_FACTOR = 9
HIGHEST_SPINAL = DIGITS.index("T")
SIZES = len(TONS_FROM)
FIRST_ROW, LAST_ROW = 2, 22  # of a damage table
LAST_CRITICAL = 12

Needs = Annotated[Whole, between(0, 40)]
Modifier = Annotated[Whole, between(-20, 20)]
Small = Annotated[Whole, between(0, 100)]
Positive = Annotated[Whole, between(1, 10**6)]
Quantity = Annotated[Real, between(0, 10**6)]
Digit = Annotated[Whole, between(1, HIGHEST_FACTOR)]


ByFactor = Annotated[tuple[Needs, ...], exactly(HIGHEST_FACTOR)]
BySpinalFactor = Annotated[tuple[Needs, ...], exactly(HIGHEST_SPINAL)]
Grid = Annotated[tuple[ByFactor, ...], exactly(HIGHEST_FACTOR)]
SpinalGrid = Annotated[tuple[BySpinalFactor, ...], exactly(HIGHEST_FACTOR)]
SpinalEnergy = Annotated[tuple[Quantity, ...], exactly(HIGHEST_SPINAL - HIGHEST_FACTOR)]


class Effect(Choice):
    NO_EFFECT = 0
    CRITICAL = 1
    INTERIOR_EXPLOSION = 2
    WEAPON = 3
    SCREENS = 4
    JUMP = 5
    MANEUVER = 6
    POWER_PLANT = 7
    COMPUTER = 8
    FUEL = 9
    CREW = 10
    FUEL_TANKS_SHATTERED = 11
    SHIP_VAPORIZED = 12
    BRIDGE_DESTROYED = 13
    COMPUTER_DESTROYED = 14
    MANEUVER_DRIVE_DISABLED = 15
    ONE_SCREEN_DISABLED = 16
    JUMP_DRIVE_DISABLED = 17
    HANGARS_DESTROYED = 18
    POWER_PLANT_DISABLED = 19
    SPINAL_MOUNT_OR_FIRE_CONTROL_OUT = 20
    FROZEN_WATCH_OR_TROOPS_DEAD = 21


def spell_damage(effect: Effect, amount: int) -> str:
    """`fuel-3`, `bridge destroyed`."""
    return f"{effect.words}-{amount}" if Effect.WEAPON <= effect <= Effect.CREW else effect.words


class Row(Model):
    """A row of a damage table, written as `spell_damage` does."""

    effect: Effect
    amount: Annotated[Whole, between(1, 9)] = 1

    @model_validator(mode="before")
    @classmethod
    def _read(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        graded = re.fullmatch(r"(.+)-\s*(\d{1,3})\s*", data)
        return {"effect": graded[1], "amount": graded[2]} if graded else {"effect": data}

    @model_serializer
    def _write(self) -> str:
        return spell_damage(self.effect, self.amount)


DamageTable = Annotated[tuple[Row, ...], exactly(LAST_ROW - FIRST_ROW + 1)]


class Initiative(Model):
    dice: Annotated[Whole, between(1, 4)]
    faster: Modifier
    more_ships: Modifier
    counts_reserve: bool
    counts_small_craft: bool


class Launch(Model):
    per_tube: Positive
    without_tubes: Positive
    by_tonnage: bool
    tons_per_craft: Positive
    dispersed_launches_all: bool
    dispersed_configuration: Digit
    rearms: bool


class ToHit(Model):
    missile: ByFactor
    beam: ByFactor
    particle: BySpinalFactor
    meson: BySpinalFactor
    size: Annotated[tuple[Modifier, ...], exactly(SIZES)]
    missile_at_short_range: Modifier
    laser_at_long_range: Modifier
    meson_at_short_range: Modifier


class Penetration(Model):
    missile_against_sand_or_beam: Grid
    missile_against_repulsor: Grid
    missile_against_damper: Grid
    beam_against_sand: Grid
    meson_against_screen: SpinalGrid
    meson_against_configuration: SpinalGrid
    energy_through_sand: Modifier
    missile_past_energy: Modifier


class Damage(Model):
    surface: DamageTable
    radiation: DamageTable
    interior: DamageTable
    critical: Annotated[tuple[Row, ...], exactly(LAST_CRITICAL - FIRST_ROW + 1)]
    light_weapon: Modifier
    nuclear_missile: Modifier
    pulse_laser: Modifier
    armor_per_critical_saved: Annotated[Whole, between(1, 100)]
    armor_lost_to_critical: Small
    least_fuel_lost: Quantity
    spread_hits: bool
    last_battery_loses_factors: bool
    computer_without_bridge: Small

    @model_validator(mode="after")
    def _check_that_rolls_end(self) -> Self:
        for key, barred in (
            ("interior", {Effect.INTERIOR_EXPLOSION}),
            ("critical", {Effect.INTERIOR_EXPLOSION, Effect.CRITICAL}),
        ):
            for index, row in enumerate(getattr(self, key)):
                if row.effect in barred:
                    raise Mistake(f"{row.effect.words!r} here could go on for ever.", key, index)
        return self


class Crew(Model):
    sections: bool
    tons_per_section: Positive
    most_lost_percent: Small
    rounds_to_wake: Annotated[Whole, between(1, 100)]
    repair_needs: Needs
    levels_per_bonus: Annotated[Whole, between(1, 100)]


class Boarding(Model):
    allowed: bool
    dice: Annotated[Whole, between(1, 4)]
    marines: Positive
    troops: Positive
    crew: Positive


class BreakOff(Model):
    only_at_long_range: bool
    reserve_bonus: Modifier
    jump_fuel_percent: Small
    jump_power: Annotated[Whole, between(1, 10)]
    rounds_to_jump: Annotated[Whole, between(1, 100)]
    losing_percent: Small


class Globe(Model):
    armor: Small
    laser: Quantity
    plasma: Quantity
    fusion: Quantity
    particle: Quantity
    meson: Quantity
    missile: Quantity
    nuclear_missile: Quantity
    spinal_particle: SpinalEnergy
    spinal_meson: SpinalEnergy
    energy_per_capacitor_ton: Quantity
    jump_capacitor_percent: Quantity


class Squadron(Model):
    size: Annotated[Whole, between(2, 100)]
    relative_agility: bool
    emergency_agility_aims: bool
    size_against_ships: Modifier
    size_in_dogfights: Modifier
    combine_per_bonus: Positive
    most_combined: Small
    cap_includes_size: bool
    drops_light_weapon: bool
    automatic_criticals: bool
    recovery_needs: Needs
    holding_the_field: Modifier
    home_denies_field: bool
    merge_survivors: bool


class TurretColumn(Model):
    weapons: Annotated[tuple[Small, ...], Field(min_length=1, max_length=HIGHEST_FACTOR)]
    bonus_at: Annotated[tuple[Small, ...], Field(max_length=HIGHEST_FACTOR)]


class Turrets(Model):
    missile: TurretColumn
    beam_laser: TurretColumn
    pulse_laser: TurretColumn
    plasma: TurretColumn
    fusion: TurretColumn
    sand: TurretColumn
    particle: TurretColumn


class Unstated(Model):
    tl: Annotated[Whole, between(0, len(DIGITS) - 1)]
    configuration: Digit
    fuel_percent_per_jump: Small
    fuel_percent_per_power_plant: Small
    frozen_watch_percent: Small
    most_mounts: Annotated[Whole, between(1, 3)]


class Rules(Model):
    squadrons: bool
    secret_formation: bool
    screens_in_emergency: bool
    stalemate_rounds: Positive
    rounds_to_recover: Small
    long_range_rounds: Small
    power_percent: Annotated[Whole, between(1, 100)]
    initiative: Initiative
    launch: Launch
    to_hit: ToHit
    penetration: Penetration
    damage: Damage
    crew: Crew
    boarding: Boarding
    break_off: BreakOff
    globe: Globe
    squadron: Squadron
    turrets: Turrets
    unstated: Unstated
    bearing: Annotated[tuple[Small, ...], exactly(SIZES)]
