"""A battle's clauses and their stats, as records. `plotroom.clauses` makes them from words."""

from dataclasses import dataclass, field
from typing import Self

from plotroom.kernel.expressions.code import Code
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice
from plotroom.kernel.view import REFEREE

MOST_FIELDS = 24  # of a subject, that a clause can read


class Phrase(int):
    """A designer's own words. To compiled rules they are only a number."""

    text: str

    def __new__(cls, number: int, text: str) -> Self:
        phrase = super().__new__(cls, number)
        phrase.text = text
        return phrase

    def __reduce__(self) -> tuple[type[Self], tuple[int, str]]:
        return type(self), (int(self), self.text)

    def __str__(self) -> str:
        return self.text


class Moment(Choice):
    """The hooks that every game has. Any other is the `kind_code` of a subject."""

    ROUND_START = 1
    ROUND_END = 2
    BATTLE_END = 3


class Slot(Choice):
    """Places in `House.facts`, after the open subject's own fields."""

    SIDE = MOST_FIELDS
    ENEMY = MOST_FIELDS + 1  # if there is just one
    UNIT = MOST_FIELDS + 2
    VALUE = MOST_FIELDS + 3  # a result's, or a throw's number of dice
    ROLL = MOST_FIELDS + 4
    OPTION = MOST_FIELDS + 5
    OPTION_UNIT = MOST_FIELDS + 6
    OPTION_PLACE = MOST_FIELDS + 7


SLOTS = MOST_FIELDS + len(Slot)


class Source(Choice):
    """Of a name in a clause. A stat's number is `first`, and `second` is its owner's slot."""

    FACT = 0  # in slot `second`
    KEPT_STAT = 1
    OWNERS_STAT = 2  # the same, of one that only the unit's own side may know
    HOUSE_STAT = 3
    ROUND = 4
    LAST_ROUND = 5
    PHASE = 6
    ENDING = 7
    WINNER = 8
    KNOWN_UNIT = 9
    SIDE_STAT = 10
    UNIT_STAT = 11  # one that a rule works out
    PLACE_STAT = 12
    DISTANCE = 13  # between the units in slots `first` and `second`
    PLACE_DISTANCE = 14  # the same, to a place
    COUNT = 15  # of the units from `first` up to `second` that are in the fight
    OWN_COUNT = 16
    ENEMY_COUNT = 17
    FIELDED = 18  # the same three, in the fight or not
    OWN_FIELDED = 19
    ENEMY_FIELDED = 20
    OWN_TOTAL = 21  # of stat `first`, whose source is `second`
    ENEMY_TOTAL = 22
    BEST_ENEMY = 23  # the same two, of the enemy side that has the most


class Function(Choice):
    DICE = 0
    HITS = 1
    HIGHEST = 2
    PAIRED = 3
    UNSTOPPED = 4
    SHOWING = 5
    BLOCKING = 6
    CELL = 7  # of chart `first`


class SeenBy(Choice):
    EVERYONE = 0
    OWNER = 1
    REFEREE = 2


class Each(Choice):
    """How often a clause on a `Moment` is tried."""

    BATTLE = 0
    SIDE = 1
    UNIT = 2


class End(Choice):
    """For the side that a clause concerns."""

    NO = 0
    WIN = 1
    LOSE = 2
    DRAW = 3


class Upshot(Choice):
    """What can come of a clause. Each is counted."""

    USED = 0
    NO_VALUE = 1
    OUT_OF_RANGE = 2
    WITHHELD = 3
    ENDLESS = 4


UPSHOTS = len(Upshot)


@dataclass(frozen=True, slots=True)
class HouseStat:
    name: int  # a `Phrase`, as its help is
    help: int
    start: int
    least: int
    most: int
    seen_by: SeenBy
    is_of_sides: bool
    is_yes_or_no: bool
    is_shown: bool


@dataclass(frozen=True, slots=True)
class Chart:
    """A table. Each row and column is known by the lowest number that leads to it."""

    rows: tuple[int, ...]
    columns: tuple[int, ...]
    cells: tuple[float, ...]
    words: tuple[int, ...]  # the `Phrase` that each cell's number stands for, if they are words


