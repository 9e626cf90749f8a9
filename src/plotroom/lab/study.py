"""What the results of the lab's commands have in common."""

import csv
import dataclasses
import io
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

from plotroom.formats.workbook_writer import Sheet, workbook
from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.schema import fold
from plotroom.lab.axes import word
from plotroom.lab.evidence import Evidence
from plotroom.lab.forces import forces_section
from plotroom.lab.inquiry import Inquiry, Settings
from plotroom.lab.play import Play
from plotroom.lab.progress import Stop
from plotroom.lab.recipe import recipe
from plotroom.lab.rule_use import RuleUse, use_sections
from plotroom.lab.twins import Twins
from plotroom.lab.workbook import sheets_of
from plotroom.reports.markup import as_post, web_page
from plotroom.reports.page import (
    Block,
    Findings,
    Page,
    Paragraph,
    Section,
    Verbatim,
    note,
)
from plotroom.scenarios.clause_words import in_brief

_OF_PRACTICE = ("tactics", "range", "ranges", "by_doctrine")
_STOPS = {
    "precision": " That is enough for the precision asked.",
    "time": " Stopped at the time limit. More seconds give more battles.",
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
    seconds: float  # without start-up, compiling or practice
    stopped_by: Stop
    warnings: list[str]
    play: Play | None = None  # how its sides were played
    command: str = ""  # that repeats it, if it came from one
    rule_uses: list[RuleUse]  # of each changed rule
    inquiry: Inquiry = field(compare=False, repr=False)
    twins: Sequence[Twins] = field(default=(), compare=False, repr=False)

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def findings(self) -> Iterable[str]:
        """What its figures show, and no more, in a few sentences."""

    @abstractmethod
    def sections(self) -> Iterable[Section]: ...

    @abstractmethod
    def rows(self) -> Iterable[dict[str, Any]]:
        """Its figures as one flat table."""

    @property
    def used_dice(self) -> bool:
        """Whether its seed and runs matter."""
        return True

    @property
    def has_practised(self) -> bool:
        return bool(self.play and self.play.practised)

    @property
    def is_cut_short(self) -> bool:
        return self.stopped_by in ("interrupted", "failure")

    @property
    def is_repeatable(self) -> bool:
        """Not if it was stopped while the sides were still looking for their orders."""
        return not (self.is_cut_short and self.play and not self.play.is_finished)

    def sample_point(self) -> list[str] | None:
        """If `run` can tell its battles: the value on each axis, if any, of a case to read."""
        return None

    def summary(self) -> list[str]:
        """Its findings, and then what limits them."""
        unused = {use.rule: use.never() for use in self.rule_uses if not use.is_used}
        return [*self.findings(), *unused.values(), *self.remarks()]

    def never_used(self, path: str) -> bool:
        """Whether the path is that of a rule that never came into play, or of a cell in one."""
        path = f"{fold(path).removeprefix('rules.')}."
        return any(path.startswith(f"{use.rule}.") for use in self.rule_uses if not use.is_used)

    def remarks(self) -> Iterable[str]:
        return self.play.remarks() if self.play else ()

    def body(self) -> Iterator[Section]:
        yield from self.sections()
        yield from self.rule_sections()

    def rule_sections(self) -> Iterator[Section]:
        return use_sections(self.rule_uses)

    def decided_by(self, rule: str) -> Twins:
        """A battle that a changed rule decided. Name the rule, perhaps with its value."""

        def is_named(use: RuleUse) -> bool:
            return _bare(rule) in map(_bare, (use.rule, use.name, use.label))

        if found := next((each for each in self.twins if is_named(each.use)), None):
            return found
        if any(map(is_named, self.rule_uses)):
            raise InputError(
                f"--decided-by: {rule} changed the winner of no battle that was examined."
            )
        raise InputError(
            f"--decided-by: {unknown('changed rule', rule, (use.rule for use in self.rule_uses))}"
        )

    def footnote(self) -> str:
        played = f" Battles: {self.battles:,} in {self.seconds:.2f} s." if self.battles else ""
        if self.play and self.play.battles:
            played += f" Practice: {self.play.battles:,} more."
        return f"Seed {self.seed}.{played}{_STOPS.get(self.stopped_by, '')}"

    def page(self, is_final: bool = True) -> Page:
        """One that is not final, from a job that is still running, does not say how it ended."""
        rules = [note(f"House rules: {in_brief(self.house_rules)}")] if self.house_rules else []
        warnings = (Paragraph(f"Warning: {warning}", "warning") for warning in self.warnings)
        blocks: list[Block] = [*rules, Findings(self.summary()), *warnings, *self.body()]
        return Page(self.heading(), [*blocks, *self.provenance()] if is_final else blocks)

    def provenance(self) -> Iterator[Section]:
        """What it was made from, and how to make it again."""
        yield forces_section(self.inquiry.scenarios)
        method = [
            note(f"{self.footnote()} Made by Plotroom {version('plotroom')}."),
            *recipe(self._asked),
        ]
        if self.command and not self.inquiry.typed:
            typed = Verbatim(self.command, is_command=True)
            method.append(Section("The command as it was typed", [typed], is_detail=True))
        yield Section("Method", method)

    @property
    def _asked(self) -> Inquiry:
        """With the seed and the number of runs made plain."""
        dice = {"seed": self.seed, "runs": self.runs if self.is_repeatable else None}
        settings = self.inquiry.settings.model_copy(update=dice if self.used_dice else {})
        return dataclasses.replace(self.inquiry, settings=settings)

    def evidence(self) -> Evidence:
        if self.is_cut_short:
            raise InputError(
                "A study that was stopped early cannot be repeated exactly, so it has no evidence."
            )
        asked = self._asked  # without the seed if no dice were used, though its JSON has one
        settings = asked.settings.model_copy(update={"seed": self.seed})
        return Evidence.of(dataclasses.replace(asked, settings=settings), self.to_json())

    def to_evidence(self) -> str:
        """The text of a file for `rerun`."""
        return self.evidence().to_text()

    def to_json(self) -> dict[str, Any]:
        """What only practice gives is left out if there was none."""
        bare = dataclasses.replace(
            self, inquiry=Inquiry(self.inquiry.kind, (), Settings()), twins=()
        )
        data = dataclasses.asdict(bare, dict_factory=_without_unpractised)
        del data["inquiry"], data["twins"]
        return data

    def to_csv(self) -> str:
        rows, text = list(self.rows()), io.StringIO()
        table = [list(rows[0]), *(row.values() for row in rows)] if rows else []
        csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in table)
        return text.getvalue()

    def to_xlsx(self) -> bytes:
        """A workbook of its findings and figures, with its settings."""
        return workbook(self.sheets())

    def sheets(self) -> dict[str, Sheet]:
        findings = [self.heading(), *self.summary(), *self.warnings, self.footnote(), self.command]
        return sheets_of(findings, self.rows(), self.rule_uses, self._asked)

    def to_post(self, format: str = "bbcode") -> str:
        """Its findings and tables, as `bbcode` or `markdown`."""
        return as_post(self.page(), format)

    def to_html(self) -> str:
        """One file, with its charts, that needs no script and no network."""
        return web_page(self.page())


def _bare(name: str) -> str:
    return re.sub(r"[\s\"'_-]", "", name.casefold())


def _without_unpractised(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: value for key, value in fields if value is not None or key not in _OF_PRACTICE}


def _cell(value: Any) -> Any:
    """Text that a spreadsheet would take for a formula is marked as text."""
    if not isinstance(value, str):
        return word(value) if isinstance(value, bool | list | dict) else value
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
