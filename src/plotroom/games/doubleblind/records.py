"""The state of a game. Whatever is not marked secret is known to both sides."""

from dataclasses import dataclass, field
from typing import Annotated

from plotroom.games.doubleblind.memo import Memo
from plotroom.games.doubleblind.options import (
    CAPABILITIES,
    Capability,
    Drive,
    Factor,
    Rules,
    TechLevel,
)
from plotroom.games.doubleblind.plans import Plan
from plotroom.games.doubleblind.starmap import System, place_at
from plotroom.kernel.clock import Clock
from plotroom.kernel.hexes import NOWHERE
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import Known, Part, Shown, Stat

BLANK = 1  # its bit among a counter's suspects
TAGS_A_SIDE = 100

# Orders that are neither a hex nor a target.
HOLD = -1
SHOW = -2
FIRST_JUMP = 10_000  # plus the system's number

_WHIM_MODULUS = 2**31 - 1
_WHIM_MULTIPLIER = 48_271

Jump = Annotated[
    Drive, Stat("The hexes of the jump board that it can cross in one jump.", shown=Shown.RATING)
]
Maneuver = Annotated[
    Drive,
    Stat("The hexes that it can move in each movement phase.", label="man", shown=Shown.RATING),
]
Sensors = Annotated[
    Factor,
    Stat("The hexes within which it exposes the enemy's covers.", label="sens", shown=Shown.RATING),
]
Attack = Annotated[
    Factor, Stat("The hits that it deals in each volley.", label="att", shown=Shown.RATING)
]
Range = Annotated[
    Factor, Stat("The hexes that its weapons reach.", label="rng", shown=Shown.RATING)
]
Defense = Annotated[
    Factor,
    Stat("The hits that it takes before anything else is harmed.", label="def", shown=Shown.RATING),
]
Supply = Annotated[
    Factor,
    Stat(
        "Stores that it can spend on repairs and fuel, or deliver.", label="sup", shown=Shown.RATING
    ),
]


class Phase(Choice):
    DEPLOYMENT = 0
    FIRST_MOVEMENT = 1
    FIRST_VOLLEY = 2
    SECOND_MOVEMENT = 3
    SECOND_VOLLEY = 4
    RESUPPLY = 5
    TRANSIT = 6
    NEW_COUNTERS = 7


class Ending(Choice):
    ENEMY_DESTROYED = 0
    ON_POINTS = 1
    BOTH_DESTROYED = 2
    LEVEL_SCORES = 3


class Loss(Choice):
    DESTROYED = 0
    DAMAGED = 1


class Doctrine(Choice):
    SEEK = 0
    GUARD = 1


class Role(Choice):
    LINE = 0
    RAIDER = 1
    SCOUT = 2
    SUPPLY = 3


class Status(Choice):
    SPARE = 0
    ON_BOARD = 1
    IN_JUMP = 2


class Spending(Choice):
    BOTH = 0
    FUEL = 1
    REPAIRS = 2
    NOTHING = 3


@dataclass(slots=True)
class Condition:
    """What a squadron can do."""

    factors: list[int]  # by capability
    points: list[int]  # the same, in hits
    has_fuel: Annotated[
        bool, Stat("Where fuel is needed, it cannot jump without.", shown=Shown.NEVER)
    ] = True

    @property
    def jump(self) -> Jump:
        return self.factors[Capability.JUMP]

    @property
    def maneuver(self) -> Maneuver:
        return self.factors[Capability.MANEUVER]

    @property
    def sensors(self) -> Sensors:
        return self.factors[Capability.SENSORS]

    @property
    def attack(self) -> Attack:
        return self.factors[Capability.ATTACK]

    @property
    def range(self) -> Range:
        return self.factors[Capability.RANGE]

    @property
    def defense(self) -> Defense:
        return self.factors[Capability.DEFENSE]

    @property
    def supply(self) -> Supply:
        return self.factors[Capability.SUPPLY]

    @property
    def hits_left(
        self,
    ) -> Annotated[int, Stat("The hits that would now destroy it.", shown=Shown.NEVER)]:
        total = 0
        for points in self.points:
            total += points
        return total

    def set_points(self, rules: Rules, capability: Capability, points: int) -> None:
        self.points[capability] = points
        self.factors[capability] = rules.tariff.of(capability).factor_for(points)

    def set_factor(self, rules: Rules, capability: Capability, factor: int) -> None:
        self.set_points(rules, capability, rules.tariff.of(capability).worth(factor))

    def copy_from(self, other: "Condition") -> None:
        for capability in CAPABILITIES:
            self.factors[capability] = other.factors[capability]
            self.points[capability] = other.points[capability]
        self.has_fuel = other.has_fuel


