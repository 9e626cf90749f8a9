"""Printing. Users' text is never read as markup."""

import contextlib
import json
import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

import typer

from plotroom.kernel.prose import aligned
from plotroom.reports.page import Block, Bullets, DataTable, Paragraph, Section, Verbatim

METER_WIDTH = 30


@contextlib.contextmanager
def after_saving(what: str = "The input") -> Iterator[None]:
    """Print the reply to a change that has been made. If that fails, the command has still
    succeeded, and nobody should be led to give it again."""
    try:
        yield
    except OSError as error:
        abandon_output()
        cause = f"but the reply could not be shown: {error.strerror}"
        typer.secho(f"{what} was saved, {cause}. Do not repeat it.", err=True, fg="yellow")


def abandon_output() -> None:
    """Or Python would try to write what is left of it on leaving, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_json(data: Any) -> None:
    typer.echo(json.dumps(data))


def heading(text: str) -> None:
    typer.secho(text, bold=True)


def section(title: str) -> None:
    typer.echo()
    heading(title)


def paragraph(text: str, indent: int = 0, dim: bool = False, label: str = "") -> None:
    """A `label` stands in the margin."""
    width = min(shutil.get_terminal_size().columns, 100)
    for line in text.splitlines():
        margin = " " * indent
        wrapped = textwrap.fill(
            line, width, initial_indent=label.ljust(indent), subsequent_indent=margin
        )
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
    from plotroom.scenarios.clause_words import in_brief

    if rules:
        paragraph(f"House rules: {in_brief(rules)}")


def blocks(parts: Iterable[Block], indent: int = 0) -> None:
    """Those of a page, without its plots and details."""
    for block in parts:
        match block:
            case Section(is_detail=False):
                section(block.title)
                blocks(block.blocks, indent=2)
            case Paragraph():
                paragraph(block.text, indent, dim=block.style == "note")
            case Bullets():
                for line in block.lines:
                    paragraph(line, indent=4, label="  -")
            case Verbatim():
                typer.echo(textwrap.indent(block.text, "    "))
            case DataTable():
                columns(_with_meters(block), block.alignment, header=True)


def _with_meters(table: DataTable) -> list[list[str]]:
    block = "\u2588" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    meters = ["", *(block * round(share * METER_WIDTH) for share in table.meters)]
    return [[*row, meter] for row, meter in zip_longest(table.rows, meters, fillvalue="")]
