"""A table for testing rules."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from plotroom.kernel.orders.table import obeying
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.kernel.view import REFEREE, View
from plotroom.orders import orders_from
from plotroom.players.base_table import BaseTable, Decision, Result, Rolled, Throw
from plotroom.referee.log import Entry, LogWriter
from plotroom.scenarios.scenario import Source, load
from plotroom.testing.checking import Failure, require, require_none

Dice = int | Sequence[int]
Choices = Mapping[Subject, int] | Sequence[tuple[Subject, int]]


class Rigged(BaseTable):
    """A battle played with given dice and choices. It raises `Failure` if a rule breaks an
    invariant, or does not offer what is chosen.

    `dice` holds one entry per throw: a list of faces, or a total. `choices` maps a question, such
    as `WhichTarget(0, 4)`, to its answer; the scenario's orders, or doctrine, answer the rest. Give
    a list of pairs where two kinds of question hold the same numbers: a dict takes them for one.
    """

    def __init__(
        self, scenario: Source, dice: Iterable[Dice] = (), choices: Choices | None = None
    ) -> None:
        super().__init__()
        self.scenario = load(scenario)
        self.game = self.scenario.game
        self.battle, self.cast = self.scenario.set_up()
        self.writer = LogWriter(self.game, self.cast, self.battle.clock)
        self._play = self.game.step
        if any(self.scenario.orders):
            glossaries = self.scenario.glossaries(self.battle, self.cast)
            books = self.scenario.books(glossaries)
            self.orders = orders_from([[(1, book)] for book in books], glossaries[0])
            self._play = obeying(self.game)
        self.dice = list(dice)
        self.choices = choices or {}
        self.log: list[Entry] = []
        self.events: list[Subject] = []
        self.throws: list[Throw] = []
        self.results: list[Result] = []
        self.decisions: list[Decision] = []

    def step(self, count: int = 1) -> Self:
        for _ in range(count):
            require(not self.battle.clock.is_over, "The battle is already over.")
            self.writer.begin_phase()
            self._play(self, self.battle)
            broken = (claim for holds, claim in self.game.invariants(self.battle) if not holds)
            require_none("An invariant is broken", broken)
        return self

    def play_out(self) -> Self:
        while not self.battle.clock.is_over:
            self.step()
        return self

    def up_to(self, phase: int) -> Self:
        while self.battle.clock.phase != phase:
            self.step()
        return self

    def through(self, phase: int) -> Self:
        return self.up_to(phase).step()

    def view(self, viewer: int = REFEREE) -> View:
        return self.game.view(self.battle, self.cast, viewer)

    def thrown(self, kind: type) -> list[Throw]:
        return [throw for throw in self.throws if type(throw.subject) is kind]

    def asked(self, kind: type) -> list[Any]:
        return [each.subject for each in self.decisions if type(each.subject) is kind]

    def told(self, kind: type) -> list[Any]:
        return [event for event in self.events if type(event) is kind]

    def options(self, question: Subject) -> list[int]:
        """The options that were last offered for a question."""
        return [list(each.options) for each in self.decisions if same(each.subject, question)][-1]

    def by_value(self, decision: Decision) -> dict[str, int]:
        """A decision's options, by what a person types."""
        word = self.game.word_option
        return {word(decision.subject, o, self.cast).value: o for o in decision.options}

    def next_dice(self, throw: Throw) -> Dice:
        if not self.dice:
            raise Failure(f"No dice are left for {throw}.")
        return self.dice.pop(0)

    def answer(self, decision: Decision) -> int:
        pairs = self.choices.items() if isinstance(self.choices, Mapping) else self.choices
        given = (answer for asked, answer in pairs if same(asked, decision.subject))
        return next(given, decision.doctrine)

    def throw(self, throw: Throw) -> Rolled:
        dice = self.next_dice(throw)
        if isinstance(dice, int):
            rolled, fits = Rolled((), dice), throw.dice <= dice <= throw.dice * throw.sides
        else:
            rolled, fits = Rolled(tuple(dice), sum(dice)), len(dice) == throw.dice
        if not fits:
            raise Failure(f"{dice} does not fit {throw}.")
        self.throws.append(throw)
        self.log.append(self.writer.throw(throw, rolled))
        return rolled

    def asking(self, side: int, question: Subject = ()) -> bool:
        return True

    def decide(self, decision: Decision) -> int:
        self.decisions.append(decision)
        if decision.doctrine not in decision.options:
            raise Failure(f"Doctrine's pick is not offered: {decision}.")
        if (answer := self.answer(decision)) not in decision.options:
            raise Failure(f"{answer} is not offered: {decision}.")
        return answer

    def confirm(self, result: Result) -> int:
        if not 0 <= result.value <= result.most:
            raise Failure(f"A result is outside 0 to its most: {result}.")
        self.results.append(result)
        self.log.append(self.writer.result(result))
        return result.value

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self.events.append(event)
        self.log.append(self.writer.event(event, to))


def same(first: Subject, second: Subject) -> bool:
    """Named tuples of different kinds compare equal, so compare their kinds too."""
    return type(first) is type(second) and first == second
