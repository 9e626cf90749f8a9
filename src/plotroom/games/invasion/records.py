"""The state of an invasion.

All about a unit in the open is public. The secrets are each side's funds, and all about its units
under cover, save how many are concealed on each facing.
"""

from dataclasses import dataclass, field
from typing import Annotated

from plotroom.games.invasion.kinds import (
    FACINGS,
    GRADE_NAMES,
    INVADER,
    NO_LEADER,
    ROLES,
    Alert,
    Cover,
    Doctrine,
    Exposure,
    Form,
    Kind,
    Mobility,
    Munition,
    Objective,
    Order,
    Readiness,
    Role,
    Station,
    Status,
)
from plotroom.games.invasion.options import Amount, NamedGrade, Rules, UnitGrade
from plotroom.games.invasion.words import figure
from plotroom.kernel.clock import Clock
from plotroom.kernel.outline import MOST_ROUNDS
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Whole, between
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.vocabulary import Part, Shown, Stat

SLACK = 1e-9  # so that a sum of fractions reaches the whole number that it should


@dataclass(frozen=True, slots=True)
class Box:
    code: int  # its letters; see `designs.code_of`
    role: Role
    cost: float
    cfp: float = 0.0
    effect: int = 1
    hs: int = 0
    capacity: float = 0.0  # in hull spaces
    lift: int = 0


@dataclass(frozen=True, slots=True)
class Design:
    """A control sheet, and all that follows from it."""

    kind: Kind
    boxes: tuple[Box, ...]
    ranked: tuple[int, ...]  # its companies' boxes, strongest first
    cost: float
    tech_level: int
    mobility: Mobility
    bulk: int  # added to its die for taking cover
    is_commando: bool
    missile: Munition  # in its silos


@dataclass(frozen=True, slots=True)
class Papers:
    """A unit as it stands in the order of battle, which says nothing of where it is."""

    designs: tuple[Design, ...]  # by `Form`
    grade: int
    leader: int
    readiness: Readiness
    status: Status
    is_reserve: bool
    is_shipped: bool  # it comes from off the planet
    is_field_down: Annotated[
        bool,
        Stat("A grounded ship whose drive field is down takes more damage.", shown=Shown.NEVER),
    ]
    sites: tuple[int, ...]  # the facings among which its owner deploys it, if he has a choice


