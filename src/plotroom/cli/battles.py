"""The command that tells one battle."""

import dataclasses
from pathlib import Path
from typing import Annotated, Any

import typer

import plotroom
from plotroom.cli import board, completion, options, screen
from plotroom.cli.options import AsJson, Changes, PlayerPairs, RuleFiles, ScenarioName, Seed
from plotroom.cli.progress import Ticker
from plotroom.cli.rehearsal import PracticeBudget, PracticeLine

commands = typer.Typer()


@commands.command()
def run(
    scenario: ScenarioName,
    seed: Seed = None,
    battle: Annotated[
        int, typer.Option(metavar="N", help="Which of the battles that `odds` plays on this seed.")
    ] = 1,
    players: PlayerPairs = None,
    practice: PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="PATH=VALUES", help="Tell a battle of the `sweep` that has these."),
    ] = None,
    at: Annotated[
        list[str] | None,
        typer.Option(metavar="VALUE", help="The point of that sweep: one for each --vary."),
    ] = None,
    script: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Check a hand-played example by the rules.",
            autocompletion=completion.scripts,
        ),
    ] = None,
    brief: Annotated[bool, typer.Option("--brief", help="Leave out the dice.")] = False,
    format: options.PostFormat = None,
    as_json: AsJson = False,
) -> None:
    """Play one battle and narrate it, die by die."""
    options.check_format(format, as_json)
    loaded, seats, tactics = (
        options.load(scenario, rules, changes),
        options.pairs("--player", players),
        None,
    )
    if vary or at:
        with Ticker() as ticker:
            given: dict[str, Any] = {
                "players": seats,
                "practice": practice,
                "progress": ticker.show,
            }
            point = plotroom.sweep(loaded, options.axes(vary or []), runs=1, **given).point_at(
                at or []
            )
        loaded, tactics = plotroom.load(loaded, set=point.values), point.tactics
    with PracticeLine() as progress:
        report = plotroom.run(
            loaded,
            seed=seed,
            battle=battle,
            players=seats,
            script=script,
            practice=practice,
            progress=progress,
            tactics=tactics,
        )
    screen.warn(report.warnings)
    told = [entry for entry in report.events if not (brief and entry.is_working)]
    if as_json:
        screen.print_json(report.to_json())
    elif format:
        typer.echo(dataclasses.replace(report, events=told).to_post(format), nl=False)
    else:
        screen.heading(report.title)
        typer.echo(f"From {script}" if script else f"Seed {report.seed}, battle {report.battle}")
        for plan in report.plans:
            screen.paragraph(str(plan))
        board.print_log(told, report.round_name)
        board.print_view(report.board)
        if script and not report.disagreement:
            extent = "" if report.outcome else ", which stops before the battle does"
            screen.section(f"The rules agree with the script{extent}.")
    if report.disagreement:
        typer.secho(f"\nThe rules disagree. {report.disagreement}", err=True, fg="red")
        raise typer.Exit(1)
