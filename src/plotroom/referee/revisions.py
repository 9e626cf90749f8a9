"""Carry out a ruling in a live game."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.errors import InputError
from plotroom.kernel.prose import counted
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import REFEREE
from plotroom.players.base_table import Rolled, Throw
from plotroom.referee.match import Match
from plotroom.referee.prompts import read_dice
from plotroom.referee.replay import Answer, answer_of, rolled_from
from plotroom.referee.rulings import AddModifier, CorrectDice, ReplaceResult, Ruling, ending
from plotroom.referee.save import Line
from plotroom.referee.stage import Amendment

MOST_LISTED = 12


@dataclass(frozen=True)
class Effect:
    """What a ruling does to the inputs that were made after what it changes."""

    dropped: tuple[str, ...]  # each that no longer applies
    restored: tuple[str, ...]  # each that an earlier ruling dropped, and that applies again
    held: int  # how many lie beyond a new prompt, and are kept until play reaches them
    is_correction: bool  # of an earlier throw or result
    is_deferred: bool  # until the phase ends

    @property
    def notice(self) -> str:
        """In words, beforehand."""
        lines = self._listed("This would drop", "This would bring back")
        if self.held:
            lines.append(
                f"Play would stop at a new prompt, and hold {counted(self.held, 'later input')} "
                "to use as it reaches them. The log will name any that no longer apply by then."
            )
        if self.is_deferred:
            lines.append("The ruling would take effect when this phase ends.")
        return "\n".join(lines) or "This would drop no input."

    @property
    def report(self) -> str:
        """In words, afterwards."""
        if self.is_deferred:
            return "The ruling takes effect when this phase ends."
        lines = self._listed("Dropped", "Brought back")
        if self.is_correction and not (self.dropped or self.held):
            lines.append("All later inputs still fit.")
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self) | {"notice": self.notice}

    def _listed(self, *verbs: str) -> list[str]:
        lines = []
        for verb, inputs in zip(verbs, (self.dropped, self.restored), strict=True):
            if inputs:
                lines.append(f"{verb} {counted(len(inputs), 'later input')}:")
                lines += (f"  {each}" for each in inputs[:MOST_LISTED])
            if len(inputs) > MOST_LISTED:
                lines.append(f"  and {len(inputs) - MOST_LISTED:,} more")
        return lines


def carry_out(match: Match, ruling: Ruling) -> Effect:
    """Make the ruling an input."""
    is_correction = is_deferred = False
    round_name = match.scenario.game.round_name
    if isinstance(ruling, Amendment):
        audience, is_deferred = ruling.audience, not match.amend(ruling)
    elif isinstance(ruling, AddModifier) and ruling.line is None:
        audience = _modify_next_throw(match, ruling)
    else:
        audience, is_correction = _correct(match, ruling), True
    if audience != EVERYONE:
        match.add_note("The referee has made a ruling in secret.")
    earlier = match.now.earlier
    dropped, restored = (
        tuple(line.entry.with_date(round_name) for line in lines)
        for lines in (earlier.dropped, earlier.restored)
    )
    return Effect(dropped, restored, earlier.held, is_correction, is_deferred)


def _correct(match: Match, ruling: AddModifier | CorrectDice | ReplaceResult) -> int:
    """Return who is told."""
    line = _find(match, "result" if isinstance(ruling, ReplaceResult) else "throw", ruling.line)
    with match.save.decoding():
        change, given = _revision(line, ruling)
    when = f"{match.scenario.game.round_name} {line.entry.round}"
    text = f'in {when}, "{line.entry.text}" {change}{ending(ruling.note)}'
    match.revise(text, line, given, match.note(f"Ruling: {text}", line.entry.audience))
    return line.entry.audience


def _modify_next_throw(match: Match, ruling: AddModifier) -> int:
    """Return who is told."""
    if not match.now.waiting:
        raise InputError("No more dice will be thrown. Name an earlier throw, as in `line 12`.")
    settings = match.settings()
    settings.modifiers.append((ruling.label, ruling.value, ruling.side))
    whose = "" if ruling.side is None else f" of {match.scenario.sides[ruling.side]}"
    text = f"{ruling.value:+} to the next throw{whose}{ending(ruling.note)}"
    audience = REFEREE if match.scenario.game.is_blind else EVERYONE
    match.advance(REFEREE, text, settings, notes=[match.note(f"Ruling: {text}", audience)])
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
