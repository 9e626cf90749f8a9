"""Events of launching and recovering fighters."""

from typing import NamedTuple

from plotroom.games.joust.words import word_fighters
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.vocabulary import UnitId, event, result, throw


@event("Fighters leave a hangar, and join their ship's patrol.")
class Launched(NamedTuple):
    ship: UnitId
    fighters: int
    patrol: int

    def narrate(self, cast: Cast) -> str:
        patrol = f"{self.patrol} armed on patrol"
        return f"{cast.name(self.ship)} launches {word_fighters(self.fighters)}, making {patrol}."


@event("Fighters leave a patrol as a strike group, with their ship's inertia.")
class Detached(NamedTuple):
    group: UnitId
    ship: UnitId
    fighters: int
    is_armed: bool

    def narrate(self, cast: Cast) -> str:
        leavers = counted(self.fighters, "armed fighter" if self.is_armed else "spent fighter")
        return f"{cast.name(self.group)} leaves {cast.name(self.ship)} with {leavers}."


@event("A strike group matches speed with a friendly ship, and becomes part of its patrol.")
class Joined(NamedTuple):
    group: UnitId
    ship: UnitId
    fighters: int

    def narrate(self, cast: Cast) -> str:
        group, ship = cast.name(self.group), cast.name(self.ship)
        return f"{group} joins {ship}'s patrol with {word_fighters(self.fighters)}."


@event("A carrier tries to take in fighters that touch it.")
class Recovering(NamedTuple):
    unit: UnitId
    ship: UnitId
    fighters: int
    delta: int

    def narrate(self, cast: Cast) -> str:
        who = f"{cast.name(self.unit)} at delta {self.delta}"
        who = "its patrol" if self.unit == self.ship else who
        return f"{cast.name(self.ship)} calls in {word_fighters(self.fighters)} from {who}."


@throw("One die for each fighter. It gets aboard if the die reaches the delta.")
class RecoveryRoll(NamedTuple):
    unit: UnitId
    ship: UnitId
    die: int
    dice: int

    def narrate(self, cast: Cast) -> str:
        return f"Recovery by {cast.name(self.ship)}, fighter {self.die} of {self.dice}"


@result("The fighters that get aboard. The rest stay outside, and may try again.")
class Landings(NamedTuple):
    unit: UnitId
    ship: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Fighters recovered by {cast.name(self.ship)}"


@event("Fighters are aboard, and will be rearmed at the end of the turn.")
class Recovered(NamedTuple):
    unit: UnitId
    ship: UnitId
    fighters: int
    left: int

    def narrate(self, cast: Cast) -> str:
        if not self.fighters:
            return f"{cast.name(self.ship)} recovers none of them."
        rest = f", leaving {self.left} outside" if self.left else ""
        return f"{cast.name(self.ship)} recovers {word_fighters(self.fighters)}{rest}."


@event("A ship that changes its orbit takes in no fighters that turn.")
class CannotRecover(NamedTuple):
    ship: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.ship)} is overthrusting, and cannot recover fighters."


@event("Recovered fighters have ammunition again, and can be launched.")
class Rearmed(NamedTuple):
    ship: UnitId
    fighters: int

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.ship)} rearms {word_fighters(self.fighters)}."