@dataclass(slots=True)
class Unit:
    number: int
    side: int
    group: int
    papers: Annotated[Papers, Part()]
    is_lost: list[bool]  # by box
    form: Form
    kind: Annotated[
        Kind,
        Stat("A regiment, a fort, a walker, silos or a ship.", shown=Shown.NEVER, is_fixed=True),
    ]
    readiness: Annotated[
        Readiness, Stat("How soon it can act when a landing catches it.", shown=Shown.NEVER)
    ]
    grade: Annotated[
        UnitGrade,
        Stat(
            "Poor, green, average, crack or elite: -2 to 2. Better troops are stronger.",
            written=lambda unit: GRADE_NAMES[unit.grade],
        ),
    ]
    leader: Annotated[
        NamedGrade,
        Stat("The grade of the leader who is with it, if there is one.", shown=Shown.NEVER),
    ]
    status: Annotated[
        Status,
        Stat("Ready to fight, mothballed, or planned and yet to be built.", shown=Shown.NEVER),
    ]
    is_reserve: Annotated[
        bool,
        Stat("Reserves are cheap to keep, but may not serve long from home.", shown=Shown.NEVER),
    ]
    facing: int = 0
    place: int = 0  # its hex, or its facing if there are none
    cover: Annotated[
        Cover,
        Stat(
            "The enemy knows how many units are concealed on a facing, and nothing of the hidden.",
            shown=Shown.NEVER,
        ),
    ] = Cover.OPEN
    station: Annotated[
        Station,
        Stat("A ship is grounded, in the atmosphere, in orbit or standing off.", shown=Shown.NEVER),
    ] = Station.GROUNDED
    range: int = 0
    alert: Alert = Alert.ACTIVE
    cfp: Annotated[
        float,
        Stat(
            "Combat force points: its strength in a ground fight.",
            label="CFP",
            shown=Shown.RATING,
            written=lambda unit: figure(unit.cfp),
            is_fixed=True,
        ),
    ] = 0.0
    ammunition: Annotated[
        Amount, Stat("Points of missiles that it has left.", label="ammo", shown=Shown.UNUSUAL)
    ] = 0
    arrives: Annotated[
        Whole,
        between(1, MOST_ROUNDS),
        Stat("The round in which it reaches the planet.", shown=Shown.NEVER),
    ] = 0
    months_away: Annotated[
        Amount, Stat("That reserves have already served away from home.", shown=Shown.NEVER)
    ] = 0
    is_supplied: Annotated[
        bool,
        Stat("A unit that is out of maintenance is weaker.", key="is_supplied", shown=Shown.NEVER),
    ] = True
    must_deploy: bool = False
    has_tried_for_grade: bool = False
    goal: int = NOBODY  # the place that it is moving to, or landing on
    progress: int = 0
    has_shuttles: bool = False  # standing by to lift it off
    boxes_bombarded: int = 0
    people_killed: int = 0

    # As its enemy last knew it.
    seen_place: int = NOBODY
    seen_boxes: int = 0

    # Commandos, and those whom they raid.
    quarry: int = NOBODY
    raid_round: int = 0  # the next to be fought; 0 if it is not in a fight
    is_evading: bool = False
    is_found_out: bool = False  # its fight began with a bungled mission, and is no raid
    is_responding: bool = False
    deeds: int = 0  # a bit for each kind of mission done since it last got away
    spied_on: int = NOBODY  # the facing

    # What follows from its sheet.
    working: list[int] = field(default_factory=lambda: [0] * ROLES)  # effects, by role
    boxes: Annotated[
        int, Stat("The hits that it can still take, at most.", shown=Shown.NEVER, is_fixed=True)
    ] = 0
    lift: int = 0
    spare: float = 0.0  # hull spaces
    worth: float = 0.0

    # This round.
    order: Order = Order.HOLD
    craft: int = 0  # that carry it
    exposure: Exposure = Exposure.UNTRIED
    is_leader_spent: bool = False
    has_spotted: bool = False
    has_attacked: bool = False
    was_attacked: bool = False

    # Working space: for a burst of fire, and for the combat that is being resolved.
    shots_used: int = field(default=0, compare=False)
    is_engaged: bool = field(default=False, compare=False)
    hits: int = field(default=0, compare=False)
    remainder: int = field(default=0, compare=False)

    @property
    def design(self) -> Design:
        return self.papers.designs[self.form]

    @property
    def size(self) -> int:
        """Its boxes when whole."""
        return len(self.design.boxes)

    @property
    def damage(
        self,
    ) -> Annotated[Amount, Stat("Boxes that are crossed out, from the left.", shown=Shown.NEVER)]:
        return self.size - self.boxes

    @damage.setter
    def damage(self, boxes: int) -> None:
        self.is_lost = [index < boxes for index in range(self.size)]

    @property
    def companies(
        self,
    ) -> Annotated[int, Stat("A regiment dies with its last company.", shown=Shown.NEVER)]:
        return self.working[Role.COMPANY]

    @property
    def capital_launchers(self) -> int:
        return self.working[Role.CAPITAL_LAUNCHER] + self.working[Role.CAPITAL_GUN_LAUNCHER]

    @property
    def launchers(self) -> int:
        light = self.working[Role.LAUNCHER] + self.working[Role.GUN_LAUNCHER]
        return light + self.capital_launchers

    @property
    def is_armed(self) -> bool:
        """With missiles that reach beyond its own facing."""
        return self.ammunition > 0 and self.launchers > 0

    @property
    def longest_missile(self) -> Munition:
        return Munition.SBM if self.capital_launchers else Munition.SM

    @property
    def guns(self) -> int:
        dual = self.working[Role.GUN_LAUNCHER] + self.working[Role.CAPITAL_GUN_LAUNCHER]
        return self.working[Role.GUN] + dual

    @property
    def flak(self) -> Annotated[int, Stat("Its shots at craft that come down.", shown=Shown.NEVER)]:
        return self.working[Role.POINT_DEFENSE] + (self.guns if self.ammunition else 0)

    @property
    def menace(self) -> float:
        """What a hit on it is worth, in CFP and in weapons."""
        weapons = self.flak + self.launchers + self.working[Role.SILO]
        return 2 + (self.cfp + 20 * weapons) / max(1, self.boxes)

    @property
    def is_open(self) -> bool:
        return self.cover == Cover.OPEN

    @property
    def audience(self) -> int:
        return EVERYONE if self.cover == Cover.OPEN else self.side

    @property
    def is_present(self) -> bool:
        return self.status.value < Status.ABOARD.value

    @property
    def is_ready(self) -> bool:
        return self.status == Status.READY

    @property
    def is_serving(self) -> bool:
        return self.status in (Status.READY, Status.ABOARD)

    @property
    def is_active(self) -> bool:
        return self.status == Status.READY and self.alert == Alert.ACTIVE

    @property
    def is_aloft(self) -> bool:
        return self.station != Station.GROUNDED

    @property
    def is_troops(self) -> bool:
        return self.kind == Kind.REGIMENT or self.kind == Kind.WALKER

    @property
    def can_hold_ground(self) -> bool:
        return self.is_troops or self.kind == Kind.FORT

    @property
    def has_leader(self) -> bool:
        return self.leader != NO_LEADER

    @property
    def leadership(self) -> int:
        return 0 if self.leader == NO_LEADER else self.leader

    @property
    def is_on_mission(self) -> bool:
        is_at_work = self.order.value >= Order.RAID.value and self.order != Order.OBSERVE
        return is_at_work or self.is_evading

    @property
    def is_local(self) -> bool:
        """Whether it counts only on its own front: it goes nowhere, and cannot fire on ships."""
        weapons = self.launchers + self.guns + self.working[Role.BEAM] + self.working[Role.PRIMARY]
        return not (weapons or self.is_aloft) and self.goal == NOBODY

    def stands_on(self, facing: int) -> bool:
        return self.facing == facing and self.is_present and not self.is_aloft

    def is_seen_on(self, facing: int) -> bool:
        return self.is_open and self.stands_on(facing)


