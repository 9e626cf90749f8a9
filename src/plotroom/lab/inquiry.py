"""What a study was asked: with its seed and its runs, all that is needed to ask it again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from plotroom.lab.variants import Variant
from plotroom.practice import Effort
from plotroom.scenarios.scenario import Scenario

Kind = Literal[
    "odds", "exploit", "exact", "sweep", "compare", "balance", "design", "matters", "playtest"
]


class Settings(BaseModel, frozen=True, extra="forbid"):
    """The arguments of the lab's functions that bear on a result. None can name a file."""

    vary: dict[str, str] | None = None  # each path's values, as typed
    measures: list[str] | None = None
    side: str | None = None
    firers: list[str] | None = None
    target: str | None = None
    most_paths: int | None = None
    budget: int | None = None
    kinds: int | None = None
    units: int | None = None
    answers: int | None = None
    candidates: int | None = None
    only: list[str] | None = None
    sample: int | None = None
    runs: int | None = None
    seed: int | None = None
    players: dict[str, str] | None = None
    practice: str | None = None
    their_practice: str | None = None
    engine: str | None = None

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self if value not in (None, [], {})}


@dataclass(frozen=True)
class Inquiry:
    kind: Kind
    scenarios: Sequence[Scenario]
    settings: Settings
    variants: Sequence[Variant] = ()
    typed: str = ""  # the command that asked it, if that needs none of its author's files


def spell_effort(effort: Effort) -> str:
    """As `--practice` takes it."""
    return str(effort.battles or (f"{effort.times:g}x" if effort else 0))
