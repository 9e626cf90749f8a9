"""The state of a fight."""

from dataclasses import dataclass, field
from typing import Annotated

from plotroom.games.dogfight.options import BANDS, Rules
from plotroom.games.dogfight.ratings import MOST_FP, MOST_HP, MOST_INJURY, Airframe, Pilot, Weapon
from plotroom.kernel.clock import Clock
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice, Whole, between
from plotroom.kernel.vocabulary import Part, Shown, Stat

AWAY = BANDS
"""In place of a band: out of the fight."""

UNLIMITED = 10**15
"""The shots of a weapon that never runs out."""


class Phase(Choice):
    CONTACT = 0
    UPKEEP = 1
    MANEUVERS = 2
    PURSUER = 3
    QUARRY = 4
    CHASE = 5


class Ending(Choice):
    SHOT_DOWN = 0
    DRIVEN_OFF = 1
    SURRENDERED = 2
    ESCAPED = 3
    BOTH_LOST = 4
    PARTED = 5
    STALEMATE = 6
    ROUND_LIMIT = 7


class Loss(Choice):
    SHOT_DOWN = 0
    BY_GUNS = 1
    WRECKED = 2
    DAMAGED = 3
    ESCAPED = 4
    PILOTS_LOST = 5
    BLACKOUTS = 6


class Doctrine(Choice):
    BOLD = 0
    PRUDENT = 1
    REVERSER = 2


class Goal(Choice):
    FIGHT = 0
    ESCAPE = 1


class Maneuver(Choice):
    MOVE = 0
    MOVE_AND_ATTACK = 1
    ATTACK = 2
    STUNT = 3
    STUNT_ESCAPE = 4
    REVERSE = 5
    EVADE = 6
    HIDE = 7
    FORCE = 8
    RAM = 9
    MOBILITY_ESCAPE = 10
    MOBILITY_PURSUIT = 11
    EMERGENCY_ACTION = 12
    STOP = 13


class Prize(Choice):
    """What a won contest is spent on, where the roles go by advantage."""

    RANGE = 0
    ADVANTAGE = 1
    MATCH_SPEED = 2


class Status(Choice):
    FLYING = 0
    ESCAPED = 1
    SURRENDERED = 2
    WRECKED = 3
    DISABLED = 4
    ABANDONED = 5
    DESTROYED = 6
    EXPLODED = 7


@dataclass(slots=True)
class Mount:
    weapon: Weapon
    shots: int

    @property
    def is_limited(self) -> bool:
        return self.shots < UNLIMITED // 2


HitPointsLeft = Annotated[
    Whole,
    between(-MOST_INJURY, MOST_HP),
    Stat(
        "Hit points left. At 0 or less it is crippled, and may fall each round.",
        label="HP",
        shown=Shown.IN_TABLES,
        written=lambda craft: f"{craft.hp} of {craft.frame.hp}",
    ),
]
FatiguePointsLeft = Annotated[
    Whole,
    between(-MOST_FP, MOST_FP),
    Stat(
        "The pilot's fatigue points left. With few he dodges badly, and with none he may pass out.",
        label="FP",
        shown=Shown.IN_TABLES,
        written=lambda craft: f"{craft.fp} of {craft.pilot.full_fp}",
    ),
]


