"""Commands that find, write and check scenarios."""

import dataclasses
import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import plotroom
from plotroom.cli import completion, options, screen
from plotroom.cli.options import AsJson, Changes, Force, RuleFiles, ScenarioName
from plotroom.kernel.files import write_text
from plotroom.reports.shell import command_line

if TYPE_CHECKING:
    from plotroom.scenarios.importing import Understood

commands = typer.Typer()


@commands.command("list")
def list_scenarios(as_json: AsJson = False) -> None:
    """List the games and their bundled scenarios."""
    listings = plotroom.list_scenarios()
    if as_json:
        screen.print_json([dataclasses.asdict(listing) for listing in listings])
        return
    for game in dict.fromkeys(listing.game for listing in listings):
        screen.heading(f"{game}: {plotroom.rules(game).title}")
        own = (listing for listing in listings if listing.game == game)
        screen.columns([(each.name, each.title, " v ".join(each.sides)) for each in own])
        typer.echo()
    typer.echo("Try `plotroom odds NAME`, or write your own with `plotroom new GAME FILE`.")


@commands.command()
def new(
    model: Annotated[
        str,
        typer.Argument(
            metavar="GAME-or-SCENARIO",
            help="What to start from.",
            autocompletion=completion.games_and_scenarios,
        ),
    ],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The TOML file to write.")],
    sectors: Annotated[
        list[Path] | None,
        typer.Option("--sector", metavar="MAP", help="Take the sides from this map. Repeatable."),
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a commented scenario to edit."""
    plotroom.new(model, file, sectors=sectors or (), overwrite=force)
    with screen.after_saving(str(file)):
        if as_json:
            screen.print_json({"file": str(file)})
        else:
            screen.paragraph(plotroom.load(file).outline.description if sectors else "")
            _say_written(file)


def _say_written(scenario: Path) -> None:
    typer.echo(f"Wrote {scenario}. Edit it, then try `{command_line('check', scenario)}`.")


@commands.command("import")
def import_file(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE... [SCENARIO.toml]",
            help="A file of any kind, or several maps; then the scenario to write, or it prints.",
        ),
    ],
    game: Annotated[
        str | None,
        typer.Option(
            "--game",
            metavar="GAME",
            help="If several can use the file.",
            autocompletion=completion.games,
        ),
    ] = None,
    brief: Annotated[
        bool, typer.Option("--brief", help="Leave out what each line was read as.")
    ] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Read another program's file, such as posted ship profiles, and make a scenario of it."""
    from plotroom.scenarios import importing

    names_scenario = files[-1].suffix.lower() == ".toml" or files[-1] in files[:-1]
    scenario = files.pop() if len(files) > 1 and names_scenario else None
    imported = importing.import_file(*files, game=game, folder=scenario.parent if scenario else ".")
    if scenario and scenario.exists() and any(map(scenario.samefile, files)):
        raise plotroom.InputError(f"{scenario}: is the file being imported.")
    if scenario:
        write_text(scenario, imported.toml, force)
    if as_json:
        screen.print_json(imported.to_json())
    else:
        typer.echo("" if scenario else imported.toml, nl=False)
        _show_understood(() if brief else imported.understood)
        typer.secho(f"\n{imported.summary}", err=True, bold=True)
    screen.warn(imported.warnings)
    if scenario and not as_json:
        _say_written(scenario)


def _show_understood(understood: "Sequence[Understood]") -> None:
    """On standard error, so that it is seen when the scenario goes to a file."""
    for file, findings in itertools.groupby(understood, lambda each: each.file):
        typer.secho(f"\n{file}", err=True, bold=True)
        for each in findings:
            if each.line:
                typer.secho(f"{each.line:>5}  {each.source}", err=True, dim=True)
            typer.echo(f"    =  {each.name}: {each.meaning}", err=True)


@commands.command()
def check(
    scenario: ScenarioName,
    changes: Changes = None,
    rules: RuleFiles = None,
    as_json: AsJson = False,
) -> None:
    """Validate a scenario and echo its forces."""
    from plotroom.scenarios.clause_words import in_full

    forces = plotroom.check(options.load(scenario, rules, changes))
    screen.warn(forces.warnings)
    if as_json:
        screen.print_json(forces.to_json())
        return
    screen.heading(forces.title)
    screen.paragraph(forces.description)
    screen.paragraph(f"A valid {forces.game} scenario. Round limit: {forces.rounds:,}.")
    screen.house_rules(forces.house_rules)
    for line in in_full(forces.house_rules):
        screen.paragraph(line, indent=4, label="  -")
    for side in forces.sides:
        screen.section(f"{side.name} ({side.doctrine} doctrine)")
        lines = [f"  {note}" for note in side.notes]
        for unit in side.units:
            lines.append(f"  {unit.count:,} x {unit.name}: {unit.summary}")
            lines += [typer.style(f"      {line}", dim=True) for line in unit.working]
        lines += [f"  Order {number}: {text}" for number, text in enumerate(side.orders, 1)]
        typer.echo("\n".join(lines))


@commands.command()
def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", autocompletion=completion.games)],
    word: Annotated[
        str,
        typer.Argument(metavar="[WORD]", help="Only the rules that mention this, with their code."),
    ] = "",
    as_toml: Annotated[
        bool, typer.Option("--toml", help="Print a house-rule file to edit.")
    ] = False,
    file: Annotated[
        Path | None,
        typer.Option("--write", metavar="FILE", help="Write that file, or a .xlsx or .csv of it."),
    ] = None,
    hooks: Annotated[
        bool, typer.Option("--hooks", help="List what a clause can attach to, and its names.")
    ] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Show every table and option of a game, with its provenance."""
    from plotroom.scenarios.rule_sheets import to_spreadsheet
    from plotroom.scenarios.rulebook import spell
    from plotroom.scenarios.scenario import SPREADSHEETS

    if hooks:
        from plotroom.cli.hooks import print_hooks

        book = plotroom.hooks(game).mentioning(word)
        if as_json:
            screen.print_json(book.to_json())
        else:
            print_hooks(book, bool(word))
        return
    rulebook = plotroom.rules(game).mentioning(word)
    if file:
        is_sheet = file.suffix.lower() in SPREADSHEETS
        write_text(
            file, to_spreadsheet(rulebook, file.suffix) if is_sheet else rulebook.to_toml(), force
        )
        typer.echo(f"Wrote {file}. Edit it, then give it to a command as --rules.", err=as_json)
        if not as_json:
            return
    if as_json:
        screen.print_json(rulebook.to_json())
        return
    if as_toml:
        typer.echo(rulebook.to_toml(), nl=False)
        return
    screen.heading(rulebook.title)
    screen.paragraph(f"Unofficial. After {rulebook.credit}.")
    screen.paragraph(
        "source: in the author's text. corroborated: confirmed second-hand. "
        "recalled: from memory, unconfirmed. assumed: our own default.",
        dim=True,
    )
    readers = rulebook.readers() if word else {}
    for rule in rulebook.rules:
        name = typer.style(rule.name, bold=True)
        is_table = isinstance(rule.value, list) and any(
            isinstance(row, list | dict) for row in rule.value
        )
        value = "" if is_table else f" = {spell(rule.value)}"
        typer.echo(f"\n{name}{value}  ({rule.provenance.key})")
        if is_table:
            screen.columns([(n, spell(row)) for n, row in enumerate(rule.value, 1)], ">")
        choices = f" One of: {', '.join(rule.choices)}." if rule.choices else ""
        screen.paragraph(rule.help + choices, indent=4)
        for each in readers.get(rule.name, ()):
            typer.secho(f"    Read by {each.function}, at {each.file}:{each.line}", dim=True)
    if not word:
        typer.echo(f"\nFor the functions that read a rule: plotroom rules {rulebook.game} NAME")
