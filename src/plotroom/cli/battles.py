"""The command that tells one battle."""

from typing import Annotated

import typer

import plotroom
from plotroom.cli import board, options, screen
from plotroom.cli.options import AsJson, Changes, PlayerPairs, RuleFiles, ScenarioName, Seed

commands = typer.Typer()


@commands.command()
def run(
    scenario: ScenarioName,
    seed: Seed = None,
    battle: Annotated[
        int, typer.Option(metavar="N", help="Which of the battles that `odds` plays on this seed.")
    ] = 1,
    players: PlayerPairs = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    brief: Annotated[bool, typer.Option("--brief", help="Leave out the dice.")] = False,
    as_json: AsJson = False,
) -> None:
    """Play one battle and narrate it, die by die."""
    report = plotroom.run(
        options.load(scenario, rules, changes),
        seed=seed,
        battle=battle,
        players=options.pairs("--player", players),
    )
    screen.warn(report.warnings)
    if as_json:
        screen.print_json(report.to_json())
        return
    screen.heading(report.title)
    typer.echo(f"Seed {report.seed}, battle {report.battle}")
    events = [entry for entry in report.events if not (brief and entry.kind in ("throw", "result"))]
    board.print_log(events, report.round_name)
    board.print_view(report.board)
