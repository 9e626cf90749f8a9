"""What one seat at the table may see of a battle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_LONGEST_RUNS = 24

REFEREE = -2
"""The viewer who sees everything."""

ONLOOKER = -1
"""The viewer who sees only what every side does."""


def may_know(viewer: int, side: int) -> bool:
    """Whether `viewer` may see the secrets of `side`."""
    return viewer in (side, REFEREE)


def seat_name(sides: Sequence[str], side: int) -> str:
    return "referee" if side == REFEREE else sides[side]


@dataclass(frozen=True)
class Piece:
    """A unit or a counter. The facts become the columns of a table."""

    name: str
    facts: Mapping[str, str | int]


@dataclass(frozen=True)
class Force:
    side: str
    pieces: tuple[Piece, ...]
    notes: tuple[str, ...] = ()

    def table(self) -> list[list[str]]:
        """Headings, then a row for each series of pieces that differ only in their numbers."""
        headings = list(dict.fromkeys(key for piece in self.pieces for key in piece.facts))
        alike: dict[tuple[str, ...], list[str]] = {}
        for piece in self.pieces:
            series, _, serial = piece.name.rpartition(" ")
            if not serial.isdecimal():
                series, serial = piece.name, ""
            facts = (str(piece.facts.get(key, "")) for key in headings)
            alike.setdefault((series, *facts), []).append(serial)
        rows = [
            [f"{name} {_runs(serials)}".strip(), *rest] for (name, *rest), serials in alike.items()
        ]
        return [["", *headings], *rows]


def _runs(serials: list[str]) -> str:
    """`1-4, 7`, or `(52 of them)` if that would be long."""
    runs: list[list[str]] = []
    for serial in serials:
        if serial and runs and runs[-1][-1] == str(int(serial) - 1):
            runs[-1][1:] = [serial]
        else:
            runs.append([serial])
    text = ", ".join("-".join(run) for run in runs)
    return text if len(text) <= _LONGEST_RUNS else f"({len(serials)} of them)"


@dataclass(frozen=True)
class Chart:
    """A map in fixed-width text."""

    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class View:
    """Built fact by fact from what the viewer may know, never by deleting from a fuller one."""

    forces: tuple[Force, ...]
    notes: tuple[str, ...] = ()
    charts: tuple[Chart, ...] = ()
