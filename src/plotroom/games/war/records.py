"""The state of a war.

A `Faction` is a government: it holds only what has been reported to its capital. All else is the
truth in the field, which no side sees.
"""

from dataclasses import dataclass, field
from typing import Annotated

from plotroom.formats.starports import Starport
from plotroom.games.squadrons import records as squadrons
from plotroom.games.squadrons.options import Type
from plotroom.games.war.options import Rules
from plotroom.kernel.calendar import Calendar
from plotroom.kernel.clock import Clock
from plotroom.kernel.heap import Heap
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.vocabulary import Known, Part, Shown, Stat

MIX = -2
"""In place of a design to build: each in its share."""


class Phase(Choice):
    """One only: every side sees the phase, and a second would tell it that there is a battle."""

    OPERATIONS = 0


class Ending(Choice):
    CONQUEST = 0
    ARMISTICE = 1
    EXHAUSTION = 2
    DECISIVE_LEAD = 3
    THRONE = 4
    TIME_LIMIT = 5


class Loss(Choice):
    DESTROYED = 0
    BUILT = 1


class Fortune(Choice):
    CHANGES_HANDS = 0
    ENDS_IN_OTHER_HANDS = 1
    SEES_BATTLE = 2


class Doctrine(Choice):
    OFFENSIVE = 0
    DEFENSIVE = 1
    RAIDING = 2


class Policy(Choice):
    ADVANCE = 0
    DEFEND = 1
    RAID = 2
    HOLD = 3
    SUE = 4


class Mission(Choice):
    GUARD = 0
    ATTACK = 1
    ADVANCE = 2
    RAID = 3
    REPAIR = 4
    JOIN = 5
    DIVIDE = 6
    DEPART = 7
    STAFF = 8  # not an order, but the end of a player's


class Status(Choice):
    WILLING = 0
    LOYAL = 1  # a pretender who has yet to revolt
    EXHAUSTED = 2
    SUED = 3
    CONQUERED = 4
    DEPOSED = 5


@dataclass(frozen=True, slots=True)
class System:
    label: int  # a checksum of its name, by which a ruling finds it
    x: int  # on the map of all sectors
    y: int
    starport: Starport
    population: float  # 0 if anything that its income needs is unknown
    population_digit: int
    government: int
    tech_level: int
    has_base: bool
    has_wild_fuel: bool  # a gas giant or an ocean
    is_dry: bool  # it has no fuel for anyone
    is_capital: bool  # of a subsector, or of more
    neighbours: tuple[int, ...]  # nearest first
    within: tuple[int, ...]  # how many of them, by parsecs


@dataclass(frozen=True, slots=True)
class Wealth:
    peace: float  # RP a year
    war: float
    yard: float  # RP in work at once
    appeal: float  # to doctrine


@dataclass(frozen=True, slots=True)
class Design:
    side: int
    jump: int
    attack: int
    defense: int
    modifier: int
    endurance: int
    type: Type
    is_rider: bool
    capacity: int  # in rider squadrons
    price: int
    share: int
    strengths: tuple[int, ...]  # by damage


@dataclass(frozen=True, slots=True)
class Posting:
    """Like squadrons at the outset. Without a fleet, they are their world's garrison."""

    design: int
    count: int
    damage: int
    tech_level: int
    world: int
    fleet: int


@dataclass(frozen=True, slots=True)
class Recall:
    week: int  # 0 for never
    world: int
    percent: int
    leaves: bool


@dataclass(frozen=True, slots=True)
class Charter:
    """A faction at the outset, which is common knowledge."""

    doctrine: Doctrine
    camp: int  # the first side of its alliance
    nation: int  # the side whose throne it claims, or itself
    is_pretender: bool
    aggressiveness: int
    leader: int
    will: float
    tech_level: int
    capital: int
    seats: tuple[int, ...]  # regional capitals
    off_map_income: float
    jump: int  # of its slowest starships
    first_fleet: int
    fleets: int  # that it has numbers for
    main_fleets: int  # that its staff aims to keep
    strength: int  # of all its fleets together
    tactics: tuple[int, ...]  # of its admirals, by fleet
    boldness: tuple[int, ...]  # their Aggressiveness
    mix: tuple[int, ...]  # designs, in the order in which it builds them
    recall: Recall
    reserves: tuple[Posting, ...]  # its nation's mothballed squadrons


