"""One battle between computer players, told in full."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.dice import MOST_RUNS, choose_seed
from plotroom.kernel.errors import require_between
from plotroom.kernel.view import REFEREE, View
from plotroom.players import Player, Players
from plotroom.players.tactics import NamedTactics, Tactics, by_number
from plotroom.practice import Effort, Entrant
from plotroom.referee.log import Entry
from plotroom.referee.narrator import Narrator
from plotroom.referee.rehearsal import Budget, DrawnPlan, PracticeWatcher, Rehearsal, ignore
from plotroom.referee.script import Script, read_script
from plotroom.referee.script_check import ScriptCheck
from plotroom.referee.stage import Stage
from plotroom.referee.story import story
from plotroom.reports.markup import as_post
from plotroom.reports.page import Page, Paragraph
from plotroom.scenarios.catalogue import find_file
from plotroom.scenarios.scenario import FilePath, Scenario, Source, load


@dataclass(frozen=True)
class Report:
    scenario: str
    title: str
    seed: int
    battle: int
    outcome: str | None  # the winner's name, "draw", or None if a script stops short
    rounds: int
    round_name: str
    events: list[Entry]
    board: View  # as the battle ended
    warnings: list[str]
    disagreement: str | None
    plans: list[DrawnPlan]  # of the sides that have practised

    def to_json(self) -> dict[str, Any]:
        events = [entry.to_json() for entry in self.events]
        plans = [plan.to_json() for plan in self.plans]
        board = dataclasses.asdict(self.board)
        return vars(self) | {"events": events, "board": board, "plans": plans}

    def to_post(self, format: str = "bbcode") -> str:
        """The battle as `bbcode` or `markdown`."""
        plans = (Paragraph(str(plan)) for plan in self.plans)
        blocks = [*plans, *story(self.events, self.board, self.round_name)]
        if self.disagreement:
            blocks.append(Paragraph(f"The rules disagree. {self.disagreement}"))
        return as_post(Page(self.title, blocks), format)


def run(
    scenario: Source,
    *,
    seed: int | None = None,
    battle: int = 1,
    players: Players | None = None,
    script: FilePath | None = None,
    practice: Budget = None,
    progress: PracticeWatcher = ignore,
    tactics: NamedTactics | Sequence[Tactics] | None = None,
) -> Report:
    """Play and narrate one battle: the same that `odds` plays as that number, with that seed.

    The sides practise first, as they do for `odds` with the same `practice`, unless their
    `tactics` are given, as a study's result has them. Each then draws one of its plans.

    A `script` supplies choices, throws and rulings, and claims results. Nobody practises, and the
    battle runs as far as the script does, or to the first `disagreement` between it and the rules.
    """
    scenario, seed = load(scenario), choose_seed(seed)
    require_between("battle", battle, 1, MOST_RUNS)
    game, stage = scenario.game, Stage.set_up(scenario)
    if isinstance(tactics, Mapping):
        tactics = by_number(scenario, tactics)
    effort = Effort() if tactics else Effort.named(practice)
    entrant = Entrant.of(scenario, players, effort if script is None else Effort.named(0))
    if entrant.sides and not tactics:
        with Rehearsal(entrant, effort) as rehearsal:
            rehearsal.wait(progress)
        tactics = rehearsal.tactics()
    if script is None:
        table = Narrator(stage, entrant.seats, tactics)
    else:
        path = find_file(script, game, "scripts")
        table = ScriptCheck(stage, entrant.seats, read_script(path, game.round_name))
    return _play(scenario, table, seed, battle)


def check_script(scenario: Scenario, script: Script) -> Report:
    """One that leaves nothing to chance or to doctrine."""
    seats = [Player.DOCTRINE] * len(scenario.sides)
    return _play(scenario, ScriptCheck(Stage.set_up(scenario), seats, script), 0, 1)


def _play(scenario: Scenario, table: Narrator, seed: int, battle: int) -> Report:
    table.restart(seed, battle - 1)
    disagreement = table.play()
    game, stage = scenario.game, table.stage
    return Report(
        scenario=scenario.name,
        title=scenario.title,
        seed=seed,
        battle=battle,
        outcome=table.writer.outcome(),
        rounds=stage.round,
        round_name=game.round_name,
        events=table.story(),
        board=game.view(stage.battle, stage.cast, REFEREE),
        warnings=stage.cast.warnings,
        disagreement=disagreement,
        plans=table.plans(),
    )
