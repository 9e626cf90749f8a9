"""How a unit differs from its sound self, and putting that right."""

import copy
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from plotroom.campaign.records import Data
from plotroom.kernel.refit import Refit
from plotroom.kernel.schema import Place
from plotroom.scenarios.fields import as_typed

Need = Literal["repair", "resupply", "replacements"]


class Difference(NamedTuple):
    """None stands for a key that is left out."""

    place: Place
    label: str
    was: Any
    now: Any

    def __str__(self) -> str:
        if isinstance(self.was if self.now is None else self.now, bool):
            return self.label if self.now else f"{self.label}: no"
        now = f"{self.label} {_in_words(self.now)}"
        return now if self.was is None else f"{now} (was {_in_words(self.was)})"

    def is_under(self, keys: Iterable[str]) -> bool:
        dotted = "".join(f"{step}." for step in self.place if isinstance(step, str))
        return any(dotted.startswith(f"{key}.") for key in keys)

    def need(self, refit: Refit) -> Need | None:
        if self.is_under(["count"]):
            return "replacements"
        if self.is_under(["name", *refit.lasting]):
            return None
        return "resupply" if self.is_under(refit.stores) else "repair"


def _in_words(value: Any) -> str:
    if isinstance(value, list):
        return " ".join(map(as_typed, value))
    return f"{value:,.10g}" if isinstance(value, float) else as_typed(value or 0)


def differences(was: Any, now: Any, place: Place = (), label: str = "") -> Iterator[Difference]:
    if was == now:
        return
    if isinstance(was or {}, dict) and isinstance(now or {}, dict) and (was or now):
        was, now = was or {}, now or {}
        for key in was | now:
            words = f"{label} {key.replace('_', ' ')}".strip()
            yield from differences(was.get(key), now.get(key), (*place, key), words)
    elif _are_tables(was) and _are_tables(now) and len(was) == len(now):
        for index, (old, new) in enumerate(zip(was, now, strict=True)):
            yield from differences(old, new, (*place, index), str(new.get("name", label)))
    else:
        yield Difference(place, label, was, now)


def _are_tables(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def wear(refit: Refit, sound: Data, now: Data) -> list[Difference]:
    return [each for each in differences(sound, now) if each.need(refit)]


def undamaged(refit: Refit, entry: Data) -> Data:
    return {key: value for key, value in entry.items() if key not in refit.damage}


def with_values(entry: Data, values: Iterable[tuple[Place, Any]]) -> Data:
    """A copy. None takes a key out."""
    changed = copy.deepcopy(entry)
    for (*steps, key), value in values:
        table: Any = changed
        for step in steps:
            table = table[step] if isinstance(step, int) else table.setdefault(step, {})
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value
    return changed


def sound_after_ruling(refit: Refit, sound: Data, before: Data, after: Data) -> Data:
    """A ruling changes what a unit is, unless it gives damage or only makes good part of a loss."""
    worn = {each.place: each.was for each in differences(sound, before)}

    def is_lasting(change: Difference) -> bool:
        if change.is_under(refit.damage):
            return False
        if change.place not in worn:
            return True
        whole, was, now = (value or 0 for value in (worn[change.place], change.was, change.now))
        are_numbers = all(isinstance(value, int | float) for value in (whole, was, now))
        return are_numbers and (now - whole) * (was - whole) < 0

    changes = filter(is_lasting, differences(before, after))
    return with_values(sound, ((each.place, each.now) for each in changes))
