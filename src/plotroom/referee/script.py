"""Scripts: a battle as plain text, one choice, throw, ruling or claim to a line."""

import re
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from plotroom.kernel.dice import LARGEST_REAL_DIE
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.files import read_text
from plotroom.kernel.view import seat_name
from plotroom.referee.replay import FORCED, fall_of
from plotroom.referee.rulings import FORMS, because
from plotroom.referee.save import Line
from plotroom.scenarios.scenario import Scenario

LARGEST_SCRIPT = 64 * 2**20
VERBS = ("round", "choose", "roll", "ruling", "expect")
_REMARK = re.compile(r"^\s*#|(?:\s\s|\t)#|\s#\s")


class Direction(NamedTuple):
    path: Path
    line: int
    verb: str
    rest: str

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.line}"

    def __str__(self) -> str:
        return f"{self.verb} {self.rest}".strip()


def read_script(path: Path, round_name: str) -> deque[Direction]:
    """Blank lines, remarks after `#`, and a title on the first line are passed over."""
    script: deque[Direction] = deque()
    is_first = True
    for number, line in enumerate(read_text(path, LARGEST_SCRIPT).split("\n"), 1):
        line = " ".join((_REMARK.split(line, 1)[0] if "#" in line else line).split())
        if not line:
            continue
        verb, _, rest = line.partition(" ")
        verb = verb.lower().removesuffix(":")
        verb = "round" if verb == round_name else verb
        if verb in VERBS:
            script.append(Direction(path, number, sys.intern(verb), rest))
        elif not (is_first and _is_title(verb, line)):
            problem = f"{quote(line)} must begin with one of: {', '.join(VERBS)}."
            raise InputError(f"{path}, line {number}: {problem}")
        is_first = False
    if not script:
        raise InputError(f"{path}: holds no choices or throws.")
    return script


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
            fall = fall_of(line.answer)
            for label, value in fall.rulings:
                yield f"ruling modifier {value:+}{because(label.partition(': ')[2])}"
            digits = 1 if entry.facts["sides"] <= LARGEST_REAL_DIE else 4  # which marks a seed
            faces = " ".join(f"{face:0{digits}}" for face in fall.faces) or f"total {fall.total}"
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