@dataclass(frozen=True, slots=True)
class Setting:
    name: int  # a `Phrase`
    source: Source
    stat: int
    slot: int
    value: Code
    least: int
    most: int
    seen_by: SeenBy
    is_of_sides: bool
    is_yes_or_no: bool
    is_shown: bool


@dataclass(frozen=True, slots=True)
class Hook:
    """How to know a subject, and whom it concerns."""

    kind: int
    variant_field: int = NOBODY
    variant: int = 0
    unit_field: int = NOBODY
    side_field: int = NOBODY
    unit_fields: tuple[int, ...] = ()
    is_on_a_target: bool = False  # that is what its `unit_field` is called
    options: int = 0  # a question's, as `orders.records.Options`
    named: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Clause:
    name: int  # a `Phrase`, whose number is its place among the clauses
    hook: Hook
    each: Each = Each.BATTLE
    seen_by: SeenBy = SeenBy.EVERYONE  # as the most secret thing in its `when` and `roll` is
    when: Code = ()
    roll: Code = ()
    modifier: Code = ()
    value: Code = ()  # or a throw's number of dice
    forbid: Code = ()
    settings: tuple[Setting, ...] = ()
    saying: int = NOBODY  # a `Phrase`
    end: End = End.NO


@dataclass(frozen=True, slots=True)
class Statutes:
    clauses: tuple[Clause, ...]
    stats: tuple[HouseStat, ...]
    charts: tuple[Chart, ...]
    kinds: int  # a bit for each kind of subject that has a clause
    has_question: bool
    counts_in_play: bool  # a clause that is not on a moment counts units
    is_blind: bool
    owners: tuple[int, ...]  # by unit
    own: tuple[tuple[int, ...], ...]  # by side: the spans of its units
    camps: tuple[int, ...]  # by side
    room: int  # in `House.offered`

    def shows(self, stat: int, subject: int, viewer: int) -> bool:
        """Whether a viewer who can see a unit or a side may know one of these stats of it."""
        declared = self.stats[stat]
        owner = subject if declared.is_of_sides else self.owners[subject]
        return is_for(viewer, declared.seen_by, owner)


def is_for(viewer: int, seen_by: int, owner: int) -> bool:
    is_owners = seen_by == SeenBy.OWNER and viewer == owner
    return seen_by == SeenBy.EVERYONE or is_owners or viewer == REFEREE


@dataclass(slots=True)
class House:
    """The house rules that are more than numbers."""

    statutes: Statutes
    values: list[list[int]]  # by stat, then by unit or side
    round: int = 0  # whose start has been marked
    ended_by: int = NOBODY  # a clause

    # Each step clears these before it ends. A change is a unit, one of the game's stats and a sum.
    changes: Roster = field(default_factory=Roster, compare=False)
    throws: int = field(default=0, compare=False)  # that have had clauses
    verdicts: int = field(default=0, compare=False)
    winner: int = field(default=NOBODY, compare=False)

    # For an attack that has been cut out of its battle.
    aliases: tuple[int, ...] = ()  # its units' numbers in the battle, if it has renumbered them
    has_no_secrets: bool = field(default=False, compare=False)

    upshots: list[int] = field(default_factory=list, compare=False)  # by clause, then by `Upshot`
    facts: list[float] = field(default_factory=list, compare=False)
    stack: list[float] = field(default_factory=list, compare=False)
    muster: list[int] = field(default_factory=list, compare=False)  # in the fight, below each unit
    is_mustered: bool = field(default=False, compare=False)
    offered: Roster = field(default_factory=Roster, compare=False)
    is_sifting: bool = field(default=False, compare=False)  # the offers go there

    # The clause that is being tried.
    clause: int = field(default=0, compare=False)
    audience: int = field(default=0, compare=False)  # who may know of it
    eyes: int = field(default=0, compare=False)  # with whose knowledge it reads
    thrown: int = field(default=0, compare=False)  # its last dice, as `functions.packed` has them
    opposed: int = field(default=0, compare=False)  # its last defense dice
    is_withheld: bool = field(default=False, compare=False)  # it has met a secret
    is_beside_the_point: bool = field(default=False, compare=False)  # it has read of nobody
