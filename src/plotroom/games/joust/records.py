"""The state of a battle."""

from dataclasses import dataclass, field
from typing import Annotated

from plotroom.games.joust.geometry import Motion, Vector, hundredths
from plotroom.games.joust.options import Damage, Fighters, Hull, Rating, Rules
from plotroom.games.joust.space import Space
from plotroom.kernel.clock import Clock
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import Shown, Stat


class Phase(Choice):
    GRAVITY = 0
    INITIATIVE = 1
    LAUNCH = 2
    MOVEMENT = 3
    RECOVERY = 4
    END = 5


class Ending(Choice):
    VICTORY = 0
    DECISIVE_VICTORY = 1
    LEVEL = 2
    NO_SCORE = 3


class Loss(Choice):
    FIGHTERS = 0
    HULL = 1
    WRECKED = 2
    STRANDED = 3  # fighters that end the battle in flight, without ammunition


class Doctrine(Choice):
    BALANCED = 0
    SCREEN = 1
    RECKLESS = 2


class Berth(Choice):
    """What fighters do on ending their move at a friendly ship."""

    STAY = 0
    LAND = 1
    PATROL = 2


@dataclass(frozen=True, slots=True)
class Waypoint:
    """Where a ship is after a turn's movement."""

    x: int
    y: int
    is_burn: bool = False  # it overthrusts to get here

    @property
    def position(self) -> Vector:
        return Vector(self.x, self.y)


@dataclass(slots=True)
class Unit:
    """A ship with its two patrol groups, or the counter of a strike group. A strike group has both
    armed and spent fighters only until the current move ends."""

    number: int
    side: int
    entry: int  # its group in the cast
    x: int = 0
    y: int = 0
    velocity_x: int = 0
    velocity_y: int = 0
    armed: Annotated[
        Fighters, Stat("Its fighters in flight that still have their one shot.", shown=Shown.RATING)
    ] = 0
    spent: Annotated[
        Fighters,
        Stat("Its fighters in flight that must be recovered to rearm.", shown=Shown.RATING),
    ] = 0
    fighters_lost: Annotated[
        Fighters,
        Stat("Its fighters that have been destroyed. The enemy scores them.", shown=Shown.NEVER),
    ] = 0
    has_moved: bool = False
    is_spare: bool = False  # any new strike group may use this counter, while it is empty

    # Only ships have these.
    route: tuple[Waypoint, ...] = ()  # by turn, from 0 for the set-up
    hull: Annotated[
        Hull,
        Stat(
            "The hits that destroy a ship. The enemy scores each one.",
            shown=Shown.IN_TABLES,
            now="hull_left",
            written=lambda ship: f"{ship.hull_left} of {ship.hull}",
        ),
    ] = 0
    damage: Annotated[Damage, Stat("The hull that a ship has lost.", shown=Shown.NEVER)] = 0
    armor: Annotated[
        Rating, Stat("Only noted, since fighters ignore it.", shown=Shown.NEVER, is_fixed=True)
    ] = 0
    shields: Annotated[
        Rating, Stat("Only noted, since fighters ignore them.", shown=Shown.NEVER, is_fixed=True)
    ] = 0
    old_damage: int = 0  # from before the battle, so it scores nothing
    point_defense: Annotated[
        Rating,
        Stat(
            "The dice that a ship throws at each attack on it.",
            label="PD",
            shown=Shown.RATING,
            is_free=True,
        ),
    ] = 0
    bays: Annotated[
        Fighters,
        Stat("A ship's printed fighter rating: the most that it can hold.", shown=Shown.NEVER),
    ] = 0
    coasts: Annotated[
        bool, Stat("A ship that is not thrusting recovers fighters more easily.", shown=Shown.NEVER)
    ] = True
    hangar: Annotated[
        Fighters,
        Stat(
            "The armed fighters aboard a ship. By default, all that are not on patrol.",
            label="aboard",
            shown=Shown.RATING,
        ),
    ] = 0
    rearming: Annotated[
        Fighters,
        Stat("The fighters recovered this turn, which are armed by the next.", shown=Shown.UNUSUAL),
    ] = 0
    was_attacked: Annotated[
        bool,
        Stat("A ship that was attacked this turn gets no bonus to recovery.", shown=Shown.NEVER),
    ] = False
    recovery_dice: int = 0  # left to throw this turn

    # A ship's orders, secret until both sides have given them.
    to_launch: int = 0
    armed_to_send: int = 0
    spent_to_send: int = 0

    @property
    def position(self) -> Vector:
        return Vector(self.x, self.y)

    @property
    def motion(self) -> Motion:
        return Motion(self.position, Vector(self.velocity_x, self.velocity_y))

    @property
    def fighters(self) -> int:
        """Those in flight."""
        return self.armed + self.spent

    @property
    def aboard(self) -> int:
        return self.hangar + self.rearming

    @property
    def is_present(self) -> Annotated[bool, Stat("It is on the table.", shown=Shown.NEVER)]:
        return self.hull_left > 0 or self.fighters > 0

    @property
    def is_ship(
        self,
    ) -> Annotated[bool, Stat("It is a ship, not a strike group.", shown=Shown.NEVER)]:
        return self.hull > 0

    @property
    def hull_left(self) -> int:
        return self.hull - self.damage

    @property
    def hull_lost(self) -> int:
        return max(0, self.damage - self.old_damage)

    @property
    def is_carrier(self) -> bool:
        return self.bays > 0 and self.hull_left > 0

    @property
    def fighter_rating(self) -> int:
        """A ship's bays, in proportion to the hull that is left, rounded up."""
        return (self.bays * self.hull_left + self.hull - 1) // self.hull

    @property
    def condition(self) -> tuple[int, int, int, int, int, int, bool, bool]:
        """All that can differ between ships of one entry, and that their enemy can see."""
        return (
            self.damage,
            self.point_defense,
            self.armed,
            self.spent,
            self.hangar,
            self.rearming,
            self.coasts,
            self.was_attacked,
        )

    def place(self, motion: Motion) -> None:
        self.x, self.y = motion.position
        self.velocity_x, self.velocity_y = motion.velocity

    def motion_on(self, turn: int) -> Motion:
        """A ship's, once it has moved in that turn."""
        position = self.route[turn].position
        return Motion(position, position.minus(self.route[turn - 1].position))


