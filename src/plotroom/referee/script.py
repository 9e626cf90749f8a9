"""Scripts: a battle as plain text, one choice, throw, ruling or claim to a line."""

import itertools
import re
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.files import read_text
from plotroom.kernel.view import seat_name
from plotroom.referee.earlier_answers import FORCED
from plotroom.referee.replay import rolled_from
from plotroom.referee.rulings import FORMS, because
from plotroom.referee.save import Line
from plotroom.scenarios.scenario import Scenario

LARGEST_SCRIPT = 64 * 2**20
VERBS = ("round", "choose", "roll", "ruling", "expect")
_REMARK = re.compile(r"(?:\s\s|\t)#|\s#\s")
_LINE_START, _WORDS = r"\n[^\S\n]*+", r"([^\s#].*)"
_LINE = re.compile(_LINE_START + _WORDS)


class ScriptLine(NamedTuple):
    path: Path
    line: int
    verb: str
    rest: str
    text: str  # the whole, as it was written

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.line}"

    def __str__(self) -> str:
        return f"{self.verb} {self.rest}".strip()


class Script:
    """The directions that are still to come. Each is read only when it is needed."""

    def __init__(self, directions: Iterator[ScriptLine]) -> None:
        self._rest = directions
        self.next = next(directions, None)
        self._ahead: deque[ScriptLine] = deque()

    def advance(self) -> None:
        self.next = self._ahead.popleft() if self._ahead else next(self._rest, None)

    def replace_next(self, directions: list[ScriptLine]) -> None:
        self._ahead.extendleft(reversed(directions))
        self.advance()

    def runs_on(self, length: int) -> bool:
        """Whether more than so many directions come before the next `round`."""
        self._ahead += itertools.islice(self._rest, max(0, length - len(self._ahead)))
        coming = [self.next, *itertools.islice(self._ahead, length)]
        return len(coming) > length and all(each and each.verb != "round" for each in coming)


def read_script(path: Path, round_name: str) -> Script:
    return script_from(read_text(path, LARGEST_SCRIPT), path, round_name)


def script_from(text: str, path: Path, round_name: str) -> Script:
    """Blank lines, remarks after `#`, and a title on the first line are passed over."""
    text = f"\n{text}"

    def read(lines: re.Pattern[str], skip: bool = False) -> Iterator[ScriptLine]:
        return itertools.islice(_read(path, text, lines, round_name), skip, None)

    verbs = "|".join([*VERBS, round_name])
    strays = re.compile(rf"{_LINE_START}(?!(?ai:{verbs}):?(?!\S)){_WORDS}")
    first = next(read(_LINE), None)
    has_title = first is not None and first.verb not in VERBS and _is_title(first.verb, first.text)
    if stray := next(read(strays, skip=has_title), None):
        problem = f"{quote(stray.text)} must begin with one of: {', '.join(VERBS)}."
        raise InputError(f"{stray.place}: {problem}")
    script = Script(read(_LINE, skip=has_title))
    if not script.next:
        raise InputError(f"{path}: holds no choices or throws.")
    return script


def _read(path: Path, text: str, lines: re.Pattern[str], round_name: str) -> Iterator[ScriptLine]:
    number = counted_to = 0
    for found in lines.finditer(text):
        number += text.count("\n", counted_to, found.end())
        counted_to = found.end()
        line = " ".join(_REMARK.split(found[1], 1)[0].split())
        verb, _, rest = line.partition(" ")
        verb = verb.lower().removesuffix(":")
        yield ScriptLine(path, number, "round" if verb == round_name else verb, rest, line)


def _is_title(verb: str, line: str) -> bool:
    """A misspelt first direction must not pass for one."""
    is_near_a_verb = any(verb[:2] == each[:2] or sorted(verb) == sorted(each) for each in VERBS)
    return (
        not is_near_a_verb
        and verb not in FORMS
        and "=" not in line
        and verb.isalpha()
        and not re.search(r"\d\W+\d\W*$", line)
    )


def write_script(scenario: Scenario, lines: Iterable[Line]) -> str:
    head = [f"# {scenario.title}", "# Check it with: plotroom run SCENARIO --script FILE"]
    return "\n".join([*head, *_directions(scenario, list(lines))]) + "\n"


def _directions(scenario: Scenario, lines: list[Line]) -> Iterator[str]:
    step = None
    for line in lines:
        entry = line.entry
        if entry.kind != "note" and step != (entry.round, entry.phase):
            step = entry.round, entry.phase
            yield f"\nround {entry.round}: {entry.phase}"
        if entry.kind == "choice":
            remark = "forced" if line.by == FORCED else entry.text
            asked = seat_name(scenario.sides, line.side)
            yield f"choose {asked}: {entry.facts['value']}  # {remark}"
        elif entry.kind == "throw":
            rolled = rolled_from(line.answer)
            for label, value in rolled.rulings:
                yield f"ruling modifier {value:+}{because(label.partition(': ')[2])}"
            digits = 4 if entry.is_seed else 1  # which marks a seed
            faces = (
                " ".join(f"{face:0{digits}}" for face in rolled.faces) or f"total {rolled.total}"
            )
            yield f"roll {faces}  # {entry.text.rpartition(': ')[0]}"
        elif entry.kind == "result":
            ruling = line.answer["ruling"]
            said = entry.text.rpartition(f" -> {ruling[0]} by ruling")[0] if ruling else entry.text
            yield f"expect {said}"
            if ruling:
                yield f"ruling result {ruling[0]}{because(ruling[1])}"
        elif entry.kind == "ruling" and line.answer:
            yield f"ruling {line.answer}"
        elif entry.kind == "ending":
            yield f"expect {entry.text}"
