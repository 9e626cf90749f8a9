"""A study as a workbook: its findings, its figures, and the settings behind them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.metadata import version
from typing import Any

from plotroom.formats.workbook_writer import Cell, Sheet
from plotroom.lab.axes import word
from plotroom.lab.inquiry import Inquiry
from plotroom.lab.rule_use import RuleUse
from plotroom.scenarios.scenario import Scenario
from plotroom.scenarios.values import values_of


def sheets_of(
    findings: Sequence[str],
    figures: Iterable[Mapping[str, Any]],
    uses: Sequence[RuleUse],
    inquiry: Inquiry,
) -> dict[str, Sheet]:
    sheets = {
        "Findings": Sheet([[line] for line in findings], headings=None),
        "Figures": _table(figures),
        "Rules in play": _table(map(_use, uses)),
        "Settings": Sheet([("setting", "value"), *_settings(inquiry)]),
        "Forces and rules": _table(row for each in inquiry.scenarios for row in _values(each)),
    }
    return {title: sheet for title, sheet in sheets.items() if sheet.rows}


def _table(records: Iterable[Mapping[str, Any]]) -> Sheet:
    rows = list(records)
    return Sheet([list(rows[0]), *(list(map(_cell, row.values())) for row in rows)] if rows else [])


def _cell(value: Any) -> Cell:
    return value if isinstance(value, str | int | float | None) else word(value)


def _use(use: RuleUse) -> dict[str, Any]:
    figures = {key: getattr(use, key) for key in ("is_used", "examined", "share", "decided")}
    return {"change": use.label} | figures | {"reason": use.reason}


def _settings(inquiry: Inquiry) -> Iterator[tuple[str, Cell]]:
    yield from (("study", inquiry.kind), ("version", version("plotroom")))
    yield from (("scenario", each.name) for each in inquiry.scenarios)
    yield from (("variant", each.name) for each in inquiry.variants)
    for name, value in inquiry.settings.given().items():
        if isinstance(value, dict):
            value = [f"{key}={each}" for key, each in value.items()]
        yield from ((name, each) for each in (value if isinstance(value, list) else [value]))


def _values(scenario: Scenario) -> Iterator[dict[str, Any]]:
    def row(path: str, value: Any, about: str = "") -> dict[str, Any]:
        return {"scenario": scenario.name, "path": path, "value": value, "about": about}

    for side, orders in zip(scenario.sides, scenario.orders, strict=True):
        yield from (row(f"{side}.orders", order) for order in orders)
    yield from (row(each.path, each.value, each.help) for each in values_of(scenario))
