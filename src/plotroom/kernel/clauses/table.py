"""A table that lets clauses have their say, and then passes everything to another table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from plotroom.kernel.clauses.counting import take_muster
from plotroom.kernel.clauses.effects import on_event, on_moment, on_result, on_throw
from plotroom.kernel.clauses.forbidding import may_forbid, sift_amounts, sift_options
from plotroom.kernel.clauses.scope import Scope, fact, is_fighting
from plotroom.kernel.clauses.truth import truth_of
from plotroom.kernel.dice import LARGEST_REAL_DIE, Pool
from plotroom.kernel.game import AnyGame
from plotroom.kernel.house import MOST_FIELDS, House, Moment
from plotroom.kernel.orders.records import bit_for
from plotroom.kernel.orders.sight import sight_of
from plotroom.kernel.primitives import Option, field_of, kind_of, same_kind
from plotroom.kernel.records import NOBODY, Context, Roster
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject, Table

LONGEST_CHAIN = 8  # of changes to a game's stats, each brought on by what the last led to


class UnderClauses(NamedTuple):
    underneath: Table
    scope: Scope
    kinds: int

    def is_a_hook(self, subject: Subject) -> bool:
        """If it may be, it is now the open subject."""
        if not self.kinds & bit_for(kind_of(subject)):
            return False
        facts = self.scope.house.facts
        for place in range(min(len(subject), MOST_FIELDS)):
            facts[place] = field_of(subject, place)
        if len(self.scope.house.aliases):
            renumber(self.scope.house, kind_of(subject))
        return True

    def modifier(self, label: str | int, value: int) -> int:
        return self.underneath.modifier(label, value)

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
        count, bonus = int(dice), 0
        if sides <= LARGEST_REAL_DIE and self.is_a_hook(purpose):
            count, bonus = on_throw(self.scope, kind_of(purpose), side, count, min(count, 1), to)
        return self.underneath.roll(side, purpose, count, sides, modifier + bonus, needs, to)

    def roll_under(self, side: int, purpose: Subject, dice: int, target: int) -> tuple[int, int]:
        count, bonus = int(dice), 0
        if self.is_a_hook(purpose):
            count, bonus = on_throw(
                self.scope, kind_of(purpose), side, count, min(count, 1), EVERYONE
            )
        return self.underneath.roll_under(side, purpose, count, target + bonus)

    def pool(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> Pool:
        count, bonus = int(dice), 0
        if self.is_a_hook(purpose):
            count, bonus = on_throw(self.scope, kind_of(purpose), side, count, 0, to)
        return self.underneath.pool(side, purpose, count, modifier + bonus, needs, to)

    def result(self, subject: Subject, value: int, most: int, to: int = EVERYONE) -> int:
        amended = int(value)
        if self.is_a_hook(subject):
            amended = on_result(self.scope, kind_of(subject), amended, int(most), to)
        return self.underneath.result(subject, amended, max(most, amended), to)

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self.underneath.tell(event, to)
        if self.is_a_hook(event):
            on_event(self.scope, kind_of(event), to)

    def asking(self, side: int, question: Subject = ()) -> bool:
        house = self.scope.house
        house.is_sifting = side >= 0 and house.statutes.has_question
        if house.is_sifting and len(question):
            is_hook = self.is_a_hook(question)
            house.is_sifting = is_hook and may_forbid(self.scope, kind_of(question), side)
        house.offered.clear()
        return house.is_sifting or self.underneath.asking(side, question)

    def offer(self, option: int) -> None:
        house = self.scope.house
        if not house.is_sifting:
            self.underneath.offer(option)
        elif len(house.offered) < house.statutes.room:
            house.offered.append(int(option))

    def offer_units(
        self, units: Roster, is_legal: Callable[[Context, int], bool], context: Context
    ) -> None:
        """Orders keep a shortlist only while the stats that they may rank by hold still."""
        if not (self.scope.house.is_sifting or len(self.scope.house.values)):
            self.underneath.offer_units(units, is_legal, context)
            return
        for unit in units:
            if is_legal(context, unit):
                self.offer(unit)

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        house, pick = self.scope.house, int(doctrine)
        if house.is_sifting:
            house.is_sifting = False
            if self.is_a_hook(question):
                pick = sift_options(self.scope, kind_of(question), side, pick)
            if self.underneath.asking(side, question):
                for option in house.offered:
                    self.underneath.offer(option)
        return self.underneath.choose(side, question, same_kind(doctrine, pick))

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        low, high, pick = int(least), int(most), int(doctrine)
        if side >= 0 and self.is_a_hook(question):
            low, high, pick = sift_amounts(self.scope, kind_of(question), side, low, high, pick)
        return self.underneath.measure(side, question, low, high, pick)

    def consulting(self, side: int, question: Subject) -> bool:
        self.scope.house.is_sifting = False
        return self.underneath.consulting(side, question)

    def consult(self, side: int, question: Subject, doctrine: Option) -> Option:
        return self.underneath.consult(side, question, doctrine)


def renumber(house: House, kind: int) -> None:
    """Give the open subject's units the numbers that they have in the whole battle."""
    for clause in house.statutes.clauses:
        if clause.hook.kind == kind:
            for place in clause.hook.unit_fields:
                unit = fact(house, place)
                house.facts[place] = float(NOBODY if unit == NOBODY else house.aliases[unit])
            return


