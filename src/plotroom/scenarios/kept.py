"""A scenario that was kept with all its rules, perhaps by an earlier version."""

import dataclasses
from typing import Any

from plotroom.games import find_game
from plotroom.scenarios.document import flatten, nest
from plotroom.scenarios.rulebook import rulebook_of
from plotroom.scenarios.scenario import Scenario, load


def load_kept(data: dict[str, Any], name: str) -> Scenario:
    return dataclasses.replace(load(_with_former_rules(data)), name=name)


def _with_former_rules(data: dict[str, Any]) -> dict[str, Any]:
    """A rule that is newer than the data takes the value under which that was played."""
    if "game" not in data or not isinstance(data.get("rules"), dict):
        return data
    saved = flatten(data["rules"])
    former = {
        rule.name: rule.formerly
        for rule in rulebook_of(find_game(str(data["game"]))).rules
        if rule.formerly is not None
    }
    return data | {"rules": nest(flatten(former) | saved)} if former else data
