"""Events of jousts and of attacks on ships, and the score that comes of them."""

from typing import NamedTuple

from plotroom.games.joust.words import word_fighters
from plotroom.kernel.cast import Cast
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import SideId, UnitId, event, result, throw


class Weapon(Choice):
    STRIKE_GROUP = 0
    PATROL = 1
    POINT_DEFENSE = 2


@throw("One die for a fighter, or for a point of point defense. It hits if it reaches the delta.")
class Shot(NamedTuple):
    firer: UnitId
    target: UnitId
    weapon: Weapon
    die: int
    dice: int

    def narrate(self, cast: Cast) -> str:
        return f"{_firer(self.firer, self.weapon, cast)}, shot {self.die} of {self.dice}"


@result("Each hit destroys one fighter, or one point of a ship's hull.")
class Hits(NamedTuple):
    firer: UnitId
    target: UnitId
    weapon: Weapon

    def narrate(self, cast: Cast) -> str:
        return f"Hits by {_firer(self.firer, self.weapon, cast)}"


@event(
    "Armed fighters pass each other. Equal numbers take part, the first fire first, and all of "
    "them use up their ammunition."
)
class Joust(NamedTuple):
    first: UnitId
    second: UnitId
    size: int
    delta: int
    by_patrol: bool

    def narrate(self, cast: Cast) -> str:
        action = "'s patrol intercepts" if self.by_patrol else " jousts with"
        who = f"{cast.name(self.first)}{action} {cast.name(self.second)}"
        return f"{who}: {self.size} a side at delta {self.delta}."


@event("Armed fighters fire on some that have no ammunition left.")
class Ambush(NamedTuple):
    firer: UnitId
    target: UnitId
    size: int
    delta: int

    def narrate(self, cast: Cast) -> str:
        who = f"{cast.name(self.firer)} fires on {cast.name(self.target)}"
        return f"{who}, which cannot reply: {word_fighters(self.size)} at delta {self.delta}."


@event("A strike group attacks a ship. The patrol may fire first, and then point defense does.")
class Attack(NamedTuple):
    group: UnitId
    ship: UnitId
    fighters: int
    delta: int

    def narrate(self, cast: Cast) -> str:
        who = f"{cast.name(self.group)} attacks {cast.name(self.ship)}"
        return f"{who} with {word_fighters(self.fighters)} at delta {self.delta}."


@event("Fighters that have fired leave those that are still armed.")
class Separated(NamedTuple):
    group: UnitId
    armed: int
    new: UnitId
    spent: int

    def narrate(self, cast: Cast) -> str:
        group, new = cast.name(self.group), cast.name(self.new)
        return f"{group} keeps {self.armed} armed, and {new} forms with {self.spent} spent."


@event("A strike group has no ammunition left, and must be recovered to get more.")
class Disarmed(NamedTuple):
    group: UnitId
    spent: int

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.group)} is left with {self.spent} spent."


@event("A strike group has lost its last fighter.")
class WipedOut(NamedTuple):
    group: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.group)} is wiped out."


@event("A ship loses hull, and with it can recover fewer fighters in a turn.")
class Damaged(NamedTuple):
    ship: UnitId
    hull_left: int
    fighter_rating: int

    def narrate(self, cast: Cast) -> str:
        rating = f", and a fighter rating of {self.fighter_rating}" if self.fighter_rating else ""
        return f"{cast.name(self.ship)} is down to {self.hull_left} hull{rating}."


@event("A ship loses its last hull, and the fighters aboard. Its patrol flies on.")
class Wrecked(NamedTuple):
    ship: UnitId
    fighters_aboard: int

    def narrate(self, cast: Cast) -> str:
        aboard = (
            f", with {word_fighters(self.fighters_aboard)} aboard" if self.fighters_aboard else ""
        )
        return f"{cast.name(self.ship)} is destroyed{aboard}."


@result("The troops land if enough of their own fighters are armed, and few enough of the enemy's.")
class LandingSucceeds(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Landing by {cast.sides[self.side]} (1 succeeds, 0 fails)"


@event("The landing succeeds, and scores for the side that made it.")
class Landed(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"The way is clear for {cast.sides[self.side]}, and the troops land."


@event("The landing fails, and scores for the defender.")
class TurnedBack(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"No troops land. What is left of {cast.sides[self.side]} burns for home."


@event("After the last turn, each side scores for the fighters and hull that its enemy has lost.")
class Score(NamedTuple):
    first: int
    second: int

    def narrate(self, cast: Cast) -> str:
        return f"The score is {cast.sides[0]} {self.first}, {cast.sides[1]} {self.second}."


def _firer(unit: int, weapon: Weapon, cast: Cast) -> str:
    name = cast.name(unit)
    return name if weapon == Weapon.STRIKE_GROUP else f"{name}'s {weapon.words}"
