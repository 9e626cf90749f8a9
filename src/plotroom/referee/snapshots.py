"""A battle's changing state as plain data, by field name.

What is fixed (rules, designs, maps) is left out: it is rebuilt from the scenario. So is working
space. A field that an older snapshot lacks keeps the value that set-up gave it.
"""

import dataclasses
import itertools
import json
import operator
import zlib
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from plotroom.kernel.caching import per_type
from plotroom.kernel.records import Roster, fields, is_fixed, is_mutable_record, item_kind
from plotroom.kernel.schema import Choice


def snapshot(battle: object) -> bytes:
    [data] = _dump(type(battle), [battle])
    return zlib.compress(to_json(data), 1)


def restore(battle: object, state: bytes) -> None:
    """Overwrite a battle that was set up from the same scenario."""
    _load(type(battle), [battle], [json.loads(zlib.decompress(state))])


@per_type
def _changing(record: type) -> list[tuple[str, Any, Callable[[Any], Any]]]:
    kept = (field.name for field in dataclasses.fields(record) if field.compare)
    kinds = ((name, fields(record)[name]) for name in kept)
    return [(name, kind, operator.attrgetter(name)) for name, kind in kinds if not is_fixed(kind)]


def _is_choice(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Choice)


# Both directions work on many values of one type at once, which is several times quicker.


def _dump(kind: Any, values: list[Any]) -> list[Any]:
    if _is_choice(kind):
        keys = {member: member.key for member in kind}
        return [keys[value] for value in values]
    if is_mutable_record(kind):
        columns = {name: _dump(of, list(map(get, values))) for name, of, get in _changing(kind)}
        rows = zip(*columns.values(), strict=True)
        return list(map(dict, map(zip, itertools.repeat(list(columns)), rows)))
    if item := item_kind(kind):
        if is_fixed(item):
            return [None] * len(values)
        dumped = iter(_dump(item, list(itertools.chain.from_iterable(values))))
        return [list(itertools.islice(dumped, len(items))) for items in values]
    return values


def _load(kind: Any, values: list[Any], data: list[Any]) -> list[Any]:
    """Records are changed in place. Return the values to keep."""
    if len(values) != len(data):
        raise ValueError("the snapshot does not fit its scenario")
    if _is_choice(kind):
        members = {member.key: member for member in kind}
        return [members[key] for key in data]
    if is_mutable_record(kind):
        for name, of, get in _changing(kind):
            if data and name in data[0]:
                loaded = _load(of, list(map(get, values)), [each[name] for each in data])
                for record, value in zip(values, loaded, strict=True):
                    setattr(record, name, value)
        return values
    pairs = zip(values, data, strict=True)
    if kind is Roster:
        return [Roster(max(old.capacity, len(new)), new) for old, new in pairs]
    if item := item_kind(kind):
        return [old if is_fixed(item) else _load(item, old, new) for old, new in pairs]
    if not set(map(type, data)) <= ({int, float} if kind is float else {int, bool}):
        raise TypeError("a snapshot holds something other than a number")
    return data
