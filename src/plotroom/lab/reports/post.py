"""A study as a forum post: its findings and tables, without the charts."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from plotroom.referee.markup import Block
from plotroom.scenarios.rulebook import spell_all

if TYPE_CHECKING:
    from plotroom.lab.study import Study


def blocks_of(study: "Study") -> Iterator[Block]:
    page = study.page()
    yield Block("title", page.title)
    if study.house_rules:
        yield Block("text", f"House rules: {spell_all(study.house_rules)}")
    yield from (Block("text", finding) for finding in page.findings)
    yield from (Block("text", f"Warning: {warning}") for warning in study.warnings)
    for section in page.sections:
        if not section.is_detail:
            yield Block("heading", section.title)
            yield from (Block("text", note) for note in section.notes)
            yield Block("table", rows=section.table, align=section.alignment)
    yield Block("heading", "Method")
    yield Block("text", f"{study.footnote()} Made by Plotroom.")
    if study.command:
        yield Block("chart", *study.command.splitlines())
