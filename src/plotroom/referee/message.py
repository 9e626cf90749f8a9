"""A person's message: one answer, or several for the prompts that follow one another."""

from collections.abc import Callable, Iterable

from plotroom.kernel.errors import InputError
from plotroom.referee.base_table import Rolled, Throw
from plotroom.referee.earlier_answers import GENERATED
from plotroom.referee.prompts import Handover, split_message, take_answer
from plotroom.referee.replay import UNTHROWN, Answer, Replay, Waiting, answer_of
from plotroom.referee.settings import Task

LONGEST_TEXT_KEPT = 200


class Message:
    def __init__(self, values: Iterable[object], require_turn: Callable[[int], None]) -> None:
        """`require_turn` raises `InputError` unless the author may answer for a side."""
        self._words = split_message(values)
        if not self._words:
            raise InputError("The answer is empty.")
        self._require_turn = require_turn
        self._refusal: str | None = None
        self.text = ", ".join(self._words)[:LONGEST_TEXT_KEPT]
        self.taken = 0

    @property
    def refusal(self) -> str | None:
        """Why some of the message was not taken, once play has stopped."""
        return self._refusal or ("The game is over." if self._words else None)

    def reply(self, waiting: Waiting, replay: Replay) -> Answer | None:
        request = waiting.request
        if not self._words:
            return None
        try:
            self._require_turn(request.side)
            answer = take_answer(request, replay.writer, self._words)
        except InputError as error:
            self._refusal = str(error)
            return None
        self.taken += 1
        if not isinstance(answer, Handover):
            return Answer(answer_of(answer) if isinstance(answer, Rolled) else answer)
        task: Task = "dice" if isinstance(request, Throw) else "choices"
        if answer.span != "once":
            steps = waiting.key.split(".")[: 1 if answer.span == "round" else 2]
            replay.settings.hand_over(request.side, task, ".".join(steps))
        if isinstance(request, Throw):
            return Answer(answer_of(UNTHROWN), GENERATED)
        return Answer(request.doctrine)
