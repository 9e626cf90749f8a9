"""The answers that were given before play was taken back, and what becomes of them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from plotroom.players import Player
from plotroom.referee.save import Line
from plotroom.referee.settings import Task, is_within

HUMAN, DOCTRINE, SEARCH = Player.HUMAN.key, Player.DOCTRINE.key, Player.SEARCH.key
FORCED, GENERATED = "forced", "generated"

_Step = dict[str, list[Line]]
"""The answers for each key, in the order in which to try them."""


class EarlierAnswers:
    """Each is offered to the choice, throw or result with its key, until its step is past.

    `spares` were dropped before. One comes back if nothing newer fits, and is not missed if not.
    """

    def __init__(self, lines: Iterable[Line] = (), spares: Iterable[Line] = ()) -> None:
        self.dropped: list[Line] = []
        self.restored: list[Line] = []
        held = [line for line in lines if line.by not in ("", FORCED)]
        self._missed = {line.id for line in held if is_personal(line)}  # if they are not used
        self._spares = {line.id: line for line in spares}
        self._rounds: dict[int, dict[str, _Step]] = {}
        self._unmet: Counter[tuple[str, int, Task]] = Counter()
        self._step: _Step = {}
        for line in held:
            self._spares.pop(line.id, None)
        for line in sorted([*held, *self._spares.values()], key=lambda line: line.entry.round):
            steps = self._rounds.setdefault(line.entry.round, {})
            steps.setdefault(step_of(line), {}).setdefault(line.key, []).append(line)
            self._count(line, +1)

    def begin_step(self, round: int, step: str, is_past: Callable[[str], bool]) -> None:
        """`is_past` is asked of the other steps of this round."""
        while self._rounds and (first := next(iter(self._rounds))) < round:
            self._leave(self._rounds.pop(first).values())
        steps = self._rounds.get(round, {})
        self._leave([steps.pop(name) for name in list(steps) if is_past(name)])
        self._step = steps.get(step, {})

    def end(self) -> None:
        """The game is over."""
        self._leave([step for steps in self._rounds.values() for step in steps.values()])
        self._rounds = {}

    @property
    def has_any_for_step(self) -> bool:
        return bool(self._step)

    def offered(self, key: str) -> list[Line]:
        return self._step.get(key, [])

    def settle(self, key: str, used: Line | None) -> None:
        for line in self._step.pop(key, ()):
            if line is not used:
                self._drop(line)
            elif line.id in self._spares:
                self.restored.append(line)
            self._count(line, -1)

    def refuse(self, key: str) -> None:
        """Play stops at this key, since nothing that was offered fits."""
        for line in self.offered(key):
            self._drop(line)
            self._spares[line.id] = line

    def awaits(self, side: int, task: Task, round: int, span: str) -> bool:
        """Whether a person's own answer is still to come in a span of steps."""
        steps = (step for step in self._rounds.get(round, ()) if is_within(step, span))
        return any(self._unmet[step, side, task] for step in steps)

    def remaining(self) -> Iterator[tuple[Line, bool]]:
        """Each, and whether it is a spare."""
        steps = (step for steps in self._rounds.values() for step in steps.values())
        lines = (line for step in steps for offers in step.values() for line in offers)
        return ((line, line.id in self._spares) for line in lines)

    @property
    def held(self) -> int:
        """How many of the inputs that people made are still to be reached."""
        return sum(line.id in self._missed for line, _ in self.remaining())

    def _leave(self, steps: Iterable[_Step]) -> None:
        for line in (line for step in steps for offers in step.values() for line in offers):
            self._drop(line)

    def _drop(self, line: Line) -> None:
        if line.id in self._missed:
            self._missed.remove(line.id)
            self.dropped.append(line)

    def _count(self, line: Line, change: int) -> None:
        if line.by == HUMAN:
            task: Task = "choices" if line.entry.kind == "choice" else "dice"
            self._unmet[step_of(line), line.side, task] += change


def is_personal(line: Line) -> bool:
    """Whether it holds what a person chose, threw or ruled."""
    return line.by == HUMAN or (line.entry.kind == "throw" and bool(line.answer[2]))


def step_of(line: Line) -> str:
    return line.key.partition(" ")[0]