@dataclass(slots=True)
class Squadron:
    number: int
    side: int
    group: int
    bit: int  # among its side's counters' suspects
    role: Annotated[
        Role,
        Stat(
            "How the computer uses it. By default this follows from its design.",
            seen_by=Known.OWNER,
            shown=Shown.NEVER,
        ),
    ]
    start: int  # a place
    starts_covered: Annotated[
        bool,
        Stat(
            'Whether it is bought with a "?" over it.',
            key="covered",
            shown=Shown.NEVER,
            is_fixed=True,
        ),
    ]
    tech_level: Annotated[
        TechLevel,
        Stat(
            "A lower one pays more for its factors, and has lower limits.",
            shown=Shown.NEVER,
            is_fixed=True,
        ),
    ]
    has_admiral: Annotated[
        bool, Stat("Face up, an admiral adds to one attack from his hex.", shown=Shown.UNUSUAL)
    ]
    overhead: int  # the price of creating it, and of its admiral
    design: Condition
    seen: Condition  # when it was last face up
    now: Annotated[Condition, Part()]  # secret while it is covered
    conceded: int = 0  # the damage for which the enemy has scored
    is_destroyed: Annotated[
        bool, Stat("It has lost its last point, and the enemy has scored it.", shown=Shown.NEVER)
    ] = False
    is_granted: Annotated[
        bool,
        Stat(
            "A gift, outside the budget and the limits on design.", shown=Shown.NEVER, is_fixed=True
        ),
    ] = False

    @property
    def is_present(self) -> Annotated[bool, Stat("It has not been destroyed.", shown=Shown.NEVER)]:
        return not self.is_destroyed

    @property
    def worth(self) -> int:
        """What destroying it now would score."""
        return self.now.hits_left + self.overhead

    @property
    def damage(
        self,
    ) -> Annotated[int, Stat("The points that it has lost, supply apart.", shown=Shown.NEVER)]:
        supply = self.design.points[Capability.SUPPLY] - self.now.points[Capability.SUPPLY]
        return self.design.hits_left - self.now.hits_left - supply


@dataclass(slots=True)
class Counter:
    """A piece of cardboard. Its number says nothing of what is under it."""

    side: int
    number: int  # within its side
    status: Status = Status.SPARE
    system: int = 0  # while it is in jump, the one that it left
    hex: int = NOWHERE  # this and `system` are secret until both sides have deployed
    days_left: int = 0  # in jump
    is_covered: bool = False
    suspects: int = 0  # a bit for each thing that it could be, from what both sides have seen
    is_spotted: bool = False
    bonus: int = 0  # hits that admirals add to its attack in this volley
    hits: int = 0  # taken in this volley, and not yet applied
    is_sighted: bool = True  # if not, its status, place and days left are secret too
    last_seen: int = NOBODY  # the system in which the enemy lost sight of it, if any

    # Secret.
    squadron: int = NOBODY  # a blank has none
    destination: int = NOWHERE  # a place
    order: int = HOLD  # for this volley: the number of an enemy counter, or `SHOW`

    @property
    def tag(self) -> int:
        return tag_of(self.side, self.number)

    @property
    def place(self) -> int:
        return place_at(self.system, self.hex)

    @property
    def is_on_board(self) -> bool:
        return self.status == Status.ON_BOARD

    @property
    def is_blank(self) -> bool:
        return self.squadron == NOBODY

    @property
    def face(self) -> int:
        """The squadron that it shows to the enemy, if any."""
        return NOBODY if self.is_covered else self.squadron

    def come_into_sight(self) -> None:
        self.is_sighted, self.last_seen = True, NOBODY


@dataclass(slots=True)
class Fleet:
    side: int
    doctrine: Doctrine
    home: int  # a place
    tech_level: int
    depot: int  # the system to which its supply is to be delivered, if any
    squadrons: list[int] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)  # the places around which it deploys
    counters: list[Counter] = field(default_factory=list)
    present: list[Roster] = field(default_factory=list)  # counters, by system
    stack: Roster = field(default_factory=Roster, compare=False)  # counters about to be shuffled
    able_to_move: list[int] = field(default_factory=list)  # suspects, by hexes
    able_to_fire: list[int] = field(default_factory=list)
    able_to_jump: int = 0
    survivors: int = 0
    blanks: int = 0
    score: int = 0  # worlds apart
    is_sealed: bool = False  # it has given orders that the enemy has yet to see

    # Secret.
    whim: int = 1
    plan: Plan = field(default_factory=Plan)
    memo: Memo = field(default_factory=Memo, compare=False)

    def draw_below(self, limit: int) -> int:
        """A number that the enemy cannot predict, for shuffles and for doctrine's guesses.

        Saves do not store shuffles, so a change in when doctrine draws would change old games.
        """
        self.whim = self.whim * _WHIM_MULTIPLIER % _WHIM_MODULUS
        return self.whim * self.whim % _WHIM_MODULUS % limit  # squared, or near seeds run alike


@dataclass(slots=True)
class Battle:
    rules: Rules
    clock: Clock
    systems: tuple[System, ...]
    holders: list[int]  # the side that holds each system's main world
    first: Fleet
    second: Fleet
    squadrons: list[Squadron] = field(default_factory=list)
    side_one: int = 0

    @property
    def fleets(self) -> tuple[Fleet, Fleet]:
        return self.first, self.second

    def in_turn(self, side: int) -> tuple[Fleet, Fleet]:
        """Both fleets, starting with that of `side`."""
        return (self.first, self.second) if side == 0 else (self.second, self.first)


def squadron_numbered(battle: Battle, number: int) -> Squadron:
    return battle.squadrons[number]


def tag_of(side: int, number: int) -> int:
    """What events and questions call a counter: 4 and 104 are each side's fourth."""
    return side * TAGS_A_SIDE + number + 1


def side_of(tag: int) -> int:
    return tag // TAGS_A_SIDE


def enemy_of(battle: Battle, fleet: Fleet) -> Fleet:
    return battle.second if fleet.side == 0 else battle.first
