"""Small helpers for narration and reports."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rich.cells import cell_len

TAG_START = re.compile(r"[\[<](?=\s*[/*!?a-zA-Z])")
"""A bracket that a forum could take for the start of a tag."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 squadron`, `2 squadrons`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def which_hold(remarks: Mapping[str, object]) -> list[str]:
    """The remarks whose conditions are true."""
    return [remark for remark, holds in remarks.items() if holds]


def aligned(rows: Sequence[Sequence[object]], align: str = "") -> list[str]:
    """A table in fixed-width text. `align` has a `>` for each column that is set to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        padded = []
        for place, cell in enumerate(row):
            gap = " " * (widths[place] - cell_len(cell))
            padded.append(gap + cell if align[place : place + 1] == ">" else cell + gap)
        lines.append("  ".join(padded).rstrip())
    return lines