@dataclass(slots=True)
class Front:
    """One side's affairs on one facing."""

    # The survey of its units. All but `lurking` is public.
    units: int = 0  # in the open, on the ground
    companies: int = 0  # of those
    holders: int = 0  # those of them that hold ground, and the concealed
    regulars: int = 0  # regiments in the open, other than commandos
    concealed: int = 0
    strength: float = 0.0
    inbound: float = 0.0  # on its way here
    flak: int = 0
    reach: int = 0  # of the weapons that bear on ships over it
    is_jamming: bool = False
    best_target: int = NOBODY  # on the ground, for the enemy's fire
    appeal: float = field(default=0.0, compare=False)  # of that target, during a survey
    nearest_ship: int = NOBODY  # in flight
    lurking: float = 0.0  # CFP under cover

    alarm: int = 0  # rounds of activation since the enemy landed, this one included
    is_surprised: bool = False
    was_sledded: bool = False
    is_cut: bool = False  # by an attack on logistics

    # This round.
    support: int = 0  # launchers
    is_assisted: bool = False
    is_observed: bool = False


@dataclass(frozen=True, slots=True)
class Nation:
    doctrine: Doctrine
    tech_level: int
    militancy: int
    has_antimatter: bool
    has_hawk: bool
    bays: int
    stations: int
    funds: float  # at the start
    income: float
    colonists: int


