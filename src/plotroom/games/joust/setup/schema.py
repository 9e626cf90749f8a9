"""What a scenario may say. Lengths are in inches, from the star's centre."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field, model_validator

from plotroom.games.joust import records
from plotroom.games.joust.geometry import ZERO, Motion, vector_of
from plotroom.games.joust.options import MOST_FIGHTERS, Fighters, Rules, Thrust
from plotroom.games.joust.records import Doctrine, Phase, Waypoint
from plotroom.games.joust.setup import routes
from plotroom.games.joust.setup.routes import FARTHEST, MOST_TURNS, Point
from plotroom.games.joust.space import enters_star, space_of
from plotroom.kernel.outline import Outline, SideOutline
from plotroom.kernel.schema import (
    Choice,
    Mistake,
    Model,
    Name,
    Real,
    Whole,
    about,
    between,
    index_of,
    within,
)
from plotroom.kernel.units import Entry, require_room
from plotroom.kernel.vocabulary import StatOf

MOST_PIECES = 50  # ships and strike groups that a side may list
STAT = StatOf(records.Unit)

Coordinate = Annotated[Real, between(-FARTHEST, FARTHEST)]
Speed = Annotated[Real, between(-100, 100)]
Position = tuple[Coordinate, Coordinate]
Velocity = tuple[Speed, Speed]
Route = Annotated[list[Position], Field(max_length=MOST_TURNS + 1)]
Turn = Annotated[Whole, between(1, MOST_TURNS)]

_KEYS_OF_A_STRIKE_GROUP = ("name", "names", "kind", "count", "fighters", "spent", "at", "velocity")


class Kind(Choice):
    SHIP = 0
    STRIKE = 1


class Orbit(Model):
    at: Annotated[Position, about("Where the ship starts.")]
    velocity: Annotated[
        Velocity | None, about("In inches a turn. By default, that of an anticlockwise circle.")
    ] = None


class Burn(Model):
    turn: Annotated[Turn, about("When the ship overthrusts, and so recovers no fighters.")]
    change: Annotated[Velocity | None, about("What this adds to an orbit's velocity.")] = None


class Unit(Entry):
    """Like ships, or like strike groups that are already in flight."""

    kind: Annotated[Kind, about("A ship, or a strike group that is already in flight.")] = Kind.SHIP
    count: Annotated[Whole, between(1, MOST_PIECES), about("How many like this.")] = 1
    fighters: Annotated[Fighters, about("A ship's fighter rating, or a strike group's size.")] = 0
    spent: Annotated[bool, about("Whether its fighters in flight have already fired.")] = False
    at: Annotated[
        Position | None, about("Where it starts, as [x, y] in inches from the star's centre.")
    ] = None
    velocity: Annotated[Velocity | None, about("With `at`: its inertia, in inches a turn.")] = None

    hull: Annotated[int | None, STAT] = None
    damage: Annotated[int, STAT] = 0
    point_defense: Annotated[int, STAT] = 0
    armor: Annotated[int, STAT] = 0
    shields: Annotated[int, STAT] = 0
    points: Annotated[Whole, between(0, 100_000), about("What a ship costs. It is only noted.")] = 0
    hangar: Annotated[int | None, STAT] = None
    patrol: Annotated[Fighters, about("The fighters that start in flight around a ship.")] = 0
    route: Annotated[
        Route | None, about("Where a ship starts, and then where it is after each turn.")
    ] = None
    orbit: Annotated[Orbit | None, about("A true orbit, in place of a route.")] = None
    burns: Annotated[list[Burn], about("The turns in which a ship changes its orbit.")] = Field(
        default=[], max_length=MOST_TURNS
    )
    coasts: Annotated[bool, STAT] = True
    attacked: Annotated[
        bool, about("Whether a ship has already been attacked in the first turn.")
    ] = False

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        if self.kind == Kind.STRIKE:
            self._check_strike_group()
        else:
            self._check_ship()
            self._check_way()
        return self

    def _check_strike_group(self) -> None:
        for key, field in type(self).model_fields.items():
            if key not in _KEYS_OF_A_STRIKE_GROUP and getattr(self, key) != field.default:
                raise Mistake("only a ship has this.", key)
        if self.at is None:
            raise Mistake("'at' is missing. Say where the strike group starts.")
        if not self.fighters:
            raise Mistake("a strike group needs at least 1.", "fighters")

    def _check_ship(self) -> None:
        if self.hull is None:
            raise Mistake("'hull' is missing. Give it, or say kind = \"strike\".")
        if self.damage >= self.hull:
            most = self.hull - 1
            raise Mistake(f"that would destroy it. The nearest valid value is {most}.", "damage")
        if self.aboard > self.fighters:
            raise Mistake(f"it has bays for only {self.fighters} fighters.", "hangar")
        if self.spent and not self.fighters:
            raise Mistake("only a carrier keeps a patrol that has no ammunition.", "spent")

    def _check_way(self) -> None:
        if sum(way is not None for way in (self.route, self.orbit, self.at)) != 1:
            raise Mistake("a ship needs just one of 'route', 'orbit' and 'at'.")
        if self.velocity and not self.at:
            raise Mistake("this goes with 'at', or inside 'orbit'.", "velocity")
        for index, burn in enumerate(self.burns):
            if burn.change and not self.orbit:
                raise Mistake("only an orbit can be changed.", "burns", index, "change")
            if any(burn.turn == other.turn for other in self.burns[:index]):
                raise Mistake("this turn already has a burn.", "burns", index, "turn")

    @property
    def aboard(self) -> int:
        """Unless it says otherwise, a ship carries all its fighters that are not on patrol."""
        return max(0, self.fighters - self.patrol) if self.hangar is None else self.hangar

    @property
    def strength(self) -> int:
        return self.fighters if self.kind == Kind.STRIKE else self.aboard + self.patrol

    def motion(self, rules: Rules) -> Motion:
        """A strike group's."""
        position = vector_of(self.at or ZERO)
        if enters_star(space_of(rules), Motion(position, ZERO)):
            raise Mistake("that is inside the star.", "at")
        return Motion(position, vector_of(self.velocity or ZERO))

    def waypoints(self, rules: Rules, turns: int) -> tuple[Waypoint, ...]:
        """A ship's."""
        points: Iterable[Point]
        if self.at:
            key, points = "at", routes.straight(self.at, self.velocity or ZERO)
        elif self.orbit:
            changes = {burn.turn: burn.change for burn in self.burns if burn.change}
            key, start = "orbit", self.orbit
            points = routes.orbit(rules.star.mass, start.at, start.velocity, changes)
        else:
            key, points = "route", self.route or ()
        with within(key):
            burns = [burn.turn for burn in self.burns]
            return routes.lay_route(points, burns, space_of(rules), turns)


