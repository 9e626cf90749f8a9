"""The values that a rule or a unit is to take in turn."""

import contextlib
import itertools
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.schema import fold
from plotroom.players.tactics import orders_that_fit
from plotroom.scenarios.document import Document
from plotroom.scenarios.draft import read_value
from plotroom.scenarios.house_draft import HouseDraft
from plotroom.scenarios.rulebook import rulebook_of, spell
from plotroom.scenarios.scenario import Scenario, load

ONE_OR_TWO = "--vary: give one or two paths to vary, as in --vary rounds=1..10."
MOST_POINTS = 2_500
MOST_VALUES = 100_000
DECIMAL_STEPS = 20  # in a range of decimals that gives no step

_NUMBER = r"\s*([+-]?\d[\d_]{0,17}(?:\.\d{1,12})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}(?:\.\.|:){_NUMBER}(?::{_NUMBER})?")

Values = str | Iterable[Any]
"""The values themselves, or `1..20`, `0..1:0.25`, `best,sorted`, or "" for a rule's choices."""


class Axes(NamedTuple):
    values: dict[str, list[Any]]  # by path
    typed: dict[str, str]  # the same, as `--vary` takes them

    @property
    def points(self) -> list[dict[str, Any]]:
        """The last axis changes fastest. With no axes, there is one point."""
        rows = itertools.product(*self.values.values())
        return [dict(zip(self.values, row, strict=True)) for row in rows]


def read_axes(
    scenario: Scenario, vary: Mapping[str, Values] | Sequence[tuple[str, Values]]
) -> Axes:
    if len(vary) > 2:
        raise InputError(ONE_OR_TWO)
    pairs = list(vary.items() if isinstance(vary, Mapping) else vary)
    require_apart(scenario, [path for path, _ in pairs])
    axes = {path: list(read_values(scenario, path, values)) for path, values in pairs}
    if (count := math.prod(map(len, axes.values()))) > MOST_POINTS:
        raise InputError(f"--vary: {count:,} points are over the limit of {MOST_POINTS:,}.")
    return Axes(axes, {path: spell_values(given, axes[path]) for path, given in pairs})


def read_values(scenario: Scenario, path: str, given: Values) -> Sequence[Any]:
    values: Sequence[Any]
    if not isinstance(given, str):
        values = list(itertools.islice(given, MOST_VALUES + 1))
    elif bounds := _RANGE.fullmatch(given):
        values = _read_range(path, *bounds.groups())
    elif re.fullmatch(r"\s*\d+ ?(-|\u2013|to) ?\d+\s*", given):
        raise InputError(f"--vary {path}: write a range with two dots, as in 1..10.")
    elif given.strip():
        as_toml = read_value(f"[{given}]")
        words = [read_value(word.strip()) for word in given.split(",")]
        values = as_toml if isinstance(as_toml, list) else words
    else:
        values = _choices(scenario, path)
    if not 0 < len(values) <= MOST_VALUES:
        raise InputError(f"--vary {path}: give from 1 to {MOST_VALUES:,} values.")
    return values


def spell_values(given: Values, values: Sequence[Any]) -> str:
    """What `read_values` reads as those that it has made of what was `given`."""
    if isinstance(given, str):
        return given
    if isinstance(given, range) and given.step > 0:
        return f"{given[0]}..{given[-1]}" + f":{given.step}" * (given.step > 1)
    return ",".join(map(spell, values))


def require_apart(scenario: Scenario, paths: Sequence[str]) -> None:
    """Refuse a path that would overwrite an earlier one, however the two are spelt."""
    places = {}
    for number, path in enumerate(paths):
        with contextlib.suppress(InputError):  # it may lead into what an earlier path brings
            draft = HouseDraft(scenario.game, Document(scenario.name, scenario.to_data()))
            places[number] = draft.set(path, 0)
    for (earlier, first), (later, second) in itertools.combinations(enumerate(paths), 2):
        place = places.get(later)
        if fold(first) == fold(second) or (
            place and places.get(earlier, ())[: len(place)] == place
        ):
            raise InputError(
                f"--vary: {quote(first)} and {quote(second)} set the same value twice. Vary it "
                "once, with all its values in one range or list."
            )


def varied(scenario: Scenario, values: Mapping[str, Any]) -> Scenario:
    try:
        return load(scenario, set=values)
    except InputError as error:
        where = ", ".join(f"{path}={word(value)}" for path, value in values.items())
        raise InputError(f"At {where}: {str(error).replace('--set ', '--vary ')}") from None


def with_orders_that_fit(scenario: Scenario, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The changes, and those that withdraw any order for units that they take away."""
    if not any(scenario.orders):
        return dict(changes)
    paths = {side: f"side.{side + 1}.orders" for side, own in enumerate(scenario.orders) if own}
    bare = varied(scenario, {**changes, **{path: [] for path in paths.values()}})
    glossaries = bare.glossaries(*bare.set_up())
    kept = {path: orders_that_fit(scenario.orders[n], glossaries[n]) for n, path in paths.items()}
    return {**changes, **kept}


def word(value: Any) -> str:
    """A value as it would be typed."""
    try:
        return value if isinstance(value, str) else spell(value)
    except TypeError:  # a date, or some other object that no scenario holds
        return str(value)


def spell_point(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{path} = {word(value)}" for path, value in values.items())


def along(values: list[Any]) -> list[float] | list[str]:
    """For a chart's axis: a scale, or else names."""
    return values if all(map(is_number, values)) else list(map(word, values))


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _read_range(path: str, *texts: str | None) -> Sequence[int] | list[float]:
    first, last, *given_step = (Decimal(text) for text in texts if text)
    is_whole = not any("." in text for text in texts if text)
    usual_step = Decimal(1) if is_whole or first == last else abs(last - first) / DECIMAL_STEPS
    step = given_step[0] if given_step else usual_step
    if last < first or step <= 0:
        raise InputError(f"--vary {path}: a range runs from low to high, by a step above 0.")
    count = min(int((last - first) / step), MOST_VALUES) + 1
    if is_whole:
        return range(int(first), int(first + count * step), int(step))
    return [float(first + index * step) for index in range(count)]


def _choices(scenario: Scenario, path: str) -> Sequence[Any]:
    if isinstance(scenario.house.parameters.get(fold(path).removeprefix("parameters.")), bool):
        return False, True
    for rule in rulebook_of(scenario.game).rules:
        is_named = fold(path) in (rule.name, f"rules.{rule.name}")
        if is_named and (rule.choices or isinstance(rule.value, bool)):
            return rule.choices or (False, True)
    raise InputError(
        f"--vary: {quote(path)} is not a rule with a fixed set of choices, so give its values, "
        "as in PATH=1..10, PATH=0..1:0.25 or PATH=a,b,c."
    )
