"""What a report says, apart from how it is written. Every string is plain text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from plotroom.reports.plots import Plot


@dataclass(frozen=True)
class Paragraph:
    text: str
    style: Literal["plain", "note", "warning"] = "plain"


@dataclass(frozen=True)
class Findings:
    """What it all comes to, a sentence or two to a line."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Bullets:
    lines: Sequence[str]
    is_working: bool = False  # the dice behind the lines around it


@dataclass(frozen=True)
class Verbatim:
    """Text in letters of one width, such as a map."""

    text: str
    is_command: bool = False  # it is there to be copied, so it must come through unchanged


@dataclass(frozen=True)
class DataTable:
    rows: Sequence[Sequence[str]]  # headings first
    align: str = ""  # a `>` for each column that is set to the right
    meters: Sequence[float] = ()  # a share for each row, which the terminal draws beside it
    is_grid: bool = False  # it is all numbers, and a heat map shows the same

    @property
    def alignment(self) -> str:
        """A mark for every column."""
        columns = len(self.rows[0])
        return ">" * columns if self.is_grid else self.align.ljust(columns, "<")[:columns]


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence["Block"]
    is_detail: bool = False  # left out of the terminal and posts, and folded away in HTML


Block: TypeAlias = Paragraph | Findings | Bullets | Verbatim | DataTable | Plot | Section


@dataclass(frozen=True)
class Page:
    title: str
    blocks: Sequence[Block]


def note(text: str) -> Paragraph:
    return Paragraph(text, "note")
