"""The command that referees at the keyboard."""

import contextlib
import itertools
import sys
from pathlib import Path
from typing import Annotated

import typer

import plotroom
from plotroom.cli import completion, options, screen
from plotroom.cli.options import Changes, Force, PlayerPairs, RuleFiles, Seed
from plotroom.cli.rehearsal import PracticeBudget, PracticeLine
from plotroom.cli.saves import DicePairs, Referee, Side

commands = typer.Typer()


@commands.command()
def play(
    game: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO-or-SAVE",
            help="What to begin, or to go on with.",
            autocompletion=completion.scenarios,
        ),
    ],
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep a new game.")
    ] = None,
    players: PlayerPairs = None,
    dice: DicePairs = None,
    seed: Seed = None,
    practice: PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    side: Side = None,
    referee: Referee = False,
    force: Force = False,
) -> None:
    """Referee a game in the terminal. Every input is saved.

    To play against the computer, add --player SIDE=practised. To throw real dice, add
    --dice all=typed.
    """
    from plotroom.cli.console import Console
    from plotroom.referee.save_file import is_save

    seats, modes = options.pairs("--player", players), options.pairs("--dice", dice)
    with PracticeLine(may_be_cut=True) as progress:
        if is_save(Path(game)):
            if save or changes or rules or seed is not None:
                raise plotroom.InputError(
                    f"{game}: has its own file, rules and seed. Use a ruling."
                )
            session = plotroom.resume(game, side=side, referee=referee or side is None)
            if seats or modes:
                session.seat(players=seats, dice=modes, practice=practice, progress=progress)
        else:
            scenario = options.load_to_play(game, rules, changes)
            session = plotroom.start(
                scenario,
                save or _free_name(Path(game).stem),
                players=seats,
                dice=modes,
                seed=seed,
                side=side,
                referee=referee,
                overwrite=force,
                practice=practice,
                progress=progress,
            )
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 - gives `input` its editing keys, where there is one
    screen.warn(session.match.scenario.idle_rules)
    with session, screen.after_saving("Every input"):
        Console(session, side is None and not referee, practice).run()


def _free_name(stem: str) -> Path:
    names = (Path(f"{stem}-{number}.plotroom") for number in itertools.count(1))
    return next(name for name in names if not name.exists())
