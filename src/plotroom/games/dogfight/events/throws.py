"""Throws and their results."""

from typing import NamedTuple

from plotroom.kernel.cast import Cast
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import UnitId, result, throw


class Check(Choice):
    """What a success roll is for."""

    CHASE = 0
    SENSORS = 1
    JAMMING = 2
    AMBUSH = 3
    STUNT = 4
    CONTROL = 5
    STRIKE = 6
    DODGE = 7
    HIGH_G = 8
    WILL = 9
    MAJOR_WOUND = 10
    FIRE = 11
    DESTRUCTION = 12
    HOLDING_TOGETHER = 13
    BAIL_OUT = 14
    ATTACK = 15


_TESTS = {
    Check.CHASE: "Chase Roll of {}",
    Check.SENSORS: "Radar of {}",
    Check.JAMMING: "Jamming by {}",
    Check.AMBUSH: "Alertness of {}",
    Check.STUNT: "Stunt by {}",
    Check.CONTROL: "Control roll of {}",
    Check.STRIKE: "Approach by {}",
    Check.DODGE: "Dodge by {}",
    Check.HIGH_G: "High G for {}",
    Check.WILL: "Staying conscious in {}",
    Check.MAJOR_WOUND: "Major wound to {}",
    Check.FIRE: "Fire check for {}",
    Check.DESTRUCTION: "Destruction check for {}",
    Check.HOLDING_TOGETHER: "Keeping {} in the air",
    Check.BAIL_OUT: "Bailing out of {}",
    Check.ATTACK: "Attack by {}",
}


@throw("Three dice, against a skill or attribute and its modifiers. Low is good.")
class SuccessRoll(NamedTuple):
    craft: UnitId
    test: Check

    def narrate(self, cast: Cast) -> str:
        return _TESTS[self.test].format(cast.name(self.craft))


@throw("When both sides attack and neither is the pursuer, a die says who fires first.")
class WhoIsQuicker(NamedTuple):
    leader: UnitId
    rival: UnitId

    def narrate(self, cast: Cast) -> str:
        leader, rival = cast.name(self.leader), cast.name(self.rival)
        return f"First to fire ({leader} on 1-3, {rival} on 4-6)"


@throw("The weapon's damage dice, for one hit. Armor (DR) is then taken off.")
class DamageRoll(NamedTuple):
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Damage to {cast.name(self.target)}"


@throw("Three dice for what a critical hit adds. The extremes do the most.")
class CriticalTable(NamedTuple):
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Critical hit table for {cast.name(self.target)}"


@throw("A burning craft is hurt each round, whatever its armor.")
class FireDamage(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Fire aboard {cast.name(self.craft)}"


@result("A better attack roll lands more of a burst, and a better dodge avoids more of it.")
class Hits(NamedTuple):
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Hits on {cast.name(self.target)}"


@result("How close a missile bursts. A near miss does part of its damage.")
class Blast(NamedTuple):
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Blast on {cast.name(self.target)} (0 clear, 1 near miss, 2 direct hit)"


@result("The hit points that a craft loses, once its armor and the type of damage are counted.")
class Injury(NamedTuple):
    target: UnitId
    damage: int
    dr: int

    def narrate(self, cast: Cast) -> str:
        return f"Injury to {cast.name(self.target)} from {self.damage} damage against DR {self.dr}"


@result("A pilot who fails at high G loses a fatigue point for each point of failure.")
class FatigueLost(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"FP lost in {cast.name(self.craft)}"
