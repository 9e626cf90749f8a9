"""The table: all that a rule may ask of the world."""

from collections.abc import Callable
from typing import Protocol

from plotroom.kernel.dice import Pool
from plotroom.kernel.primitives import Option
from plotroom.kernel.records import Context, Roster

EVERYONE = -1
"""The audience of whatever is public."""

NO_NUMBER = -(2**31)
"""What a throw `needs` when it has no number to reach."""

Subject = tuple[int | float, ...]
"""An event, a throw's purpose, a result or a question: a `NamedTuple` of numbers, bools and
choices, which the game declares with its words."""


class Working(Protocol):
    """The part of a table that shows a throw's terms. A silent one lets doctrine weigh a throw."""

    def modifier(self, label: str, value: int) -> int:
        """Return `value`, and show it under `label` in the working of the next throw."""


class Table(Working, Protocol):
    """Dice, decisions and a voice. Sides are numbered from 0, and `to` is the one side that may
    know of something. Either may be `view.REFEREE`, for what no side may know or decide: those
    dice are always generated, and those choices are doctrine's unless the game is live."""

    def modifier(self, label: str | int, value: int) -> int:
        """A clause's label is a `Phrase`."""

    def roll(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        sides: int = 6,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> int:
        """Throw dice and return their sum plus `modifier`. The rule itself compares that with
        `needs`, which is only shown."""

    def roll_under(self, side: int, purpose: Subject, dice: int, target: int) -> tuple[int, int]:
        """Throw six-sided dice in the open, hoping for `target` or less. Return their sum, and
        the target, which a referee may have modified. The modifiers are the target's terms."""

    def pool(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> Pool:
        """Throw six-sided dice that count one by one, each with `modifier`."""

    def result(self, subject: Subject, value: int, most: int, to: int = EVERYONE) -> int:
        """Declare what a throw came to, before it takes effect. Return the value to apply: a
        referee may replace it with any other from 0 to `most`."""

    def asking(self, side: int, question: Subject = ()) -> bool:
        """Whether anyone needs the legal options of the choice that comes next. Name the
        question, or every choice of a side that has standing orders pays for its offers."""

    def offer(self, option: int) -> None:
        """Name one legal option. Only while `asking`."""

    def offer_units(
        self, units: Roster, is_legal: Callable[[Context, int], bool], context: Context
    ) -> None:
        """Offer the units that pass `is_legal(context, unit)`, which must be a named function.

        This is for a question that is put to many units in a row, and keeps orders quick in a large
        battle. Within the step, a side's options may only dwindle, and their stats not change.
        """

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        """Settle a choice among the options offered, given doctrine's pick. Only `side` learns
        the answer: `tell` the others what they may know."""

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        """Settle a number within bounds, given doctrine's value. As private as `choose`."""

    def consulting(self, side: int, question: Subject) -> bool:
        """For doctrine: whether a standing order has something to say about a part of its plan,
        which no person is ever asked. If so, `offer` the options and `consult`."""

    def consult(self, side: int, question: Subject, doctrine: Option) -> Option:
        """The option that the side's standing orders name, or else doctrine's own."""

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        """Report something that happened."""


def whether(table: Table, side: int, question: Subject, doctrine: bool, first: bool = True) -> bool:
    """Settle a choice of yes or no, offering `first` first."""
    if table.asking(side, question):
        table.offer(first)
        table.offer(not first)
    return table.choose(side, question, doctrine)
