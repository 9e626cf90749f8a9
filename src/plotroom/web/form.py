"""A scenario as a form. Each box is named by its path, as `side.0.unit.1.attack`."""

import contextlib
import functools
from collections import Counter
from collections.abc import Mapping
from typing import Any

from plotroom.clauses.schema import ClauseRule
from plotroom.games import find_lab
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import Mistake, Model
from plotroom.scenarios.catalogue import bundled
from plotroom.scenarios.document import Document, fold_keys, nest
from plotroom.scenarios.fields import Field, fields_of
from plotroom.scenarios.rulebook import Rule, rulebook_of
from plotroom.scenarios.scenario import Scenario
from plotroom.web.clause_form import DECLARATIONS, FieldsOf, read_declarations, with_stats

Data = dict[str, Any]


def data_of(scenario: Scenario) -> Data:
    """Without the defaults that it leaves unsaid."""
    data = scenario.outline.model_dump(mode="json", exclude_none=True, exclude_unset=True)
    return _with_rules(scenario.with_starts(data), scenario.house_rules)


def points_of(scenario: Scenario) -> list[int]:
    """What each side's force costs, or 0 if the game cannot price it."""
    points, yard = [0] * len(scenario.sides), find_lab(scenario.game).yard
    for side in range(len(points)):
        with contextlib.suppress(InputError, Mistake):
            points[side] = yard(scenario.outline, side).spent if yard else 0
    return points


def _with_rules(data: Data, rules: Mapping[str, Any]) -> Data:
    data = {key: value for key, value in data.items() if key != "rules"}
    return data | nest({f"rules.{name}": value for name, value in rules.items()})


@functools.cache
def main_keys(game: AnyGame) -> set[str]:
    """Those that most of the units in a game's own scenarios give."""
    files = [game.folder / "template.toml", *bundled([game.name]).values()]
    sides = (side for file in files if file.exists() for side in Document.read(file).data["side"])
    units = [unit for side in sides for unit in side.get("unit", ())]
    uses = Counter(key for unit in units for key in unit)
    return {key for key, count in uses.items() if 2 * count >= len(units)}


def rule_boxes(game: AnyGame, data: Data) -> list[tuple[Rule, Field, Any]]:
    """Each rule, its box, and the house rule for it if there is one."""
    boxes = []
    for rule in rulebook_of(game).rules:
        value: Any = data.get("rules")
        for key in rule.name.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        boxes.append((rule, _field_of(rule), value))
    return boxes


def _field_of(rule: Rule) -> Field:
    if isinstance(rule.value, bool):
        return Field(rule.name, "flag", rule.value)
    return Field(rule.name, "choice" if rule.choices else "value", rule.value, False, rule.choices)


def read_form(game: AnyGame, boxes: Mapping[str, str]) -> Data:
    """An empty box says nothing. A table is there, even if empty, if a box is named for it."""
    rules = {
        rule.name: _field_of(rule).read(typed)
        for rule in rulebook_of(game).rules
        if (typed := boxes.get(f"rules.{rule.name}", "").strip())
    }
    house = read_declarations(boxes.get(DECLARATIONS, ""))
    if clauses := _read_tables(ClauseRule, boxes, "rules.clause", fields_of):
        house["clause"] = clauses
    filled = (path for path, typed in boxes.items() if typed.strip())
    outline = _read_table(game.schema, boxes, "", with_stats(game, house, filled))
    data = _with_rules({"game": game.name} | outline, rules | house)
    folded: Data = fold_keys(data, "scenario")
    return folded


def _read_tables(
    model: type[Model], boxes: Mapping[str, str], path: str, fields_of: FieldsOf
) -> list[Data]:
    tables: list[Data] = []
    while f"{path}.{len(tables)}" in boxes:
        tables.append(_read_table(model, boxes, f"{path}.{len(tables)}.", fields_of))
    return tables


def _read_table(
    model: type[Model], boxes: Mapping[str, str], prefix: str, fields_of: FieldsOf
) -> Data:
    table = {}
    for key, field in fields_of(model).items():
        path = prefix + key
        value: Any
        if path in ("game", "rules"):
            continue
        if field.model and field.kind == "tables":
            value = _read_tables(field.model, boxes, path, fields_of)
        elif field.model:
            value = _read_table(field.model, boxes, f"{path}.", fields_of)
        else:
            value = field.read(boxes.get(path, "").strip())
        is_said = bool(boxes.get(path, "").strip()) or (field.kind == "table" and path in boxes)
        if is_said or value not in ("", [], {}):
            table[key] = value
    return table


def list_at(data: Data, path: str) -> list[Data]:
    """The list of tables at a path such as `side.0.unit`, made if it is not there yet."""
    *steps, key = path.split(".")
    try:
        table: Any = data
        for step in steps:
            table = table[int(step)] if isinstance(table, list) else table.setdefault(step, {})
        tables = table.setdefault(key, [])
    except (LookupError, ValueError, TypeError, AttributeError):
        tables = None
    if not isinstance(tables, list):
        raise InputError(f"The form has no list at {quote(path)}.")
    return tables
