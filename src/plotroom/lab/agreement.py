"""Whether a rerun gave the figures in its evidence, and if not, what has changed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.prose import counted, listed
from plotroom.lab.evidence import Evidence
from plotroom.scenarios.document import flatten

MOST_SHOWN = 6

# These say how a study was run or worded, and not what it found.
_INCIDENTAL = {"seconds", "workers", "house_rules", "play", "searched"}
_MEANINGFUL_WORDS = {"orders", "force", "dominant"}
_LABELS = ("variant", "measure", "path", "rule", "title", "effect", "ending", "unit", "name")

Place = tuple[str, ...]


@dataclass(frozen=True)
class Difference:
    place: Place  # in the study's JSON
    then: object
    now: object

    def __str__(self) -> str:
        return f"{' > '.join(self.place)} was {_spell(self.then)}, and is {_spell(self.now)}."


@dataclass(frozen=True)
class Agreement:
    version: str  # that made the evidence
    figures: int  # how many it holds
    differences: list[Difference]
    causes: list[str]

    def findings(self) -> Iterator[str]:
        evidence = f"the evidence, which Plotroom {self.version} made"
        if not self.differences:
            yield f"All {counted(self.figures, 'figure')} agree with {evidence}."
            return
        yield f"Not the same as {evidence}, in {counted(len(self.differences), 'figure')}."
        yield from self.causes
        shown = sorted(self.differences, key=lambda each: not _is_score(each.place))
        yield from map(str, shown[:MOST_SHOWN])


def agreement(then: Evidence, now: Evidence) -> Agreement:
    old, new = (dict(_figures(each.result, ())) for each in (then, now))
    # A later version may give figures that the evidence lacks. Only an order is a change then.
    may_lack = bool(old) and (then.version, then.code) != (now.version, now.code)
    added = (place for place in new if place not in old)
    places = [*old, *(place for place in added if "orders" in place or not may_lack)]
    differences = [
        Difference(place, old.get(place), new.get(place))
        for place in places
        if not _is_same(old.get(place), new.get(place))
    ]
    causes = list(_causes(then, now, differences)) if differences else []
    return Agreement(then.version, len(old), differences, causes)


def _figures(node: Any, place: Place) -> Iterator[tuple[Place, object]]:
    if isinstance(node, dict):
        for key, value in node.items():
            if place or key not in _INCIDENTAL:
                yield from _figures(value, (*place, key))
    elif isinstance(node, list):
        for number, item in enumerate(node, 1):
            named = (str(item[key]) for key in _LABELS if isinstance(item, dict) and key in item)
            yield from _figures(item, (*place, " ".join([str(number), *named][:2])))
    elif isinstance(node, int | float) or (node and _MEANINGFUL_WORDS.intersection(place[-2:])):
        yield place, node


def _is_same(then: object, now: object) -> bool:
    """Systems differ in the last figure of a logarithm."""
    if isinstance(then, float) and isinstance(now, float):
        return math.isclose(then, now, rel_tol=1e-9, abs_tol=1e-12)
    return then == now


def _is_score(place: Place) -> bool:
    is_of_score = any("score" in step for step in place) and place[-1] == "value"
    return is_of_score or place[-1] in ("before", "after", "score")


def _causes(then: Evidence, now: Evidence, differences: list[Difference]) -> Iterator[str]:
    changes = list(_changes(then, now))
    yield from changes or [
        "The program is the very same, so the file has been edited, or a player went by the clock."
    ]
    steps = {step for each in differences for step in each.place}
    if changes and ("tactics" in steps or "tactics_before" in steps):
        is_only_that = "by_doctrine" in str(then.result) and "by_doctrine" not in steps
        alone = " Doctrine alone gives what it did." * is_only_that
        yield f"Practice now finds other tactics.{alone}"


def _changes(then: Evidence, now: Evidence) -> Iterator[str]:
    if then.version != now.version:
        yield f"This is Plotroom {now.version}. Its changelog says what is new."
    if edited := [part for part, digest in then.code.items() if now.code.get(part) != digest]:
        yield f"The code has changed in {listed(edited)}."
    for old, new in zip(then.scenarios, now.scenarios, strict=True):
        known, rules = (flatten(each.data.get("rules", {})) for each in (old, new))
        if added := [name for name in rules if name not in known]:
            yield f"{old.name} now has rules that it had not: {listed(added)}."
    for name in sorted(plugin.name for plugin in then.all_plugins - now.all_plugins):
        yield f"The plug-in {name} is not the one that was used."
    if then.has_compiler != now.has_compiler:
        yield "Only one of the two computers can compile rules. The other practises less."


def _spell(value: object) -> str:
    if value is None:
        return "missing"
    return f"{value:.6g}" if isinstance(value, float) else repr(value)