@dataclass(slots=True)
class Force:
    side: int
    nation: Nation
    funds: float
    shuttles: int
    fighters: int
    sleds: int
    decoys: int
    units: list[Unit] = field(default_factory=list)
    fronts: list[Front] = field(default_factory=lambda: [Front() for _ in range(FACINGS)])
    deeds: int = 0  # those of commandos that got away
    prisoners: int = 0
    has_landed: bool = False  # some of its troops did not drop, so it can surprise nobody
    shortlist: Roster = field(default_factory=Roster, compare=False)  # indices, during a combat

    # The survey of its units in the open.
    armed_ships: int = 0
    launchers: int = 0  # in its ships
    embarked: float = 0.0  # CFP aboard, and without orders

    # This round.
    idle_shuttles: int = 0
    idle_fighters: int = 0
    idle_bays: int = 0
    silos_launched: int = field(default=0, compare=False)  # in this burst


@dataclass(slots=True)
class Facing:
    number: int
    people: int
    industry: int
    holder: int
    harm: float = 0.0  # damage points that have yet to kill anyone
    rounds_guarded: int = 0  # running, that have ended with the invader's troops on it


@dataclass(frozen=True, slots=True)
class Setting:
    objective: Objective
    are_forces_known: bool  # whether each side knows the other's order of battle
    missions: int  # a bit for each that a raid must accomplish
    rounds_a_month: int  # 0 if months are not played
    has_atmosphere: bool
    is_homeworld: bool
    environment: int
    moons: int
    settled: int  # a bit for each facing that has people at the start


@dataclass(slots=True)
class World:
    facings: list[Facing]
    people: int
    taint: int
    scars: int  # PU killed by nuclear weapons, and not made good
    rebuilt: int
    fallout: int = 0  # nuclear damage this month


@dataclass(slots=True)
class Battle:
    rules: Rules
    setting: Setting
    clock: Clock
    world: World
    invader: Force
    defender: Force
    seats: list[int] = field(default_factory=list)  # by unit: its index in its force x 2 + side
    rebels: int = NOBODY
    initiative: int = NOBODY  # the side that has it
    burst: int = 0
    rounds_held: int = 0  # by the invader, the whole planet
    is_quiet: bool = True  # nothing has been seen to happen this round

    @property
    def forces(self) -> tuple[Force, Force]:
        return self.invader, self.defender

    @property
    def by_initiative(self) -> tuple[Force, Force]:
        return self.force(self.initiative), self.enemy(self.initiative)

    def force(self, side: int) -> Force:
        return self.defender if side else self.invader

    def enemy(self, side: int) -> Force:
        return self.invader if side else self.defender

    def unit(self, number: int) -> Unit:
        seat = self.seats[number]
        return self.force(seat & 1).units[seat >> 1]

    def is_contested(self, facing: int) -> bool:
        return self.invader.fronts[facing].holders > 0 and self.defender.fronts[facing].holders > 0

    def is_enemy_known_on(self, facing: int, side: int) -> bool:
        """Whether `side` knows of enemy units there, or of enemy people."""
        front = self.enemy(side).fronts[facing]
        has_people = side == INVADER and self.world.facings[facing].people > 0
        return has_people or front.units + front.concealed > 0

    def is_held(self, facing: int, side: int) -> bool:
        is_clear = self.enemy(side).fronts[facing].holders == 0
        return is_clear and self.world.facings[facing].holder == side

    def is_prize(self, facing: int) -> bool:
        """Whether a conquest needs it. On an empty world, all do."""
        ruins = self.setting.settled if self.rules.combat.ruins_count else 0
        is_empty_world = not (self.world.people or ruins)
        return self.world.facings[facing].people > 0 or ruins >> facing & 1 > 0 or is_empty_world


def unit_numbered(battle: Battle, number: int) -> Unit:
    return battle.unit(number)
