"""The type and range of each value in `rules.toml`, which says what they mean."""

from typing import Annotated

from pydantic import Field

from plotroom.formats.ehex import Factor
from plotroom.kernel.schema import Choice, Model, Real, Whole, between, exactly

HIGHEST_RATING = 100
MOST_SQUADRONS = 10_000  # a side; with `HIGHEST_RATING`, this keeps a pool under its limit
PRICED_DEFENSE = 10  # at which a point of modifier has its listed price

Rating = Annotated[Whole, between(0, HIGHEST_RATING)]
Modifier = Annotated[Whole, between(-30, 30)]
Share = Annotated[Real, between(0, HIGHEST_RATING)]
TechLevel = Annotated[Whole, between(0, 33)]
Tons = Annotated[Whole, between(1, 10**9)]


class Pairing(Choice):
    BEST = 0
    SORTED = 1
    UNLIMITED = 2


class Deployment(Choice):
    SECRET = 0
    OPEN = 1


class Contest(Choice):
    ONCE = 0
    EVERY_ROUND = 1


class BreakOff(Choice):
    WHEN_LOSING = 0
    NEVER = 1
    COMPULSORY = 2


class Type(Choice):
    BALANCED = 0
    SPINAL = 1
    MISSILE = 2
    ESCORT = 3
    FIGHTER = 4


Percents = Annotated[tuple[Annotated[Whole, between(0, 400)], ...], exactly(len(Type))]


class Matchups(Model):
    """A row for each type of firer, and a column for each type of target."""

    balanced: Percents
    spinal: Percents
    missile: Percents
    escort: Percents
    fighter: Percents


class Weakness(Model):
    up_to: Factor
    modifier: Modifier


class MissileShare(Model):
    percent: Annotated[Whole, between(0, 100)]
    attack: Rating


Weaknesses = Annotated[tuple[Weakness, ...], Field(max_length=40)]


class RatingRules(Model):
    light_meson: Share
    heavy_meson: Share
    heavy_meson_from: Factor
    missiles: Annotated[tuple[MissileShare, ...], Field(max_length=40)]
    tons_per_hardpoint: Tons
    hardpoints_per_bay: Rating
    turrets_per_battery: Annotated[tuple[Rating, ...], Field(min_length=1, max_length=9)]
    better_missiles_from: Factor
    tons_per_defense: Tons
    least_defense_per_hull: Share
    floor_each_hull: bool
    most_defense: Rating
    capital_tons: Tons
    most_capital_ships: Rating
    agility: Weaknesses
    armor: Weaknesses
    nuclear_damper: Weaknesses
    meson_screen: Weaknesses
    computer: Weaknesses
    stack_rows: bool


class Prices(Model):
    squadron: Rating
    jump: Rating
    attack: Rating
    defense: Rating
    modifier: Rating
    least: Annotated[Whole, between(1, HIGHEST_RATING)]
    flat_modifier: bool = False

    def of(self, jump: int, attack: int, defense: int, modifier: int) -> int:
        protection = self._protection(defense, modifier)
        return max(self.least, self.squadron + self.jump * jump + self.attack * attack + protection)

    def _protection(self, defense: int, modifier: int) -> int:
        """A modifier changes the price of the Defense alone, since that is all that it affects."""
        if self.flat_modifier:
            return self.defense * defense + self.modifier * modifier
        change = int(self.modifier * min(max(modifier, -6), 6) * defense / PRICED_DEFENSE)
        return max(0, self.defense * defense + change)


class Rules(Model):
    deployment: Deployment
    engage_everyone: bool
    return_fire: bool
    pairing: Pairing
    six_damage: Annotated[Whole, between(1, 10)]
    natural_six_stops: bool
    defense_die_at_least_one: bool
    shrinking_endurance: bool
    repair_needs: Annotated[Whole, between(1, 7)]
    repair_under_fire: bool
    repair_after_firing: bool
    recovery_rounds: Annotated[Whole, between(1, 10)]
    recovery_modifier: Modifier
    contest: Contest
    break_off: BreakOff
    break_off_percent: Annotated[Whole, between(1, 100)]
    tech_modifier: Modifier
    weapon_types: bool
    matchups: Matchups
    ratings: RatingRules
    prices: Prices
