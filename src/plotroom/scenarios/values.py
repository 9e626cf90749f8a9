"""A scenario's values, each by the path that `--set` takes."""

from collections.abc import Iterator
from typing import Any

from plotroom.kernel.schema import fold
from plotroom.scenarios.scenario import Scenario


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
    names = [each["name"] for each in tables if "name" in each]
    return names if len(set(map(fold, names))) == len(tables) else []


def _spell(path: tuple[str, ...]) -> str:
    return ".".join(f'"{name}"' if "." in name else name for name in path)
