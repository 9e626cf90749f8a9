"""What the rules ask, throw for and tell. Units, sides and facings are given by number, from 0.

A `place` is a facing, or a hex on the detailed map. A `target` is as `geography` describes.
"""

from typing import NamedTuple

from plotroom.games.invasion.kinds import Alert, Munition, Order, Station, Status, Task
from plotroom.kernel.schema import Choice

# Questions


class Query(Choice):
    """Answered yes or no."""

    LEAD_INITIATIVE = 0
    INTERCEPT = 1
    FIRE_ON_CRAFT = 2
    JOIN = 3
    MANEUVER = 4
    RESPOND = 5
    DISENGAGE = 6
    TAKE_PRISONERS = 7


class Whether(NamedTuple):
    unit: int
    query: Query


class Quantity(Choice):
    RANGE = 0
    MOUNTS = 1
    VOLLEYS = 2
    CONTESTED_VOLLEYS = 3
    REPLACEMENTS = 4
    DECOYS = 5  # these concern a facing
    AIR_SUPPORT = 6
    RESTORATION = 7


class HowMany(NamedTuple):
    subject: int
    quantity: Quantity


class WhichOrder(NamedTuple):
    unit: int


class WhichPlace(NamedTuple):
    unit: int
    order: Order


class WhichSite(NamedTuple):
    unit: int


class WhichStation(NamedTuple):
    unit: int


class WhichMunition(NamedTuple):
    unit: int
    ammunition: int


class WhichTarget(NamedTuple):
    unit: int
    munition: Munition


class WhomToAttack(NamedTuple):
    facing: int
    side: int
    is_first: bool


class WhomToRaid(NamedTuple):
    unit: int


class WhoIsFound(NamedTuple):
    facing: int


class WhoConfronts(NamedTuple):
    unit: int


class WhichTask(NamedTuple):
    unit: int
    funds: float


class WhichDonor(NamedTuple):
    unit: int


# Throws


class Hazard(Choice):
    """One die, on which low succeeds."""

    CONCEALMENT = 0
    EXPOSURE = 1
    ACTIVATION = 2
    RESPONSE = 3
    SLEDS_LOST = 4
    MISSION = 5
    DISCOVERY = 6
    ESCAPE = 7
    PROMOTION = 8


class Check(NamedTuple):
    unit: int
    hazard: Hazard
    at_most: int


class Trial(Choice):
    """Many like chances."""

    HITS = 0
    INTERCEPTIONS = 1
    STRAYS = 2
    PRECISE_HITS = 3
    SPOTTERS_LOST = 4
    SHOTS_DRAWN = 5
    CRAFT_DOWNED = 6
    COMPANY_SLEDS = 7
    HIDDEN_FOUND = 8
    CONCEALED_FOUND = 9
    RESISTANCE = 10


class Tries(NamedTuple):
    unit: int
    trial: Trial
    tries: int
    ways: int
    out_of: int


class Successes(NamedTuple):
    unit: int
    trial: Trial


class Throw(Choice):
    """The first few concern a side, and the rest a unit."""

    INITIATIVE = 0
    MANEUVER = 1
    COMBAT = 2
    ODD_HIT = 3
    VICTIM = 4
    PURSUIT = 5
    RESPONDERS = 6
    DISENGAGEMENT = 7
    SABOTAGE = 8
    INTELLIGENCE = 9
    LEADERS_FATE = 10
    SITE = 11


class Roll(NamedTuple):
    subject: int
    throw: Throw


class TaintRoll(NamedTuple):
    damage: int
    at_most: int


class RevoltRoll(NamedTuple):
    at_most: int


class CombatHits(NamedTuple):
    side: int
    percent: int
    boxes: int


# Events


class News(Choice):
    """Of a unit."""

    ARRIVES = 0
    LEADS = 1
    CONCEALED = 2
    HIDDEN = 3
    SURFACES = 4
    CEASES_FIRE = 5
    DESTROYED = 6
    SILOS_SPENT = 7
    LEADER_JOINS = 8
    LEADER_CAPTURED = 9
    LEADER_KILLED = 10
    SUPPORTS = 11
    LANDS = 12
    CALLS_SHUTTLES = 13
    LIFTS_OFF = 14
    ACTIVATES = 15
    RESPONDS = 16
    JOINS = 17
    RAIDS = 18
    CONFRONTS = 19
    DISENGAGES = 20
    CAUGHT = 21
    SUCCEEDS = 22
    PRISONERS = 23
    IDENTIFIED = 24
    SHEET_SEEN = 25
    REACHES = 26
    PINNED = 27
    REGRADED = 28
    UNSUPPLIED = 29
    RESUPPLIED = 30
    RELOADED = 31
    ENTERS_SERVICE = 32
    DISBANDED = 33
    RISES = 34
    DEPLOYS = 35
    FAILS = 36
    LOSES_CRAFT = 37
    SPOTTERS_HIT = 38
    RESISTED = 39
    FINDS_NOBODY = 40


class Report(NamedTuple):
    unit: int
    news: News
    amount: int


class Development(Choice):
    """On a facing."""

    CONCEALED_UNITS = 0
    DECOYS = 1
    FLAK = 2
    SURPRISE = 3
    ALARM = 4
    AIR_SUPPORT = 5
    FIRE_SUPPORT = 6
    OUTMANEUVERED = 7
    CALLED_OFF = 8
    HOPELESS = 9
    TAKEN = 10
    OBSERVED = 11
    ATTACK_WIDENS = 12


class OnFacing(NamedTuple):
    facing: int
    side: int
    development: Development
    amount: int


class Change(Choice):
    """To the world."""

    MONTH_ENDS = 0
    LULL = 1
    TAINTED = 2
    CLEANSED = 3
    DIE_OFF = 4
    COLONISTS = 5


class OnWorld(NamedTuple):
    change: Change
    amount: int


class Initiative(NamedTuple):
    side: int


class Ordered(NamedTuple):
    unit: int
    order: Order
    place: int
    craft: int


class Stationed(NamedTuple):
    unit: int
    facing: int
    station: Station
    range: int


class Revealed(NamedTuple):
    unit: int
    place: int
    boxes: int
    cfp: float
    leader: int
    status: Status
    alert: Alert
    order: Order


class Fires(NamedTuple):
    unit: int
    target: int
    munition: Munition
    shots: int
    volleys: int
    is_hasty: bool


class Condition(NamedTuple):
    unit: int
    change: int  # in boxes
    boxes: int
    companies: int
    cfp: float


class Casualties(NamedTuple):
    facing: int
    points: float
    people: int
    industry: int
    left: int


class Attacks(NamedTuple):
    facing: int
    side: int
    target: int
    units: int  # 0 if it is a further target of the same attack


class Odds(NamedTuple):
    side: int
    attack_cfp: float
    defense_cfp: float
    attack: int
    defense: int
    is_shifted: bool


class LossesCapped(NamedTuple):
    side: int
    percent: int  # by the table
    capped: int


class Garrison(NamedTuple):
    present: int
    needed: int


class Restored(NamedTuple):
    side: int
    points: int
    left: int  # before the taint falls, or the last crater is gone


class Tasked(NamedTuple):
    unit: int
    task: Task
    cost: float


class Accounts(NamedTuple):
    side: int
    income: float
    upkeep: float
    funds: float
