"""A side's units on their way into a battle, and out of it."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from plotroom.kernel.schema import Mistake, Model


def require_room(count: int, most: int, what: str) -> None:
    """Refuse more of something than one side may have."""
    if count > most:
        raise Mistake(f"{count:,} {what} are over a side's limit. It may have at most {most:,}.")


def require_one_side(sides: Sequence[Model], *keys: str) -> None:
    """Refuse a scenario whose two sides both claim one of these keys."""
    for key in keys:
        if all(getattr(side, key) for side in sides):
            raise Mistake("this can be so for only one of the sides.", "side", 1, key)


def gather_alike(units: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """A `unit` list with one entry for those that differ only in `count`, which defaults to 1."""
    counts: Counter[str] = Counter()
    for unit in units:
        rest = {key: value for key, value in unit.items() if key != "count"}
        counts[json.dumps(rest)] += unit.get("count", 1)
    return [json.loads(unit) | {"count": count} for unit, count in counts.items()]
