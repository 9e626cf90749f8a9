"""Undo and redo, and who may go how far."""

from collections.abc import Iterable

from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.view import REFEREE
from plotroom.referee.match import Match
from plotroom.referee.position import count_inputs
from plotroom.referee.save import Line
from plotroom.referee.secrecy import is_alone, is_told, may_rule, speaks_for

ONLY_THE_REFEREE = (
    "Only the referee can go past a throw, an event, a phase's end or another's input. "
    "Give --referee, and it will be logged."
)


def is_overtaken(match: Match, viewer: int) -> bool:
    """Whether a side that plays against a person has made an input, which is not the latest."""
    with match.save.reading():
        last = match.settings().last_inputs.get(viewer, match.save.head)
        return last != match.save.head and not is_alone(match, viewer)


def undo(match: Match, viewer: int, to: int | None) -> list[Line]:
    """Return the note that it leaves in the log, if any."""
    with match.moving():
        head, count = match.save.head, count_inputs(match, viewer)
        if not count:
            raise InputError("There is nothing to undo.")
        require_between("to", to or 0, 0, count - 1)
        first = head if to is None else head - (count - to) + 1
        is_noted = _check_rights(match, viewer, first)
        match.move_to(first - 1)
        return _note(match, viewer, "taken the game back") if is_noted else []


def redo(match: Match, viewer: int, to: int | None) -> list[Line]:
    with match.moving():
        head, count = match.save.head, count_inputs(match, viewer)
        ahead = match.save.last_number() - head
        if not ahead or not _owns(match, viewer, head + 1):
            raise InputError("There is nothing to redo.")
        if not 1 <= (steps := 1 if to is None else to - count) <= ahead:
            raise InputError(f"There is no input {to} to redo.")
        match.move_to(head + steps)
        is_noted = _check_rights(match, viewer, head + 1)
        return _note(match, viewer, "brought the game forward") if is_noted else []


def reveals(viewer: int, lines: Iterable[Line]) -> bool:
    """The start of a step counts: that nothing happened in the last one is news too."""
    news = (line for line in lines if line.entry.kind not in ("choice", "note"))
    return any(is_told(viewer, line) for line in news)


def _owns(match: Match, viewer: int, number: int) -> bool:
    side = match.save.input(number).side
    if side == REFEREE:
        return may_rule(match, viewer, number - 1) and may_rule(match, viewer, number)
    return speaks_for(match, viewer, side)


def _check_rights(match: Match, viewer: int, first: int) -> bool:
    """To move past the inputs in force from `first` on. Return whether the log must say so."""
    is_revealing = reveals(viewer, match.lines_since(first))
    is_noted = is_revealing or match.save.input(first).side == REFEREE
    if viewer == REFEREE:
        return is_noted
    is_own = all(_owns(match, viewer, number) for number in range(first, match.save.head + 1))
    is_harmless = is_alone(match, viewer, first - 1) or _is_harmless_handover(match, first)
    if not is_own or (is_revealing and not is_harmless):
        raise InputError(ONLY_THE_REFEREE)
    return is_noted


def _is_harmless_handover(match: Match, first: int) -> bool:
    """One slip in changing seats may hand a whole game to the computer. But in a blind game, to
    take that back against a person would be to have seen their secrets."""
    if first != match.save.head or match.scenario.game.is_blind:
        return False
    old, new = match.settings(first - 1), match.settings(first)
    return (old.players, old.dice) != (new.players, new.dice)


def _note(match: Match, viewer: int, deed: str) -> list[Line]:
    game, writer = match.scenario.game, match.now.writer
    who = (dict(enumerate(match.scenario.sides)) | {REFEREE: "The referee"}).get(viewer, "A player")
    when = "" if game.is_blind else f" to {game.round_name} {writer.round}, {writer.phase}"
    match.add_note(f"{who} has {deed}{when}.", permanent=True)
    return match.written
