"""The command for those who write a game, or change one."""

import dataclasses
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from plotroom.cli import completion, screen
from plotroom.cli.options import AsJson

if TYPE_CHECKING:
    from plotroom.testing import Finding

_MARKS = {"passed": ("ok  ", "green"), "failed": ("FAIL", "red"), "skipped": ("skip", "yellow")}

commands = typer.Typer()


@commands.command()
def verify(
    game: Annotated[str, typer.Argument(metavar="GAME", autocompletion=completion.games)],
    only: Annotated[str, typer.Option(metavar="CHECK", help="Run just this check.")] = "",
    as_json: AsJson = False,
) -> None:
    """Test a game, your own or one that a plug-in changes, as Plotroom's are tested.

    It exits with 1 if a check fails. The first run compiles the rules four times.
    """
    from plotroom import testing

    findings = []
    for finding in testing.verify(game, only):
        findings.append(finding)
        if not as_json:
            _print_finding(finding)
    counts = Counter[str](finding.status for finding in findings)
    if as_json:
        screen.print_json({"game": game, "checks": list(map(dataclasses.asdict, findings))})
    else:
        screen.section(", ".join(f"{counts[each]} {each}" for each in _MARKS if counts[each]) + ".")
    if counts["failed"]:
        raise typer.Exit(1)


def _print_finding(finding: "Finding") -> None:
    mark, colour = _MARKS[finding.status]
    typer.echo(f"{typer.style(mark, fg=colour)} {finding.check}: {finding.claim}.")
    screen.paragraph(finding.reason, indent=7, dim=finding.status == "skipped")
    if finding.place:
        typer.echo(f"       At {finding.place}")
    if finding.scenario:
        typer.echo(f"       In the scenario {finding.scenario}")