@dataclass(slots=True)
class Craft:
    number: int
    side: int
    group: int
    frame: Annotated[Airframe, Part()]
    pilot: Annotated[Pilot, Part()]
    mounts: list[Mount]
    injury: Annotated[
        Whole, between(0, MOST_INJURY), Stat("The hit points that it has lost.", shown=Shown.NEVER)
    ] = 0
    fatigue: Annotated[
        Whole,
        between(0, 2 * MOST_FP),
        Stat("The fatigue points that its pilot has lost.", shown=Shown.NEVER),
    ] = 0
    status: Annotated[
        Status, Stat("Flying, or how it left the fight.", label="state", shown=Shown.IN_TABLES)
    ] = Status.FLYING
    is_burning: Annotated[bool, Stat("Whether it is on fire.", shown=Shown.NEVER)] = False
    is_slowed: Annotated[
        bool, Stat("Whether a major wound has cost it speed.", shown=Shown.NEVER)
    ] = False
    is_pilot_lost: bool = False
    was_gunned: bool = False  # its latest injury came from a gun
    blackouts: int = 0
    speed: int = 0  # its speed bonus, which follows from its Move

    # Left over from last round.
    is_recovering: Annotated[
        bool, Stat("Whether it must spend this round regaining control.", shown=Shown.NEVER)
    ] = False
    had_dodged: bool = False
    lost_control_by: int = 0

    # This round.
    has_close_call: Annotated[
        bool, Stat("Whether it must spend next round regaining control.", shown=Shown.NEVER)
    ] = False
    has_dodged: bool = False
    has_fired: bool = False  # the pilot, that is
    has_stunted: bool = False
    is_jinking: bool = False  # it has not dodged since a stunt
    is_helpless: bool = False  # blacked out, or frozen by an ambush
    is_surprised: bool = False
    fresh_injury: int = 0
    is_shock_doubled: bool = False

    @property
    def hp(self) -> HitPointsLeft:
        return self.frame.hp - self.injury

    @hp.setter
    def hp(self, left: int) -> None:
        self.injury = self.frame.hp - left

    @property
    def fp(self) -> FatiguePointsLeft:
        return self.pilot.full_fp - self.fatigue

    @fp.setter
    def fp(self, left: int) -> None:
        self.fatigue = self.pilot.full_fp - left

    @property
    def is_flying(
        self,
    ) -> Annotated[
        bool, Stat("Whether it is still in the fight.", key="present", shown=Shown.NEVER)
    ]:
        return self.status == Status.FLYING

    @property
    def is_lost(self) -> bool:
        return self.status >= Status.WRECKED

    @property
    def is_in_pieces(self) -> bool:
        return self.status >= Status.DESTROYED

    @property
    def is_armed(
        self,
    ) -> Annotated[bool, Stat("Whether it has anything left to fire.", shown=Shown.NEVER)]:
        for mount in self.mounts:
            if mount.shots:
                return True
        return False


@dataclass(slots=True)
class Flight:
    """A side's craft. They fly one maneuver, and the first of them leads."""

    side: int
    doctrine: Doctrine
    goal: Goal
    hides: bool
    has_mobility: bool  # it can go where the enemy may not be able to
    flying: Roster = field(default_factory=Roster)  # brought up to date after each phase
    may_fire: bool = False  # its forward weapons bear
    has_matched_speed: bool = False

    # This round. These three are secret until it `has_declared`.
    maneuver: Maneuver = Maneuver.MOVE
    risk: int = 0
    is_high_g: bool = False
    is_sealed: bool = False  # it has chosen them blind
    has_declared: bool = False

    # Doctrine's.
    cursor: int = 0  # its place among its targets
    prime_target: int = field(default=NOBODY, compare=False)

    @property
    def is_gone(self) -> bool:
        return len(self.flying) == 0


@dataclass(slots=True)
class Battle:
    rules: Rules
    clock: Clock
    first: Flight
    second: Flight
    band: int
    has_cover: bool
    has_obstacles: bool
    pursuer: int = NOBODY
    acts_first: int = 0  # this round
    craft: list[Craft] = field(default_factory=list)

    @property
    def flights(self) -> tuple[Flight, Flight]:
        return self.first, self.second


def craft_numbered(battle: Battle, number: int) -> Craft:
    return battle.craft[number]


def flight_of(battle: Battle, side: int) -> Flight:
    return battle.first if side == 0 else battle.second


def enemy_of(battle: Battle, flight: Flight) -> Flight:
    return flight_of(battle, 1 - flight.side)


def leader_of(battle: Battle, flight: Flight) -> Craft:
    return battle.craft[flight.flying[0]]
