"""A side's units on their way into a battle, and out of it."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from plotroom.kernel.cast import Cast
from plotroom.kernel.schema import Mistake, Model, Name, about, fold

MOST_NAMES = 100_000


class Entry(Model):
    """A `[[side.unit]]` table. A game adds `count`, and its stats."""

    name: Annotated[Name, about("What units of this class are called.")]
    names: Annotated[
        list[Name],
        Field(max_length=MOST_NAMES),
        about("Its units' own names. Any that are left over are numbered."),
    ] = []  # noqa: RUF012 - a model copies its defaults

    @model_validator(mode="before")
    @classmethod
    def _count_the_named(cls, data: Any) -> Any:
        names = data.get("names") if isinstance(data, dict) else None
        return {"count": len(names)} | data if names and isinstance(names, list) else data

    @model_validator(mode="after")
    def _check_names_differ(self) -> Self:
        for name, times in Counter(map(fold, self.names)).most_common(1):
            if times > 1:
                twice = next(each for each in self.names if fold(each) == name)
                raise Mistake(f"{twice!r} is given twice.", "names")
        return self


def require_room(count: int, most: int, what: str) -> None:
    """Refuse more of something than one side may have."""
    if count > most:
        raise Mistake(f"{count:,} {what} are over a side's limit. It may have at most {most:,}.")


def require_one_side(sides: Sequence[Model], *keys: str) -> None:
    """Refuse a scenario whose two sides both claim one of these keys."""
    for key in keys:
        if all(getattr(side, key) for side in sides):
            raise Mistake("this can be so for only one of the sides.", "side", 1, key)


def survivor(cast: Cast, number: int) -> dict[str, Any]:
    """The start of a unit's entry in its next scenario: its class, and its own name."""
    unit = cast.units[number]
    return {"name": cast.groups[unit.group].name, "names": [unit.name]}


def gather_alike(units: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """A `unit` list with one entry for those that differ only in `names` and `count`."""
    counts: Counter[str] = Counter()
    names: defaultdict[str, list[str]] = defaultdict(list)
    for unit in units:
        kind = json.dumps({key: unit[key] for key in unit if key not in ("count", "names")})
        counts[kind] += unit.get("count", 1)
        names[kind] += unit.get("names", ())
    entries = [json.loads(kind) | {"count": count} for kind, count in counts.items()]
    classes = Counter(fold(entry["name"]) for entry in entries)
    for entry, own in zip(entries, names.values(), strict=True):
        is_whole_class = classes[fold(entry["name"])] == 1
        if own and not (is_whole_class and own == usual_names(entry["name"], entry["count"])):
            entry["names"] = own
    return entries


def usual_names(name: str, count: int) -> list[str]:
    return [name] if count == 1 else [f"{name} {serial}" for serial in range(1, count + 1)]
