"""What a scenario may say."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from plotroom.games.dogfight.options import MOST_MULTIPLES, Band, Rounds, Rules, Yards
from plotroom.games.dogfight.ratings import (
    MOST_HP,
    Airframe,
    Level,
    Pilot,
    read_damage,
    spell_damage,
)
from plotroom.games.dogfight.records import Doctrine, Goal
from plotroom.games.dogfight.wounds import fatal_injury
from plotroom.kernel import outline
from plotroom.kernel.schema import Mistake, Model, Name, Prose, Whole, between, fold, within
from plotroom.kernel.units import require_one_side, require_room

MOST_CRAFT = 500  # a side
MOST_WEAPONS = 20
ANY_RANGE = 10**9
HOLD_FIRE = "hold"

Injury = Annotated[Whole, between(0, (1 + MOST_MULTIPLES) * MOST_HP)]
Fatigue = Annotated[Whole, between(0, 2000)]
Ammunition = Annotated[Whole, between(0, 10**9)]


def _check_damage(text: str) -> str:
    return spell_damage(read_damage(text))


class Armament(Model):
    name: Name
    damage: Annotated[Name, AfterValidator(_check_damage)]
    missile: bool = False
    turret: bool = False
    count: Annotated[Whole, between(1, 100)] = 1
    skill: Level | None = None
    acc: Annotated[Whole, between(0, 50)] = 0
    rof: Rounds = 1
    rcl: Annotated[Whole, between(1, 50)] = 1
    shots: Ammunition | None = None
    min_range: Yards = 0
    half_range: Yards = ANY_RANGE
    max_range: Yards = ANY_RANGE

    @model_validator(mode="after")
    def _check_mounting(self) -> Self:
        if not self.turret and (self.count > 1 or self.skill):
            key = "skill" if self.skill else "count"
            raise Mistake("the pilot fires one forward weapon. This needs turret = true.", key)
        if self.missile and (self.rof > 1 or self.rcl > 1):
            raise Mistake("missiles are fired singly.", "rof" if self.rof > 1 else "rcl")
        if self.min_range > self.max_range:
            raise Mistake("it is more than max_range.", "min_range")
        return self


class Unit(Airframe):
    """Like craft, with like pilots."""

    name: Name
    count: Annotated[Whole, between(1, MOST_CRAFT)] = 1
    pilot: Pilot = Pilot()
    weapon: list[Armament] = Field(default=[], max_length=MOST_WEAPONS)
    notes: list[Prose] = Field(default=[], max_length=40)
    injury: Injury = 0
    fatigue: Fatigue = 0
    burning: bool = False
    slowed: bool = False

    @field_validator("pilot", mode="before")
    @classmethod
    def _refuse_file(cls, pilot: Any) -> Any:
        if isinstance(pilot, str):
            raise Mistake("files are read only when a scenario is loaded. Give the skills instead.")
        return pilot

    @model_validator(mode="after")
    def _check_weapons(self) -> Self:
        names = [HOLD_FIRE, *(fold(weapon.name) for weapon in self.weapon)]
        for index, name in enumerate(names[1:]):
            if name in names[: index + 1]:
                raise Mistake(f"the name {name!r} is taken.", "weapon", index, "name")
        return self


def check_condition(rules: Rules, frame: Airframe, pilot: Pilot, injury: int, fatigue: int) -> None:
    if injury > (most := fatal_injury(rules, frame.hp) - 1):
        raise Mistake(f"that would destroy it. The nearest valid value is {most:,}.", "injury")
    if fatigue > (most := 2 * pilot.full_fp - 1):
        raise Mistake(f"the pilot would pass out. The nearest valid value is {most}.", "fatigue")


class Units(Model):
    unit: list[Unit] = Field(min_length=1, max_length=MOST_CRAFT)

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        require_room(sum(unit.count for unit in self.unit), MOST_CRAFT, "craft")
        return self

    def check_conditions(self, rules: Rules) -> None:
        for index, unit in enumerate(self.unit):
            with within("unit", index):
                check_condition(rules, unit, unit.pilot, unit.injury, unit.fatigue)


class Side(Units, outline.SideOutline):
    doctrine: Doctrine = Doctrine.BOLD
    goal: Goal = Goal.FIGHT
    pursuer: bool = False
    hides: bool = False
    mobility: bool = False


class Scenario(outline.Outline[Side, Rules]):
    rounds: outline.Rounds = 50
    range: Band = Band.BEYOND_VISUAL
    cover: bool = False
    obstacles: bool = False

    @model_validator(mode="after")
    def _check_sides(self) -> Self:
        for index, side in enumerate(self.side):
            with within("side", index):
                side.check_conditions(self.rules)
        require_one_side(self.side, "goal", "pursuer", "hides")
        return self
