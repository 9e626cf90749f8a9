"""What the results of the lab's commands have in common."""

import csv
import dataclasses
import io
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from plotroom.lab.axes import word
from plotroom.lab.progress import Stop
from plotroom.lab.reports.page import Page
from plotroom.lab.reports.post import blocks_of
from plotroom.referee.markup import as_post

_STOPS = {
    "precision": " That is enough for the precision asked.",
    "time": " Stopped at the time limit; --seconds or --runs gives more.",
    "interrupted": " Interrupted: this is only what had been done by then.",
    "failure": " The cluster failed: this is only what had been done by then.",
}


@dataclass(frozen=True, kw_only=True)
class Study(ABC):
    title: str
    house_rules: dict[str, Any]
    seed: int
    runs: int  # as an argument, with the seed, this repeats the study
    battles: int
    seconds: float  # without start-up or compiling
    stopped_by: Stop
    warnings: list[str]
    command: str = ""  # that repeats it, if it came from one

    @abstractmethod
    def page(self) -> Page: ...

    @abstractmethod
    def rows(self) -> Iterable[dict[str, Any]]:
        """Its figures as one flat table."""

    @property
    def used_dice(self) -> bool:
        """Whether its seed and runs matter."""
        return True

    def footnote(self) -> str:
        played = f" Battles: {self.battles:,} in {self.seconds:.2f} s." if self.battles else ""
        return f"Seed {self.seed}.{played}{_STOPS.get(self.stopped_by, '')}"

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)

    def to_csv(self) -> str:
        rows, text = list(self.rows()), io.StringIO()
        table = [list(rows[0]), *(row.values() for row in rows)] if rows else []
        csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in table)
        return text.getvalue()

    def to_post(self, format: str = "bbcode") -> str:
        """Its findings and tables, as `bbcode` or `markdown`."""
        return as_post(blocks_of(self), format)

    def to_html(self) -> str:
        """One file, with its charts, that needs no script and no network."""
        from plotroom.lab.reports.html import render

        return render(self)


def _cell(value: Any) -> Any:
    """Text that a spreadsheet would take for a formula is marked as text."""
    if not isinstance(value, str):
        return word(value) if isinstance(value, bool | list | dict) else value
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