class Units(Model):
    unit: list[Unit] = Field(min_length=1, max_length=MOST_PIECES)

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        check_size(sum(unit.count for unit in self.unit), self.fighters)
        return self

    @property
    def fighters(self) -> int:
        return sum(unit.count * unit.strength for unit in self.unit)


def check_size(pieces: int, fighters: int) -> None:
    require_room(pieces, MOST_PIECES, "ships and strike groups")
    require_room(fighters, MOST_FIGHTERS, "fighters")


class Side(Units, SideOutline):
    doctrine: Annotated[Doctrine, about("How the computer plays it.")] = Doctrine.BALANCED
    fighter_thrust: Annotated[Thrust | None, about("Its fighters' thrust, in inches a turn.")] = (
        None
    )


class Scenario(Outline[Side, Rules]):
    rounds: Annotated[Turn, about("The turns that are played.")] = 8
    momentum: Annotated[
        Name | None,
        about("The side that wins the first tie for initiative. By default, the first."),
    ] = None
    begin: Annotated[Phase, about("The phase with which the first turn begins.")] = Phase.GRAVITY

    def side_with_momentum(self) -> int:
        names = [side.name for side in self.side]
        return index_of("side", self.momentum or names[0], names, "momentum")

    @model_validator(mode="after")
    def _check_places(self) -> Self:
        self.side_with_momentum()
        for side_index, side in enumerate(self.side):
            for index, unit in enumerate(side.unit):
                with within("side", side_index, "unit", index):
                    if unit.kind == Kind.STRIKE:
                        unit.motion(self.rules)
                    else:
                        unit.waypoints(self.rules, self.rounds)
        return self
