"""Events of an attack, and of the damage that it does."""

from typing import NamedTuple

from plotroom.formats.ehex import DIGITS
from plotroom.games.highguard.options import Effect, spell_damage
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.words import batteries_of, equipment
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.vocabulary import SideId, UnitId, event

# What a result does to a ship's hull: the second half of an either-or, then the first.
_HULL_DAMAGE = {
    Effect.CREW: ("", "takes casualties"),
    Effect.FUEL_TANKS_SHATTERED: ("", "loses all its fuel"),
    Effect.SHIP_VAPORIZED: ("", "blows apart"),
    Effect.HANGARS_DESTROYED: ("", "can neither launch nor recover craft"),
    Effect.BRIDGE_DESTROYED: ("can neither maneuver nor jump", "falls back on its spare bridge"),
    Effect.SPINAL_MOUNT_OR_FIRE_CONTROL_OUT: ("can fire nothing but a spinal mount", ""),
    Effect.FROZEN_WATCH_OR_TROOPS_DEAD: ("loses any troops aboard", "loses any frozen watch"),
}


def _headed(effect: Effect, amount: int, text: str) -> str:
    return f"{spell_damage(effect, amount).capitalize()}: {text}."


@event("Some of a unit's batteries are named against a target.")
class Fires(NamedTuple):
    firer: UnitId
    weapon: System
    factor: int
    batteries: int
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        several = f"{batteries_of(self.batteries, self.weapon)} of factor"
        guns = f"{several if self.batteries > 1 else self.weapon.words} {DIGITS[self.factor]}"
        return f"{cast.name(self.firer)} fires {guns} at {cast.name(self.target)}."


@event("Small craft have used all their missiles or sand, and must land to rearm.")
class OutOfShots(NamedTuple):
    unit: UnitId
    weapon: System

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} has no {self.weapon.words} reloads left."


@event("A target turns batteries on the hits of one salvo.")
class Defends(NamedTuple):
    target: UnitId
    defense: System
    batteries: int
    firer: UnitId
    hits: int

    def narrate(self, cast: Cast) -> str:
        attack = f"{counted(self.hits, 'hit')} from {cast.name(self.firer)}"
        guns = batteries_of(self.batteries, self.defense)
        return f"{cast.name(self.target)} meets {attack} with {guns}."


@event("A target's armor is so thick that no damage throw could hurt it.")
class Harmless(NamedTuple):
    target: UnitId
    weapon: System
    hits: int

    def narrate(self, cast: Cast) -> str:
        hits = counted(self.hits, f"{self.weapon.words} hit")
        return f"{cast.name(self.target)} shrugs off {hits}."


@event("A black globe stores a hit's energy points. More than it can hold destroys the ship.")
class Absorbs(NamedTuple):
    unit: UnitId
    stored: int
    capacity: int

    def narrate(self, cast: Cast) -> str:
        stored = f"{self.stored:,} of {self.capacity:,} EP"
        return f"The black globe of {cast.name(self.unit)} has stored {stored}."


@event("A weapon, screen, drive or computer is weakened.")
class SystemHit(NamedTuple):
    unit: UnitId
    effect: Effect
    amount: int
    system: System
    factor: int

    def narrate(self, cast: Cast) -> str:
        state = f"is down to {DIGITS[self.factor]}" if self.factor else "is knocked out"
        loss = f"the {equipment(self.system)} of {cast.name(self.unit)} {state}"
        return _headed(self.effect, self.amount, loss)


@event("A ship with several batteries of a weapon loses one of them.")
class BatteryLost(NamedTuple):
    unit: UnitId
    amount: int
    weapon: System
    batteries: int

    def narrate(self, cast: Cast) -> str:
        loss = f"loses one {self.weapon.words} battery, and has {self.batteries or 'none'} left"
        return _headed(Effect.WEAPON, self.amount, f"{cast.name(self.unit)} {loss}")


@event("A ship spills fuel. It needs much to jump, and some to move or fire at all.")
class FuelLost(NamedTuple):
    unit: UnitId
    amount: int
    tons: float

    def narrate(self, cast: Cast) -> str:
        state = f"has {self.tons:,.0f} tons left" if self.tons else "is dry"
        return _headed(Effect.FUEL, self.amount, f"{cast.name(self.unit)} {state}")


@event("A ship is hit in its crew, bridge, tanks or hull. Damage control cannot mend these.")
class Suffers(NamedTuple):
    unit: UnitId
    effect: Effect
    amount: int
    is_first: bool  # which half of an either-or result

    def narrate(self, cast: Cast) -> str:
        harm = _HULL_DAMAGE[self.effect][self.is_first]
        return _headed(self.effect, self.amount, f"{cast.name(self.unit)} {harm}")


@event("A hit falls on something that the unit lacks, or that is proof against it.")
class Spared(NamedTuple):
    unit: UnitId
    effect: Effect
    amount: int

    def narrate(self, cast: Cast) -> str:
        return _headed(self.effect, self.amount, f"no effect on {cast.name(self.unit)}")


@event("A squadron loses craft, which weakens its fire, or an objective is worn down.")
class BoxesLost(NamedTuple):
    unit: UnitId
    effect: Effect
    amount: int
    lost: int
    left: int
    is_squadron: bool

    def narrate(self, cast: Cast) -> str:
        loss = f"{self.lost} craft" if self.is_squadron else counted(self.lost, "box", "boxes")
        state = f"loses {loss}, and has {self.left or 'none'} left"
        return _headed(self.effect, self.amount, f"{cast.name(self.unit)} {state}")


@event("A unit is gone. It still fires in this exchange, since all fire is simultaneous.")
class Destroyed(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} is destroyed."


@event("Damage has left a unit with no weapon that can attack.")
class Silenced(NamedTuple):
    unit: UnitId
    can_maneuver: bool

    def narrate(self, cast: Cast) -> str:
        state = "no longer fire" if self.can_maneuver else "neither fire nor move"
        return f"{cast.name(self.unit)} can {state}."


@event("Craft are destroyed with their carrier, or with its hangars.")
class LostAboard(NamedTuple):
    unit: UnitId
    carrier: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} is lost aboard {cast.name(self.carrier)}."


@event("One line has nothing that can fire, so its enemy fires again, at the reserve.")
class BreaksThrough(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} breaks through, and fires on the reserve."