@dataclass(slots=True)
class Squadron:
    number: int = field(compare=False)
    design: int = NOBODY
    tech_level: int = 0
    damage: int = 0
    next: int = NOBODY  # in its fleet or garrison, or among those not in use


@dataclass(slots=True)
class World:
    holder: int
    garrison: int = NOBODY  # its first squadron
    guns: int = 0  # their strength
    is_refitting: bool = False  # it is among the `refits`
    repairs: int = 0  # points that the treasury has yet to hear of
    fleets: int = NOBODY  # the first of those that were here after the last jumps
    besieger: int = NOBODY  # a fleet
    besieged_in: int = 0  # the last week that counted
    weeks_besieged: int = 0
    fallow_until: int = 0  # after a raid
    has_changed_hands: bool = False
    has_seen_battle: bool = False


def _reported(help: str, shown: Shown, key: str = "") -> Stat:
    """A stat of a fleet as its government last heard. A ruling changes the fleet, and not that."""
    return Stat(help, key=key, seen_by=Known.OWNER, shown=shown, is_fixed=True)


@dataclass(slots=True)
class Muster:
    """What some squadrons add up to."""

    strength: Annotated[
        int,
        Stat("Its worth in battle. Those of fleets add up.", shown=Shown.RATING, is_fixed=True),
    ] = 0
    squadrons: Annotated[int, _reported("How many it has.", Shown.RATING)] = 0
    damage: Annotated[int, _reported("All that its squadrons have.", Shown.IN_TABLES)] = 0
    jump: Annotated[int, _reported("Parsecs that it can go in a week.", Shown.RATING)] = 0
    value: Annotated[int, _reported("What its squadrons cost, in RP.", Shown.NEVER)] = 0
    full_strength: int = 0
    berths: int = 0  # to spare; negative if some riders have none


@dataclass(slots=True)
class Fleet:
    number: int
    side: int
    first: int = NOBODY  # squadron; without one, the fleet does not exist
    muster: Muster = field(default_factory=Muster)
    at: int = NOBODY
    tactics: int = 0
    aggressiveness: int = 1
    formed: int = 0  # the week; 0 if its number was never used
    ordered: int = 0  # the serial number of its orders
    reported: int = 0  # and of its last report
    mission: Mission = Mission.GUARD
    target: int = NOBODY  # a world, or the fleet to join
    route: Roster = field(default_factory=Roster)  # the next jump last
    bound_for: int = NOBODY  # where that route leads
    jumping_to: int = NOBODY
    delay: int = 0  # weeks until it can jump
    weeks_baulked: int = 0
    weeks_still: int = 0
    repairs: int = 0  # points that the treasury has yet to hear of
    listed_at: int = NOBODY
    next: int = field(default=NOBODY, metadata={"saved_as": "next_here"})  # listed there

    @property
    def exists(self) -> bool:
        return self.first != NOBODY


@dataclass(slots=True)
class Command:
    """One of its own fleets, as last reported to a government, and the orders since sent to it."""

    fleet: int
    week: int = 0
    at: int = NOBODY
    muster: Annotated[Muster, Part()] = field(default_factory=Muster)
    tactics: Annotated[int, _reported("Its admiral's skill in battle.", Shown.ALWAYS)] = 0
    formed: int = 0
    reported: int = 0
    ordered: int = 0
    ordered_in: int = 0  # the week
    mission: Annotated[Mission, _reported("What it is now to do.", Shown.NEVER, "task")] = (
        Mission.GUARD
    )
    target: int = NOBODY
    is_personal: Annotated[
        bool, _reported("Whether that is your order, and not the staff's.", Shown.NEVER, "yours")
    ] = False
    is_recalled: bool = False  # nor does it touch these, until the fleet has arrived

    @property
    def exists(self) -> bool:
        return self.muster.squadrons > 0


@dataclass(slots=True)
class Sighting:
    week: int = 0
    world: int = NOBODY
    side: int = NOBODY
    fleet: int = NOBODY  # or a garrison, or no way through
    strength: int = 0


@dataclass(slots=True)
class Slip:
    world: int = NOBODY
    design: int = NOBODY
    weeks: int = 0
    worked: int = 0
    reserve: int = NOBODY  # the one that it comes from, if it is not new


@dataclass(slots=True)
class Ledger:
    """What bears on Will, since the last reckoning."""

    lost: int = 0  # RP of squadrons
    destroyed: int = 0
    income_lost: float = 0.0
    income_won: float = 0.0
    capitals_lost: int = 0


