"""Throws, and the results that a referee may replace."""

from typing import NamedTuple

from plotroom.formats.ehex import DIGITS
from plotroom.games.highguard.options import Effect
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.records import Chart
from plotroom.games.highguard.words import batteries_of, equipment
from plotroom.kernel.cast import Cast
from plotroom.kernel.vocabulary import SideId, UnitId, result, throw

_PARTS = {
    Effect.WEAPON: "weapons",
    Effect.SCREENS: "screens",
    Effect.JUMP: "jump drive",
    Effect.MANEUVER: "maneuver drive",
    Effect.POWER_PLANT: "power plant",
    Effect.COMPUTER: "computer",
    Effect.FUEL: "fuel tanks",
    Effect.CREW: "crew spaces",
}
_BLOWS = {
    Effect.NO_EFFECT: "is unharmed",
    Effect.CRITICAL: "takes a critical hit",
    Effect.INTERIOR_EXPLOSION: "is rocked by an explosion within",
}


@throw("The higher side picks the range. Agility, numbers and Fleet Tactics help.")
class InitiativeRoll(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Initiative for {cast.sides[self.side]}"


@throw("One battery's attack. A better computer helps, and an agile or small target hinders.")
class ToHit(NamedTuple):
    firer: UnitId
    weapon: System
    factor: int
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        weapon = f"{self.weapon.words} {DIGITS[self.factor]}"
        return f"{cast.name(self.firer)}, {weapon}, to hit {cast.name(self.target)}"


@result("The batteries of a salvo that hit. Each hit must still get past the target's defenses.")
class Hits(NamedTuple):
    firer: UnitId
    weapon: System
    target: UnitId
    thrown: int
    batteries: int

    def narrate(self, cast: Cast) -> str:
        firer, target = cast.name(self.firer), cast.name(self.target)
        if not self.thrown:
            return f"{firer} misses {target}. Hits"
        guns = f"{self.thrown} of {batteries_of(self.batteries, self.weapon)}"
        guns = guns if self.batteries > 1 else f"its {equipment(self.weapon)}"
        return f"{firer} strikes {target} with {guns}. Hits"


@throw("The firer throws for a hit to get past one defense. Any failure stops the hit.")
class ToPenetrate(NamedTuple):
    weapon: System
    target: UnitId
    defense: System
    factor: int

    def narrate(self, cast: Cast) -> str:
        defense = f"{self.defense.words} {self.factor} of {cast.name(self.target)}"
        return f"{self.weapon.words.capitalize()} hit against {defense}"


@result("The hits that no defense has stopped. Each goes on to the damage tables.")
class HitsThrough(NamedTuple):
    firer: UnitId
    weapon: System
    target: UnitId
    thrown: int
    hits: int

    def narrate(self, cast: Cast) -> str:
        fire = f"the {self.weapon.words} fire of {cast.name(self.firer)}"
        stops = "stops some of" if self.thrown else "stops"
        verb = "fails to stop" if self.thrown == self.hits else stops
        return f"{cast.name(self.target)} {verb} {fire}. Hits through"


@throw("A throw on a damage table. Low is deadly, high is harmless, and armor adds to it.")
class DamageRoll(NamedTuple):
    target: UnitId
    chart: Chart

    def narrate(self, cast: Cast) -> str:
        return f"{self.chart.words.capitalize()} on {cast.name(self.target)}"


@result("The row of the damage table that applies. Below the first row there is no damage.")
class DamageRow(NamedTuple):
    target: UnitId
    chart: Chart
    effect: Effect

    def narrate(self, cast: Cast) -> str:
        blow = _BLOWS.get(self.effect, "is badly hit")
        if self.effect in _PARTS:
            blow = f"is hit in the {_PARTS[self.effect]}"
        return f"{cast.name(self.target)} {blow}. Row"


@result("A weapon whose factor is over its target's size causes critical hits too.")
class AutomaticCriticals(NamedTuple):
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Automatic critical hits on {cast.name(self.target)}"


@throw("A critical hit names two things, and a die says which of them is lost.")
class EvenOdds(NamedTuple):
    target: UnitId
    effect: Effect

    def narrate(self, cast: Cast) -> str:
        return f"{self.effect.words.capitalize()} on {cast.name(self.target)} (1-3 is the first)"


@throw("A ship in reserve tries to mend a little of one damaged system.")
class DamageControl(NamedTuple):
    unit: UnitId
    system: System

    def narrate(self, cast: Cast) -> str:
        return f"Damage control on the {equipment(self.system)} of {cast.name(self.unit)}"


@throw("Each ship adds its marines, troops and crew. The boarders need the higher total.")
class BoardingRoll(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Boarding action, {cast.name(self.unit)}"


@throw("After the battle, a die for each lost craft that may only have been crippled.")
class RecoveryDice(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Search for the lost craft of {cast.name(self.unit)}"


@result("The lost craft that come home after all, and can fight again.")
class CraftRecovered(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Craft of {cast.name(self.unit)} that limp home"
