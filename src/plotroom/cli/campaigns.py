"""Commands for campaigns, and for a war's battles."""

import dataclasses
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import plotroom
from plotroom.cli import completion, options, screen
from plotroom.cli.options import AsJson, Changes, Force, PlayerPairs, RuleFiles, Seed
from plotroom.cli.rehearsal import PracticeBudget, PracticeLine
from plotroom.cli.saves import DicePairs
from plotroom.kernel.errors import InputError
from plotroom.reports.shell import quoted

if TYPE_CHECKING:
    from plotroom import Standing

File = Annotated[Path, typer.Argument(metavar="CAMPAIGN", help="The campaign's file.")]
_WHO = 'A side, a unit, a class, or so many of a class, as in "2 Cruiser".'
Who = Annotated[list[str], typer.Argument(metavar="WHO...", help=_WHO)]
WhoOrAll = Annotated[
    list[str] | None, typer.Argument(metavar="[WHO]...", help=f"{_WHO} All, by default.")
]
Note = Annotated[str, typer.Option(metavar="WHY", help="A reason, for the units' histories.")]

commands = typer.Typer()
campaign = typer.Typer(
    no_args_is_help=True, help="Run a series of battles, with a lasting roster for each side."
)
commands.add_typer(campaign, name="campaign")


def _print(standing: "Standing", as_json: bool, history: bool = False) -> None:
    if as_json:
        screen.print_json(standing.to_json())
    else:
        page = standing.page(history)
        screen.heading(page.title)
        screen.blocks(page.blocks)


def _reply(standing: "Standing", as_json: bool, change: str = "") -> None:
    with screen.after_saving("The change"):
        if as_json:
            screen.print_json(standing.to_json())
        else:
            screen.paragraph(change or standing.last_change)
            screen.paragraph(f"{standing.state} {standing.problem}", dim=True)


@campaign.command()
def new(
    scenario: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO-or-SAVE",
            help="Its first forces, or a saved game that is its first battle.",
            autocompletion=completion.scenarios,
        ),
    ],
    file: File,
    title: Annotated[str, typer.Option(metavar="TEXT", help="What it is called.")] = "",
    changes: Changes = None,
    rules: RuleFiles = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Begin a campaign.

    Try: plotroom campaign new squadrons/even reach.campaign
    """
    from plotroom.referee.save_file import is_save

    if (is_saved := is_save(Path(scenario))) and (changes or rules):
        raise InputError("A saved game keeps its own rules. Afterwards, use `campaign set`.")
    source = scenario if is_saved else options.load(scenario, rules, changes)
    begun = plotroom.new_campaign(source, file, title=title, overwrite=force)
    with screen.after_saving("The campaign"):
        _print(begun.show(), as_json)


@campaign.command()
def show(
    file: File,
    history: Annotated[bool, typer.Option("--history", help="Tell each unit's story.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the battles so far, and each side's roster."""
    _print(plotroom.Campaign(file).show(), as_json, history)


@campaign.command()
def fight(
    file: File,
    save: Annotated[
        Path | None, typer.Argument(help="The battle's file. By default, beside the campaign's.")
    ] = None,
    title: Annotated[str, typer.Option(metavar="TEXT", help="What the battle is called.")] = "",
    players: PlayerPairs = None,
    dice: DicePairs = None,
    seed: Seed = None,
    practice: PracticeBudget = None,
    as_json: AsJson = False,
) -> None:
    """Begin the next battle, as a saved game. Its result counts as soon as it is over."""
    with PracticeLine(may_be_cut=True) as progress:
        path = plotroom.Campaign(file).fight(
            save,
            title=title,
            players=options.pairs("--player", players),
            dice=options.pairs("--dice", dice),
            seed=seed,
            practice=practice,
            progress=progress,
        )
    standing = plotroom.Campaign(file).show()
    news = standing.battles[-1].result or f"To play it: plotroom play {quoted(str(path))}"
    _reply(standing, as_json, f"{standing.last_change} {news}")


@campaign.command()
def end(file: File, as_json: AsJson = False) -> None:
    """Break off the battle that is being fought, and take its units as they stand."""
    _reply(plotroom.Campaign(file).end_battle(), as_json)


