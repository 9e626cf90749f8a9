"""Commands for a game by post."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import plotroom
from plotroom.cli import board, screen
from plotroom.cli.options import AsJson
from plotroom.cli.saves import Referee, SaveFile

commands = typer.Typer()


@commands.command()
def digest(
    save: SaveFile,
    side: Annotated[str, typer.Option(metavar="NAME", help="Whom it is for.")],
    format: Annotated[
        str, typer.Option(metavar="NAME", help="text for a mail, or bbcode or markdown.")
    ] = "text",
    as_json: AsJson = False,
) -> None:
    """Write a side's next message: what has happened, how it stands, and a form to fill in."""
    text = plotroom.digest(save, side, format)
    if as_json:
        screen.print_json({"format": format, "text": text})
    else:
        typer.echo(text, nl=False)


@commands.command()
def reply(
    save: SaveFile,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="The message as it came. By default, paste it."),
    ] = None,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who sent it. By default its form says.")
    ] = None,
    referee: Referee = False,
    as_json: AsJson = False,
) -> None:
    """Take a side's turn from its reply, with any quoting and signature. All or nothing."""
    from plotroom.formats.replies import LONGEST_REPLY
    from plotroom.kernel.files import read_text

    with plotroom.resume(save, side=None if referee else side, referee=referee) as session:
        if not file and sys.stdin.isatty():
            end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            typer.echo(f"Paste the reply. Then, on a new line, press {end}.", err=True)
        text = read_text(file) if file else sys.stdin.read(LONGEST_REPLY + 1)
        receipt = session.reply(text, side=side)
        prompt = session.show().prompt
        may_know = referee or not session.scenario.game.is_blind
        awaited = session.awaited if may_know else None
    with screen.after_saving("The turn"):
        if as_json:
            screen.print_json(receipt.to_json() | {"awaited": awaited})
        elif awaited:
            typer.echo(f"{receipt}\nSend a digest to: {', '.join(awaited)}.")
        else:
            typer.echo(f"{receipt}\n{prompt.question if prompt else 'The game is over.'}")


@commands.command()
def audit(
    record: Annotated[Path, typer.Argument(metavar="FILE", help="From `export --format record`.")],
    brief: Annotated[bool, typer.Option("--brief", help="Leave out the battle itself.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a finished game by the rules, with every die and every secret."""
    found = plotroom.audit(record)
    report = found.report
    if as_json:
        screen.print_json(found.to_json())
    else:
        screen.heading(report.title)
        board.print_log([] if brief else report.events, report.round_name)
        screen.section("Rulings, undoing and orders" if found.notes else "No rulings or undoing.")
        for note in found.notes:
            screen.paragraph(note)
        board.print_luck(found.luck)
        screen.section(found.verdict)
    if not found.is_sound:
        raise typer.Exit(1)
