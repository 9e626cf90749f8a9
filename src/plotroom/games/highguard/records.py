"""The state of a battle."""

from dataclasses import dataclass, field

from plotroom.games.highguard.options import Rules
from plotroom.kernel.clock import Clock
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice

UNLIMITED = -1  # shots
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


class System(Choice):
    """The factors of a ship's profile."""

    SAND = 0
    REPULSOR = 1
    LASER = 2
    ENERGY = 3
    PARTICLE = 4
    MESON = 5
    MISSILE = 6
    MESON_SCREEN = 7
    NUCLEAR_DAMPER = 8
    BLACK_GLOBE = 9
    JUMP = 10
    MANEUVER = 11
    POWER_PLANT = 12
    COMPUTER = 13
    ARMOR = 14
    CONFIGURATION = 15


SYSTEMS = tuple(System)
WEAPONS = SYSTEMS[: System.MESON_SCREEN]
SCREENS = SYSTEMS[System.MESON_SCREEN : System.JUMP]
REPAIRABLE = SYSTEMS[: System.ARMOR]
OFFENSIVE = (System.MESON, System.PARTICLE, System.MISSILE, System.ENERGY, System.LASER)
ACTIVE_DEFENSES = (System.REPULSOR, System.SAND, System.LASER, System.ENERGY)
PASSIVE_DEFENSES = (System.NUCLEAR_DAMPER, System.MESON_SCREEN, System.CONFIGURATION)


class Chart(Choice):
    """The damage tables."""

    SURFACE_EXPLOSION = 0
    RADIATION = 1
    INTERIOR_EXPLOSION = 2
    CRITICAL_HIT = 3


WEAPON_CHARTS = tuple(Chart)[: Chart.CRITICAL_HIT]


@dataclass(frozen=True, slots=True)
class Turret:
    """One kind of weapon on a small craft."""

    mounts: int = 0  # on each craft
    shots: int = UNLIMITED  # that each craft carries
    factors: tuple[int, ...] = (0,)  # by the number of weapons that fire together


@dataclass(frozen=True, slots=True)
class Design:
    """What no damage changes."""

    size: int
    tl: int
    tons: float
    fuel: float
    agility: int
    power_plant: int  # that gives this agility
    is_fib: bool
    is_nuclear: bool
    is_pulse: bool
    is_fusion: bool
    is_squadron: bool
    turrets: tuple[Turret, ...]  # by weapon
    crew: int
    marines: int
    troops: int
    ship_tactics: int
    pilot: int
    launch_tubes: int
    capacity: int  # in craft
    capacitor_tons: float
    is_objective: bool
    exposed_from: int  # the first round in which it can be attacked
    is_stealthed: bool  # it can be attacked only at short range

    @property
    def has_boxes(self) -> bool:
        """Whether damage marks off boxes instead of systems."""
        return self.is_squadron or self.is_objective


@dataclass(slots=True)
class Armament:
    """All of a unit's batteries of one weapon."""

    batteries: int
    installed: int
    bearing: int
    shots: int

    # This exchange of fire.
    ready: int = 0
    target: int = NOBODY  # the last that they were named against
    promised: int = 0  # to doctrine's fire plan


@dataclass(slots=True)
class Unit:
    """A ship, a small craft or a squadron."""

    number: int
    side: int
    group: int
    design: Design
    factors: list[int]  # by system, as damaged
    limits: list[int]  # the most that repairs can restore
    hits: list[int]
    weapons: list[Armament]
    fuel: float
    craft: int = 1
    full_craft: int = 1
    has_frozen_watch: bool = False
    bridges: int = 1
    has_fire_control: bool = True
    has_hangars: bool = True
    has_troops: bool = True
    crew_hits: int = 0
    stored_energy: float = 0.0
    recoverable: int = 0  # craft
    is_damaged: bool = False
    is_destroyed: bool = False

    station: Station = Station.LINE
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
    effective: list[int] = field(default_factory=lambda: [0] * len(SYSTEMS))
    agility: int = 0
    firepower: int = 0
    stamina: int = 0  # the weapon hits that would disarm it
    is_full_strength: bool = False
    can_maneuver: bool = False

    # This exchange of fire.
    combines_on: int = NOBODY
    first_order: int = NOBODY  # the enemy doctrine's plan against it
    last_order: int = NOBODY
    planned_harm: float = 0.0

    # Doctrine's notes, and the aftermath.
    best_firepower: int = 0
    craft_gained: int = 0
    is_stranded: bool = False

    @property
    def is_present(self) -> bool:
        is_deployed = self.station == Station.LINE or self.station == Station.RESERVE
        return is_deployed and not self.is_destroyed

    @property
    def is_armed(self) -> bool:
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
    next: int = NOBODY  # in a fire plan, against the same target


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
    batteries_ready: int = 0  # that could attack in this exchange

    # As last mustered. Rosters run from the largest unit down.
    units: list[int] = field(default_factory=list)
    present: Roster = field(default_factory=Roster)
    line: Roster = field(default_factory=Roster)
    reserve: Roster = field(default_factory=Roster)
    adrift: Roster = field(default_factory=Roster)
    firepower: int = 0  # present, or ready to launch
    is_line_broken: bool = False
    objective: int = NOBODY  # one that still stands
    has_lost_objective: bool = False

    # Doctrine's notes.
    best_firepower: int = 0
    wants_to_leave: bool = False
    has_screen: bool = False
    mainstay: int = NOBODY
    is_in_reach: bool = field(default=False, compare=False)  # of the enemy line
    orders: list[Salvo] = field(default_factory=list)
    orders_given: int = 0


@dataclass(slots=True)
class Division:
    """A run of like units among doctrine's targets."""

    start: int = 0
    end: int = 0
    cursor: int = 0
    passes: int = 0  # how often each has been given fire enough to knock it out


@dataclass(frozen=True, slots=True)
class Outlook:
    """What one roll on a damage table does, on average."""

    knockouts: float
    weapon_hits: float
    fuel_hits: float
    boxes: float


@dataclass(frozen=True, slots=True)
class Unshown:
    """Stands in for the table when a throw is only being considered."""

    def modifier(self, label: str, value: int) -> int:
        return value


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
    volley: Volley = field(default_factory=Volley)

    # Doctrine's tables and working space.
    outlooks: tuple[tuple[Outlook, ...], ...] = ()  # by chart, then by modifier
    unshown: Unshown = field(default_factory=Unshown)
    quarry: Roster = field(default_factory=Roster)
    divisions: list[Division] = field(default_factory=list)
    division_count: int = 0

    @property
    def fleets(self) -> tuple[Fleet, Fleet]:
        return self.first, self.second


def fleet_of(battle: Battle, side: int) -> Fleet:
    return battle.first if side == 0 else battle.second


def enemy_of(battle: Battle, fleet: Fleet) -> Fleet:
    return fleet_of(battle, 1 - fleet.side)
