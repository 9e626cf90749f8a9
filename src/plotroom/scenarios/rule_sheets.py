"""A game's rules as a spreadsheet, and that spreadsheet back as house rules.

Single values share one list, under the heading `rule`. Each table has a line `table, NAME`, and
then its headings, from `row` or `key`. A heading such as `attacker.2` leads into a list.
"""

import csv
import io
import itertools
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from plotroom.formats.importer import FileText
from plotroom.formats.spreadsheets import Row, Spreadsheet, guarded, unguarded
from plotroom.formats.workbook_writer import Cell, Sheet, workbook
from plotroom.kernel.errors import InputError, quote, unknown
from plotroom.kernel.files import for_spreadsheets
from plotroom.kernel.schema import Mistake, fold
from plotroom.scenarios.document import Document, nest
from plotroom.scenarios.rulebook import Rule, Rulebook

_RULE, _TABLE, _VALUE = "rule", "table", "value"
_SINGLES = "Single values"
_WORDS = {"true": True, "yes": True, "false": False, "no": False}
_EMPTY = ("[]", "{}")


def to_spreadsheet(book: Rulebook, suffix: str = ".xlsx") -> bytes:
    """In a workbook, each table has a sheet of its own."""
    sheets = dict(_sheets(book.rules))
    if suffix.lower() == ".xlsx":
        return workbook(sheets)
    if suffix.lower() != ".csv":
        raise InputError(f"Plotroom cannot write {suffix}. Any spreadsheet opens .xlsx or .csv.")
    text = io.StringIO()
    for row in (row for sheet in sheets.values() for row in (*sheet.rows, [])):
        csv.writer(text).writerow(guarded(each) if isinstance(each, str) else each for each in row)
    return for_spreadsheets(text.getvalue()).encode()


def _sheets(rules: Sequence[Rule]) -> Iterator[tuple[str, Sheet]]:
    if singles := [rule for rule in rules if not isinstance(rule.value, list | dict)]:
        rows: list[list[Cell]] = [[_RULE, _VALUE, "choices", "provenance", "about"]]
        rows += ([r.name, r.value, ", ".join(r.choices), r.provenance.key, r.help] for r in singles)
        yield _SINGLES, Sheet(rows)
    for rule in (rule for rule in rules if isinstance(rule.value, list | dict)):
        lines = {key: dict(cells_in(item)) for key, item in _items(rule.value)}
        headings = list(dict.fromkeys(heading for line in lines.values() for heading in line))
        rows = [[_TABLE, rule.name], [f"# {rule.help} ({rule.provenance.key})"]]
        rows.append(
            ["row" if isinstance(rule.value, list) else "key", *(h or _VALUE for h in headings)]
        )
        for key, line in lines.items():
            cells = (line.get(heading) for heading in headings)
            rows.append([key, *(str(c) if isinstance(c, list | dict) else c for c in cells)])
        yield rule.name, Sheet(rows, headings=2)


def _items(table: list[Any] | dict[str, Any]) -> Iterator[tuple[str | int, Any]]:
    yield from enumerate(table, 1) if isinstance(table, list) else table.items()


