"""Whether a changed rule came into play: as figures, and in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.prose import counted
from plotroom.reports.figures import points
from plotroom.reports.page import DataTable, Section, note
from plotroom.scenarios.rulebook import spell

_LONGEST_VALUE = 24  # characters, of one that is spelt beside its rule's name


@dataclass(frozen=True)
class Example:
    """A battle whose winner a rule decided."""

    battle: int
    outcome: str
    outcome_without: str


@dataclass(frozen=True, kw_only=True)
class RuleUse:
    """Found by playing the same dice and tactics again, with this one rule as it was before."""

    rule: str  # or a whole variant, which has no value
    value: Any = None
    usual: Any = None
    where: str = ""  # the variant or the point, in a study of several
    of: str = "battle"
    examined: int = 0  # so many of those
    share: float = 0  # of them, that went otherwise
    decided: float = 0  # in which the winner was another
    is_used: bool = True  # at all, even if too seldom to have a share
    reason: str = ""  # why it was not, or why it has no share
    example: Example | None = None

    @property
    def name(self) -> str:
        value = "" if self.value is None else spell(self.value)
        return f"{self.rule} = {value}" if 0 < len(value) <= _LONGEST_VALUE else self.rule

    @property
    def label(self) -> str:
        is_plain = self.where in ("", f"at {self.name}".replace('"', ""))
        return self.name if is_plain else f"{self.name} ({self.where})"

    def never(self) -> str:
        return (
            f"{self.label} never came into play in {counted(self.examined, self.of)}, so this "
            f"says nothing about it. {self.reason}"
        )

    def cells(self) -> tuple[str, str]:
        if not self.is_used:
            return "never", ""
        if self.share:
            return points(self.share), points(self.decided) * (self.of == "battle")
        return f"under 1 in {self.examined:,}" if self.examined else "see below", ""


def use_sections(uses: Sequence[RuleUse]) -> Iterator[Section]:
    if not any(use.is_used for use in uses):
        return
    of = uses[0].of
    rows = [["", f"came into play, in {of}s", "changed the winner" * (of == "battle")]]
    rows += ([use.label, *use.cells()] for use in uses)
    key = (
        f"Each {of} was played again on the same dice and tactics, with one rule as it was before. "
        "A rule came into play if anything then went otherwise."
    )
    if of == "battle":
        key += " The later dice then fall to other throws, so a small rule can change many winners."
    reasons = (note(f"{use.label}: {use.reason}") for use in uses if use.is_used and use.reason)
    yield Section("Did the rules come into play?", [note(key), DataTable(rows, "<>>"), *reasons])
