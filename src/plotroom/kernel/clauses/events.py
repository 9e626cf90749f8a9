"""What clauses throw for and tell. A clause, a stat or a word is a `Phrase`."""

from typing import NamedTuple

from plotroom.kernel.cast import Cast
from plotroom.kernel.house import Upshot
from plotroom.kernel.prose import counted, dice
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import SideId, UnitId, event, throw
from plotroom.kernel.vocabulary.subjects import Weight


def _whom(unit: int, side: int, cast: Cast) -> str:
    return cast.name(unit) if unit != NOBODY else cast.sides[side] if side >= 0 else ""


def _heading(clause: int, unit: int, side: int, cast: Cast) -> str:
    whom = _whom(unit, side, cast)
    return f"{clause}, for {whom}" if whom else str(clause)


class Dice(Choice):
    """A throw's part in its clause."""

    ALONE = 0
    ATTACK = 1
    DEFENSE = 2


@throw("A house rule calls for these dice.")
class ClauseRoll(NamedTuple):
    unit: UnitId
    side: SideId
    clause: int
    role: Dice

    def narrate(self, cast: Cast) -> str:
        role = f", {self.role.words} dice" * (self.role != Dice.ALONE)
        return _heading(self.clause, self.unit, self.side, cast) + role


@event("A house rule changes how many dice are thrown.", "detail")
class ClauseDice(NamedTuple):
    clause: int
    before: int
    after: int

    def narrate(self, cast: Cast) -> str:
        return f"{self.clause}: {dice(self.after)} in place of {self.before}."


@event("A house rule changes what a throw came to.", "detail")
class ClauseValue(NamedTuple):
    clause: int
    before: int
    after: int

    def narrate(self, cast: Cast) -> str:
        return f"{self.clause}: {self.before} becomes {self.after}."


@event("A house rule takes away some of the answers to a question.", "detail")
class ClauseForbids(NamedTuple):
    unit: UnitId
    side: SideId
    clause: int
    options: int

    def narrate(self, cast: Cast) -> str:
        heading = _heading(self.clause, self.unit, self.side, cast)
        return f"{heading}: {counted(self.options, 'option')} ruled out."


@event("A house rule looks up a table of words.")
class ClauseFinds(NamedTuple):
    unit: UnitId
    side: SideId
    clause: int
    word: int

    def narrate(self, cast: Cast) -> str:
        return f"{_heading(self.clause, self.unit, self.side, cast)}: {self.word}."


@event("A house rule changes a stat.")
class ClauseSets(NamedTuple):
    unit: UnitId
    side: SideId
    clause: int
    stat: int
    before: int
    after: int
    is_yes_or_no: bool
    is_shown: bool

    def weigh(self) -> Weight:
        return "event" if self.is_shown else "detail"

    def narrate(self, cast: Cast) -> str:
        whom, stat = _whom(self.unit, self.side, cast), str(self.stat).replace("_", " ")
        if self.is_yes_or_no:
            return f"{self.clause}: {whom} is {'now' if self.after else 'no longer'} {stat}."
        return f"{self.clause}: {whom} goes from {stat} {self.before} to {self.after}."


@event("A house rule has something to say.")
class ClauseSays(NamedTuple):
    unit: UnitId
    side: SideId
    clause: int
    saying: int

    def narrate(self, cast: Cast) -> str:
        saying = str(self.saying).replace("{unit}", _whom(self.unit, self.side, cast))
        return f"{self.clause}: {saying.replace('{side}', _whom(NOBODY, self.side, cast))}"


@event("A house rule could not do all that it says.")
class ClauseFails(NamedTuple):
    clause: int
    upshot: Upshot

    def narrate(self, cast: Cast) -> str:
        return f"{self.clause} {FAILURES[self.upshot]}."


FAILURES = {
    Upshot.NO_VALUE: "does nothing, because it divides by zero or comes to too large a number",
    Upshot.OUT_OF_RANGE: "gives a number that is out of range, so the nearest within it is used",
    Upshot.WITHHELD: "does nothing, because it would give away a secret",
    Upshot.ENDLESS: "is set aside for the phase, in which the rules seem to throw without end",
}
