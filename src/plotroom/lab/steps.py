"""One step from a value, in each way that it can go."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from plotroom.lab.axes import is_number, word
from plotroom.scenarios.values import Value

STEP = 0.1  # of a number, or at least 1 if it is whole

Column = tuple[str, ...]
"""The keys that lead to some of a table's numbers, through all the rows of any list."""


class Step(NamedTuple):
    part: str  # of a table, if it has several
    label: str
    to: Any  # the whole new value


def steps_from(value: Value) -> Iterator[Step]:
    """The rows of a table all take their step together. Any step may turn out not to be valid."""
    now = value.value
    if isinstance(now, bool):
        yield Step("", word(not now), not now)
    elif value.choices:
        yield from (Step("", choice, choice) for choice in value.choices if choice != now)
    elif is_number(now):
        yield from (Step("", word(_stepped(now, way)), _stepped(now, way)) for way in (1, -1))
    else:
        for column in dict.fromkeys(_columns(now, ())):
            for way, label in ((1, "higher"), (-1, "lower")):
                yield Step(".".join(column), label, _with_column(now, column, way))


def _stepped(number: float, way: int) -> float:
    if isinstance(number, int):
        return number + way * max(1, round(STEP * abs(number)))
    return float(f"{number + way * (STEP * abs(number) or STEP):.6g}")


def _columns(table: Any, above: Column) -> Iterator[Column]:
    if isinstance(table, dict):
        for key, item in table.items():
            yield from _columns(item, (*above, key))
    elif isinstance(table, list):
        for row in table:
            yield from _columns(row, above)
    elif is_number(table):
        yield above


def _with_column(table: Any, column: Column, way: int) -> Any:
    """A cell of 0 in a row of numbers goes no lower, since few tables allow that."""
    if isinstance(table, dict):
        return {
            key: _with_column(item, column[1:], way) if column[:1] == (key,) else item
            for key, item in table.items()
        }
    if isinstance(table, list):
        return [row if (row, way) == (0, -1) else _with_column(row, column, way) for row in table]
    return _stepped(table, way) if is_number(table) and not column else table
