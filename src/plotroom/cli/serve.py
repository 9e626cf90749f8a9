"""Commands for the web table, and for paper."""

from pathlib import Path
from typing import Annotated

import typer

from plotroom.cli import completion, options
from plotroom.cli.options import Changes, Force, RuleFiles
from plotroom.kernel.errors import InputError
from plotroom.kernel.files import write_text

commands = typer.Typer()


@commands.command()
def serve(
    folder: Annotated[
        Path, typer.Argument(help="Where your scenarios, saved games and units are kept.")
    ] = Path(),
    port: Annotated[int, typer.Option(metavar="N", help="0 takes any that is free.")] = 8642,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on this network take seats.")
    ] = False,
    address: Annotated[
        str | None, typer.Option(metavar="HOST", help="This machine, as those phones find it.")
    ] = None,
    url: Annotated[
        str | None,
        typer.Option(metavar="https://NAME", help="Your tunnel or proxy, for friends elsewhere."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in a browser.")] = True,
) -> None:
    """Play, set up battles and run the lab in a browser."""
    import threading
    import webbrowser

    from plotroom.web.server import Server

    server = Server(folder, port, lan, address, url)
    typer.echo(f"The table is open at {server.link}")
    typer.echo("Keep that link to yourself, and this window open. Ctrl-C closes the table.")
    if site := server.room.reach.site():
        typer.echo(f"Seats' links lead to {site}. If that fails, a game's page says what to try.")
    else:
        typer.echo("For phones, choose 'Let phones join' on a game's page, or add --lan.")
    if browser:
        threading.Thread(target=webbrowser.open, args=[server.link], daemon=True).start()
    server.serve_until_stopped()


@commands.command()
def sheet(
    game: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO-or-SAVE", help="What to print.", autocompletion=completion.scenarios
        ),
    ],
    file: Annotated[
        Path | None, typer.Argument(help="The HTML file to write. Without it, standard output.")
    ] = None,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only what this side may know.")
    ] = None,
    referee: Annotated[bool, typer.Option("--referee", help="Every side's secrets.")] = False,
    changes: Changes = None,
    rules: RuleFiles = None,
    force: Force = False,
) -> None:
    """Make record sheets, counters and maps, to print from a browser on A4 or Letter."""
    from plotroom.referee.save_file import is_save
    from plotroom.web.paper import sheet

    is_saved = is_save(Path(game))
    if is_saved and (changes or rules):
        raise InputError(f"{game}: has its own rules. Use a ruling.")
    if file and file.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{file}: sheets are HTML, so name it .html. A browser prints it to PDF.")
    source = game if is_saved else options.load(game, rules, changes)
    html = sheet(source, side=side, referee=referee)
    if file is None:
        typer.echo(html.encode())
    else:
        write_text(file, html, force)
        typer.echo(f"Wrote {file}. Open it in a browser, and print at 100%.", err=True)
