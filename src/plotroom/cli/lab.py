"""The commands that judge one scenario, and the one that repeats any study."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import plotroom
from plotroom.cli import options
from plotroom.cli.options import Changes, PlayerPairs, RuleFiles, ScenarioName, Seed
from plotroom.cli.reports import deliver, delivering

if TYPE_CHECKING:
    from plotroom.lab.progress import Watcher
    from plotroom.lab.study import Study

commands = typer.Typer()


@commands.command()
@delivering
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
    )


@commands.command()
@delivering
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


@commands.command()
@delivering
def matters(
    context: typer.Context,
    scenario: ScenarioName,
    side: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose score to follow. The first by default."),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="rules, units, assumed, or a word in a value's path."),
    ] = None,
    runs: Annotated[
        int | None, typer.Option(metavar="N", help="Battles for each case: 20,000, if time allows.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="For those battles: 30, unless --runs.")
    ] = None,
    seed: Seed = None,
    players: PlayerPairs = None,
    practice: options.PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    workers: options.Threads = None,
    cluster: options.ClusterAddress = None,
) -> None:
    """What matters here? Rank the rules and unit values by how far a step moves the verdict.

    Try: plotroom matters squadrons/even --html matters.html
    """
    deliver(
        context,
        lambda progress: plotroom.matters(
            options.load(scenario, rules, changes),
            side=side,
            only=only or (),
            runs=runs,
            seconds=seconds,
            progress=progress,
            **options.simulating(seed, players, practice, workers, cluster),
        ),
    )


@commands.command()
@delivering
def playtest(
    context: typer.Context,
    scenario: ScenarioName,
    sample: Annotated[
        int | None,
        typer.Option(metavar="N", help="Battles to watch closely: up to 300, by their size."),
    ] = None,
    runs: Annotated[
        int | None, typer.Option(metavar="N", help="Battles for each case: 20,000, if time allows.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="For those battles: 10, unless --runs.")
    ] = None,
    seed: Seed = None,
    players: PlayerPairs = None,
    practice: options.PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    workers: options.Threads = None,
    cluster: options.ClusterAddress = None,
) -> None:
    """Is it a good game? Its draws, length, suspense, and what is never worth using.

    Try: plotroom playtest squadrons/even
    """
    deliver(
        context,
        lambda progress: plotroom.playtest(
            options.load(scenario, rules, changes),
            sample=sample,
            runs=runs,
            seconds=seconds,
            progress=progress,
            **options.simulating(seed, players, practice, workers, cluster),
        ),
    )


@commands.command()
@delivering
def rerun(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="One that --evidence wrote.")],
    workers: options.Threads = None,
    cluster: options.ClusterAddress = None,
) -> None:
    """Repeat a study from its evidence. Exit with 1 if the figures differ."""
    reruns = []

    def study(progress: "Watcher") -> "Study":
        reruns.append(plotroom.rerun(file, workers=workers, cluster=cluster, progress=progress))
        if context.params["as_json"]:
            return dataclasses.replace(reruns[0].study, command=reruns[0].claimed_command)
        return reruns[0].study

    deliver(context, study, is_typed=False)
    typer.echo(err=True)
    for finding in reruns[0].agreement.findings():
        is_aside = context.params["as_json"] or bool(context.params["format"])
        typer.secho(finding, err=is_aside, fg="green" if reruns[0].agrees else "red")
    raise typer.Exit(0 if reruns[0].agrees else 1)
