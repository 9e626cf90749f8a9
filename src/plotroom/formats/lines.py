"""A file's numbered lines, and what a reader has to say about them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from plotroom.kernel.schema import Mistake

PLAIN_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")


class Line(NamedTuple):
    number: int
    text: str


class Note(NamedTuple):
    """Something on a line that was left out, or that could have been read another way."""

    line: int
    text: str


class Unreadable(Mistake):
    """A fault in a text of which these `lines`, at least, are of the reader's kind.

    Another reader may explain more of it. A plain `Mistake` lays claim to the whole text.
    """

    def __init__(self, message: str, lines: Collection[int], weight: float | None = None) -> None:
        super().__init__(message)
        self.lines, self.weight = lines, weight


def as_warnings(notes: Iterable[Note]) -> list[str]:
    in_order = sorted(dict.fromkeys(notes), key=lambda note: note.line)
    return [f"line {note.line}: {note.text}" for note in in_order]
