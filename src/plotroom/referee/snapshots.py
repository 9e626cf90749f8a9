"""A battle's changing state as plain data: a column of values for each field, by its name.

What is fixed (rules, designs, maps) is left out: it is rebuilt from the scenario. So is working
space. A field that an older snapshot lacks keeps the value that set-up gave it. One that has been
renamed keeps its column by `field(metadata={"saved_as": OLD_NAME})`.
"""

import dataclasses
import itertools
import operator
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from plotroom.kernel.caching import per_type
from plotroom.kernel.records import Roster, fields, is_fixed, is_mutable_record, item_kind
from plotroom.kernel.schema import Choice

_MISFIT = "the snapshot does not fit its scenario"


def snapshot(battle: object) -> bytes:
    return zlib.compress(to_json([_dump(type(battle), [battle])]), 1)


def restore(battle: object, state: bytes) -> None:
    """Overwrite a battle that was set up from the same scenario."""
    kind, data = type(battle), from_json(zlib.decompress(state))
    _load(kind, [battle], data[0] if isinstance(data, list) else _from_rows(kind, [data]))


class _Column(NamedTuple):
    key: str
    field: str
    kind: Any
    get: Callable[[Any], Any]


@per_type
def _changing(record: type) -> list[_Column]:
    return [
        _Column(each.metadata.get("saved_as", name), name, kind, operator.attrgetter(name))
        for each in dataclasses.fields(record)
        if each.compare and _varies(kind := fields(record)[name := each.name])
    ]


def _varies(kind: Any) -> bool:
    item = item_kind(kind)
    return not is_fixed(kind) and (not item or _varies(item))


@per_type
def _is_choice(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Choice)


def _dump(kind: Any, values: list[Any]) -> Any:
    """Many values of one type as columns."""
    if _is_choice(kind):
        return list(map({member: member.key for member in kind}.__getitem__, values))
    if is_mutable_record(kind):
        return {key: _dump(of, list(map(get, values))) for key, _, of, get in _changing(kind)}
    if item := item_kind(kind):
        return {"lengths": list(map(len, values)), "items": _dump(item, _joined(values))}
    return values


def _load(kind: Any, values: list[Any], columns: Any) -> list[Any]:
    """Records are changed in place. Return the values to keep."""
    if is_mutable_record(kind):
        for key, name, of, get in _changing(kind):
            if key in columns.keys():  # noqa: SIM118 - anything but a table is damage
                loaded = _load(of, list(map(get, values)), columns[key])
                for record, value in zip(values, loaded, strict=True):
                    setattr(record, name, value)
        return values
    if item := item_kind(kind):
        lengths = _numbers(int, columns["lengths"])
        if kind is Roster:
            runs = zip(values, _cut(_numbers(int, columns["items"]), lengths), strict=True)
            return [Roster(max(old.capacity, len(new)), new) for old, new in runs]
        if lengths != list(map(len, values)):
            raise ValueError(_MISFIT)
        return _cut(_load(item, _joined(values), columns["items"]), lengths)
    if _is_choice(kind):
        return list(map({member.key: member for member in kind}.__getitem__, columns))
    return _numbers(kind, columns)


def _numbers(kind: Any, column: list[Any]) -> list[Any]:
    if not set(map(type, column)) <= ({int, float} if kind is float else {int, bool}):
        raise TypeError("a snapshot holds something other than a number")
    return column


def _joined(lists: list[Any]) -> list[Any]:
    return list(itertools.chain.from_iterable(lists))


def _cut(items: list[Any], lengths: list[int]) -> list[list[Any]]:
    if sum(lengths) != len(items) or min(lengths, default=0) < 0:
        raise ValueError(_MISFIT)
    bounds = itertools.pairwise(itertools.accumulate(lengths, initial=0))
    return [items[start:end] for start, end in bounds]


def _from_rows(kind: Any, rows: list[Any]) -> Any:
    """Columns, from the first format, which gave each record a table of its own."""
    if is_mutable_record(kind):
        kept = ((key, of) for key, _, of, _ in _changing(kind) if rows and key in rows[0])
        return {key: _from_rows(of, [row[key] for row in rows]) for key, of in kept}
    if item := item_kind(kind):
        return {"lengths": list(map(len, rows)), "items": _from_rows(item, _joined(rows))}
    return rows
