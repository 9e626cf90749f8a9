"""How far through its phase a prompt is, found by playing the rest of the phase in thought."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from plotroom.kernel.primitives import clone, take_values
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.kernel.view import REFEREE
from plotroom.kernel.vocabulary.subjects import question_of
from plotroom.players.base_table import BaseTable, Decision, Result, Rolled, Throw
from plotroom.referee.earlier_answers import FORCED
from plotroom.referee.replay import rolled_from
from plotroom.referee.save import Line
from plotroom.referee.stage import Stage

_MOST_LISTED = 2000  # options, to tell which questions have only one and so will not be asked


@dataclass(frozen=True)
class Progress:
    """Among the like questions, or the like throws, that one side has in this phase."""

    number: int
    total: int
    is_sure: bool  # or else dice, or another side, may change the total

    def __str__(self) -> str:
        return f"{self.number:,} of {'' if self.is_sure else 'about '}{self.total:,}"


@dataclass(frozen=True)
class Forecast:
    progress: Progress | None  # None if the request is the only one of its kind
    is_final: bool  # dice, news, another side's turn or the phase's end is likely to come next


def forecast(start: Stage, lines: Sequence[Line], request: Decision | Throw) -> Forecast:
    """`start` is a spare copy of the battle as the step began, and `lines` are the step's."""
    if request.side == REFEREE:
        return Forecast(None, is_final=False)
    table = _Forecaster(start, (line for line in lines[1:] if line.key), request)
    table.begin_step(start.battle, may_search=False)
    start.step(table)
    total = table.before + table.after
    progress = Progress(table.before + 1, total, table.is_sure)
    return Forecast(progress if table.after and total > 1 else None, table.run < 2)


class _Forecaster(BaseTable):
    """It repeats the lines. At the prompt it guesses at the side's unknowns, so that the count
    tells no secret. Then doctrine plays on, with dice that are not the game's."""

    def __init__(self, stage: Stage, lines: Iterator[Line], request: Decision | Throw) -> None:
        super().__init__()
        self.before = self.after = self._listed = 0
        self.run = 0  # the side's questions from the prompt on, with nothing between them
        self.is_sure = not stage.scenario.game.is_blind
        self._stage, self._request = stage, request
        self._lines = lines
        self._next = next(lines, None)
        self._luck = Random(0)
        self._is_guessing = self._is_in_doubt = self._is_run_over = False

    def asking(self, side: int, question: Subject = ()) -> bool:
        return not self._next and side == self._request.side and self._listed < _MOST_LISTED

    def decide(self, decision: Decision) -> int:
        if line := self._recall(decision):
            return int(line.answer)
        self._foresee(decision, is_asked=len(decision.options) != 1)
        self._is_run_over |= decision.side != self._request.side
        self.run += len(decision.options) != 1 and not self._is_run_over
        self._listed += 0 if decision.is_measure else len(decision.options)
        self._is_in_doubt |= decision.side != self._request.side or self._listed >= _MOST_LISTED
        return decision.doctrine

    def throw(self, throw: Throw) -> Rolled:
        if line := self._recall(throw):
            return rolled_from(line.answer)
        self._foresee(throw, is_asked=True)
        self._is_in_doubt = self._is_run_over = True
        faces = tuple(self._luck.randint(1, throw.sides) for _ in range(throw.dice))
        return Rolled(faces, sum(faces))

    def confirm(self, result: Result) -> int:
        line = self._recall(None)
        return int(line.entry.facts["value"]) if line else result.value

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self._is_run_over |= self._is_guessing and to in (EVERYONE, self._request.side)

    def _recall(self, request: Decision | Throw | None) -> Line | None:
        line, self._next = self._next, next(self._lines, None)
        if line and request:
            self.before += line.by != FORCED and self._is_like(request)
        return line

    def _foresee(self, request: Decision | Throw, is_asked: bool) -> None:
        if not self._is_guessing:
            self._is_guessing = True
            guess = clone(self._stage.battle)
            self._stage.scenario.game.reimagine(guess, request.side, self._luck)
            take_values(self._stage.battle, guess)
        if is_asked and self._is_like(request):
            self.after += 1
            self.is_sure &= not self._is_in_doubt

    def _is_like(self, request: Decision | Throw) -> bool:
        ours, theirs = self._request.subject, request.subject
        is_same = type(ours) is type(theirs) and question_of(ours) is question_of(theirs)
        return is_same and request.side == self._request.side
