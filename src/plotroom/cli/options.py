"""Arguments and options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import plotroom
from plotroom.cli import completion
from plotroom.kernel.errors import InputError, quote

if TYPE_CHECKING:
    from plotroom import Scenario

ScenarioName = Annotated[
    str,
    typer.Argument(
        metavar="SCENARIO",
        help="A TOML file, a bundled GAME/NAME, or a campaign, for its next battle.",
        autocompletion=completion.scenarios,
    ),
]
Changes = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="PATH=VALUE",
        help="Change a rule or a unit, as in pairing=sorted or Blue.Tigress.count=3.",
    ),
]
RuleFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--rules",
        metavar="FILE",
        help="House rules, in TOML or a spreadsheet.",
        autocompletion=completion.presets,
    ),
]
PlayerPairs = Annotated[
    list[str] | None,
    typer.Option(
        "--player",
        metavar="SIDE=PLAYER",
        help="Who plays a side, or all: practised, doctrine, random, search, search:5000 "
        "(playouts a phase), search:2s, or human in a live game.",
    ),
]
PracticeBudget = Annotated[
    str | None,
    typer.Option(
        "--practice",
        metavar="BUDGET",
        envvar="PLOTROOM_PRACTICE",
        help="How long the sides practise: 5x or 0.2x the usual, so many battles, or 0 for none.",
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Repeat the same dice.")]
Threads = Annotated[
    int | None, typer.Option(metavar="N", help="Threads to use. One per core by default.")
]
ClusterAddress = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
EngineName = Annotated[
    str, typer.Option(metavar="plain|compiled", help="Plain is slow, but needs no compiling.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
PostFormat = Annotated[
    str | None, typer.Option(metavar="bbcode|markdown", help="Print it as a forum post.")
]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def pairs(option: str, given: list[str] | None) -> dict[str, str]:
    found = {}
    for pair in given or ():
        key, sign, value = pair.partition("=")
        if not sign:
            raise InputError(f"{option}: expected NAME=VALUE, not {quote(pair)}.")
        found[key.strip()] = value.strip()
    return found


def axes(given: list[str]) -> list[tuple[str, str]]:
    parts = (text.partition("=") for text in given)
    return [(path.strip(), values) for path, _, values in parts]


def check_format(format: str | None, as_json: bool) -> None:
    from plotroom.reports.markup import read_post_format

    if format is not None and read_post_format(format) and as_json:
        raise InputError("Give --format or --json, and not both.")


def simulating(
    seed: int | None,
    players: list[str] | None,
    practice: str | None,
    workers: int | None,
    cluster: str | None,
) -> dict[str, Any]:
    """The arguments that all the lab's functions share."""
    playing = {"seed": seed, "players": pairs("--player", players), "practice": practice}
    return playing | {"workers": workers, "cluster": cluster}


def load(name: str, rules: list[Path] | None, changes: list[str] | None) -> "Scenario":
    return plotroom.load(name, rules=rules or (), set=pairs("--set", changes))


def load_to_play(name: str, rules: list[Path] | None, changes: list[str] | None) -> "Scenario":
    from plotroom.scenarios.campaign_files import refuse_campaign

    refuse_campaign(name)
    return load(name, rules, changes)
