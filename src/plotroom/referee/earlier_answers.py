"""The answers that were given before play was taken back, and what becomes of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from plotroom.players import Player
from plotroom.referee.keys import Key, purpose_of, step_of
from plotroom.referee.save import Line
from plotroom.referee.settings import Task, is_within

HUMAN, DOCTRINE, SEARCH = Player.HUMAN.key, Player.DOCTRINE.key, Player.SEARCH.key
FORCED, GENERATED, ORDER = "forced", "generated", "order"

Fits = Callable[[Line], bool]


class Taken(NamedTuple):
    answer: Line | None = None
    misfit: Line | None = None  # which was for this very request, and is now dropped


class EarlierAnswers:
    """Each waits for a request with its purpose, until its step is past.

    `spares` have been dropped before. One comes back if it applies again, and is not missed if not.
    """

    def __init__(self, lines: Iterable[Line] = (), spares: Iterable[Line] = ()) -> None:
        self.dropped: list[Line] = []
        self.restored: list[Line] = []
        self._rounds: dict[int, defaultdict[str, _Step]] = {}
        self._step = _Step()
        for line in lines:
            if line.key and line.entry.kind != "step":
                self._step_of(line).add(line)
        for line in spares:
            self._step_of(line).spares.append(line)
        self._rounds = dict(sorted(self._rounds.items()))

    def _step_of(self, line: Line) -> "_Step":
        return self._rounds.setdefault(line.entry.round, defaultdict(_Step))[step_of(line)]

    def begin_step(self, round: int, name: str, is_past: Callable[[str], bool]) -> None:
        """`is_past` is asked of the steps of this round."""
        while self._rounds and (first := next(iter(self._rounds))) < round:
            self._leave(self._rounds.pop(first).values())
        steps = self._rounds.get(round, defaultdict())
        self._leave([steps.pop(each) for each in list(steps) if is_past(each)])
        self._step = steps.get(name) or _Step()

    def end(self) -> None:
        """The game is over."""
        self._leave(self._steps())
        self._rounds = {}

    @property
    def has_any_for_step(self) -> bool:
        return bool(self._step.unused or self._step.spares)

    def take(self, key: Key, fits: Fits) -> Taken:
        """The answer that was next in line, if it has this purpose. If not, or if it no longer
        fits, a spare from this very place, or else any answer with this purpose."""
        step = self._step
        if not self.has_any_for_step:
            return Taken()
        due, misfit = step.due_for(key.purpose), None
        if due and (not _holds_an_answer(due) or fits(due)):
            return self._used(due)
        if due:
            self._drop(misfit := step.use(due))
        spares = [line for line in step.spares if purpose_of(line) == key.purpose and fits(line)]
        spare = next((line for line in spares if line.key == key.text), None)
        later = None if due or spare else step.first_for(key.purpose, fits)
        if misfit and is_personal(misfit):
            step.spares.append(misfit)
        if later:
            return self._used(later)
        if spare := spare or next(iter(spares), None):
            step.spares.remove(spare)
            self.restored.append(spare)
        return Taken(spare, misfit)

    def _used(self, line: Line) -> Taken:
        self._step.use(line)
        return Taken(line if _holds_an_answer(line) else None)

    def awaits(self, side: int, task: Task, round: int, span: str) -> bool:
        """Whether a person's own answer is still to come in a span of steps."""
        steps = self._rounds.get(round, {}).items()
        return any(step.awaited[side, task] for name, step in steps if is_within(name, span))

    def remaining(self, is_worth_keeping: Fits) -> list[Line]:
        """With all those of the same purpose, which keep each other's places."""
        kept = []
        for step in self._steps():
            purposes = {purpose_of(line) for line in step.lines() if is_worth_keeping(line)}
            kept += [line for line in step.lines() if purposes and purpose_of(line) in purposes]
        return kept

    def spares(self) -> list[Line]:
        return [line for step in self._steps() for line in step.spares]

    @property
    def held(self) -> int:
        """How many of the inputs that people made are still to be reached."""
        return sum(is_personal(line) for step in self._steps() for line in step.lines())

    def _steps(self) -> list["_Step"]:
        return [step for steps in self._rounds.values() for step in steps.values()]

    def _leave(self, steps: Iterable["_Step"]) -> None:
        for step in steps:
            for line in step.lines():
                self._drop(line)

    def _drop(self, line: Line) -> None:
        if is_personal(line):
            self.dropped.append(line)


class _Step:
    """The answers of one step. Their places are the order in which they were given."""

    def __init__(self) -> None:
        self.unused: dict[int, Line] = {}  # by place
        self.spares: list[Line] = []
        self.awaited: Counter[tuple[int, Task]] = Counter()
        self._places: dict[int, int] = {}  # by id
        self._queues: defaultdict[str, dict[int, Line]] = defaultdict(dict)  # by purpose and place
        self._ranks: dict[str, int] = {}  # of subjects, by first appearance: causes before effects
        self._last_used = -1

    def add(self, line: Line) -> None:
        place = self._places[line.id] = len(self._places)
        self.unused[place] = self._queues[purpose_of(line)][place] = line
        self._ranks.setdefault(_subject_of(line), place)
        self._count(line, +1)

    def lines(self) -> Iterator[Line]:
        return iter(self.unused.values())

    def due_for(self, purpose: str) -> Line | None:
        """The first with this purpose, unless play would have to skip others to come to it."""
        place = next(iter(self._queues[purpose]), None)
        if place is None or any(each in self.unused for each in range(self._last_used + 1, place)):
            return None
        return self.unused[place]

    def first_for(self, purpose: str, fits: Fits) -> Line | None:
        lines = self._queues[purpose].values()
        return next((line for line in lines if not _holds_an_answer(line) or fits(line)), None)

    def use(self, line: Line) -> Line:
        """An effect that play has skipped on its way to the next cause, such as the damage of what
        is now a miss, goes to the back of its queue, so as not to take a later hit's place."""
        place, rank = self._places[line.id], self._ranks[_subject_of(line)]
        for skipped in range(self._last_used + 1, place):
            if (other := self.unused.get(skipped)) and self._ranks[_subject_of(other)] > rank:
                queue = self._queues[purpose_of(other)]
                queue[skipped], self.unused[skipped] = queue.pop(skipped), self.unused.pop(skipped)
        del self.unused[place], self._queues[purpose_of(line)][place]
        self._last_used = place
        self._count(line, -1)
        return line

    def _count(self, line: Line, change: int) -> None:
        if line.by == HUMAN:
            self.awaited[line.side, "choices" if line.entry.kind == "choice" else "dice"] += change


def is_personal(line: Line) -> bool:
    """Whether it holds what a person chose, threw or ruled."""
    return line.by == HUMAN or (line.entry.kind == "throw" and bool(line.answer[2]))


def _holds_an_answer(line: Line) -> bool:
    """A forced choice, or a result that nobody ruled on, only keeps its place."""
    return line.by not in ("", FORCED)


def _subject_of(line: Line) -> str:
    """Its purpose, whomever it concerns."""
    return " ".join([line.entry.name, *purpose_of(line).split(" ")[4:]])
