"""Carry out a ruling in a live game."""

from plotroom.kernel.errors import InputError
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import REFEREE
from plotroom.referee.base_table import Rolled, Throw
from plotroom.referee.match import Match
from plotroom.referee.prompts import read_dice
from plotroom.referee.replay import Answer, answer_of, rolled_from
from plotroom.referee.rulings import AddModifier, CorrectDice, ReplaceResult, Ruling, ending
from plotroom.referee.save import Line
from plotroom.referee.stage import Amendment


def carry_out(match: Match, ruling: Ruling) -> str:
    """Make the ruling an input, and return what the referee should know of its effect."""
    if isinstance(ruling, Amendment):
        is_at_once, dropped = match.amend(ruling)
        audience = ruling.audience
        notice = match.describe_dropped(dropped) if dropped else ""
        notice = notice if is_at_once else "The ruling takes effect when this phase ends."
    elif isinstance(ruling, AddModifier) and ruling.line is None:
        audience, notice = _modify_next_throw(match, ruling), ""
    else:
        line = _find(match, "result" if isinstance(ruling, ReplaceResult) else "throw", ruling.line)
        with match.save.decoding():
            change, given = _revision(line, ruling)
        when = f"{match.scenario.game.round_name} {line.entry.round}"
        text = f'in {when}, "{line.entry.text}" {change}{ending(ruling.note)}'
        audience = line.entry.audience
        note = match.note(f"Ruling: {text}", audience)
        notice = match.describe_dropped(match.revise(text, line, given, note))
    if audience != EVERYONE:
        match.save.add_lines([match.note("The referee has made a ruling in secret.")])
    return notice


def _modify_next_throw(match: Match, ruling: AddModifier) -> int:
    """Return who is told."""
    if not match.now.waiting:
        raise InputError("No more dice will be thrown. Name an earlier throw, as in @12.")
    settings = match.settings()
    settings.modifiers.append((ruling.label, ruling.value, ruling.side))
    whose = "" if ruling.side is None else f" of {match.scenario.sides[ruling.side]}"
    text = f"{ruling.value:+} to the next throw{whose}{ending(ruling.note)}"
    audience = REFEREE if match.scenario.game.is_blind else EVERYONE
    match.advance(REFEREE, text, settings, note=match.note(f"Ruling: {text}", audience))
    return audience


def _find(match: Match, kind: str, number: int | None) -> Line:
    found = match.save.latest(kind) if number is None else match.save.latest(kind, number)
    while number is None and found and match.save.lines(found, found)[0].entry.is_seed:
        found = match.save.latest(kind, found - 1)
    if found is None or number not in (None, found):
        where = "yet" if number is None else f"at @{number}"
        raise InputError(f"There is no {kind} {where}. The referee's log numbers each one.")
    return match.save.lines(found, found)[0]


def _revision(line: Line, ruling: AddModifier | CorrectDice | ReplaceResult) -> tuple[str, Answer]:
    if isinstance(ruling, ReplaceResult):
        if ruling.value > line.answer["most"]:
            raise InputError(f'"{line.entry.text}" can only be 0 to {line.answer["most"]}.')
        change = f"becomes {ruling.value}" if ruling.value else "is cancelled"
        return change, Answer({"ruling": [ruling.value, ruling.note]})
    rolled = rolled_from(line.answer)
    if isinstance(ruling, AddModifier):
        modified = Rolled(
            rolled.faces, rolled.total, (*rolled.rulings, (ruling.label, ruling.value))
        )
        return f"takes {ruling.value:+}", Answer(answer_of(modified), line.by)
    facts = line.entry.facts
    throw = Throw(line.side, (), facts["dice"], facts["sides"], facts["is_pool"], 0, [], 0, 0)
    typed = read_dice(throw, ruling.faces)
    return f"is corrected to {ruling.faces}", Answer(
        answer_of(Rolled(typed.faces, typed.total, rolled.rulings))
    )
