"""A battle's log and board, as the blocks of a report."""

import itertools
from collections.abc import Iterable, Iterator

from plotroom.kernel.view import View
from plotroom.referee.log import Entry, by_phase
from plotroom.reports.page import Block, Bullets, DataTable, Paragraph, Section, Verbatim


def story(log: Iterable[Entry], board: View, round_name: str) -> Iterator[Block]:
    for heading, entries in by_phase(log, round_name):
        runs = itertools.groupby(entries, lambda entry: entry.is_working)
        lists = [Bullets([entry.text for entry in run], is_working) for is_working, run in runs]
        yield from [Section(heading, lists)] if heading else lists
    for chart in board.charts:
        yield Section(chart.title, [Verbatim("\n".join(chart.lines))])
    for force in board.forces:
        pieces = [DataTable(force.table())] if force.pieces else []
        yield Section(force.side, [*map(Paragraph, force.notes), *pieces])
    yield from map(Paragraph, board.notes)