STATS_OF_SHIPS = (
    "hull",
    "damage",
    "point_defense",
    "bays",
    "coasts",
    "hangar",
    "rearming",
    "was_attacked",
)


@dataclass(slots=True)
class Fleet:
    side: int
    doctrine: Doctrine
    own_thrust: int  # negative if it goes by the rules
    ships: Roster = field(default_factory=Roster)  # that are not wrecks
    groups: Roster = field(default_factory=Roster)  # strike groups in flight
    units: Roster = field(default_factory=Roster)  # all, even wrecks and empty counters
    initiative: int = 0  # its die this turn
    is_sealed: bool = False  # it has given orders that are still secret


@dataclass(slots=True)
class Battle:
    rules: Rules
    space: Space
    clock: Clock
    first: Fleet
    second: Fleet
    momentum: int
    first_mover: int
    units: list[Unit] = field(default_factory=list)
    landing_winner: int = NOBODY

    @property
    def fleets(self) -> tuple[Fleet, Fleet]:
        return self.first, self.second

    @property
    def turns_left(self) -> int:
        """Counting this one."""
        return self.clock.last_round - self.clock.round + 1

    def fleet(self, side: int) -> Fleet:
        return self.second if side else self.first

    def enemy_of(self, side: int) -> Fleet:
        return self.first if side else self.second

    def thrust_of(self, side: int) -> int:
        own = self.fleet(side).own_thrust
        return hundredths(self.rules.fighter_thrust) if own < 0 else own

    def reach_of(self, unit: Unit) -> int:
        return self.space.ship_reach if unit.is_ship else self.space.group_reach


def unit_numbered(battle: Battle, number: int) -> Unit:
    return battle.units[number]
