"""Run a study for a command, and deliver its reports."""

import dataclasses
import functools
import inspect
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import plotroom
from plotroom.cli import screen
from plotroom.cli.options import AsJson, Force, PostFormat, check_format
from plotroom.cli.progress import Ticker
from plotroom.cli.twins import print_twins
from plotroom.kernel.errors import InputError
from plotroom.kernel.files import for_spreadsheets, write_text
from plotroom.reports.shell import command_line, quoted

if TYPE_CHECKING:
    from plotroom.lab.progress import Watcher
    from plotroom.lab.study import Study

INTERRUPTED = 130


def _file(help: str) -> Any:
    return Annotated[Path | None, typer.Option(metavar="FILE", help=help)]


# Options that change how a study is run or delivered, and not what it finds.
_FILES = {
    "csv": _file("Also write a table as CSV."),
    "xlsx": _file("Also write a workbook, with the settings."),
    "html": _file("Also write a report with charts."),
    "evidence": _file("Also write all that is behind the result, for `rerun`."),
}
_DecidedBy = Annotated[
    str | None,
    typer.Option(
        metavar="RULE",
        help="Also tell a battle that this changed rule decided, beside the same without it.",
    ),
]
_DELIVERY = {
    "decided_by": _DecidedBy,
    "format": PostFormat,
    "as_json": AsJson,
    **_FILES,
    "force": Force,
}
_INCIDENTAL = {*_DELIVERY, "workers", "cluster", "seconds", "precision"}
_COUNTING = {"runs", "measure", "engine", "sample"}  # which a single battle does without


def delivering(command: Callable[..., None]) -> Callable[..., None]:
    """The same command, which also takes the options that `deliver` reads from its context."""

    @functools.wraps(command)
    def run(**given: Any) -> None:
        command(**{name: value for name, value in given.items() if name not in _DELIVERY})

    signature = inspect.signature(command)
    added = (
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=False if kind in (AsJson, Force) else None,
            annotation=kind,
        )
        for name, kind in _DELIVERY.items()
    )
    vars(run)["__signature__"] = signature.replace(
        parameters=[*signature.parameters.values(), *added]
    )
    return run


def deliver(
    context: typer.Context, study: Callable[["Watcher"], "Study"], is_typed: bool = True
) -> None:
    """Unless the study `is_typed` in this command, it keeps the command that it has."""
    from plotroom.lab.progress import CutShort, Interrupted

    given = context.params
    files = {kind: Path(given[kind]) for kind in _FILES if given[kind]}
    check_format(given["format"], given["as_json"])
    if given["decided_by"] and (given["format"] or given["as_json"]):
        raise InputError("--decided-by is for the terminal. Give it without --format or --json.")
    _check_files(list(files.values()), given["force"])
    try:
        with Ticker() as ticker:
            result = study(ticker.show)
    except (Interrupted, CutShort) as interruption:
        result = interruption.result
    result = _with_command(context, result) if is_typed else result
    screen.warn(result.warnings)
    if given["as_json"]:
        screen.print_json(result.to_json())
    elif given["format"]:
        typer.echo(result.to_post(given["format"]), nl=False)
    else:
        _print(result)
        if is_typed:
            _print_commands(context, result)
    if result.is_cut_short and "evidence" in files:
        del files["evidence"]
        screen.warn(["no evidence was written, since a stopped study cannot be repeated exactly."])
    for kind, path in files.items():
        write_text(path, _contents(kind, result), given["force"])
        typer.echo(f"Wrote {path}.", err=True)
    if result.is_cut_short:
        raise typer.Exit(INTERRUPTED if result.stopped_by == "interrupted" else 1)
    if given["decided_by"]:
        print_twins(result.decided_by(given["decided_by"]))


def _contents(kind: str, study: "Study") -> str | bytes:
    if kind == "xlsx":
        return study.to_xlsx()
    if kind == "csv":
        return for_spreadsheets(study.to_csv())
    if kind == "evidence":
        return study.to_evidence()
    if isinstance(study, plotroom.Odds):
        return plotroom.odds_page(study.inquiry.scenarios[0], study)
    return study.to_html()


def _check_files(paths: list[Path], may_replace: bool) -> None:
    """Before the work, so that none is wasted."""
    if len(set(map(os.path.realpath, paths))) < len(paths):
        raise InputError("Each report needs a file of its own. Give them different names.")
    for path in paths:
        if os.path.isdir(path) or not os.access(f"{path.parent}/.", os.W_OK):  # noqa: PTH112
            raise InputError(f"{path}: cannot be written. Name a file in a folder of your own.")
        if os.path.lexists(path) and not may_replace:
            raise InputError(f"{path}: already exists. Choose another name, or use --force.")


def _with_command(context: typer.Context, study: "Study") -> "Study":
    """What was typed, with the seed and the number of runs made plain."""
    values = context.params | ({"seed": study.seed, "runs": study.runs} if study.used_dice else {})
    if not study.is_repeatable:
        values["runs"] = context.params["runs"]
    words = _words(context, {name: values[name] for name in values.keys() - _INCIDENTAL})
    command = command_line(context.info_name, *words, is_posted=bool(values["format"]))
    inquiry = study.inquiry
    named = [each.name for each in inquiry.scenarios]
    named += (*(context.params["rules"] or ()), *(context.params["plugin_files"] or ()))
    needs_files = any(map(os.path.exists, named)) or any(
        v.rules or v.plugins for v in inquiry.variants
    )
    inquiry = dataclasses.replace(inquiry, typed="" if needs_files else command)
    return dataclasses.replace(study, command=command, inquiry=inquiry)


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


def _print(study: "Study") -> None:
    screen.heading(study.heading())
    screen.house_rules(study.house_rules)
    typer.echo()
    for finding in study.summary():
        screen.paragraph(finding)
    screen.blocks(study.body())
    typer.echo()
    screen.paragraph(study.footnote(), dim=True)


def _print_commands(context: typer.Context, study: "Study") -> None:
    typer.secho(f"To {'repeat' if study.is_repeatable else 'finish'}: {study.command}", dim=True)
    if battle_command := _battle_command(context, study):
        typer.secho(f"To read a battle: {battle_command}", dim=True)
    if study.twins and not context.params["decided_by"]:
        option = f"--decided-by {quoted(study.twins[0].use.rule)}"
        typer.secho(f"To read a battle that a rule decided, repeat it with {option}", dim=True)
