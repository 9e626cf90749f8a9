"""A battle's log and board, as the blocks of a report."""

import itertools
from collections.abc import Iterable, Iterator

from plotroom.kernel.view import View
from plotroom.referee.log import Entry, by_phase
from plotroom.referee.markup import Block


def story(log: Iterable[Entry], board: View, round_name: str) -> Iterator[Block]:
    for heading, entries in by_phase(log, round_name):
        if heading:
            yield Block("heading", heading)
        for is_working, run in itertools.groupby(entries, lambda entry: entry.is_working):
            yield Block("working" if is_working else "list", *(entry.text for entry in run))
    for chart in board.charts:
        yield Block("heading", chart.title)
        yield Block("chart", *chart.lines)
    for force in board.forces:
        yield Block("heading", force.side)
        yield from (Block("text", note) for note in force.notes)
        if force.pieces:
            yield Block("table", rows=force.table())
    yield from (Block("text", note) for note in board.notes)
