"""A battle's log and board, in the terminal."""

import itertools
from collections.abc import Iterable
from typing import TYPE_CHECKING

import typer

from plotroom.cli import screen

if TYPE_CHECKING:
    from plotroom.kernel.view import View
    from plotroom.referee.log import Entry


def print_log(entries: Iterable["Entry"], round_name: str) -> None:
    lines = []
    for (number, phase), step in itertools.groupby(entries, lambda e: (e.round, e.phase)):
        lines += ["", typer.style(f"{round_name.capitalize()} {number}: {phase}", bold=True)]
        for entry in step:
            if entry.kind == "ending":
                lines += ["", typer.style(entry.text, bold=True)]
            elif entry.kind in ("throw", "result"):
                lines.append(typer.style(f"    {entry.text}", dim=True))
            else:
                lines.append(f"  {entry.text}")
    if lines:
        typer.echo("\n".join(lines))


def print_view(view: "View") -> None:
    for chart in view.charts:
        screen.section(chart.title)
        typer.echo("\n".join(chart.lines))
    for force in view.forces:
        screen.section(force.side)
        for note in force.notes:
            typer.echo(f"  {note}")
        if force.pieces:
            screen.columns(force.table(), header=True)
    for note in view.notes:
        screen.paragraph(note)
