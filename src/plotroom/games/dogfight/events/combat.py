"""Events of an attack, and of the damage that it does."""

from fractions import Fraction
from typing import NamedTuple

from plotroom.games.dogfight.options import WOUNDING_UNIT, Critical
from plotroom.games.dogfight.ratings import Damage, WeaponId, spell_damage
from plotroom.games.dogfight.records import Maneuver, Status
from plotroom.games.dogfight.words import band_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.vocabulary import UnitId, event

_FATES = {
    Status.ESCAPED: "breaks away",
    Status.SURRENDERED: "gives up",
    Status.WRECKED: "goes out of control and is wrecked",
    Status.DISABLED: "is disabled, and falls out of the fight",
    Status.ABANDONED: "is abandoned",
    Status.DESTROYED: "is destroyed",
    Status.EXPLODED: "explodes",
}

_CRITICALS = {
    Critical.NOTHING: "adds nothing",
    Critical.TRIPLE_DAMAGE: "triples the damage",
    Critical.DOUBLE_DAMAGE: "doubles the damage",
    Critical.MAXIMUM_DAMAGE: "does the most damage that it can",
    Critical.HALF_DR: "halves DR",
    Critical.MAJOR_WOUND: "is a major wound if it gets through",
    Critical.DOUBLE_SHOCK: "doubles shock",
}


@event("A craft attacks with one weapon.")
class Fires(NamedTuple):
    firer: UnitId
    target: UnitId
    weapon: WeaponId
    shots: int
    band: int

    def narrate(self, cast: Cast) -> str:
        burst = f"{self.shots} shots from " if self.shots > 1 else ""
        where = f"at {cast.name(self.target)}, at {band_name(self.band)} range"
        return f"{cast.name(self.firer)} fires {burst}its {cast.parts[self.weapon]} {where}."


@event("A leader flies at an enemy, to ram it or to force it out of control.")
class Strikes(NamedTuple):
    leader: UnitId
    target: UnitId
    maneuver: Maneuver

    def narrate(self, cast: Cast) -> str:
        leader, target = cast.name(self.leader), cast.name(self.target)
        if self.maneuver == Maneuver.RAM:
            return f"{leader} tries to ram {target}."
        return f"{leader} tries to force {target} out of control."


@event("An attack misses, or is dodged.")
class NotHit(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} is not hit."


@event("An attack roll is so good that it cannot be dodged.")
class CriticalHit(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"A critical hit: {cast.name(self.craft)} has no chance to dodge."


@event("What the critical hit table adds to the first hit.")
class CriticalEffect(NamedTuple):
    target: UnitId
    effect: Critical

    def narrate(self, cast: Cast) -> str:
        return f"The critical hit on {cast.name(self.target)} {_CRITICALS[self.effect]}."


@event("How the damage rolls that follow become injury.")
class Lands(NamedTuple):
    target: UnitId
    dice: int
    adds: int
    times: int
    divisor: int
    type: int
    is_incendiary: bool
    part: int
    is_missile: bool
    wounding: int  # in thirtieths

    def narrate(self, cast: Cast) -> str:
        damage = Damage(
            self.dice, self.adds, self.times, self.divisor, self.type, self.is_incendiary
        )
        text = f"A hit does {spell_damage(damage)}"
        if self.part > 1:
            cause = "the near miss" if self.is_missile else "the range"
            text += f", divided by {self.part} for {cause}"
        if (share := Fraction(self.wounding, WOUNDING_UNIT)) != 1:
            text += f", and injury is {share} of what gets through DR"
        return f"{text}."


@event("No damage gets through a craft's armor.")
class ArmorHolds(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} is hit, but unharmed."


@event("A craft loses hit points. At 0 or less, it must roll each round to stay in the air.")
class Damaged(NamedTuple):
    craft: UnitId
    injury: int
    hp: int
    full_hp: int

    def narrate(self, cast: Cast) -> str:
        state = f"{self.hp:,} of {self.full_hp:,} HP"
        return f"{cast.name(self.craft)} takes {self.injury:,}, and is at {state}."


@event("A major wound costs a craft speed, and so lowers its Chase Roll.")
class Slowed(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} loses half its speed."


@event("A craft is burning. If it fails badly to hold together, it may explode.")
class CatchesFire(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} catches fire."


@event("A craft is out of the fight for good.")
class Leaves(NamedTuple):
    craft: UnitId
    status: Status

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} {_FATES[self.status]}."


@event("The pilot of a lost craft survives.")
class BailsOut(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"The pilot of {cast.name(self.craft)} bails out."


@event("The pilot is lost with the craft.")
class GoesDown(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"The pilot of {cast.name(self.craft)} does not get out."
