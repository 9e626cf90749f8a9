"""The part of a scenario's form that holds clauses, and the stats that they bring."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from plotroom.kernel.errors import InputError
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import Model
from plotroom.scenarios.document import Document
from plotroom.scenarios.fields import Field, fields_of, find_entry_model, side_model
from plotroom.scenarios.hookbook import Hookbook, hooks
from plotroom.scenarios.rulebook import spell
from plotroom.scenarios.scenario import load

Data = dict[str, Any]
FieldsOf = Callable[[type[Model]], dict[str, Field]]

DECLARATIONS = "declarations"
"""The box that holds parameters, stats and tables, as TOML."""

_DECLARED = ("parameters", "stats", "tables")
_UNDECLARED = "No such stat is declared. Declare it under New rules, or empty this box."
_OWN_BOX = re.compile(r"side\.\d+\.(unit\.\d+\.)?([^.]+)")


def read_declarations(text: str) -> Data:
    data = Document.parse(text, "Parameters, stats and tables").data
    if strays := [key for key in data if key not in _DECLARED]:
        raise InputError(
            f"Parameters, stats and tables: begin the line for {strays[0]!r} with one of those "
            f"words and a dot, as in parameters.{strays[0]} = 3."
        )
    return data


def write_declarations(rules: Data) -> str:
    tables = ((key, rules[key]) for key in _DECLARED if isinstance(rules.get(key), dict))
    pairs = (
        (key, spell({name: own})[2:-2]) for key, table in tables for name, own in table.items()
    )
    return "\n".join(f"{key}.{pair}" for key, pair in pairs)


def filled_boxes(data: Data) -> Iterator[str]:
    """The paths of its sides' and its units' values."""
    for number, side in enumerate(data.get("side", ())):
        yield from (f"side.{number}.{key}" for key in side)
        for place, unit in enumerate(side.get("unit", ())):
            yield from (f"side.{number}.unit.{place}.{key}" for key in unit)


def with_stats(game: AnyGame, rules: Data, filled: Iterable[str]) -> FieldsOf:
    """`fields_of`, with a box in each side or unit for each stat that the rules declare. A box that
    is `filled` stays though its stat is not declared, so that a slip there loses no value."""
    side, unit = side_model(game), find_entry_model(game)
    stats = rules["stats"] if isinstance(rules.get("stats"), dict) else {}
    added: dict[object, dict[str, Field]] = {}
    for found in filter(None, map(_OWN_BOX.fullmatch, filled)):
        owner, name = unit if found[1] else side, found[2]
        if owner and name not in fields_of(owner):
            added.setdefault(owner, {})[name] = Field(name, "stat", about=_UNDECLARED)
    for name, stat in stats.items():
        stat = stat if isinstance(stat, dict) else {"start": stat}
        start, help = stat.get("start", 0), str(stat.get("help", ""))
        owner = side if stat.get("of") == "side" else unit
        added.setdefault(owner, {})[name] = Field(name, "stat", start, about=help)
    return lambda model: fields_of(model) | added.get(model, {})


def hookbook_for(game: AnyGame, data: Data) -> Hookbook:
    """With the form's own stats and names, if it is valid apart from its clauses."""
    with contextlib.suppress(InputError):
        return hooks(load(data | {"rules": data.get("rules", {}) | {"clause": []}}))
    return hooks(game.name)
