"""Every command that depends on a game, as each route spells it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import plotroom as p
from benchmarks.cases import Case


@dataclass
class Sitting:
    """One pass through the `COMMANDS`, with its own copy of the case's game under way."""

    case: Case
    save: Path
    game: p.Session | None = None  # the save, held open

    @property
    def file(self) -> Path:
        return self.case.file

    @property
    def spare(self) -> Path:
        return self.save.with_name("spare.html")  # the one name that every command accepts

    def fill(self, words: str) -> str:
        scenario = self.case.scenario
        facts = {"game": scenario.game.name, "rounds": scenario.outline.rounds}
        return words.format(file=self.file, save=self.save, spare=self.spare, **facts)


class Command(NamedTuple):
    name: str
    cli: str
    api: Callable[[Sitting], object] | None
    web: str = ""  # a page, an input at a seat, or a job for the lab; see `Club.visit`
    needs: str = ""  # the part of a game's `Lab` without which it is refused


LAB = {"runs": 100, "seed": 1}
_LAB = "--runs 100 --seed 1"
_SEAT = "{save} --referee"
_RULING = "house rounds={rounds}"

# In order: each leaves the game fit for the next.
COMMANDS = (
    Command("new", "{file} {spare} --force", lambda s: p.new(str(s.file), s.spare, overwrite=True),
            "page /edit"),
    Command("rules", "{game}", lambda s: p.rules(s.case.scenario.game.name)),
    Command("check", "{file}", lambda s: p.check(s.file), "page /scenario"),
    Command("sheet", "{file} {spare} --referee --force", lambda s: p.sheet(s.file, referee=True),
            "page /sheets"),
    Command("run", "{file} --seed 1", lambda s: p.run(s.file, seed=1)),
    Command("start", "{file} {spare} --force",
            lambda s: p.start(s.file, s.spare, overwrite=True).close(), "start"),
    Command("play", _SEAT, None),
    Command("show", _SEAT, lambda s: p.show(s.save, referee=True), "seat "),
    Command("chances", _SEAT, lambda s: p.chances(s.game), "seat /chances", "attack_of"),
    Command("hint", f"{_SEAT} --budget 100", lambda s: s.game.hint(100), "seat /hint"),
    Command("ruling", f"{_SEAT} {_RULING}", lambda s: s.game.rule(s.fill(_RULING)),
            f"input ruling {_RULING}"),
    Command("answer", f"{_SEAT} doctrine", lambda s: s.game.answer("doctrine"),
            "input answer doctrine"),
    Command("undo", _SEAT, lambda s: s.game.undo(), "input undo "),
    Command("redo", _SEAT, lambda s: s.game.redo(), "input redo "),
    Command("seat", f"{_SEAT} --player all=doctrine",
            lambda s: s.game.seat(players={"all": "doctrine"}), "input player doctrine"),
    Command("inputs", _SEAT, lambda s: s.game.inputs()),
    Command("luck", _SEAT, lambda s: s.game.luck(), "seat /report"),
    Command("export", _SEAT, lambda s: s.game.export(), "seat /export?format=markdown"),
    Command("odds", f"{{file}} {_LAB}", lambda s: p.odds(s.file, **LAB), "job odds"),
    Command("exact", "{file} --most-paths 10000 --runs 10000",
            lambda s: p.exact(s.file, most_paths=10_000, runs=10_000), needs="attacks"),
    Command("sweep", f"{{file}} {_LAB} --vary rounds=1..8",
            lambda s: p.sweep(s.file, {"rounds": "1..8"}, **LAB), "job sweep"),
    Command("compare", f"{{file}} {_LAB} --variant rounds=4",
            lambda s: p.compare(s.file, [p.Variant.parse("rounds=4")], **LAB), "job compare"),
    Command("balance", f"{{file}} {_LAB} --vary rounds=1..8",
            lambda s: p.balance(s.file, "rounds", "1..8", **LAB), "job balance"),
    Command("design", "{file} --seed 1 --runs 10 --candidates 12 --answers 1",
            lambda s: p.design(s.file, seed=1, runs=10, candidates=12, answers=1), needs="yard"),
)  # fmt: skip
