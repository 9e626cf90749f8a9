"""A person's message: one answer, or several for the prompts that follow one another."""

import re
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.view import may_know
from plotroom.players.base_table import Decision, Rolled, Throw
from plotroom.referee.earlier_answers import GENERATED
from plotroom.referee.prompts import Handover, split_message, take_answer
from plotroom.referee.replay import UNTHROWN, Answer, Replay, Waiting, answer_of
from plotroom.referee.settings import Task

LONGEST_TEXT_KEPT = 200

_EXTENSION = r"for\s+(?:the\s+)?(class|side|all)(?:\s+(?:for\s+)?(?:this\s+)?(\w+(?:\s+changed)?))?"
_ENDS_AN_ANSWER = re.compile(rf"(?i)(?:^|(?<= )){_EXTENSION}$")
_MOST_WORDS_IN_AN_EXTENSION = 6


class Extension(NamedTuple):
    """An answer that is to become a standing order, as in `reserve for class this round`."""

    decision: Decision
    option: int
    to: str  # "class" or "side"
    span: str


class Message:
    def __init__(self, values: Iterable[object], author: int) -> None:
        words = split_message(values)
        if not words:
            raise InputError("The answer is empty.")
        self._words = _with_extensions_apart(words)
        self.extension: Extension | None = None  # play stops for it to be put in force
        self.refusal: str | None = None  # why the rest is not taken
        self._author = author
        self._extended: Answer | None = None  # which the new order is not to replace
        self.text = ", ".join(words)[:LONGEST_TEXT_KEPT]
        self.taken = 0

    @property
    def has_more(self) -> bool:
        return bool(self._words) and not self.refusal

    def go_on_from(self, extension: Extension) -> None:
        """Its order is in force now, and its question is the next to come."""
        self._extended = Answer(extension.option)
        self.taken += 1

    def _take_extension(self, request: Decision | Throw, answer: object) -> Extension | None:
        if not (found := self._words and re.fullmatch(f"(?i){_EXTENSION}", self._words[0])):
            return None
        if not (isinstance(request, Decision) and isinstance(answer, int)):
            raise InputError(f"Only a choice of your own can be made {quote(found[0])}.")
        self._words.popleft()
        to, span = found[1].lower(), (found[2] or "phase").lower()
        to, span = to.replace("all", "side"), span.replace("until changed", "always")
        return Extension(request, answer, to, span)

    def reply(self, waiting: Waiting, replay: Replay) -> Answer | None:
        request = waiting.request
        if self.extension or not may_know(self._author, request.side):
            return None
        if extended := self._extended:
            self._extended = None
            return extended
        if waiting.is_ordered or not self.has_more:
            return None
        try:
            answer = take_answer(request, replay.writer, self._words)
            self.extension = self._take_extension(request, answer)
        except InputError as error:
            self.refusal = str(error)
            return None
        if self.extension:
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


def _with_extensions_apart(words: Iterable[str]) -> deque[str]:
    """Make each one word, whether it ends an answer or a shell has split it up."""
    left, apart = deque(words), deque[str]()
    while left:
        most = min(len(left), _MOST_WORDS_IN_AN_EXTENSION) if left[0].lower() == "for" else 1
        for count in range(most, 0, -1):
            text = " ".join(left[place] for place in range(count))
            found = _ENDS_AN_ANSWER.search(text)
            if found and (count == 1 or _is_span(found[2])):
                apart += filter(None, (text[: found.start()].strip(), found[0]))
                break
        else:
            apart.append(text)
        for _ in range(count):
            left.popleft()
    return apart


def _is_span(words: str | None) -> bool:
    """Or none at all. Any other word is the next answer."""
    return not words or words.lower() in ("phase", "round", "always", "until changed")
