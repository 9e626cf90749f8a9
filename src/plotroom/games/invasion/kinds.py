"""The game's vocabulary."""

from plotroom.kernel.schema import Choice


class Phase(Choice):
    ORDERS = 0
    FIRE = 1
    LANDINGS = 2
    MISSIONS = 3
    COMBAT = 4
    MOVEMENT = 5
    END_OF_MONTH = 6


class Ending(Choice):
    CONQUERED = 0
    OCCUPIED = 1
    RAIDED = 2
    REPULSED = 3
    HELD_OUT = 4
    OVERRUN = 5


class Loss(Choice):
    DESTROYED = 0
    COMPANIES_LOST = 1
    BOXES_LOST = 2
    BOXES_BOMBARDED = 3
    PEOPLE_KILLED = 4  # by the unit


class Objective(Choice):
    CONQUEST = 0
    OCCUPATION = 1
    RAID = 2


class Doctrine(Choice):
    PRUDENT = 0
    STAND = 1  # never takes cover
    RUTHLESS = 2  # spares neither the people nor its own troops


class Kind(Choice):
    REGIMENT = 0
    FORT = 1
    WALKER = 2
    SILOS = 3
    SHIP = 4


class Role(Choice):
    """What a box does."""

    NONE = 0
    COMPANY = 1
    ARMOR = 2
    POINT_DEFENSE = 3
    GUN = 4
    LAUNCHER = 5
    GUN_LAUNCHER = 6
    CAPITAL_LAUNCHER = 7
    CAPITAL_GUN_LAUNCHER = 8
    BEAM = 9
    PRIMARY = 10
    DATALINK = 11
    MULTIPLEX = 12
    MAGAZINE = 13
    SENSORS = 14
    COMMAND = 15
    JAMMER = 16
    SILO_CONTROL = 17
    SILO = 18


class Mobility(Choice):
    FIXED = 0
    FOOT = 1
    VEHICLES = 2
    AIR = 3


class Status(Choice):
    """The first four are on the map."""

    READY = 0
    BUILDING = 1
    MOTHBALLED = 2
    REACTIVATING = 3
    ABOARD = 4
    COMING = 5
    PLANNED = 6
    GONE = 7
    DESTROYED = 8


class Form(Choice):
    """Which of its designs a unit has."""

    AS_RAISED = 0
    UPGRADED = 1  # to commandos
    STAND_IN = 2  # only in its enemy's guess; see `secrets`
    STORED = 3  # out of mothballs, with old equipment
    STORED_UPGRADED = 4


class Cover(Choice):
    OPEN = 0
    CONCEALED = 1
    HIDDEN = 2


class Station(Choice):
    GROUNDED = 0
    ATMOSPHERE = 1
    ORBIT = 2
    STANDING_OFF = 3


class Readiness(Choice):
    NORMAL = 0
    STOOD_DOWN = 1
    GENERAL_QUARTERS = 2


class Alert(Choice):
    ACTIVE = 0
    ACTIVATING = 1  # it defends itself in full, and joins others from the next round
    INACTIVE = 2


class Exposure(Choice):
    """Whether this round's fire can find a concealed unit."""

    UNTRIED = 0
    EXPOSED = 1
    SAFE = 2


class Order(Choice):
    HOLD = 0
    ATTACK = 1
    MOVE = 2
    SPOT = 3
    SEARCH = 4
    CONCEAL = 5
    HIDE = 6
    BOMBARD = 7
    SUPPORT = 8
    SUBDUE = 9
    LAND = 10
    DROP = 11
    SLED = 12
    EMBARK = 13
    ESCAPE = 14
    # Commandos' missions.
    RAID = 15
    OBSERVE = 16
    INTELLIGENCE = 17
    SABOTAGE = 18
    ASSIST = 19
    LOGISTICS = 20


class Munition(Choice):
    NONE = 0
    BM = 1
    SM = 2
    CM = 3
    SBM = 4
    SPRINT = 5
    BEAM = 6
    PRIMARY = 7


class Quantity(Choice):
    """What a player may be asked to count out."""

    RANGE = 0
    MOUNTS = 1
    VOLLEYS = 2
    CONTESTED_VOLLEYS = 3
    REPLACEMENTS = 4
    DECOYS = 5
    AIR_SUPPORT = 6
    RESTORATION = 7


class Task(Choice):
    """What a unit does with a month. Doctrine takes the first that it wants."""

    NOTHING = 0
    GO_HOME = 1
    CONVERT = 2
    BUILD_HIDDEN = 3
    BUILD_CONCEALED = 4
    BUILD = 5
    MOTHBALL = 6
    REACTIVATE = 7
    REPAIR = 8
    REORGANIZE = 9
    UPGRADE = 10


INVADER, DEFENDER = 0, 1
FACINGS = 6
NO_LEADER = -9

ORDERS = tuple(Order)
MISSIONS = tuple(order for order in Order if order >= Order.RAID)
MUNITIONS = tuple(munition for munition in Munition if munition)
TASKS = tuple(Task)
ROLES = len(Role)

POOR, GREEN, AVERAGE, CRACK, ELITE = range(-2, 3)
GRADE_NAMES = dict(enumerate(("poor", "green", "average", "crack", "elite"), POOR))
ENVIRONMENTS = ("benign", "harsh", "hostile", "desolate", "extreme", "toxic")
