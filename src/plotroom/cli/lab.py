"""The commands that judge one scenario: its odds, and how one side could break it."""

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


@commands.command()
def exploit(
    context: typer.Context,
    scenario: ScenarioName,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose orders to seek. The first by default.")
    ] = None,
    runs: Annotated[
        int | None,
        typer.Option(metavar="N", help="Battles for each score: 20,000, if time allows."),
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="For those battles: 5, unless --runs.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same search.")] = None,
    players: Annotated[
        list[str] | None,
        typer.Option(
            "--player",
            metavar="SIDE=PLAYER",
            help="An enemy is played as written, unless it is practised or random.",
        ),
    ] = None,
    practice: Annotated[
        str,
        typer.Option(metavar="BUDGET", help="For the search: 5x the usual, or so many battles."),
    ] = "1x",
    their_practice: Annotated[
        str | None,
        typer.Option(metavar="BUDGET", help="For practised sides: the --practice given to `odds`."),
    ] = None,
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
    """How would a clever player break this? Find one side's best orders.

    Try: plotroom exploit squadrons/even --side Red
    """
    deliver(
        context,
        lambda progress: plotroom.exploit(
            options.load(scenario, rules, changes),
            side,
            runs=runs,
            seconds=seconds,
            their_practice=their_practice,
            engine=engine,
            progress=progress,
            **options.simulating(seed, players, practice, workers, cluster),
        ),
    )