def clause_table(game: AnyGame) -> Callable[[Table, Any, House], UnderClauses]:
    """A rule that puts a battle's clauses over a table."""
    sight, truth = sight_of(game), truth_of(game)

    def under_clauses(table: Table, battle: Any, house: House) -> UnderClauses:
        scope = Scope(table, house, sight(battle), truth(battle))
        return UnderClauses(table, scope, house.statutes.kinds)

    return under_clauses


def make_changes(scope: Scope) -> None:
    """To those units that were still in the fight before any of them."""
    changes = scope.house.changes
    for place in range(0, len(changes), 3):
        changes[place + 2] *= is_fighting(scope, changes[place])
    for place in range(0, len(changes), 3):
        unit, stat = changes[place], changes[place + 1]
        scope.truth.shift(unit, stat, scope.truth.leeway(unit, stat, changes[place + 2]))
    changes.clear()


def clause_step(game: AnyGame) -> Callable[[Table, Any], None]:
    """The game's `step` under clauses. Their ending comes after the game's own."""
    step, recount, ending = game.step, game.recount, len(game.endings)
    under_clauses = clause_table(game)

    def settle(table: UnderClauses, battle: Any) -> None:
        """Make the changes that have been put off, and those that they lead to."""
        house, chain = table.scope.house, 0
        while len(house.changes) and chain < LONGEST_CHAIN:
            make_changes(table.scope)
            recount(table, battle)
            chain += 1
        house.changes.clear()

    def mark(table: UnderClauses, battle: Any, moment: int) -> None:
        """Try the clauses on a moment, if any. Then any verdict holds."""
        house, clock = table.scope.house, battle.clock
        if moment and table.kinds & bit_for(moment):
            on_moment(table.scope, moment)
            settle(table, battle)
        if house.verdicts:
            clock.end(ending, house.winner)
            house.verdicts = 0
        if clock.is_over:
            clock.round = house.round

    def step_under_clauses(underneath: Table, battle: Any) -> None:
        clock, house = battle.clock, battle.clock.house[0]
        table = under_clauses(underneath, battle, house)
        house.throws = 0
        if house.round != clock.round:
            house.round = clock.round
            mark(table, battle, int(Moment.ROUND_START))
        if not clock.is_over:
            if house.statutes.counts_in_play:
                take_muster(table.scope)
            step(table, battle)
            if len(house.changes):
                settle(table, battle)
            is_round_over = clock.is_over or clock.round != house.round
            mark(table, battle, int(Moment.ROUND_END) * is_round_over)
        if clock.is_over:
            mark(table, battle, int(Moment.BATTLE_END))

    return step_under_clauses