@dataclass(slots=True)
class Drains:
    """The changes in Will over a whole war, by their causes."""

    weariness: float = 0.0
    battles: float = 0.0
    worlds: float = 0.0
    upsets: float = 0.0
    usurping: float = 0.0
    peace: float = 0.0


@dataclass(slots=True)
class Faction:
    side: int
    charter: Charter
    holders: list[int]  # of each world
    garrisons: list[int]  # the strength of its own, by world
    lags: list[int]  # in courier's jumps, to each world
    commands: list[Command]
    sightings: list[Sighting]
    slips: list[Slip]
    mothballed: list[int]  # what it has left of each reserve
    realm: Roster  # the worlds that it believes to be its own, the richest first
    besieged: Roster
    front: Roster  # the enemy's nearest worlds
    annals: Roster  # quarter by quarter: its navy, income, Will and worlds

    capital: int = NOBODY
    policy: Policy = Policy.DEFEND
    building: int = NOBODY  # a design, `MIX` or none
    next_council: int = 1
    whim: int = 0  # which varies its staff's choice of objectives
    will: float = 0.0
    treasury: float = 0.0
    income: float = 0.0  # a year
    navy: int = 0  # its worth
    prewar_income: float = 0.0
    prewar_navy: int = 0
    loot: float = 0.0
    sunk: int = 0  # RP of other nations' squadrons
    is_in_arrears: bool = False
    holds_on: bool = False  # with no Will left
    is_spent: bool = False  # it is about to stop
    keels: int = 0  # laid so far
    quarter: Ledger = field(default_factory=Ledger)
    drains: Drains = field(default_factory=Drains)


@dataclass(slots=True)
class Standing:
    """What everyone knows of a faction."""

    status: Status
    camp: int  # nobody's, unless it is willing
    since: int = 0  # the week
    first_quarter: int = 0  # of its annals
    seat: int = NOBODY  # where its government was first proclaimed
    heir: int = NOBODY  # to whom its worlds passed
    ruler: int = NOBODY  # who has the throne that was its own at the outset
    drains: Drains = field(default_factory=Drains)  # once it has stopped


@dataclass(slots=True)
class Post(Calendar):
    """The letters in couriers' hands, by the week in which they are due."""

    # By side and world: the week in which the last letter from there arrives.
    dues: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Survey:
    """Working space for searching the map. `steps` is all zeros between searches."""

    steps: list[int] = field(default_factory=list)
    before: list[int] = field(default_factory=list)
    seen: Roster = field(default_factory=Roster)
    heap: Heap = field(default_factory=Heap)


@dataclass(slots=True)
class Arena:
    """Working space for one battle, which is fought under the rules of `squadrons`."""

    battle: squadrons.Battle
    dice: Simulation
    enlisted: Roster  # the war's squadrons, by their numbers in the battle
    stakes: list[int]  # RP engaged, by side
    tolls: list[int]  # RP lost


@dataclass(slots=True)
class War:
    rules: Rules
    clock: Clock
    systems: tuple[System, ...]
    natives: tuple[int, ...]  # each world's holder at the outset
    designs: tuple[Design, ...]
    postings: tuple[Posting, ...]
    standings: list[Standing]
    factions: list[Faction]
    post: Post
    points: list[int]  # by camp, in hundredths, when they were last counted
    arena: Arena = field(compare=False)
    survey: Survey = field(compare=False)

    wealth: tuple[Wealth, ...] = ()
    yards: tuple[int, ...] = ()  # the largest first

    worlds: list[World] = field(default_factory=list)
    fleets: list[Fleet] = field(default_factory=list)
    squadrons: list[Squadron] = field(default_factory=list)
    spare_squadron: int = NOBODY
    afloat: Roster = field(default_factory=Roster)  # the fleets of willing factions
    contacts: Roster = field(default_factory=Roster)  # worlds that await a battle, the next last
    sieges: Roster = field(default_factory=Roster)
    refits: Roster = field(default_factory=Roster)  # worlds whose garrisons are damaged
    destroyed: list[int] = field(default_factory=list)  # by design
    built: list[int] = field(default_factory=list)
    no_fleet: Command = field(default_factory=lambda: Command(NOBODY), compare=False)


def command_numbered(war: War, unit: int) -> Command:
    """The cast's units are the fleets, and then the governments, which have no such stats."""
    if unit >= len(war.fleets):
        return war.no_fleet
    faction = war.factions[war.fleets[unit].side]
    return faction.commands[unit - faction.charter.first_fleet]