def cells_in(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each by its path, in which rows count from 1. An empty list or table is one cell."""
    if isinstance(value, list | dict) and value:
        for key, item in _items(value):
            yield from cells_in(item, f"{path}.{key}".removeprefix("."))
    else:
        yield path, value


def read_rule_sheets(path: Path, book: Rulebook, name: str = "") -> Document:
    """Only the values that differ from the rulebook's. Any sheet of another kind is left alone."""
    rules = {fold(rule.name): rule for rule in book.rules}
    found: dict[str, Any] = {}
    for text in FileText.read_all(path, name):
        sheet = Spreadsheet.find(text, lambda cells: 2 * _opens(cells))
        if not sheet and fold(text.sheet) in (*rules, fold(_SINGLES)):
            first = (
                f"`{_RULE}, {_VALUE}`" if text.sheet == _SINGLES else f"`{_TABLE}, {text.sheet}`"
            )
            raise InputError(f"{text.name}: has lost its first line. Put back {first}.")
        try:
            for line, rule, value in _Reader(sheet, rules).values() if sheet else ():
                if found.setdefault(rule.name, value) != value:
                    raise Mistake(f"{rule.name} is given twice.", line)
        except Mistake as mistake:
            raise InputError(f"{text.name}, row {mistake.path[0]}: {mistake}") from None
    if not found:
        raise InputError(
            f"{name or path}: has no rules of {book.game}. Start from a spreadsheet that Plotroom "
            f"wrote, and keep its headings `{_RULE}` and `{_TABLE}`."
        )
    changed = {key: value for key, value in found.items() if value != rules[fold(key)].value}
    return Document(name or str(path), nest(changed))


def _opens(cells: Sequence[str]) -> bool:
    """Whether it is a table's first line, or the headings of single values, in any order."""
    words = [fold(cell) for cell in cells if cell]
    return len(words) > 1 and (words[0] in (_RULE, _TABLE) or {_RULE, _VALUE} <= set(words))


class _Reader:
    """A `Mistake` has its row's number for a path."""

    def __init__(self, sheet: Spreadsheet, rules: Mapping[str, Rule]) -> None:
        self._sheet, self._rules = sheet, rules

    def values(self) -> Iterator[tuple[int, Rule, Any]]:
        rows = [self._sheet.header, *(row for row in self._sheet.rows if not _is_remark(row))]
        if faulty := next((row for row in rows if row.fault), None):
            raise Mistake(faulty.fault, faulty.line)
        starts = [n for n, row in enumerate(rows) if _opens(row.cells)]
        for start, end in itertools.pairwise([*starts, len(rows)]):
            first, *body = _without_margin(rows[start:end])
            if fold(first.cells[0]) == _TABLE:
                rule = self._rule(first, 1)
                yield first.line, rule, self._table(rule, first, body)
                continue
            headings = list(map(fold, first.cells))
            if _VALUE not in headings:
                raise Mistake(f"no column is headed `{_VALUE}`.", first.line)
            for row in body:
                if cell := _at(row, headings.index(_VALUE)):
                    rule = self._rule(row, headings.index(_RULE))
                    yield row.line, rule, self._cell(cell, row, isinstance(rule.value, str))

    def _rule(self, row: Row, column: int) -> Rule:
        if not (rule := self._rules.get(fold(_at(row, column)))):
            raise Mistake(unknown("rule", _at(row, column), self._rules), row.line)
        return rule

    def _table(self, rule: Rule, first: Row, body: list[Row]) -> Any:
        if not body or fold(body[0].cells[0]) not in ("row", "key"):
            raise Mistake(
                f"the headings of {rule.name} must follow, from `row` or `key`.", first.line
            )
        header, *rows = body
        is_list, table = fold(header.cells[0]) == "row", {}
        for number, row in enumerate(rows, 1):
            label = row.cells[0]
            if is_list and label not in ("", str(number)):
                raise Mistake(
                    f"this is row {number} of {rule.name}, but is numbered {quote(label)}. A table "
                    "is read whole: number its rows 1, 2, 3 and so on.",
                    row.line,
                )
            key = str(number) if is_list else fold(label)
            if not key or key in table:
                raise Mistake("each row needs a key of its own.", row.line)
            table[key] = self._line(header, row)
        return list(table.values()) if is_list else table

    def _line(self, header: Row, row: Row) -> Any:
        cells = {}
        for column, cell in enumerate(row.cells):
            if column and cell:
                heading = fold(_at(header, column))
                if not heading or heading in cells:
                    raise Mistake(f"{quote(cell)} needs a heading of its own.", row.line)
                cells[heading] = self._cell(cell, row)
        if list(cells) == [_VALUE]:
            return cells[_VALUE]
        if not cells or any(key.startswith(f"{other}.") for key in cells for other in cells):
            raise Mistake("this row is empty, or gives both a list and a value for it.", row.line)
        return _with_lists(nest(cells), row)

    def _cell(self, cell: str, row: Row, is_text: bool = False) -> Any:
        if is_text:
            return unguarded(cell)
        if cell in _EMPTY:
            return [] if cell == "[]" else {}
        try:
            number = self._sheet.read_number(cell)
        except Mistake as mistake:
            raise Mistake(str(mistake), row.line) from None
        return _WORDS.get(cell.lower(), unguarded(cell)) if number is None else number


def _is_remark(row: Row) -> bool:
    return next(filter(None, row.cells)).startswith("#")


def _without_margin(rows: list[Row]) -> list[Row]:
    """Without the columns to the left of its first line."""
    margin = next(column for column, cell in enumerate(rows[0].cells) if cell)
    return [row._replace(cells=row.cells[margin:]) for row in rows if any(row.cells[margin:])]


def _at(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _with_lists(node: Any, row: Row) -> Any:
    """A table whose keys are numbers is a list."""
    if not (isinstance(node, dict) and node):
        return node
    items = {key: _with_lists(item, row) for key, item in node.items()}
    if not all(key.isdecimal() for key in items):
        return items
    if gap := next((n for n in range(1, len(items) + 1) if str(n) not in items), None):
        raise Mistake(f"the cell under {gap} is empty, though later ones are not.", row.line)
    return [items[str(n)] for n in range(1, len(items) + 1)]
