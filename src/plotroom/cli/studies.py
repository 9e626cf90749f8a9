"""Commands that answer a designer's questions."""

from typing import Annotated

import typer

from plotroom.cli import completion, options
from plotroom.cli.options import (
    Changes,
    ClusterAddress,
    PlayerPairs,
    PracticeBudget,
    RuleFiles,
    ScenarioName,
    Seed,
    Threads,
)
from plotroom.cli.reports import deliver, delivering
from plotroom.kernel.errors import InputError

ScenarioNames = Annotated[
    list[str],
    typer.Argument(
        metavar="SCENARIO...",
        help="TOML files, or bundled GAME/NAMEs.",
        autocompletion=completion.scenarios,
    ),
]
Runs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Battles for each case. By default 100,000, if time allows."),
]
Seconds = Annotated[
    float | None, typer.Option(metavar="N", help="For the counted battles: 10, unless --runs.")
]

commands = typer.Typer()


@commands.command()
@delivering
def exact(
    context: typer.Context,
    scenario: ScenarioName,
    firer: Annotated[
        list[str] | None,
        typer.Option(metavar="UNIT", help="Who fires; repeat to combine. By default, each kind."),
    ] = None,
    target: Annotated[
        str | None, typer.Option(metavar="UNIT", help="At whom. By default, each kind of enemy.")
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="PATH=VALUES", help="Work it out at each value, as for `sweep`."),
    ] = None,
    most_paths: Annotated[
        int | None, typer.Option(metavar="N", help="Sample past so many dice paths: 20 million.")
    ] = None,
    runs: Annotated[
        int | None, typer.Option(metavar="N", help="The size of such a sample: 1 million.")
    ] = None,
    engine: options.EngineName = "compiled",
    seed: Seed = None,
    changes: Changes = None,
    rules: RuleFiles = None,
) -> None:
    """Work out exactly what one attack can do."""
    from plotroom.lab.exact import exact

    deliver(
        context,
        lambda progress: exact(
            options.load(scenario, rules, changes),
            firers=firer or (),
            target=target,
            vary=options.axes(vary or []),
            most_paths=most_paths,
            runs=runs,
            seed=seed,
            engine=engine,
            progress=progress,
        ),
    )


@commands.command()
@delivering
def sweep(
    context: typer.Context,
    scenario: ScenarioName,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="PATH=VALUES",
            help="Once or twice: Red.Cruiser.count=1..12, a=0..1:0.25, a=x,y, or a rule alone.",
        ),
    ],
    measure: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="What to show: score, draws, rounds, Red.destroyed..."),
    ] = None,
    runs: Runs = None,
    seconds: Seconds = None,
    seed: Seed = None,
    players: PlayerPairs = None,
    practice: PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    workers: Threads = None,
    cluster: ClusterAddress = None,
) -> None:
    """Vary one or two values, and chart what follows.

    Try: plotroom sweep squadrons/even --vary Red.Cruiser.count=1..12 --html sweep.html
    """
    from plotroom.lab.sweep import sweep

    deliver(
        context,
        lambda progress: sweep(
            options.load(scenario, rules, changes),
            options.axes(vary),
            measures=measure or (),
            runs=runs,
            seconds=seconds,
            progress=progress,
            **options.simulating(seed, players, practice, workers, cluster),
        ),
    )


@commands.command()
@delivering
def compare(
    context: typer.Context,
    scenarios: ScenarioNames,
    variant: Annotated[
        list[str],
        typer.Option(
            metavar="CHANGES",
            help="One for each: PATH=VALUE, SIDE.player=PLAYER, house rules in FILE.toml or a "
            "plug-in in FILE.py. Join several with a semicolon.",
        ),
    ],
    runs: Runs = None,
    seconds: Seconds = None,
    seed: Seed = None,
    players: PlayerPairs = None,
    practice: PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    workers: Threads = None,
    cluster: ClusterAddress = None,
) -> None:
    """Test house rules or doctrines on the same dice.

    Try: plotroom compare squadrons/even --variant pairing=sorted --variant Blue.doctrine=stand
    """
    from plotroom.lab.compare import compare
    from plotroom.lab.variants import Variant

    deliver(
        context,
        lambda progress: compare(
            [options.load(scenario, rules, changes) for scenario in scenarios],
            [Variant.parse(text) for text in variant],
            runs=runs,
            seconds=seconds,
            progress=progress,
            **options.simulating(seed, players, practice, workers, cluster),
        ),
    )


@commands.command()
@delivering
def balance(
    context: typer.Context,
    scenario: ScenarioName,
    vary: Annotated[
        list[str], typer.Option(metavar="PATH=RANGE", help="As in Red.Cruiser.count=1..20.")
    ],
    side: Annotated[
        str | None, typer.Option(help="Whose score is to be even. By default, the first side's.")
    ] = None,
    runs: Runs = None,
    seconds: Seconds = None,
    seed: Seed = None,
    players: PlayerPairs = None,
    practice: PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    workers: Threads = None,
    cluster: ClusterAddress = None,
) -> None:
    """Find the value of a number that makes a scenario even.

    Try: plotroom balance squadrons/armada --vary Rebels.Battleship.count=1..200
    """
    from plotroom.lab.balance import balance

    (path, values), *others = options.axes(vary)
    if others:
        raise InputError("--vary: `balance` takes one number. For two, use `sweep`.")
    deliver(
        context,
        lambda progress: balance(
            options.load(scenario, rules, changes),
            path,
            values,
            side=side,
            runs=runs,
            seconds=seconds,
            progress=progress,
            **options.simulating(seed, players, practice, workers, cluster),
        ),
    )


@commands.command()
@delivering
def design(
    context: typer.Context,
    scenarios: ScenarioNames,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whom to build for. The first by default.")
    ] = None,
    budget: Annotated[
        int | None, typer.Option(metavar="POINTS", help="By default, what its force costs now.")
    ] = None,
    kinds: Annotated[int, typer.Option(metavar="N", help="The most designs in a force.")] = 2,
    units: Annotated[int, typer.Option(metavar="N", help="The most units in a force.")] = 100,
    answers: Annotated[
        int, typer.Option(metavar="N", help="How often to seek an answer to the best so far.")
    ] = 6,
    candidates: Annotated[int, typer.Option(metavar="N", help="Forces to try each time.")] = 360,
    runs: Annotated[
        int | None,
        typer.Option(metavar="N", help="Battles for each of those: 100, or 5 with no compiler."),
    ] = None,
    seed: Seed = None,
    players: PlayerPairs = None,
    practice: PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    workers: Threads = None,
    cluster: ClusterAddress = None,
) -> None:
    """Find the best force for a budget, and what beats it.

    Try: plotroom design squadrons/even --budget 120
    """
    from plotroom.lab.design import design

    deliver(
        context,
        lambda progress: design(
            [options.load(scenario, rules, changes) for scenario in scenarios],
            side=side,
            budget=budget,
            kinds=kinds,
            units=units,
            answers=answers,
            candidates=candidates,
            runs=runs,
            progress=progress,
            **options.simulating(seed, players, practice, workers, cluster),
        ),
    )
