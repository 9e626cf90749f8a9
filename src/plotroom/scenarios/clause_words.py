"""House rules in words, for a reader who does not have their file."""

from collections.abc import Iterator, Mapping
from typing import Any

from plotroom.kernel.prose import listed
from plotroom.scenarios.rulebook import spell

_NEW = ("parameters.", "stats.", "tables.")
_PHRASES = {
    "each": "for each {}",
    "when": "when {}",
    "roll": "roll = {}",
    "modifier": "add {}",
    "dice": "dice = {}",
    "value": "value = {}",
    "forbid": "forbid {}",
    "say": 'say "{}"',
    "end": "end with a {}",
}


def in_brief(rules: Mapping[str, Any]) -> str:
    """The numbers that are changed, and the names of any clauses."""
    clauses = [each["name"] for each in _clauses(rules) if not each.get("off")]
    numbers = (
        f"{name.removeprefix('parameters.')} = {spell(value)}"
        for name, value in rules.items()
        if not (clauses and (name == "clause" or name.startswith(_NEW[1:])))
    )
    named = [f"the clause{'s' * (len(clauses) > 1)} {listed(clauses)}"] if clauses else []
    return ", ".join([*numbers, *named])


def in_full(rules: Mapping[str, Any]) -> list[str]:
    """A line for each stat, table and clause that `in_brief` leaves out or only names."""
    clauses = [each for each in _clauses(rules) if not each.get("off")]
    lines = [f"{each['name']}: {word_clause(each)}" for each in clauses]
    for name, value in rules.items() if clauses else ():
        if name.startswith(_NEW[1:]):
            kind, _, key = name.partition("s.")
            lines.append(f"The {kind} {key}: {spell(value)}")
    return lines


def word_clause(clause: Mapping[str, Any]) -> str:
    return "; ".join(" ".join(part.split()) for part in _parts(clause)) + "."


def _parts(clause: Mapping[str, Any]) -> Iterator[str]:
    yield f"on {clause['on']}"
    for key, value in clause.items():
        if key == "set":
            yield from value
        elif key in _PHRASES:
            yield _PHRASES[key].format(value)


def _clauses(rules: Mapping[str, Any]) -> list[dict[str, Any]]:
    clauses = rules.get("clause")
    return clauses if isinstance(clauses, list) else []
