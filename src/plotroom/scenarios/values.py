"""A scenario's values, each by the path that `--set` takes."""

import functools
import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from plotroom.clauses import HouseRules
from plotroom.kernel.schema import Model, fold
from plotroom.scenarios.fields import fields_of, side_model
from plotroom.scenarios.rulebook import Provenance, rulebook_of
from plotroom.scenarios.scenario import Scenario


@dataclass(frozen=True)
class Value:
    path: str
    value: Any
    owner: str  # the side or the unit. A rule has none, nor has the round limit.
    name: str  # within its owner
    help: str
    choices: tuple[str, ...] = ()
    provenance: Provenance | None = None  # of a rule's default


def values_of(scenario: Scenario) -> Iterator[Value]:
    """Its sides' and units' numbers and choices, its round limit, and every rule."""
    schema: type[Model] = scenario.game.schema
    data, fields = scenario.outline.model_dump(mode="json"), fields_of(schema)
    side, reserved = side_model(scenario.game), [*data, *data["rules"]]
    scenario.with_starts(data)
    for table, path in zip(data["side"], _paths(data["side"], "side", reserved), strict=True):
        yield from _values(table, side, path, table["name"], len(path))
        yield from _house_stats(scenario.house, "side", table, path, table["name"])
        units = table.get("unit", [])
        for unit, steps in zip(units, _paths(units, "unit", fields_of(side)), strict=True):
            owner = f"{table['name']}: {unit.get('name')}"
            yield from _house_stats(scenario.house, "unit", unit, (*path, *steps), owner)
    yield Value("rounds", data["rounds"], "", "rounds", fields["rounds"].help)
    for name, value in scenario.house.parameters.items():
        yield Value(name, value, "", name, "A parameter of the scenario's clauses.")
    for rule in rulebook_of(scenario.game).rules:
        value = functools.reduce(operator.getitem, rule.name.split("."), data["rules"])
        yield Value(rule.name, value, "", rule.name, rule.help, rule.choices, rule.provenance)


def _values(
    table: dict[str, Any], model: type[Model], path: tuple[str, ...], owner: str, depth: int
) -> Iterator[Value]:
    """The first `depth` steps of the path lead to the owner."""
    fields = fields_of(model)
    for key, field in sorted(fields.items(), key=lambda pair: pair[1].kind == "tables"):
        value, own = table.get(key), (*path, key)
        if field.model and isinstance(value, dict):
            yield from _values(value, field.model, own, owner, depth)
        elif field.model and isinstance(value, list):
            for n, (item, steps) in enumerate(
                zip(value, _paths(value, key, fields), strict=True), 1
            ):
                name, inner = item.get("name") or f"{key} {n}", (*path, *steps)
                yield from _values(item, field.model, inner, f"{owner}: {name}", len(inner))
        elif isinstance(value, int | float) or (value and field.choices):
            yield Value(_spell(own), value, owner, ".".join(own[depth:]), field.help, field.choices)


def _house_stats(
    house: HouseRules, of: str, table: dict[str, Any], path: tuple[str, ...], owner: str
) -> Iterator[Value]:
    for name, stat in house.stats.items():
        if stat.of == of and stat.shown and isinstance(value := table.get(name, stat.start), int):
            yield Value(_spell((*path, name)), value, owner, name, stat.help)


def _paths(tables: list[Any], key: str, reserved: Iterable[str]) -> list[tuple[str, ...]]:
    """By their names, if those will do, or else by their numbers."""
    names, taken = _names(tables), set(reserved)
    if names and not any(fold(name) in taken or '"' in name or "=" in name for name in names):
        return [(name,) for name in names]
    return [(key, str(number)) for number in range(1, len(tables) + 1)]


def changes_between(old: Scenario, new: Scenario) -> dict[str, Any]:
    """The values that the new one has and the old has not."""
    return dict(_changes(old.to_data(), new.to_data(), ()))


def _changes(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        for key, value in new.items():
            yield from _changes(old.get(key), value, path if key == "rules" else (*path, key))
    elif (names := _names(new)) and names == _names(old):
        for name, before, after in zip(names, old, new, strict=True):
            yield from _changes(before, after, (*path[:-1], name))
    else:
        yield _spell(path), new


def _names(tables: Any) -> list[str]:
    """None of them, unless each of a list of tables has a name of its own."""
    if not (isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
        return []
    names = [each["name"] for each in tables if each.get("name")]
    return names if len(set(map(fold, names))) == len(tables) else []


def _spell(path: tuple[str, ...]) -> str:
    return ".".join(f'"{name}"' if "." in name else name for name in path)