@campaign.command()
def pick(
    file: File,
    who: Annotated[list[str] | None, typer.Argument(metavar="[WHO]...", help=_WHO)] = None,
    also: Annotated[
        list[str] | None, typer.Option(metavar="WHO", help="These join those already picked.")
    ] = None,
    out: Annotated[list[str] | None, typer.Option(metavar="WHO", help="These sit out.")] = None,
    as_json: AsJson = False,
) -> None:
    """Say who fights next. The rest of their sides sit out."""
    _reply(plotroom.Campaign(file).pick(*who or (), also=also or (), out=out or ()), as_json)


@campaign.command()
def add(
    file: File,
    side: Annotated[str, typer.Argument(help="Whose they are.")],
    units: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[UNITS]...",
            help='More of a class, as in "2 Cruiser"; or a new one, as "{name=\'Picket\', ...}".',
        ),
    ] = None,
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help="Take the classes, or a whole side, from a scenario, a library or an import.",
            autocompletion=completion.scenarios,
        ),
    ] = None,
    names: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="A new unit's own name.")
    ] = None,
    new_side: Annotated[bool, typer.Option("--new-side", help="The side is new too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Give a side new forces."""
    standing = plotroom.Campaign(file).add(
        side, *units or (), source=source, names=names or (), new_side=new_side
    )
    _reply(standing, as_json)


@campaign.command()
def repair(
    file: File,
    who: WhoOrAll = None,
    periods: Annotated[
        int | None,
        typer.Option("--for", metavar="N", help="Use the game's own rule, for N rounds or days."),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="KEY", help="Put back only this value.")
    ] = None,
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Repair units: in full, or by the game's rule."""
    standing = plotroom.Campaign(file).repair(
        *who or (), periods=periods, only=only or (), note=note
    )
    _reply(standing, as_json)


@campaign.command()
def resupply(file: File, who: WhoOrAll = None, note: Note = "", as_json: AsJson = False) -> None:
    """Put back the fuel, shots, supplies or fighters that units have used."""
    _reply(plotroom.Campaign(file).resupply(*who or (), note=note), as_json)


@campaign.command("set")
def set_values(
    file: File,
    values: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH=VALUE...", help='As in "Picket 2.damage=1", Blue.haven=2 or rounds=20.'
        ),
    ],
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Rule on a value of some units, a side or the rules."""
    _reply(plotroom.Campaign(file).set(options.pairs("set", values), note=note), as_json)


@campaign.command()
def rename(file: File, unit: str, name: str, as_json: AsJson = False) -> None:
    """Give a unit a new name."""
    _reply(plotroom.Campaign(file).rename(unit, name), as_json)


@campaign.command()
def strike(file: File, who: Who, note: Note = "", as_json: AsJson = False) -> None:
    """Count units as lost."""
    _reply(plotroom.Campaign(file).strike(*who, note=note), as_json)


@campaign.command()
def revive(file: File, who: Who, note: Note = "", as_json: AsJson = False) -> None:
    """Bring lost units back."""
    _reply(plotroom.Campaign(file).revive(*who, note=note), as_json)


@campaign.command()
def undo(file: File, as_json: AsJson = False) -> None:
    """Take back the last change."""
    before = plotroom.Campaign(file).show()
    standing = plotroom.Campaign(file, expect=before.revision).undo()
    _reply(standing, as_json, f"Undone: {before.last_change}")


@campaign.command()
def redo(file: File, as_json: AsJson = False) -> None:
    """Bring back a change that was undone."""
    _reply(plotroom.Campaign(file).redo(), as_json)


@commands.command()
def table(
    war: Annotated[Path, typer.Argument(metavar="SAVE", help="The saved war.")],
    practice: PracticeBudget = None,
    as_json: AsJson = False,
) -> None:
    """Send the battle that a war has stopped at to the table. Its result returns by itself."""
    with PracticeLine(may_be_cut=True) as progress:
        battle = plotroom.to_table(war, practice=practice, progress=progress)
    with screen.after_saving("The battle"):
        if as_json:
            screen.print_json(dataclasses.asdict(battle) | {"save": str(battle.save)})
        elif battle.outcome:
            screen.paragraph(f"{battle.title} is over, and the war has its result.")
        else:
            screen.paragraph(f"{battle.title} is at the table.")
            typer.echo(f"To play it: plotroom play {quoted(str(battle.save))}")
