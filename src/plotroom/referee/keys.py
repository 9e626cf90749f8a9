"""Names for the choices, throws and results of a live game, however play comes to them.

A *purpose* is the step, the side, the subject's name, its first field, which says whom it concerns,
and its `Choice` fields, which say what for. The other fields may change with the dice. A *key* is a
purpose, and how many times it has come up.
"""

import itertools
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from plotroom.kernel.schema import Choice
from plotroom.kernel.table import Subject
from plotroom.kernel.vocabulary.subjects import short_name
from plotroom.referee.log import BY_ORDER
from plotroom.referee.save import Line


class Key(NamedTuple):
    purpose: str
    text: str
    former: str  # as formats 1 and 2 had it, without the `Choice` fields


class Keys:
    """Those of one step."""

    def __init__(self, step: str) -> None:
        self._step = step
        self._times: Counter[str] = Counter()
        self._former_times: Counter[str] = Counter()

    def next(self, side: int, subject: Subject) -> Key:
        first = subject[0] + 0 if subject else ""
        head = f"{self._step} {side} {short_name(type(subject))} {first}"
        purpose = _purpose(head, [v.key if isinstance(v, Choice) else v for v in subject])
        times = self._times[purpose] = self._times[purpose] + 1
        former = self._former_times[head] = self._former_times[head] + 1
        return Key(purpose, f"{purpose} {times}", f"{head} {former}")


def purpose_of(line: Line) -> str:
    """From its facts, so that it holds for a line of any format."""
    names = itertools.takewhile("thrown_by".__ne__, line.entry.facts)
    fields = [line.entry.facts[name] for name in names if name not in ("value", BY_ORDER)]
    return _purpose(" ".join(line.key.split(" ")[:4]), fields)


def step_of(line: Line) -> str:
    return line.key.partition(" ")[0]


def _purpose(head: str, fields: Sequence[object]) -> str:
    words = [field for field in fields[1:] if isinstance(field, str)]
    if fields and isinstance(fields[0], str):  # then the first number says whom it concerns
        words += [str(field) for field in fields if not isinstance(field, str)][:1]
    return " ".join([head, *words])
