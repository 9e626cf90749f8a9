"""Printing. Users' text is never read as markup."""

import json
import shutil
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import typer

from plotroom.kernel.prose import aligned


def print_json(data: Any) -> None:
    typer.echo(json.dumps(data))


def heading(text: str) -> None:
    typer.secho(text, bold=True)


def section(title: str) -> None:
    typer.echo()
    heading(title)


def paragraph(text: str, indent: int = 0, dim: bool = False) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    for line in text.splitlines():
        margin = " " * indent
        wrapped = textwrap.fill(line, width, initial_indent=margin, subsequent_indent=margin)
        typer.secho(wrapped, dim=dim or None)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        typer.secho(f"Warning: {warning}", err=True, fg="yellow")


def columns(rows: Sequence[Sequence[object]], align: str = "", header: bool = False) -> None:
    lines = [f"  {line}" for line in aligned(rows, align)]
    if header:
        lines[0] = typer.style(lines[0], dim=True)
    typer.echo("\n".join(lines))


def house_rules(rules: Mapping[str, Any]) -> None:
    from plotroom.scenarios.rulebook import spell_all

    if rules:
        paragraph(f"House rules: {spell_all(rules)}")
