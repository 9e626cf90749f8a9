"""Taking a pasted reply as one side's turn: all of it, or none."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from plotroom.formats.lines import Note, as_warnings
from plotroom.formats.replies import Copy, read_reply
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import Mistake, as_input_error
from plotroom.orders import book_of
from plotroom.referee.match import Match
from plotroom.referee.ordering import OrderList
from plotroom.referee.post.filling import Filling
from plotroom.referee.post.form import Form, form_for, rehearse, side_of
from plotroom.referee.post.reading import Reading, read
from plotroom.referee.post.turn_orders import split_span
from plotroom.referee.sealing import may_take_back, seal, take_back
from plotroom.referee.secrecy import speaks_for

MOST_FAULTS = 12


@dataclass(frozen=True)
class Receipt:
    """For a reply that has been taken."""

    side: str
    answers: int
    orders: int
    replaces: bool  # an earlier reply to the same form
    unused: tuple[str, ...]  # each line of it that was not taken, and why

    def __str__(self) -> str:
        given = f"{counted(self.answers, 'answer')} and {counted(self.orders, 'order')}"
        instead = ", in place of its last" if self.replaces else ""
        return "\n".join([f"Took {self.side}'s turn{instead}: {given}.", *self.unused])

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"unused": list(self.unused)}


def take_turn(match: Match, viewer: int, named: int | None, text: str) -> Receipt:
    """The reply is first tried on what its side knows, so that no refusal can tell a secret."""
    with as_input_error("The reply"):
        loose, copies = read_reply(text)
    side = _author(match, viewer, named, copies)
    codes = {copy.code for copy in copies if side_of(copy.code) == side}
    form = form_for(match, side)
    is_second = not form or bool(codes and form.code not in codes)
    if replaces := is_second and may_take_back(match, side):
        take_back(match, side)
        form = form_for(match, side)
    name = match.scenario.sides[side]
    if not form:
        raise InputError(f"It is not {name}'s turn. Nothing was changed.")
    if codes and form.code not in codes:
        raise InputError(f"That answers another turn's form. {name} now has form {form.code}.")
    if not (reading := read(form, loose, copies, _names(match, side))):
        raise InputError(f"It holds no answer, no order and no unquoted copy of form {form.code}.")
    _require_fit(match, side, form, reading)
    own, filling = (
        reading.turn_orders.put_in_force(match, side),
        Filling(side, form, reading.answers),
    )
    is_ahead = match.is_ahead(side)
    match.advance(side, f"Form {form.code}", own.settings, filling.reply, own.notes)
    if is_ahead:
        settings = match.settings()
        match.advance_further(
            settings, filling.reply, [], seal(match, side, settings, filling.reply)
        )
    unused = [Note(line.number, f"{quote(line.text)} is not used.") for line in reading.unused]
    overtaken = (
        Note(n, f"not used, after what has happened. {why}") for n, why in filling.faults()
    )
    notes = _at_most(as_warnings([*unused, *overtaken]))
    return Receipt(name, filling.taken, len(reading.orders), replaces, tuple(notes))


def _author(match: Match, viewer: int, named: int | None, copies: list[Copy]) -> int:
    sides, side = match.scenario.sides, viewer if named is None and viewer >= 0 else named
    ranked = sorted(copies, key=lambda copy: (not copy.answers, copy.depth))
    claimed = [side_of(copy.code) for copy in ranked if 0 <= side_of(copy.code) < len(sides)]
    if side is None and not claimed:
        raise InputError("The reply has no form in it, so say who sent it. Give --side NAME.")
    side = claimed[0] if side is None else side
    if claimed and side not in claimed:
        raise InputError(f"That is the form of {sides[claimed[0]]}, not of {sides[side]}.")
    if not speaks_for(match, viewer, side):
        raise InputError(f"Only {sides[side]}, or the referee, can take {sides[side]}'s turn.")
    return side


def _names(match: Match, side: int) -> list[str]:
    cast = match.now.stage.cast
    classes = (group.name for group in cast.groups if group.side == side)
    return ["all", *classes, *(unit.name for unit in cast.units if unit.side == side)]


def _require_fit(match: Match, side: int, form: Form, reading: Reading) -> None:
    faults = [*reading.faults, *_faults_in_orders(match, side, reading)]
    if faults:
        _refuse(faults)
    try:
        settings = reading.turn_orders.put_in_force(match, side).settings
    except InputError as error:
        _refuse([Note(reading.ask_about.number, str(error))])
    filling = Filling(side, form, reading.answers)
    rehearse(match, side, settings, filling.reply)
    if faults := filling.faults():
        _refuse(faults)


def _faults_in_orders(match: Match, side: int, reading: Reading) -> Iterator[Note]:
    glossary, round_name = OrderList(match, side).glossary(), match.scenario.game.round_name
    for line in reading.orders[: MOST_FAULTS * 10]:
        try:
            book_of([split_span(line.text, round_name)[0]], glossary)
        except Mistake as mistake:
            yield Note(line.number, str(mistake))


def _refuse(faults: list[Note]) -> NoReturn:
    lines = _at_most(as_warnings(faults))
    raise InputError("\n".join(["The reply does not fit, so none of it was taken.", *lines]))


def _at_most(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_FAULTS
    return lines[:MOST_FAULTS] + [f"And {more:,} more."] * (more > 0)
