"""Standing orders as records. `plotroom.orders` makes them from words."""

from dataclasses import dataclass, field

from plotroom.kernel.dice import Dice
from plotroom.kernel.expressions.code import Code
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.schema import Choice

KINDS_TOLD_APART = 61  # by the bits of `Book.kinds`
SHARES = 1_000_000  # into which a side's books divide its battles
NOT_SOUGHT = -2
_OWN_DICE = 0x5DEECE66D

Spans = tuple[int, ...]
"""Some units: the first of a run, the one after its last, and so on. No spans at all means any."""


class Options(Choice):
    """What a question's options stand for."""

    CHOICES = 0
    UNITS = 1
    PLACES = 2
    PACKED = 3  # its `meaning` says


class Verb(Choice):
    PICK = 0
    AMOUNT = 1
    DOCTRINE = 2
    ASK = 3
    PLANNED = 4  # doctrine answers, from a plan in which it followed the order


class Anchor(Choice):
    """What distances are measured from."""

    NOTHING = 0
    HERE = 1
    UNITS = 2  # the nearest of them
    LANDMARK = 3
    PLACE = 4


class Source(Choice):
    """Of a name in an expression."""

    ROUND = 0
    KEPT_STAT = 1  # `first`, in the record of the unit in the question's field `second`
    OPTION_KEPT_STAT = 2
    UNIT_STAT = 3  # the same two, of a stat that a rule works out
    OPTION_UNIT_STAT = 4
    PLACE_STAT = 5
    OPTION_PLACE_STAT = 6
    HERE_STAT = 7
    SIDE_STAT = 8
    PHASE = 9
    FIELD = 10  # `first` of the question
    KNOWN_UNIT = 11  # the same, if the side can tell which unit that is
    DISTANCE = 12  # of the option, from the order's anchor
    MOST = 13
    LEAST = 14
    COUNT = 15  # of the units from `first` up to `second`


@dataclass(frozen=True, slots=True)
class Form:
    """How to know a question, and to read it."""

    kind: int
    options: Options = Options.CHOICES
    named: tuple[int, ...] = ()  # options that stand for nothing but themselves
    unit_field: int = NOBODY  # whom it concerns
    variant_field: int = NOBODY
    variant: int = 0


@dataclass(frozen=True, slots=True)
class Order:
    form: Form
    number: int  # among its side's, as they were written
    verb: Verb
    who: Spans = ()
    condition: Code = ()

    # An option must be all of these.
    exactly: tuple[int, ...] = ()
    choices: tuple[int, ...] = ()
    units: Spans = ()
    place: int = NOBODY
    filter: Code = ()

    value: Code = ()  # the amount, or else what is to be lowest
    anchor: Anchor = Anchor.NOTHING
    anchor_number: int = NOBODY
    anchor_units: Spans = ()
    is_steady: bool = False  # it ranks units by their own records alone, whoever is asked


@dataclass(frozen=True, slots=True)
class Book:
    """A side's orders, first to last."""

    orders: tuple[Order, ...] = ()
    kinds: int = 0  # a bit for each kind of question that they answer
    own: Spans = ()  # its side's units
    share: int = SHARES  # of the battles, in which it is the one in force


@dataclass(slots=True)
class Progress:
    """How one order is faring."""

    turn: int = 0  # spreads its picks over the options that are as good as each other
    turns: int = 0  # the same, for picks from a shortlist
    is_spent: bool = False  # no unit that it names is left to pick in this step
    times: int = 0  # that it has been followed
    battles: int = 0  # in which it has been
    last_battle: int = NOBODY


@dataclass(slots=True)
class Shortlist:
    """The units that one order likes best."""

    units: Roster
    side: int = NOBODY
    order: int = NOBODY
    turn: int = 0


@dataclass(slots=True)
class Orders:
    """Every side's orders, and the working space in which they are obeyed."""

    books: tuple[tuple[Book, ...], ...]  # by side
    progress: list[list[Progress]]  # by side, then by an order's number
    in_force: list[int]  # by side
    offered: Roster
    room: int  # in `offered`
    shortlist: Shortlist
    stack: list[float]
    asked: list[float]  # the open question's fields
    pinned: list[int] = field(default_factory=list)  # by side, if any is not to draw its book
    draws: Dice = field(default_factory=Dice)
    battle: int = 0

    is_listing: bool = False  # offers are for the orders
    is_passing_on: bool = False  # they are for the table underneath
    fitting: int = NOT_SOUGHT  # the place in its book of the first order that fits, or `NOBODY`
    settled_by: int = NOBODY  # the number of the order that settled the last question

    # What an expression may need to know.
    side: int = NOBODY
    least: float = 0.0
    most: float = 0.0
    anchor: int = NOBODY
    option_unit: int = NOBODY
    option_place: int = NOBODY

    def restart(self, seed: int, run: int) -> None:
        """Each side draws one of its books for this battle."""
        self.battle = run
        self.draws.restart(seed ^ _OWN_DICE, run)
        for side in range(len(self.books)):
            drawn = _drawn(self.books[side], self.draws.die(SHARES))
            is_pinned = side < len(self.pinned) and self.pinned[side] != NOBODY
            self.in_force[side] = self.pinned[side] if is_pinned else drawn

    def close_question(self) -> None:
        self.offered.clear()
        self.fitting = NOT_SOUGHT

    def begin_step(self) -> None:
        self.close_question()
        self.shortlist.order = NOBODY
        for side in self.progress:
            for progress in side:
                progress.turn, progress.turns, progress.is_spent = 0, 0, False

    def book_of(self, side: int) -> Book:
        return self.books[side][self.in_force[side]]


def _drawn(books: tuple[Book, ...], draw: int) -> int:
    """What rounding leaves over goes to the first."""
    for place in range(len(books)):
        draw -= books[place].share
        if draw <= 0:
            return place
    return 0


def includes(spans: Spans, unit: int) -> bool:
    for place in range(0, len(spans), 2):
        if spans[place] <= unit < spans[place + 1]:
            return True
    return len(spans) == 0


def bit_for(kind: int) -> int:
    return 1 << kind % KINDS_TOLD_APART
