"""Run a study for a command, and deliver its reports."""

import dataclasses
import os
import sys
import textwrap
from collections.abc import Callable, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from plotroom.cli import screen
from plotroom.cli.options import check_format
from plotroom.cli.progress import Ticker
from plotroom.cli.shell import command_line
from plotroom.kernel.errors import InputError
from plotroom.kernel.files import for_spreadsheets, write_text
from plotroom.reports.page import Bullets, DataTable, Paragraph, Verbatim

if TYPE_CHECKING:
    from plotroom.lab.progress import Watcher
    from plotroom.lab.study import Study

INTERRUPTED = 130
METER_WIDTH = 30

CsvFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a table as CSV.")]
HtmlFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also write a report with charts.")
]

# Options that change how a study is run or delivered, and not what it finds.
_DELIVERY = ("as_json", "format", "csv", "html", "force")
_INCIDENTAL = {*_DELIVERY, "workers", "cluster", "seconds", "precision"}
_COUNTING = {"runs", "measure", "engine"}  # which a single battle does without

S = TypeVar("S", bound="Study")


def deliver(
    context: typer.Context,
    study: Callable[["Watcher"], S],
    to_html: Callable[[S], str] = lambda study: study.to_html(),
) -> None:
    """The command's options of delivery are read from its context."""
    from plotroom.lab.progress import CutShort, Interrupted

    given = context.params
    files = {kind: Path(given[kind]) for kind in ("csv", "html") if given[kind]}
    check_format(given["format"], given["as_json"])
    _check_files(list(files.values()), given["force"])
    try:
        with Ticker() as ticker:
            result = study(ticker.show)
    except (Interrupted, CutShort) as interruption:
        result = interruption.result
    result = dataclasses.replace(result, command=_command(context, result))
    screen.warn(result.warnings)
    if given["as_json"]:
        screen.print_json(result.to_json())
    elif given["format"]:
        typer.echo(result.to_post(given["format"]), nl=False)
    else:
        _print(result, _battle_command(context, result))
    for kind, path in files.items():
        text = for_spreadsheets(result.to_csv()) if kind == "csv" else to_html(result)
        write_text(path, text, given["force"])
        typer.echo(f"Wrote {path}.", err=True)
    if result.stopped_by in ("interrupted", "failure"):
        raise typer.Exit(INTERRUPTED if result.stopped_by == "interrupted" else 1)


def _check_files(paths: list[Path], may_replace: bool) -> None:
    """Before the work, so that none is wasted."""
    if len(set(map(os.path.realpath, paths))) < len(paths):
        raise InputError("--csv and --html must name different files.")
    for path in paths:
        if os.path.isdir(path) or not os.access(f"{path.parent}/.", os.W_OK):  # noqa: PTH112
            raise InputError(f"{path}: cannot be written. Name a file in a folder of your own.")
        if os.path.lexists(path) and not may_replace:
            raise InputError(f"{path}: already exists. Choose another name, or use --force.")


def _command(context: typer.Context, study: "Study") -> str:
    """What was typed, with the seed and the number of runs made plain."""
    values = context.params | ({"seed": study.seed, "runs": study.runs} if study.used_dice else {})
    if not study.is_repeatable:
        values["runs"] = context.params["runs"]
    words = _words(context, {name: values[name] for name in values.keys() - _INCIDENTAL})
    return command_line(context.info_name, *words, is_posted=bool(values["format"]))


def _battle_command(context: typer.Context, study: "Study") -> str | None:
    """One that tells the first of the battles that were counted."""
    if not study.is_repeatable or (point := study.sample_point()) is None:
        return None
    values = context.params | {"seed": study.seed}
    words = _words(
        context, {name: values[name] for name in values.keys() - _INCIDENTAL - _COUNTING}
    )
    at = (word for value in point for word in ("--at", value))
    return command_line("run", *words, *at, "--battle", 1)


def _words(context: typer.Context, values: dict[str, Any]) -> Iterator[str]:
    for parameter in context.command.params:
        value = values.get(parameter.name or "")
        if value is not None and (value != parameter.default or parameter.name == "runs"):
            option = parameter.opts[:1] if parameter.param_type_name == "option" else []
            for each in value if isinstance(value, list | tuple) else [value]:
                yield from (*option, str(each))


def _print(study: "Study", battle_command: str | None) -> None:
    screen.heading(study.heading())
    screen.house_rules(study.house_rules)
    typer.echo()
    for finding in study.summary():
        screen.paragraph(finding)
    for section in (section for section in study.sections() if not section.is_detail):
        screen.section(section.title)
        for block in section.blocks:
            match block:
                case Paragraph():
                    screen.paragraph(block.text, indent=2, dim=block.style == "note")
                case Bullets():
                    for line in block.lines:
                        screen.paragraph(line, indent=4, label="  -")
                case Verbatim():
                    typer.echo(textwrap.indent(block.text, "    "))
                case DataTable():
                    screen.columns(_with_meters(block), block.alignment, header=True)
    typer.echo()
    screen.paragraph(study.footnote(), dim=True)
    typer.secho(f"To {'repeat' if study.is_repeatable else 'finish'}: {study.command}", dim=True)
    if battle_command:
        typer.secho(f"To read a battle: {battle_command}", dim=True)


def _with_meters(table: DataTable) -> list[list[str]]:
    block = "\u2588" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    meters = ["", *(block * round(share * METER_WIDTH) for share in table.meters)]
    return [[*row, meter] for row, meter in zip_longest(table.rows, meters, fillvalue="")]
