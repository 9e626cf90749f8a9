"""What a form offers to vary, with values that are valid in its scenario."""

import itertools
from collections.abc import Iterator
from typing import Any

from plotroom.kernel.errors import InputError
from plotroom.lab.axes import is_number, varied, word
from plotroom.lab.steps import STEP
from plotroom.scenarios.rule_sheets import cells_in
from plotroom.scenarios.rulebook import rulebook_of
from plotroom.scenarios.scenario import Scenario
from plotroom.scenarios.values import Value, values_of

_REACH = 5  # steps, each way
_MOST_TRIED = 12  # values, for one with room to vary


def offered(scenario: Scenario) -> list[dict[str, Any]]:
    """Each value with its help, and a table with its cells."""

    def entry(value: Value) -> dict[str, Any]:
        is_table = isinstance(value.value, list | dict)
        cells = cells_in(value.value) if is_table else ()
        return {
            "path": value.path,
            "group": value.owner or "Rules",
            "name": value.name.replace("_", " "),
            "help": value.help
            + (f" ({value.provenance.key})" if value.provenance is not None else ""),
            "now": "" if is_table else word(value.value),
            "choices": ["true", "false"] if isinstance(value.value, bool) else list(value.choices),
            "is_number": is_table or is_number(value.value),
            "cells": {
                path: word(cell) for path, cell in cells if not isinstance(cell, list | dict)
            },
        }

    return list(map(entry, values_of(scenario)))


def first_axis(scenario: Scenario) -> tuple[str, str]:
    """A path and its values: if possible, how many there are of one of the last side's units."""
    last = scenario.sides[-1]
    numbers = [each for each in values_of(scenario) if is_number(each.value) and each.value > 0]
    numbers.sort(key=lambda v: (not v.owner.startswith(f"{last}:"), v.name != "count"))
    for value in numbers[:_MOST_TRIED]:
        if len(values := _around(scenario, value.path, value.value)) > 2:
            return value.path, _spell(values)
    return "rounds", values_for(scenario, "rounds")


def values_for(scenario: Scenario, path: str) -> str:
    """Those around the one that it has, or all of its choices."""
    for value in values_of(scenario):
        for cell, now in cells_in(value.value, value.path):
            if cell == path and is_number(now):
                return _spell(_around(scenario, path, now))
            if cell == path:
                return (
                    "false,true" if isinstance(now, bool) else ",".join(value.choices) or word(now)
                )
    return ""


def _around(scenario: Scenario, path: str, now: float) -> list[float]:
    def is_valid(value: float) -> bool:
        try:
            return bool(varied(scenario, {path: value}))
        except InputError:
            return False

    step = max(1, round(STEP * abs(now))) if isinstance(now, int) else STEP * abs(now) or STEP
    lower, higher = (
        list(
            itertools.takewhile(
                is_valid, (round(now + way * n * step, 6) for n in range(1, _REACH + 1))
            )
        )
        for way in (-1, 1)
    )
    return [*reversed(lower), now, *higher]


def _spell(values: list[float]) -> str:
    if len(values) < 3 or not all(isinstance(each, int) for each in values):
        return ",".join(map(word, values))
    step = values[1] - values[0]
    return f"{values[0]}..{values[-1]}" + f":{step}" * (step > 1)


def suggested_variants(scenario: Scenario) -> Iterator[str]:
    """Each house rule undone, then other rules' other choices. All are valid."""
    rules, changed = rulebook_of(scenario.game).rules, scenario.house_rules
    changes = [(rule.name, rule.value) for rule in rules if rule.name in changed]
    plain = (each for each in scenario.house.clause if not (each.off or set(each.name) & set(";=")))
    changes += ((f"{clause.name}.off", True) for clause in plain)
    for rule in (rule for rule in rules if rule.choices and rule.name not in changed):
        changes.append((rule.name, next(each for each in rule.choices if each != rule.value)))
    for name, value in [*changes, ("rounds", max(1, scenario.outline.rounds // 2))]:
        try:
            varied(scenario, {name: value})
        except InputError:
            continue
        yield f"{name}={word(value)}"
