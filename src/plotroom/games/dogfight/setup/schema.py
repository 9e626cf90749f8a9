"""What a scenario may say."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from plotroom.games.dogfight.options import Band, Rounds, Rules, Yards
from plotroom.games.dogfight.questions import HOLD_FIRE
from plotroom.games.dogfight.ratings import Airframe, Level, Pilot, read_damage, spell_damage
from plotroom.games.dogfight.records import Craft, Doctrine, Goal
from plotroom.games.dogfight.setup.weapon_tables import read_weapon
from plotroom.games.dogfight.wounds import fatal_injury
from plotroom.kernel import outline
from plotroom.kernel.schema import Mistake, Model, Name, Prose, Whole, about, between, fold, within
from plotroom.kernel.units import Entry, require_one_side, require_room
from plotroom.kernel.vocabulary import StatOf

MOST_CRAFT = 500  # a side
MOST_WEAPONS = 20
ANY_RANGE = 10**9
STAT = StatOf(Craft)

Ammunition = Annotated[Whole, between(0, 10**9)]


def _check_damage(text: str) -> str:
    return spell_damage(read_damage(text))


class Armament(Model):
    name: Annotated[Name, about("What the weapon is called.")]
    damage: Annotated[
        Name,
        AfterValidator(_check_damage),
        about("As GURPS prints it: 6dx3 pi++, or 6dx10(2) cr ex."),
    ]
    missile: Annotated[bool, about("Whether it homes, and so ignores range.")] = False
    turret: Annotated[bool, about("Whether it fires in any direction, without the pilot.")] = False
    count: Annotated[
        Whole, between(1, 100), about("How many such turrets. Each makes an attack.")
    ] = 1
    skill: Annotated[Level | None, about("A turret crew's skill, if it is not the pilot's.")] = None
    acc: Annotated[
        Whole,
        between(0, 50),
        about("Accuracy: added to a missile's attack, and to an aimed gun's."),
    ] = 0
    rof: Annotated[Rounds, about("Rate of fire: the shots in a burst. More hit more easily.")] = 1
    rcl: Annotated[
        Whole, between(1, 50), about("Recoil: the margin that each further hit of a burst needs.")
    ] = 1
    shots: Annotated[
        Ammunition | None, about("Its ammunition. Without a number, it never runs out.")
    ] = None
    min_range: Annotated[Yards, about("The yards inside which it cannot fire.")] = 0
    half_range: Annotated[Yards, about("The yards from which a gun does less damage.")] = ANY_RANGE
    max_range: Annotated[Yards, about("The yards beyond which it cannot fire.")] = ANY_RANGE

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


class Unit(Entry, Airframe):
    """Like craft, with like pilots."""

    count: Annotated[
        Whole,
        between(1, MOST_CRAFT),
        about("How many craft like this. The side's first craft leads."),
    ] = 1
    pilot: Annotated[Pilot, about("The pilot's skills and attributes.")] = Pilot()
    weapon: Annotated[list[Armament], about("Its guns, missiles and turrets.")] = Field(
        default=[], max_length=MOST_WEAPONS
    )
    notes: Annotated[list[Prose], about("Remarks to show with its figures.")] = Field(
        default=[], max_length=40
    )
    injury: Annotated[int, STAT] = 0
    fatigue: Annotated[int, STAT] = 0
    burning: Annotated[bool, STAT] = False
    slowed: Annotated[bool, STAT] = False

    @model_validator(mode="before")
    @classmethod
    def _read_weapon_tables(cls, data: Any) -> Any:
        """How a weapon's notation was taken goes among the unit's notes."""
        if not (isinstance(data, dict) and isinstance(data.get("weapon"), list)):
            return data
        weapons, notes = list(data["weapon"]), data.get("notes", [])
        for index, printed in enumerate(weapons):
            if isinstance(printed, dict) and isinstance(notes, list):
                with within("weapon", index):
                    weapons[index], remarks = read_weapon(printed)
                notes = [*notes, *(f"{printed.get('name')}: {remark}." for remark in remarks)]
        return data | {"weapon": weapons} | ({"notes": notes} if notes else {})

    @field_validator("pilot", mode="before")
    @classmethod
    def _refuse_file(cls, pilot: Any) -> Any:
        if isinstance(pilot, str):
            raise Mistake("files are read only when a scenario is loaded. Give the skills instead.")
        return pilot

    @model_validator(mode="after")
    def _check_weapons(self) -> Self:
        names = [HOLD_FIRE.value, *(fold(weapon.name) for weapon in self.weapon)]
        for index, name in enumerate(names[1:]):
            if name in names[: index + 1]:
                raise Mistake(f"the name {name!r} is taken.", "weapon", index, "name")
        return self


def check_condition(rules: Rules, frame: Airframe, pilot: Pilot, injury: int, fatigue: int) -> None:
    if injury < 0:
        raise Mistake(f"that is more than its `full_hp`, {frame.hp:,}. Raise that first.", "hp")
    if fatigue < 0:
        raise Mistake(f"that is more than its `full_fp`, {pilot.full_fp}. Raise that first.", "fp")
    if injury > (most := fatal_injury(rules, frame.hp) - 1):
        raise Mistake(f"that would destroy it. The nearest valid value is {most:,}.", "injury")
    if fatigue > (most := 2 * pilot.full_fp - 1):
        raise Mistake(f"the pilot would pass out. The nearest valid value is {most}.", "fatigue")


class Units(Model):
    unit: Annotated[list[Unit], about("Its craft, with the leader first.")] = Field(
        min_length=1, max_length=MOST_CRAFT
    )

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        require_room(sum(unit.count for unit in self.unit), MOST_CRAFT, "craft")
        return self

    def check_conditions(self, rules: Rules) -> None:
        for index, unit in enumerate(self.unit):
            with within("unit", index):
                check_condition(rules, unit, unit.pilot, unit.injury, unit.fatigue)


class Side(Units, outline.SideOutline):
    doctrine: Annotated[Doctrine, about("How the computer flies it.")] = Doctrine.BOLD
    goal: Annotated[Goal, about("Whether it wins by fighting or by getting away.")] = Goal.FIGHT
    pursuer: Annotated[bool, about("Whether it starts on the enemy's tail.")] = False
    hides: Annotated[
        bool, about("Whether it tries for an ambush, where detection is a contest.")
    ] = False
    mobility: Annotated[bool, about("Whether it can go where the enemy cannot.")] = False


class Scenario(outline.Outline[Side, Rules]):
    rounds: outline.Rounds = 50
    range: Annotated[Band, about("The band at which the fight begins.")] = Band.BEYOND_VISUAL
    cover: Annotated[bool, about("Whether there is anything for a quarry to Hide behind.")] = False
    obstacles: Annotated[bool, about("Whether a quarry may try a Stunt Escape.")] = False

    @model_validator(mode="after")
    def _check_sides(self) -> Self:
        for index, side in enumerate(self.side):
            with within("side", index):
                side.check_conditions(self.rules)
        require_one_side(self.side, "goal", "pursuer", "hides")
        return self
