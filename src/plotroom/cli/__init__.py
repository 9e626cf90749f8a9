"""The command line: a thin layer over the Python API."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from plotroom.cli import (
    battles,
    campaigns,
    completion,
    lab,
    orders,
    phrasebook,
    play,
    post,
    saves,
    scenarios,
    screen,
    serve,
    studies,
    verify,
)
from plotroom.cli.plugins import all_with_plugins
from plotroom.cli.reports import INTERRUPTED
from plotroom.kernel.errors import InputError, PlotroomError
from plotroom.kernel.garbage import sweep_seldom

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
_GROUPS = (
    serve,
    scenarios,
    phrasebook,
    battles,
    play,
    saves,
    orders,
    post,
    campaigns,
    lab,
    studies,
    verify,
)
for group in _GROUPS:
    app.add_typer(all_with_plugins(group.commands))


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"plotroom {version('plotroom')}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def plotroom(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A referee, computer opponent and playtest lab for tabletop space wargames.

    Try: plotroom odds squadrons/duel
    """


def main() -> None:
    atexit.register(gc.freeze)  # Python's last sweep for garbage would be a tenth of most commands
    sweep_seldom()
    _prepare_streams()
    try:
        run_command(sys.argv[1:])
    except SystemExit as end:
        if end.code == INTERRUPTED:  # Python would wait for threads to end their battles' steps
            sys.stdout.flush()
            os._exit(INTERRUPTED)
        raise


def run_command(arguments: list[str]) -> None:
    """It always ends by raising `SystemExit`."""
    try:
        completion.refuse_to_install_on_windows(arguments)
        app(arguments, prog_name="plotroom")
    except PlotroomError as error:
        typer.secho(str(error), err=True, fg="red")
        sys.exit(2 if isinstance(error, InputError) else 1)
    except OSError as error:
        if error.filename is None:  # such as output to a full disk
            screen.abandon_output()
            typer.secho(f"Plotroom had to stop: {error.strerror or error}.", err=True, fg="red")
            sys.exit(1)
        typer.secho(f"{error.filename}: cannot be used: {error.strerror}.", err=True, fg="red")
        sys.exit(2)


def _prepare_streams() -> None:
    """Windows gives a pipe or a file its local code page, which cannot hold every name."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        is_chosen = sys.stdout.isatty() or "PYTHONIOENCODING" in os.environ
        sys.stdout.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")
