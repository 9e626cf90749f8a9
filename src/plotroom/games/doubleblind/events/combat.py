"""Events of a volley."""

from typing import NamedTuple

from plotroom.games.doubleblind.options import Capability
from plotroom.games.doubleblind.words import as_seen, spell_face
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.vocabulary import UnitId, event, result, throw


@event("A squadron fires its whole attack at one counter.")
class Fired(NamedTuple):
    counter: int
    squadron: UnitId
    target: int
    target_squadron: UnitId
    range: int
    attack: int
    admiral_hits: int

    def narrate(self, cast: Cast) -> str:
        firer = as_seen(self.counter, self.squadron, cast)
        target = as_seen(self.target, self.target_squadron, cast)
        admiral = f", and {self.admiral_hits} more for the admiral" if self.admiral_hits else ""
        return (
            f"{firer} fires on {target} at range {self.range} with attack {self.attack}{admiral}."
        )


@throw("A die for each attack factor. Each that is high enough is a hit.")
class AttackDice(NamedTuple):
    counter: int
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Attack by {as_seen(self.counter, self.squadron, cast)}"


@result("The hits of one attack. Each removes a point from the target, defense first.")
class HitsOn(NamedTuple):
    counter: int
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Hits on {as_seen(self.counter, self.squadron, cast)}"


@event("The points that each of a squadron's capabilities lost in a volley.")
class Damaged(NamedTuple):
    squadron: UnitId
    jump: int
    maneuver: int
    sensors: int
    attack: int
    range: int
    defense: int
    supply: int

    def narrate(self, cast: Cast) -> str:
        squadron, *points = self
        order = sorted(Capability, key=lambda capability: capability != Capability.DEFENSE)
        lost = ", ".join(f"{points[each]} on {each.key}" for each in order if points[each])
        return f"{cast.name(squadron)} takes {counted(sum(points), 'hit')}: {lost}."


@event("A squadron's factors as they now stand, and the hits that would destroy it.")
class Face(NamedTuple):
    squadron: UnitId
    jump: int
    maneuver: int
    sensors: int
    attack: int
    range: int
    defense: int
    supply: int
    hits_left: int
    has_fuel: bool

    def narrate(self, cast: Cast) -> str:
        squadron, *factors, hits_left, has_fuel = self
        state = f"{counted(hits_left, 'point')}{'' if has_fuel else ' and no fuel'}"
        return f"{cast.name(squadron)} is at {spell_face(*factors)}: {state}."


@event("A squadron has lost its last point.")
class Destroyed(NamedTuple):
    counter: int
    squadron: UnitId
    with_admiral: bool

    def narrate(self, cast: Cast) -> str:
        admiral = ", and its admiral with it" if self.with_admiral else ""
        return f"{as_seen(self.counter, self.squadron, cast)} is destroyed{admiral}."
