"""The command that gives the odds."""

from typing import Annotated

import typer

import plotroom
from plotroom.cli import options
from plotroom.cli.options import AsJson, Changes, PlayerPairs, RuleFiles, ScenarioName, Seed
from plotroom.cli.reports import CsvFile, HtmlFile, deliver

commands = typer.Typer()


@commands.command()
def odds(
    context: typer.Context,
    scenario: ScenarioName,
    runs: Annotated[int | None, typer.Option(metavar="N", help="Play exactly this many.")] = None,
    precision: Annotated[
        float, typer.Option(metavar="SHARE", help="Without --runs, stop at this margin of error.")
    ] = 0.001,
    seconds: Annotated[
        float | None,
        typer.Option(metavar="N", help="For the counted battles: 3, or none with --runs."),
    ] = None,
    seed: Seed = None,
    players: PlayerPairs = None,
    practice: options.PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    workers: options.Threads = None,
    cluster: options.ClusterAddress = None,
    engine: options.EngineName = "compiled",
    format: options.PostFormat = None,
    as_json: AsJson = False,
    csv: CsvFile = None,
    html: HtmlFile = None,
    force: options.Force = False,
) -> None:
    """Practise, then play many battles: who wins, how, how soon, and at what cost."""
    loaded = options.load(scenario, rules, changes)
    deliver(
        context,
        lambda progress: plotroom.odds(
            loaded,
            runs=runs,
            precision=precision,
            seconds=seconds,
            engine=engine,
            progress=progress,
            **options.simulating(seed, players, practice, workers, cluster),
        ),
        to_html=lambda odds: plotroom.odds_page(loaded, odds),
    )
