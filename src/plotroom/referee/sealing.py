"""Sealed answers: given in any order, and taken back until the last is in."""

from plotroom.kernel.view import REFEREE
from plotroom.referee.earlier_answers import FORCED
from plotroom.referee.keys import purpose_of, step_of
from plotroom.referee.match import Match
from plotroom.referee.replay import Ask
from plotroom.referee.save import Line
from plotroom.referee.settings import Settings


def seal(match: Match, side: int, settings: Settings, ask: Ask) -> list[Line]:
    """Take the answers of a side that is ahead, for `settings` to hold until play comes to them.
    Return the lines that are new."""
    ahead, step = match.imagine(side, settings, ask), match.now.stage.step_name
    own = [line for line in ahead.fresh if _is_choice_of(side, step, line)]
    purposes = {purpose_of(line) for line in own if line.by != FORCED}
    held = match.save.lines_numbered(settings.held.lines)
    given = {(line.key, line.answer): line for line in held if _is_choice_of(side, step, line)}
    own = [given.get((ln.key, ln.answer), ln) for ln in own if purpose_of(ln) in purposes]
    if new := [line for line in own if not line.id]:
        match.save.add_lines(new)
        match.save.strike(new[0].id)
    others = (line for line in held if not _is_choice_of(side, step, line))
    unreached = ahead.earlier.remaining(lambda line: _is_choice_of(side, step, line))
    settings.held.lines = [line.id for line in (*others, *own, *unreached)]
    return new


def sealed_lines(match: Match) -> list[Line]:
    """The answers that play has yet to come to."""
    now = match.now
    held = match.save.lines_numbered(now.settings.held.lines) if now.is_sealed else []
    return [line for line in held if _is_choice_of(line.side, now.stage.step_name, line)]


def with_sealed(match: Match, viewer: int, first: int) -> list[Line]:
    """The lines from an input on. A side has all its sealed answers, whether or not play has come
    to them."""
    lines, step = match.lines_since(first), match.now.stage.step_name
    if viewer < 0 or not match.now.is_sealed or len(match.now.settings.people) < 2:
        return lines + [line for line in sealed_lines(match) if line.input >= first]
    own = [ln for ln in match.step_lines() + sealed_lines(match) if _is_choice_of(viewer, step, ln)]
    return [line for line in lines if not _is_choice_of(viewer, step, line)] + own


def sealed_inputs(match: Match) -> dict[int, int]:
    """The side behind each input that has given nothing but sealed answers and orders, since
    anything else happened."""
    made = match.save.inputs_since_news() if match.now.is_sealed else {}
    last_ruling = max((number for number, side in made.items() if side < 0), default=0)
    return {number: side for number, side in made.items() if number > last_ruling}


def may_take_back(match: Match, side: int) -> bool:
    return side != REFEREE and match.settings().last_inputs.get(side) in sealed_inputs(match)


def take_back(match: Match, side: int) -> None:
    """Undo a side's last input as a new one, so that the others' since then stand."""
    save, settings, step = match.save, match.settings(), match.now.stage.step_name
    undone = save.input(settings.last_inputs[side])
    before, lines = match.settings(undone.number - 1), match.step_lines()
    stood = save.lines(lines[0].id, as_of=undone.number - 1)
    stood += save.lines_numbered(before.held.lines)
    answers = [line for line in lines if not _is_choice_of(side, step, line)]
    answers += (line for line in stood if _is_choice_of(side, step, line))
    held = save.lines_numbered(settings.held.lines)
    settings.held.lines = [line.id for line in held if not _is_choice_of(side, step, line)]
    settings.restore_side(side, before)
    match.play_step_again(side, f"Taken back: {undone.text}", settings, answers)


def _is_choice_of(side: int, step: str, line: Line) -> bool:
    return line.entry.kind == "choice" and line.side == side and step_of(line) == step
