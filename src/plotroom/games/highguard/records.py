"""The state of a battle."""

from dataclasses import dataclass, field
from typing import Annotated

from plotroom.formats.ehex import Factor
from plotroom.games.highguard.notes import BattleNotes, FleetNotes, TargetNotes
from plotroom.games.highguard.options import Rules, Small
from plotroom.games.highguard.profile import (
    FACTORS,
    SYSTEMS,
    WEAPONS,
    Design,
    System,
    Tons,
    unlisted,
)
from plotroom.kernel.clock import Clock
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice, Whole, between
from plotroom.kernel.vocabulary import Each, Part, Shown, Stat

FULLY_ON = 10  # a black globe's flicker, in tenths


class Phase(Choice):
    FORMATION = 0
    INITIATIVE = 1
    DECISIONS = 2
    COMBAT = 3
    BREAKTHROUGH = 4
    PURSUIT = 5
    TERMINAL = 6
    AFTERMATH = 7


class Ending(Choice):
    ENEMY_DISABLED = 0
    ENEMY_WITHDREW = 1
    OBJECTIVE_DESTROYED = 2
    HELD_OUT = 3
    NOBODY_LEFT = 4
    STALEMATE = 5
    ROUND_LIMIT = 6


class Loss(Choice):
    DESTROYED = 0
    DISABLED = 1
    DAMAGED = 2
    CAPTURED = 3
    ESCAPED = 4
    STRANDED = 5
    CRAFT_LOST = 6


class Doctrine(Choice):
    PRUDENT = 0
    STAND = 1


class Range(Choice):
    LONG = 0
    SHORT = 1


class Station(Choice):
    LINE = 0
    RESERVE = 1
    ABOARD = 2
    IN_CHASE = 3  # a runner or a pursuer, in an action that is yet to be fought
    LEFT_BEHIND = 4  # by the chase that is being fought
    ADRIFT = 5  # abandoned, and open to boarding
    ESCAPED = 6
    JUMPED = 7
    CAPTURED = 8


class Posture(Choice):
    FIGHT = 0
    EVADE = 1  # emergency agility
    RUN = 2  # break off by acceleration
    FLEE = 3  # both of those
    JUMP = 4


class Chart(Choice):
    """The damage tables."""

    SURFACE_EXPLOSION = 0
    RADIATION = 1
    INTERIOR_EXPLOSION = 2
    CRITICAL_HIT = 3


WEAPON_CHARTS = tuple(Chart)[: Chart.CRITICAL_HIT]


@dataclass(slots=True)
class Armament:
    """All of a unit's batteries of one weapon."""

    batteries: int
    installed: int
    bearing: int
    shots: int

    # This exchange of fire.
    ready: int = field(default=0, compare=False)
    target: int = field(default=NOBODY, compare=False)  # the last that they were named against
    promised: int = field(default=0, compare=False)  # to doctrine's fire plan


def _by_system() -> list[int]:
    return [0] * len(SYSTEMS)


