"""The scenario of a saved game, as it was when the game began."""

import dataclasses
from typing import Any

from plotroom.games import find_game
from plotroom.kernel import plugins
from plotroom.kernel.errors import InputError, quote
from plotroom.referee.save import Save
from plotroom.referee.save_file import SaveError
from plotroom.scenarios.document import flatten, nest
from plotroom.scenarios.rulebook import rulebook_of
from plotroom.scenarios.scenario import Scenario, load


def scenario_in(save: Save) -> tuple[Scenario, int | None]:
    """With the seed, if there is one."""
    with save.reading():
        (name, data, seed), needed = save.game(), save.plugins()
    try:
        _require_plugins(needed)
        return dataclasses.replace(load(_with_former_rules(data)), name=name), seed
    except InputError as error:
        raise SaveError(f"{save.name}: {error}") from None


def _require_plugins(names: list[str]) -> None:
    """Without them, the game would quietly go on under other rules."""
    given = {plugin.name for plugin in plugins.in_use().plugins}
    if missing := ", ".join(quote(name) for name in names if name not in given):
        raise InputError(f"this game was begun with plug-ins. Give --plugin for {missing}.")


def _with_former_rules(data: dict[str, Any]) -> dict[str, Any]:
    """A rule that is newer than the save takes the value under which the game was being played."""
    if "game" not in data or not isinstance(data.get("rules"), dict):
        return data
    saved = flatten(data["rules"])
    former = {
        rule.name: rule.formerly
        for rule in rulebook_of(find_game(str(data["game"]))).rules
        if rule.formerly is not None
    }
    return data | {"rules": nest(flatten(former) | saved)} if former else data
