"""Events of initiative, gravity and movement."""

from typing import NamedTuple

from plotroom.games.joust.geometry import spell
from plotroom.games.joust.words import word_fighters, word_inches
from plotroom.kernel.cast import Cast
from plotroom.kernel.vocabulary import SideId, UnitId, event, throw


@throw("Each side throws one die. The higher chooses who moves a strike group first.")
class InitiativeRoll(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Initiative of {cast.sides[self.side]}"


@event("The side with Momentum wins a tie for initiative, and then gives it up.")
class MomentumPasses(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        winner, other = cast.sides[self.side], cast.sides[1 - self.side]
        return f"Momentum breaks the tie for {winner}, and passes to {other}."


@event("The winner of the initiative has chosen.")
class MovesFirst(NamedTuple):
    winner: SideId
    side: SideId

    def narrate(self, cast: Cast) -> str:
        order = "first" if self.side == self.winner else "second"
        return f"Initiative to {cast.sides[self.winner]}, moving {order}."


@event("The star pulls a strike group's inertia marker towards it.")
class Pulled(NamedTuple):
    group: UnitId
    pull: int

    def narrate(self, cast: Cast) -> str:
        return f"Gravity pulls {cast.name(self.group)} by {word_inches(self.pull)}."


@event("A ship goes to the next point of its route, with its patrol.")
class Travels(NamedTuple):
    ship: UnitId
    x: int
    y: int
    distance: int
    is_burn: bool

    def narrate(self, cast: Cast) -> str:
        ship, place = cast.name(self.ship), spell(self.x, self.y)
        if not self.distance:
            return f"{ship} holds at {place}."
        action = "burns, and travels" if self.is_burn else "travels"
        return f"{ship} {action} {word_inches(self.distance)} to {place}."


@event("A strike group adds its thrust to its inertia, and flies that far in a straight line.")
class Moved(NamedTuple):
    group: UnitId
    thrust_x: int
    thrust_y: int
    x: int
    y: int
    speed: int

    def narrate(self, cast: Cast) -> str:
        group, place = cast.name(self.group), spell(self.x, self.y)
        if self.thrust_x or self.thrust_y:
            thrust = spell(self.thrust_x, self.thrust_y)
            return f"{group} thrusts {thrust} and flies {word_inches(self.speed)} to {place}."
        if self.speed:
            return f"{group} coasts {word_inches(self.speed)} to {place}."
        return f"{group} holds at {place}."


@event("A strike group's path enters the star. The enemy scores its fighters.")
class Crashed(NamedTuple):
    group: UnitId
    fighters: int

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.group)} falls into the star with {word_fighters(self.fighters)}."


@event("A strike group becomes two, which move separately.")
class Split(NamedTuple):
    group: UnitId
    new: UnitId
    fighters: int

    def narrate(self, cast: Cast) -> str:
        group, new = cast.name(self.group), cast.name(self.new)
        return f"{group} splits off {word_fighters(self.fighters)} as {new}."


@event("Friendly strike groups that end a move together, at much the same speed, become one.")
class Merged(NamedTuple):
    group: UnitId
    into: UnitId
    fighters: int

    def narrate(self, cast: Cast) -> str:
        group, into = cast.name(self.group), cast.name(self.into)
        return f"{group} merges with {into}, making {word_fighters(self.fighters)}."
