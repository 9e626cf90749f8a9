"""One side's message: what has happened, how it stands, and its form."""

import itertools
from collections.abc import Iterator, Sequence

from plotroom.formats.replies import DIGEST
from plotroom.kernel.prose import counted
from plotroom.referee.log import Entry, by_phase
from plotroom.referee.passages import passages
from plotroom.referee.position import Position
from plotroom.referee.post.form import Form
from plotroom.referee.prompts import Prompt
from plotroom.referee.teaching import Briefing
from plotroom.reports.page import (
    Block,
    Bullets,
    DataTable,
    Page,
    Paragraph,
    Section,
    Verbatim,
    note,
)

MOST_NEWS = 60  # lines
MOST_ROWS = 40  # of a side's units
MOST_OPTIONS = 16  # of a question

_HOW_TO_FILL_IN = (
    "Send the form back with your answers after the = signs. Your orders decide a blank line, or "
    "else doctrine, whose choice is in brackets."
)
_HOW_TO_ORDER = (
    'An order, such as "{example}", lasts for this {round}. With any, you are asked no more in '
    'this {round}, except about the units, or "all", that you name after "Ask me about".'
)


def digest(position: Position, briefing: Briefing, side: str, form: Form | None) -> Page:
    scores = "; ".join(f"{name} {score.words}" for name, score in briefing.scores.items())
    standing = [Paragraph(f"{position.round_name.capitalize()} {position.round}. {scores}")]
    blocks: list[Block] = [*_news(position), Section("How it stands", standing), *_board(position)]
    if form:
        ordering = _HOW_TO_ORDER.format(example=form.example, round=position.round_name)
        advice = map(Paragraph, (_HOW_TO_FILL_IN, ordering))
        options, blank = Bullets(list(_options(form))), Verbatim(str(form), is_command=True)
        blocks.append(Section("Your turn", [*advice, options, blank]))
    else:
        blocks.append(
            Paragraph(position.prompt.question if position.prompt else "The game is over.")
        )
    return Page(f"{DIGEST} for {side}: {position.title}", blocks)


def _news(position: Position) -> Iterator[Block]:
    """The latest, without the dice."""
    told = (entry for entry in position.log if not entry.is_working and entry.kind != "choice")
    phases = [(title, _lines(entries)) for title, entries in by_phase(told, position.round_name)]
    if (cut := sum(len(lines) for _, lines in phases) - MOST_NEWS) > 0:
        yield note(f"The whole report has {counted(cut, 'earlier line')}.")
    for title, lines in phases:
        if shown := lines[max(cut, 0) :]:
            yield Section(title, [Bullets(shown)]) if title else Bullets(shown)
        cut -= len(lines)


def _lines(entries: Sequence[Entry]) -> list[str]:
    return [passage.text for passage in passages(entries)]


def _board(position: Position) -> Iterator[Block]:
    board = position.board
    for chart in board.charts:
        yield Section(chart.title, [Verbatim("\n".join(chart.lines))])
    for force in board.forces:
        rows = force.table() if force.pieces else []
        blocks: list[Block] = [*map(Paragraph, force.notes)]
        blocks += [DataTable(rows[: MOST_ROWS + 1])] if rows else []
        if (cut := len(rows) - MOST_ROWS - 1) > 0:
            blocks.append(note(f"And {counted(cut, 'more row')}."))
        yield Section(force.side, blocks)
    yield from map(Paragraph, board.notes)


def _options(form: Form) -> Iterator[str]:
    """For each run of questions that have the same."""
    numbered = enumerate(map(_in_words, form.prompts.values()), 1)
    for words, run in itertools.groupby(numbered, lambda each: each[1]):
        first, *others = (number for number, _ in run)
        yield f"For {first}{f' to {others[-1]}' if others else ''}: {words}"


def _in_words(prompt: Prompt) -> str:
    if prompt.kind == "number":
        return f"a number from {prompt.least} to {prompt.most}"
    if prompt.kind == "dice":
        return "the dice that you throw. If it is blank, Plotroom throws them."
    listed = [
        each.value if each.value.lower() in each.label.lower() else f"{each.value} ({each.label})"
        for each in prompt.options[:MOST_OPTIONS]
    ]
    more = len(prompt.options) - MOST_OPTIONS
    return "; ".join(listed) + (f"; or one of {more:,} more" if more > 0 else "")