@dataclass(slots=True)
class Unit:
    """A ship, a small craft or a squadron."""

    number: int
    side: int
    group: int
    design: Annotated[Design, Part()]
    weapons: list[Armament]
    station: Annotated[
        Station,
        Stat("In the line, in reserve, aboard its carrier, or gone.", shown=Shown.IN_TABLES),
    ] = Station.LINE
    factors: Annotated[list[int], Each(FACTORS)] = field(default_factory=_by_system)  # as damaged
    limits: list[int] = field(default_factory=_by_system)  # the most that repairs can restore
    hits: list[int] = field(default_factory=_by_system)
    fuel: Annotated[
        Tons, unlisted("Tons of fuel. It needs much to jump, and some to act at all.")
    ] = 0.0
    craft: Annotated[Small, unlisted("The craft left in a squadron, or an objective's boxes.")] = 1
    full_craft: int = 1
    has_frozen_watch: Annotated[bool, unlisted("Whether it has a spare crew in cold sleep.")] = (
        False
    )
    bridges: Annotated[
        Whole, between(0, 2), unlisted("Without one, it can neither maneuver nor jump.")
    ] = 1
    has_fire_control: Annotated[bool, unlisted("Without it, only a spinal mount can fire.")] = True
    has_hangars: Annotated[bool, unlisted("Whether it can still launch and recover craft.")] = True
    has_troops: Annotated[bool, unlisted("Whether its marines and troops are alive.")] = True
    crew_hits: Annotated[
        Small, unlisted("Hits on its crew. Too many stop it firing or repairing.")
    ] = 0
    stored_energy: Annotated[Tons, unlisted("Energy points that its black globe has stored.")] = 0.0
    recoverable: int = 0  # craft
    is_damaged: Annotated[bool, unlisted("Whether it has been hurt.", is_fixed=True)] = False
    is_destroyed: Annotated[bool, unlisted("Whether it is gone. False brings it back.")] = False

    order: Station = Station.LINE  # secret until it becomes the station
    posture: Posture = Posture.FIGHT
    flicker: int = 0
    carrier: int = NOBODY
    deck: int = 0  # craft that it can still launch or recover this round
    is_recovering: bool = False
    jump_charge: int = 0  # in rounds of a factor 1 power plant
    rounds_in_reserve: int = 0
    has_run: bool = False

    # As last assessed. Damage reaches these only after an exchange, so fire is simultaneous.
    has_changed: bool = True
    effective: list[int] = field(default_factory=_by_system)
    agility: Annotated[
        Factor, Stat("Makes it hard to hit, and hard to catch.", shown=Shown.RATING)
    ] = 0
    firepower: Annotated[int, unlisted("A rough measure of all its weapons.", is_fixed=True)] = 0
    best_firepower: int = 0  # that it has ever had
    stamina: int = 0  # the weapon hits that would disarm it
    is_full_strength: bool = False
    can_maneuver: bool = False

    # This exchange of fire.
    combines_on: int = field(default=NOBODY, compare=False)
    notes: TargetNotes = field(default_factory=TargetNotes, compare=False)

    # The aftermath.
    craft_gained: int = 0
    is_stranded: bool = False

    @property
    def is_present(self) -> Annotated[bool, unlisted("Whether it is in the line or the reserve.")]:
        is_deployed = self.station == Station.LINE or self.station == Station.RESERVE
        return is_deployed and not self.is_destroyed

    @property
    def is_armed(self) -> Annotated[bool, unlisted("Whether it has a weapon that can attack.")]:
        return self.firepower > 0

    @property
    def is_disabled(self) -> bool:
        return not (self.is_armed or self.can_maneuver or self.design.is_objective)

    @property
    def is_wrecked_craft(self) -> bool:
        return self.design.size == 0 and self.is_disabled and not self.design.is_squadron

    @property
    def is_evading(self) -> bool:
        return self.posture == Posture.EVADE or self.posture == Posture.FLEE

    @property
    def is_running(self) -> bool:
        return self.posture == Posture.RUN or self.posture == Posture.FLEE

    @property
    def can_accelerate(self) -> bool:
        return self.can_maneuver and self.flicker < FULLY_ON

    @property
    def has_left(self) -> bool:
        return self.station == Station.ESCAPED or self.station == Station.JUMPED

    @property
    def survivors(self) -> int:
        return 0 if self.is_stranded else max(0, self.craft + self.craft_gained)


@dataclass(slots=True)
class Salvo:
    """Some of one unit's batteries of one weapon, at one target."""

    firer: int = NOBODY
    weapon: System = System.LASER
    batteries: int = 0
    hits: int = 0


@dataclass(slots=True)
class Volley:
    """All the fire that is named against one target."""

    salvos: list[Salvo] = field(default_factory=list)
    size: int = 0
    full_squadrons: int = 0
    hits_to_meet: list[int] = field(default_factory=lambda: [0] * len(WEAPONS))  # by defense
    defenses: Roster = field(default_factory=Roster)  # one entry a battery, against one salvo


@dataclass(slots=True)
class Fleet:
    side: int
    doctrine: Doctrine
    fleet_tactics: int
    haven: int  # parsecs to the nearest place to jump to
    has_base: bool
    is_home: bool
    wins_on_time: bool
    rounds_disarmed: int = 0
    is_sealed: bool = False  # it has given orders that are still secret
    batteries_ready: int = field(default=0, compare=False)  # that could attack in this exchange

    # As last rebuilt. Rosters run from the largest unit down.
    units: list[int] = field(default_factory=list)
    present: Roster = field(default_factory=Roster)
    line: Roster = field(default_factory=Roster)
    reserve: Roster = field(default_factory=Roster)
    adrift: Roster = field(default_factory=Roster)
    firepower: int = 0  # present, or ready to launch
    is_line_broken: bool = False
    objective: int = NOBODY  # one that still stands
    has_lost_objective: bool = False

    # Doctrine's.
    best_firepower: int = 0
    wants_to_leave: bool = False
    notes: FleetNotes = field(default_factory=FleetNotes, compare=False)


@dataclass(slots=True)
class Battle:
    rules: Rules
    clock: Clock
    first: Fleet
    second: Fleet
    units: list[Unit] = field(default_factory=list)
    range: Range = Range.LONG
    attacker: int = NOBODY
    quiet_rounds: int = 0  # running, with no fire and no launch
    volley: Volley = field(default_factory=Volley, compare=False)
    notes: BattleNotes = field(default_factory=BattleNotes, compare=False)

    @property
    def fleets(self) -> tuple[Fleet, Fleet]:
        return self.first, self.second


def unit_numbered(battle: Battle, number: int) -> Unit:
    return battle.units[number]


def fleet_of(battle: Battle, side: int) -> Fleet:
    return battle.first if side == 0 else battle.second


def enemy_of(battle: Battle, fleet: Fleet) -> Fleet:
    return fleet_of(battle, 1 - fleet.side)
