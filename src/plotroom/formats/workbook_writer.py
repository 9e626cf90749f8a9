"""Write an `.xlsx` workbook. Text stays text, whatever it looks like."""

import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

Cell = str | int | float | bool | None

_LONGEST_TITLE, _LONGEST_TEXT = 31, 32_767  # Excel's limits
_NARROWEST, _WIDEST = 6, 60
_EXACT = 10**15  # a spreadsheet rounds a whole number from here on


class Sheet(NamedTuple):
    rows: Sequence[Sequence[Cell]]
    headings: int | None = 0  # the row that has them


def workbook(sheets: Mapping[str, Sheet]) -> bytes:
    """A title that is too long keeps its end, after its sheet's number."""
    import xlsxwriter

    file = io.BytesIO()
    as_text = dict.fromkeys(("strings_to_formulas", "strings_to_urls"), False)
    with xlsxwriter.Workbook(file, {"in_memory": True} | as_text) as book:
        bold = book.add_format({"bold": True, "bottom": 1})
        for number, (title, (rows, headings)) in enumerate(sheets.items(), 1):
            is_long = len(title) > _LONGEST_TITLE
            sheet = book.add_worksheet(
                f"{number} {title[4 - _LONGEST_TITLE :]}" if is_long else title
            )
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    write = sheet.write_string if _is_text(cell) else sheet.write
                    value = str(cell)[:_LONGEST_TEXT] if _is_text(cell) else cell
                    write(y, x, value, bold if y == headings else None)
            for x, width in enumerate(_widths(rows[headings or 0 :])):
                sheet.set_column(x, x, width)
            if headings is not None:
                sheet.freeze_panes(headings + 1, 0)
    return file.getvalue()


def _is_text(cell: Cell) -> bool:
    return bool(cell) if isinstance(cell, str) else isinstance(cell, int) and abs(cell) >= _EXACT


def _widths(rows: Sequence[Sequence[Cell]]) -> list[int]:
    widths = [_NARROWEST] * max(map(len, rows), default=0)
    for row in rows:
        for x, cell in enumerate(row):
            length = 10 if isinstance(cell, float) else len(str(cell)) + 2
            widths[x] = min(max(widths[x], length), _WIDEST)
    return widths
