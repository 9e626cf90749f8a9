"""A table in plain Python, which turns each verb into a request that a subclass settles."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.clauses.events import ClauseRoll
from plotroom.kernel.dice import LARGEST_REAL_DIE, POOL_SIDES, Pool, pool_of
from plotroom.kernel.game import AnyGame
from plotroom.kernel.orders.records import Orders, Verb
from plotroom.kernel.primitives import Option, clone, kind_of, same_kind
from plotroom.kernel.records import NOBODY, Context, Roster
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject
from plotroom.players.playouts import Situation

Term = tuple[str, int]
"""A labelled modifier."""


@dataclass(slots=True)
class Throw:
    side: int
    subject: Subject
    dice: int
    sides: int
    is_pool: bool
    modifier: int
    terms: list[Term]
    needs: int
    to: int
    is_under: bool = False  # if so, `modifier` is the target to roll under

    @property
    def is_real(self) -> bool:
        """Whether a table could have such dice. A game may also draw a huge random number."""
        return self.sides <= LARGEST_REAL_DIE

    def allows(self, rolled: "Rolled") -> bool:
        """Whether these dice could fall so."""
        if not rolled.faces:
            return not self.is_pool and self.dice <= rolled.total <= self.dice * self.sides
        return (
            len(rolled.faces) == self.dice
            and 1 <= min(rolled.faces) <= max(rolled.faces) <= self.sides
        )


@dataclass(frozen=True, slots=True)
class Rolled:
    """How a throw came down. `faces` is empty if only the total was given."""

    faces: tuple[int, ...]
    total: int
    rulings: tuple[Term, ...] = ()

    @property
    def bonus(self) -> int:
        return sum(value for _, value in self.rulings)


@dataclass(slots=True)
class Decision:
    side: int
    subject: Subject
    doctrine: int
    options: Sequence[int]  # a range for a measure; empty if nobody was asking

    @property
    def is_measure(self) -> bool:
        return isinstance(self.options, range)


@dataclass(slots=True)
class Result:
    subject: Subject
    value: int
    most: int
    to: int


class BaseTable(ABC):
    def __init__(self) -> None:
        self.orders: Orders | None = None  # with any, it is played by `obeying`
        self._terms: list[Term] = []
        self._offers: list[int] = []
        self._tape: list[int] = []
        self._choices: Counter[int] = Counter()
        self._battle = self._start = None

    def begin_step(self, battle: Any, may_search: bool) -> None:
        """Search plays a step again from its start, so it needs a copy of that."""
        self._tape, self._choices = [], Counter()
        self._battle, self._start = battle, clone(battle) if may_search else None

    @property
    def order_followed(self) -> int | None:
        """While deciding: the number of the standing order whose pick has come as doctrine's."""
        return self.orders.settled_by if self.orders and self.orders.settled_by != NOBODY else None

    def orders_behind(self, decision: Decision) -> list[int]:
        """The same, or else those from which doctrine made the plan that has settled it."""
        if (number := self.order_followed) is None or not self.orders:
            return []
        kind = kind_of(decision.subject)
        own = [each for each in self.orders.book_of(decision.side).orders if each.form.kind == kind]
        is_left = any(o.number == number and o.verb in (Verb.DOCTRINE, Verb.PLANNED) for o in own)
        return [each.number for each in own if is_left and each.verb == Verb.PLANNED] or [number]

    def situation(self, game: AnyGame, side: int) -> Situation:
        return Situation(game, side, self._start, self._tape, self._battle, self._choices[side])

    @abstractmethod
    def throw(self, throw: Throw) -> Rolled: ...

    @abstractmethod
    def decide(self, decision: Decision) -> int: ...

    @abstractmethod
    def confirm(self, result: Result) -> int: ...

    @abstractmethod
    def asking(self, side: int, question: Subject = ()) -> bool: ...

    @abstractmethod
    def tell(self, event: Subject, to: int = EVERYONE) -> None: ...

    def modifier(self, label: str | int, value: int) -> int:
        if value:
            self._terms.append((str(label), int(value)))
        return value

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
        terms = self._terms_of(purpose)
        rolled = self._roll(Throw(side, purpose, dice, sides, False, modifier, terms, needs, to))
        return self._taped(rolled.total + modifier + rolled.bonus)

    def roll_under(self, side: int, purpose: Subject, dice: int, target: int) -> tuple[int, int]:
        terms = self._terms_of(purpose)
        throw = Throw(side, purpose, dice, POOL_SIDES, False, target, terms, NO_NUMBER, EVERYONE)
        throw.is_under = True
        rolled = self._roll(throw)
        return self._taped(rolled.total), self._taped(target + rolled.bonus)

    def pool(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> Pool:
        terms = self._terms_of(purpose)
        rolled = self._roll(
            Throw(side, purpose, dice, POOL_SIDES, True, modifier, terms, needs, to)
        )
        pool = pool_of(rolled.faces, modifier + rolled.bonus)
        self._tape += pool
        return pool

    def _terms_of(self, purpose: Subject) -> list[Term]:
        """A clause may throw dice of its own between the rules' modifiers and their throw."""
        if isinstance(purpose, ClauseRoll):
            return []
        terms, self._terms = self._terms, []
        return terms

    def _roll(self, throw: Throw) -> Rolled:
        return self.throw(throw) if throw.dice > 0 else Rolled((), 0)

    def result(self, subject: Subject, value: int, most: int, to: int = EVERYONE) -> int:
        return self._taped(self.confirm(Result(subject, int(value), most, to)))

    def offer(self, option: int) -> None:
        self._offers.append(int(option))

    def offer_units(
        self, units: Roster, is_legal: Callable[[Context, int], bool], context: Context
    ) -> None:
        for unit in units:
            if is_legal(context, unit):
                self.offer(unit)

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        offers, self._offers = self._offers, []
        return same_kind(doctrine, self._settle(Decision(side, question, int(doctrine), offers)))

    def consulting(self, side: int, question: Subject) -> bool:
        return False

    def consult(self, side: int, question: Subject, doctrine: Option) -> Option:
        return doctrine

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        return self._settle(Decision(side, question, doctrine, range(least, most + 1)))

    def _settle(self, decision: Decision) -> int:
        answer = self._taped(self.decide(decision))
        self._choices[decision.side] += 1
        return answer

    def _taped(self, value: int) -> int:
        self._tape.append(value)
        return value
