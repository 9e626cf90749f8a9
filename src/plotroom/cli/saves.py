"""Commands that referee a saved game, one input at a time."""

import contextlib
import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import plotroom
from plotroom.cli import board, options, screen
from plotroom.cli.options import AsJson, Changes, Force, PlayerPairs, RuleFiles, ScenarioName, Seed
from plotroom.cli.rehearsal import PracticeBudget, PracticeLine

if TYPE_CHECKING:
    from plotroom import Position

SaveFile = Annotated[Path, typer.Argument(metavar="SAVE", help="The saved game.")]
Side = Annotated[str | None, typer.Option(metavar="NAME", help="See and act as this side.")]
Referee = Annotated[bool, typer.Option("--referee", help="See everything, and act for anyone.")]
DicePairs = Annotated[
    list[str] | None,
    typer.Option("--dice", metavar="SIDE=HOW", help="A side's dice, or all: generated or typed."),
]
To = Annotated[int | None, typer.Option(metavar="N", help="The input to stop at; see `inputs`.")]
Since = Annotated[int | None, typer.Option(metavar="ROUND", help="Give the log from this round.")]
FREE_WORDS = {"ignore_unknown_options": True}  # such as -2

commands = typer.Typer()


def _print(position: "Position", as_json: bool) -> None:
    if as_json:
        screen.print_json(position.to_json())
    else:
        board.print_position(position)


def _reply(position: "Position", as_json: bool, what: str = "The input") -> None:
    with screen.after_saving(what):
        _print(position, as_json)


def _refuse_options(words: list[str]) -> list[str]:
    for word in words:
        if word.startswith("--"):
            raise typer.BadParameter(f"no such option: {word}")
    return words


