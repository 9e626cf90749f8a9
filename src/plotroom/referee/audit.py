"""A finished game in one file, and the check that any player can make of it."""

import dataclasses
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli_w

from plotroom.kernel.files import read_text
from plotroom.kernel.schema import Model
from plotroom.referee.luck import Luck, luck
from plotroom.referee.match import Match
from plotroom.referee.run import Report, check_script
from plotroom.referee.script import LARGEST_SCRIPT, script_from, write_script
from plotroom.scenarios.document import Document
from plotroom.scenarios.draft import Draft
from plotroom.scenarios.kept import load_kept
from plotroom.scenarios.scenario import FilePath

_HEAD = "# A game of Plotroom, with its dice and secrets. Check it with: plotroom audit FILE\n\n"


class _Record(Model):
    notes: list[Any]
    script: Any
    scenario: dict[str, Any]


@dataclass(frozen=True)
class Audit:
    report: Report  # with every secret, and any `disagreement` between the record and the rules
    luck: list[Luck]
    notes: list[str]  # every ruling, undo, change of seat and standing order

    @property
    def is_sound(self) -> bool:
        return bool(self.report.outcome) and not self.report.disagreement

    @property
    def verdict(self) -> str:
        if disagreement := self.report.disagreement:
            return f"The rules disagree. {disagreement}"
        if not self.report.outcome:
            return "The record stops before the game does."
        return "Every choice was legal, and every result follows from the dice."

    def to_json(self) -> dict[str, Any]:
        lucks = [dataclasses.asdict(each) for each in self.luck]
        return self.report.to_json() | {
            "luck": lucks,
            "notes": self.notes,
            "is_sound": self.is_sound,
        }


def write_record(match: Match) -> str:
    lines, round_name = match.save.lines(), match.scenario.game.round_name
    notes = [line.entry for line in lines if line.entry.kind in ("note", "ruling")]
    record = {
        "notes": [entry.with_date(round_name) for entry in notes],
        "script": write_script(match.scenario, lines),
        "scenario": match.scenario.to_data(),
    }
    return _HEAD + tomli_w.dumps(record, multiline_strings=True)


def audit(record: FilePath) -> Audit:
    """Play a game again by the rules, from the record that `export` made of it."""
    return audit_of(read_text(Path(record), LARGEST_SCRIPT), str(record))


def audit_of(record: str, name: str) -> Audit:
    found = Draft(_Record, Document.parse(record, name)).validate()
    scenario = load_kept(found.scenario, name)
    script = script_from(str(found.script), Path(f"{name}: script"), scenario.game.round_name)
    report = check_script(scenario, script)
    return Audit(report, luck(report.events, scenario.sides), [str(each) for each in found.notes])
