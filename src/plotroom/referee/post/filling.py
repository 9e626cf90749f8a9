"""A form's answers, given to the prompts as play comes to them."""

from collections import deque
from collections.abc import Mapping

from plotroom.formats.lines import Line, Note
from plotroom.formats.replies import undecorated
from plotroom.kernel.errors import InputError, quote
from plotroom.players.base_table import Rolled, Throw
from plotroom.referee.earlier_answers import GENERATED
from plotroom.referee.post.form import Form
from plotroom.referee.prompts import Handover, split_message, take_answer
from plotroom.referee.replay import UNTHROWN, Answer, Replay, Waiting, answer_of

_FOLLOWING = "If an earlier answer leads to other questions, answer those on its line, with commas."


class Filling:
    """A line may go on, with commas, to questions that its answer leads to. A question with no
    answer is left to orders and then to doctrine, until the form is used up."""

    def __init__(self, side: int, form: Form, answers: Mapping[int, Line]) -> None:
        self.taken = 0
        self._side = side
        self._unreached = {key: answers.get(number) for number, key in enumerate(form.prompts, 1)}
        self._line = Line(0, "")
        self._words: deque[str] = deque()
        self._faults: list[Note] = []
        self._step = next(iter(form.prompts)).partition(" ")[0]

    def faults(self) -> list[Note]:
        """Once play has stopped."""
        self._drop_words()
        unasked = filter(None, self._unreached.values())
        return self._faults + [
            Note(line.number, f"{quote(line.text)} answers what was not asked. {_FOLLOWING}")
            for line in unasked
        ]

    def reply(self, waiting: Waiting, replay: Replay) -> Answer | None:
        request, is_listed = waiting.request, waiting.key in self._unreached
        if request.side != self._side or not waiting.key.startswith(f"{self._step} "):
            return None
        if line := self._unreached.pop(waiting.key, None):
            self._drop_words()
            self._line, self._words = line, split_message([line.text])
        is_own = is_listed or not isinstance(request, Throw)
        if (
            self._words
            and is_own
            and (answer := self._next_answer(waiting, replay, is_listed and not line))
        ):
            return answer
        if waiting.is_ordered or not is_own or not (is_listed or any(self._unreached.values())):
            return None
        return _by_default(waiting)

    def _next_answer(self, waiting: Waiting, replay: Replay, runs_over: bool) -> Answer | None:
        """What `runs_over` into another line's question is a remark, unless it fits."""
        words = self._words.copy()
        try:
            answer = self._take(waiting, replay)
        except InputError as error:
            if runs_over:
                self._words = words
                self._drop_words()
            else:
                self._faults.append(Note(self._line.number, str(error)))
                self._words.clear()
            return None
        if isinstance(answer, Handover) and answer.span != "once":
            self._faults.append(Note(self._line.number, "leave it blank, or give an order."))
        self.taken += 1
        if isinstance(answer, Handover):
            return _by_default(waiting)
        return Answer(answer_of(answer) if isinstance(answer, Rolled) else answer)

    def _take(self, waiting: Waiting, replay: Replay) -> int | Rolled | Handover:
        """As it is written first, since a name may have brackets or a full stop of its own."""
        words = deque(map(undecorated, self._words))
        try:
            return take_answer(waiting.request, replay.writer, self._words)
        except InputError:
            self._words = words
            return take_answer(waiting.request, replay.writer, self._words)

    def _drop_words(self) -> None:
        if self._words:
            extra = quote(", ".join(self._words))
            self._faults.append(Note(self._line.number, f"{extra} is more than was asked."))
            self._words.clear()


def _by_default(waiting: Waiting) -> Answer:
    request = waiting.request
    if isinstance(request, Throw):
        return Answer(answer_of(UNTHROWN), GENERATED)
    return Answer(request.doctrine)