@commands.command()
def start(
    scenario: ScenarioName,
    save: SaveFile,
    players: PlayerPairs = None,
    dice: DicePairs = None,
    seed: Seed = None,
    practice: PracticeBudget = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    side: Side = None,
    referee: Referee = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Begin a saved game. By default people play every side, and Plotroom rolls."""
    with PracticeLine(may_be_cut=True) as progress:
        session = plotroom.start(
            options.load_to_play(scenario, rules, changes),
            save,
            players=options.pairs("--player", players),
            dice=options.pairs("--dice", dice),
            seed=seed,
            side=side,
            referee=referee,
            overwrite=force,
            practice=practice,
            progress=progress,
        )
    with session:
        screen.warn(session.scenario.idle_rules)
        _reply(session.show(), as_json, "The game")


@commands.command()
def show(
    save: SaveFile,
    side: Side = None,
    referee: Referee = False,
    since: Since = None,
    as_json: AsJson = False,
) -> None:
    """Show a saved game: the latest news, the board and the open prompt."""
    with plotroom.resume(save, side=side, referee=referee) as session:
        _print(session.show(since=since), as_json)


@commands.command(context_settings=FREE_WORDS)
def answer(
    save: SaveFile,
    values: Annotated[list[str], typer.Argument(metavar="VALUE...", callback=_refuse_options)],
    side: Side = None,
    referee: Referee = False,
    expect: Annotated[
        int | None, typer.Option(metavar="N", help="Refuse unless the game is at this input.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Answer the open prompt, and the next ones with any further values.

    Give an option, a number, or dice. `doctrine` and `roll` leave one to the computer; add `phase`
    or `round` to leave it the rest.
    """
    with plotroom.resume(save, side=side, referee=referee) as session:
        _reply(session.answer(*values, expect=expect), as_json)


@commands.command()
def undo(
    save: SaveFile,
    to: To = None,
    side: Side = None,
    referee: Referee = False,
    as_json: AsJson = False,
) -> None:
    """Take back the last input. The dice will fall the same."""
    with plotroom.resume(save, side=side, referee=referee) as session:
        _reply(session.undo(to=to), as_json)


@commands.command()
def redo(
    save: SaveFile,
    to: To = None,
    side: Side = None,
    referee: Referee = False,
    as_json: AsJson = False,
) -> None:
    """Bring back an input that was undone."""
    with plotroom.resume(save, side=side, referee=referee) as session:
        _reply(session.redo(to=to), as_json)


@commands.command(context_settings=FREE_WORDS)
def ruling(
    save: SaveFile,
    words: Annotated[list[str], typer.Argument(metavar="RULING", callback=_refuse_options)],
    note: Annotated[str, typer.Option(metavar="TEXT", help="Why, for the log.")] = "",
    preview: Annotated[
        bool, typer.Option("--preview", help="Only say which later inputs it would drop.")
    ] = False,
    referee: Referee = False,
    as_json: AsJson = False,
) -> None:
    """Overrule the dice or the rules. Needs --referee.

    \b
    modifier +2            to the next throw; or add `line 12`, or `for SIDE`
    dice line 12 6 5 3     correct the throw that the log marks @12
    result line 14 3       replace a result
    cancel                 the latest result; or add `line 14`
    set Tigress.damage=2   any of a unit's values
    reinforce Red 2 Atlantic
    house pairing=sorted   any house rule, or rounds
    """
    with plotroom.resume(save, referee=referee) as session:
        if not preview:
            _reply(session.rule(" ".join(words), note=note), as_json)
        elif as_json:
            screen.print_json(session.preview(" ".join(words), note=note).to_json())
        else:
            typer.echo(session.preview(" ".join(words), note=note).notice)


@commands.command()
def hint(
    save: SaveFile,
    budget: Annotated[
        str | None, typer.Option(metavar="N", help="Playouts, or seconds as in 2s.")
    ] = None,
    practice: PracticeBudget = None,
    side: Side = None,
    referee: Referee = False,
    as_json: AsJson = False,
) -> None:
    """Ask search what it would do, and for the odds from here."""
    with PracticeLine(may_be_cut=True) as progress:
        advice = plotroom.hint(
            save, budget, side=side, referee=referee, practice=practice, progress=progress
        )
    if as_json:
        screen.print_json(advice.to_json())
    else:
        board.print_advice(advice)


@commands.command()
def chances(
    save: SaveFile, side: Side = None, referee: Referee = False, as_json: AsJson = False
) -> None:
    """Show what each attack on offer would do."""
    with plotroom.resume(save, side=side, referee=referee) as session:
        found = plotroom.chances(session)
    if as_json:
        screen.print_json({value: dataclasses.asdict(odds) for value, odds in found.items()})
    else:
        board.print_chances(found)


@commands.command()
def seat(
    save: SaveFile,
    players: PlayerPairs = None,
    dice: DicePairs = None,
    practice: PracticeBudget = None,
    side: Side = None,
    referee: Referee = False,
    as_json: AsJson = False,
) -> None:
    """Change who plays a side, or how its dice are thrown."""
    seats, modes = options.pairs("--player", players), options.pairs("--dice", dice)
    with plotroom.resume(save, side=side, referee=referee) as session:
        with PracticeLine(may_be_cut=True) as progress:
            position = session.seat(players=seats, dice=modes, practice=practice, progress=progress)
        _reply(position, as_json)


@commands.command()
def inputs(
    save: SaveFile, side: Side = None, referee: Referee = False, as_json: AsJson = False
) -> None:
    """List a game's inputs, by the numbers that undo and redo take."""
    with plotroom.resume(save, side=side, referee=referee) as session:
        (screen.print_json if as_json else board.print_inputs)(session.inputs())


@commands.command()
def luck(
    save: SaveFile, side: Side = None, referee: Referee = False, as_json: AsJson = False
) -> None:
    """Compare each side's dice with the normal range."""
    with plotroom.resume(save, side=side, referee=referee) as session:
        report = session.luck()
    if as_json:
        screen.print_json([dataclasses.asdict(each) for each in report])
    else:
        board.print_luck(report)


@commands.command()
def export(
    save: SaveFile,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Where to write. By default it prints.")
    ] = None,
    format: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="markdown, bbcode, html, script, record of a finished game, scenario for the "
            "survivors, or battle for one of a war's. By default it follows the file's name, or "
            "is markdown.",
        ),
    ] = None,
    since: Since = None,
    summary: Annotated[
        bool,
        typer.Option("--summary", help="Only the result, turning points, losses and survivors."),
    ] = False,
    side: Side = None,
    referee: Referee = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a report to post, a script of the game, or its survivors as a scenario."""
    from plotroom.kernel.files import write_text
    from plotroom.referee.exports import format_for

    format = format or format_for(file)
    text = plotroom.export(
        save, format, since=since or 1, summary=summary, side=side, referee=referee
    )
    if file and file.exists() and file.samefile(save):
        raise plotroom.InputError(f"{file}: is the saved game itself.")
    if file:
        write_text(file, text, force)
    with screen.after_saving(str(file)) if file else contextlib.nullcontext():
        if as_json:
            screen.print_json({"format": format, "text": text})
        else:
            typer.echo(f"Wrote {file}.\n" if file else text, nl=False)
