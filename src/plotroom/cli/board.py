"""A battle's log and board, in the terminal."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import typer

from plotroom.cli import screen

if TYPE_CHECKING:
    from plotroom import Advice, Position, Prompt
    from plotroom.kernel.view import View
    from plotroom.referee.log import Entry
    from plotroom.referee.luck import Luck
    from plotroom.referee.teaching import Briefing, Lesson

MOST_OPTIONS_LABELLED = 25
MOST_OPTIONS_LISTED = 300


def print_log(entries: Iterable["Entry"], round_name: str) -> None:
    from plotroom.referee.log import by_phase

    lines = []
    for heading, told in by_phase(entries, round_name):
        lines += ["", typer.style(heading, bold=True)] if heading else [""]
        lines += map(_styled, told)
    if lines:
        typer.echo("\n".join(lines))


def _styled(entry: "Entry") -> str:
    if entry.kind == "ending":
        return "\n" + typer.style(entry.text, bold=True)
    if entry.is_working:
        return typer.style(f"    {entry.text}{f'  @{entry.line}' if entry.line else ''}", dim=True)
    colour = {"ruling": "yellow", "note": "yellow", "choice": "cyan"}.get(entry.kind)
    return typer.style(f"  {entry.text}", fg=colour) if colour else f"  {entry.text}"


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


def print_position(position: "Position") -> None:
    print_log(position.log, position.round_name)
    print_view(position.board)
    for notice in position.notices:
        typer.secho(f"\n{notice}", fg="yellow")
    print_prompt(position)


def print_prompt(position: "Position") -> None:
    prompt = position.prompt
    if prompt is None:
        screen.section(f"The game is over. Outcome: {position.outcome}.")
        return
    when = f"{position.round_name.capitalize()} {position.round}, {position.phase}"
    if prompt.kind == "waiting":
        screen.section(f"{when}. {prompt.question}")
        return
    screen.section(f"{when}. {prompt.side}: {prompt.question}")
    if prompt.kind == "choice":
        _print_options(position, prompt)
    elif prompt.kind == "number":
        typer.echo(f"  {prompt.least} to {prompt.most}. Doctrine's: {prompt.options[0].value}")
    else:
        total = ", their total" if prompt.least and prompt.dice != 1 else ""
        lead = f"{prompt.need}. " if prompt.need else ""
        typer.echo(f"  {lead}Give the faces{total}, or `roll`.")


def _print_options(position: "Position", prompt: "Prompt") -> None:
    """An option that is a piece on the board is shown with that piece's state."""
    if len(prompt.options) > MOST_OPTIONS_LABELLED:
        _print_values(prompt)
        return
    pieces = {piece.name: piece for force in position.board.forces for piece in force.pieces}
    is_numbered = not any(option.value.isdecimal() for option in prompt.options)
    rows = []
    for number, option in enumerate(prompt.options, 1):
        facts = pieces[option.value].facts.items() if option.value in pieces else ()
        state = ", ".join(f"{key} {value}" for key, value in facts)
        mark = "*" if option.is_doctrine else " "
        rows.append((f"{mark}{number if is_numbered else ''}", option.value, state or option.label))
    screen.columns(rows)
    typer.secho("  * is doctrine's choice.", dim=True)


def _print_values(prompt: "Prompt") -> None:
    """Many options, such as hexes, are run together."""
    values = ", ".join(option.value for option in prompt.options[:MOST_OPTIONS_LISTED])
    unlisted = len(prompt.options) - MOST_OPTIONS_LISTED
    screen.paragraph(values + (f", and {unlisted:,} more" if unlisted > 0 else ""), indent=2)
    for option in prompt.options:
        if option.is_doctrine:
            typer.echo(f"  Doctrine's choice: {option.value} ({option.label})")


def print_briefing(briefing: "Briefing") -> None:
    rows = [(side, score.words) for side, score in briefing.scores.items()]
    rows += [(f"Goal of {side}", goal) for side, goal in briefing.goals.items()]
    screen.columns([*rows, *[("Hidden", briefing.hidden)] * bool(briefing.hidden)])


def print_lesson(lesson: "Lesson") -> None:
    effects = (f"{value}: {effect}" for value, effect in lesson.effects.items())
    missing = (f"{label}: {needs}" for label, needs in lesson.missing.items())
    rows = [("This phase", lesson.phase), ("The rule", lesson.help)]
    rows += [("Option", each) for each in effects]
    rows += [("Not on offer", each) for each in (*missing, lesson.limits)]
    screen.columns([row for row in rows if row[1]])


def print_luck(report: Iterable["Luck"]) -> None:
    rows = [("side", "dice", "average", "normal range", "luck", "faces")]
    for each in report:
        faces = " ".join(f"{count}x{face}" for face, count in reversed(each.faces.items()))
        dice, usual = f"{each.dice:,} d{each.sides}", f"{each.low:.2f} to {each.high:.2f}"
        rows.append((each.side, dice, f"{each.mean:.2f}", usual, each.verdict, faces[:60]))
    screen.columns(rows, "<>>", header=True)
    typer.secho("  Fair dice average within the normal range 19 times in 20.", dim=True)


def print_inputs(inputs: Iterable[dict[str, object]]) -> None:
    rows = [(i["number"], i["by"], i["text"], "undone" if i["is_undone"] else "") for i in inputs]
    screen.columns([("input", "by", "", ""), *rows], ">", header=True)


def print_advice(advice: "Advice") -> None:
    odds = advice.odds
    screen.heading(f"From here, {advice.side} wins {odds.win:.0%} and draws {odds.draw:.0%}.")
    rows = [("", "win", "draw", "playouts", "")]
    for each in advice.options:
        marks = ["advised"] * (each is odds) + ["practised"] * each.is_practised
        marks += ["doctrine's"] * each.is_doctrine
        shares = f"{each.win:.0%}", f"{each.draw:.0%}"
        rows.append((each.value, *shares, f"{each.playouts:,}", ", ".join(marks)))
    if len(advice.options) > 1:
        screen.columns(rows, "<>>>", header=True)
    typer.secho(f"  Supposing that {advice.supposition}.", dim=True)
    if advice.omits_rulings:
        typer.secho("  This leaves out rulings that are secret, or for a later phase.", fg="yellow")


def print_chances(chances: Mapping[str, object]) -> None:
    screen.columns(list(chances.items()) or [("No option here is an attack.",)])
