"""The command that gives the odds."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

import plotroom
from plotroom.cli import options, screen
from plotroom.cli.options import AsJson, Changes, PlayerPairs, RuleFiles, ScenarioName, Seed
from plotroom.cli.progress import Ticker
from plotroom.cli.reports import HtmlFile, check_files, exit_if_cut_short
from plotroom.kernel.files import write_text
from plotroom.lab.reports.page import percent

if TYPE_CHECKING:
    from plotroom import Odds

BAR_WIDTH = 30
MOST_PLACES = 10

_STOPS = {
    "runs": "",
    "precision": " That is enough for the precision asked.",
    "time": " Stopped at the time limit; --seconds or --runs gives more.",
    "interrupted": " Interrupted.",
    "failure": " The cluster failed.",
}

commands = typer.Typer()


@commands.command()
def odds(
    scenario: ScenarioName,
    runs: Annotated[int | None, typer.Option(metavar="N", help="Play exactly this many.")] = None,
    precision: Annotated[
        float, typer.Option(metavar="SHARE", help="Without --runs, stop at this margin of error.")
    ] = 0.001,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="Time limit: 3, or none with --runs.")
    ] = None,
    seed: Seed = None,
    players: PlayerPairs = None,
    changes: Changes = None,
    rules: RuleFiles = None,
    workers: options.Threads = None,
    cluster: options.ClusterAddress = None,
    engine: options.EngineName = "compiled",
    html: HtmlFile = None,
    force: options.Force = False,
    as_json: AsJson = False,
) -> None:
    """Play many battles: who wins, how, how soon, and at what cost."""
    loaded = options.load(scenario, rules, changes)
    check_files([html] if html else [], force)
    try:
        with Ticker() as ticker:
            result = plotroom.odds(
                loaded,
                runs=runs,
                precision=precision,
                seconds=seconds,
                engine=engine,
                progress=ticker.show,
                **options.simulating(seed, players, workers, cluster),
            )
    except (plotroom.Interrupted, plotroom.CutShort) as interruption:
        result = interruption.result
    screen.warn(result.warnings)
    if as_json:
        screen.print_json(result.to_json())
    else:
        _print_odds(result, loaded.game.round_name)
    if html:
        write_text(html, plotroom.odds_page(loaded, result), force)
        typer.echo(f"Wrote {html}.", err=True)
    exit_if_cut_short(result.stopped_by)


def _print_odds(odds: "Odds", round_name: str) -> None:
    screen.heading(odds.title)
    screen.house_rules(odds.house_rules)
    typer.echo()
    block = "\u2588" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    rows = [("outcome", "share", "95% interval", "")]
    for name, share in odds.outcomes.items():
        interval = f"{percent(share.low)} to {percent(share.high)}"
        rows.append((name, percent(share.share), interval, block * round(share.share * BAR_WIDTH)))
    screen.columns(rows, "<>>", header=True)

    screen.section("How battles ended")
    endings = [(e.outcome, e.ending.replace("_", " "), percent(e.share)) for e in odds.endings]
    screen.columns(endings, "<<>")

    length = odds.length
    screen.section(f"Length in {round_name}s")
    typer.echo(
        f"  mean {length.mean:.2f}, median {length.median}, "
        f"shortest {length.shortest}, longest {length.longest}"
    )

    screen.section("Losses in an average battle")
    _print_losses(odds)

    _print_places(odds)

    played_by = (
        f"{side} by the {doctrine} doctrine"
        if odds.players[side] == "doctrine"
        else f"{side} by {odds.players[side]} play"
        for side, doctrine in odds.doctrines.items()
    )
    typer.echo()
    screen.paragraph(f"Played: {', '.join(played_by)}.")
    screen.paragraph(
        f"Seed {odds.seed}. Battles: {odds.runs:,} in {odds.seconds:.2f} s "
        f"({odds.engine}, workers: {odds.workers}).{_STOPS[odds.stopped_by]}"
    )


def _print_losses(odds: "Odds") -> None:
    """Past the first, leave out the kinds of loss that never happened."""
    first, *others = odds.losses[0].per_battle
    kinds = [first, *(k for k in others if any(unit.per_battle[k].mean for unit in odds.losses))]
    rows = [["side", "unit", "count", *(kind.replace("_", " ") for kind in kinds)]]
    for unit in odds.losses:
        means = (f"{unit.per_battle[kind].mean:,.2f}" for kind in kinds)
        rows.append([unit.side, unit.unit, f"{unit.count:,}", *means])
    screen.columns(rows, "<<>" + ">" * len(kinds), header=True)


def _print_places(odds: "Odds") -> None:
    shares = {each.place: [c.share for c in each.chances.values()] for each in odds.places}
    contested = sorted((name for name in shares if any(shares[name])), key=shares.__getitem__)
    if contested:
        screen.section(f"The most contested of {len(shares):,} places (--html maps them all)")
        headings = ["", *(key.replace("_", " ") for key in odds.places[0].chances)]
        rows = [[name, *map(percent, shares[name])] for name in contested[::-1][:MOST_PLACES]]
        screen.columns([headings, *rows], "<" + ">" * len(headings), header=True)
