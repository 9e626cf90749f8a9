"""A phase's entries as they are best read: like lines summed up, and the working folded."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from plotroom.kernel.prose import counted
from plotroom.referee.log import Entry

LEAST_ALIKE = 3  # to be summed up
MOST_OF_A_KIND = 8  # lines in a row, before the rest are folded

_SERIAL = re.compile(r"(\b[A-Z][\w'-]*) [1-9]\d*\b")


class Passage(NamedTuple):
    """One line. If it stands for other entries, they are `folded` beneath it."""

    kind: str
    text: str
    folded: Sequence[Entry] = ()


def passages(entries: Iterable[Entry]) -> Iterator[Passage]:
    kinship = ("", "")

    def kin_of(entry: Entry) -> tuple[str, str]:
        """The details that follow from a choice go with it."""
        nonlocal kinship
        if not (entry.kind == "detail" and kinship[0] == "choice"):
            kinship = _kinship(entry)
        return kinship

    for (kind, _), group in itertools.groupby(entries, kin_of):
        run = list(group)
        if kind == "working":
            yield Passage(kind, _sum_of_working(run), run)
        elif kind == "choice" and len(run) >= LEAST_ALIKE:
            yield Passage(
                "working", counted(sum(e.kind == kind for e in run[:-1]), "choice"), run[:-1]
            )
            yield Passage(kind, run[-1].text)
        elif kind in ("event", "news"):
            yield from _summed_up(kind, run)
        else:
            yield from (Passage(kind, entry.text) for entry in run)


def _kinship(entry: Entry) -> tuple[str, str]:
    if entry.is_working:
        return "working", ""
    return entry.kind, "" if entry.kind == "choice" else entry.name


def _sum_of_working(run: Sequence[Entry]) -> str:
    if throws := sum(entry.kind == "throw" for entry in run):
        return counted(throws, "throw")
    return counted(len(run), "routine report" if run[0].kind == "routine" else "detail")


def _summed_up(kind: str, run: Sequence[Entry]) -> list[Passage]:
    """Lines that differ only in the numbers of their units become one."""
    alike: dict[str, list[Entry]] = defaultdict(list)
    for entry in run:
        alike[_SERIAL.sub(r"\1", entry.text)].append(entry)
    lines: list[tuple[str, list[Entry]]] = []
    for text, entries in alike.items():
        if len(entries) >= LEAST_ALIKE:
            lines.append((f"{len(entries):,} \N{MULTIPLICATION SIGN} {text}", entries))
        else:
            lines += ((entry.text, [entry]) for entry in entries)
    if len(lines) > MOST_OF_A_KIND + 1:
        rest = [entry for _, entries in lines[MOST_OF_A_KIND:] for entry in entries]
        lines[MOST_OF_A_KIND:] = [(f"And {len(rest):,} more like these", rest)]
    return [Passage(kind, text, entries if len(entries) > 1 else ()) for text, entries in lines]
