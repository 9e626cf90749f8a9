"""How to repeat a study with nothing but its post: a command, and the files that it names."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any

from plotroom.games import edition_for
from plotroom.kernel.errors import InputError
from plotroom.kernel.plugins import adding
from plotroom.kernel.prose import listed
from plotroom.lab.axes import word
from plotroom.lab.inquiry import Inquiry
from plotroom.lab.variants import Variant
from plotroom.reports.page import Block, Verbatim, note
from plotroom.reports.shell import command_line
from plotroom.scenarios.catalogue import bundled
from plotroom.scenarios.document import Document
from plotroom.scenarios.rulebook import default_rules
from plotroom.scenarios.scenario import Scenario, load
from plotroom.scenarios.values import changes_between

LONGEST_POSTED = 12_000  # characters, in all its files
MOST_CHANGES = 8  # to a bundled scenario, before it is written out

_OPTIONS = {"measures": "measure", "firers": "firer", "players": "player"}
_USUAL = {"practice": "1x", "their_practice": "1x", "engine": "compiled"}


def recipe(inquiry: Inquiry) -> Iterator[Block]:
    if inquiry.typed:
        yield Verbatim(inquiry.typed, is_command=True)
        return
    files = _Files()
    edition = edition_for(inquiry.scenarios[0].game)
    plugins = [plugin.name for plugin in edition.plugins] if edition else []
    words = [
        *_scenarios(inquiry, files),
        *(each for variant in inquiry.variants for each in ("--variant", _spell(variant, files))),
        *_options(inquiry.settings.given()),
        *(each for name in plugins for each in ("--plugin", name)),
    ]
    if sum(map(len, files.values())) > LONGEST_POSTED:
        yield note("Its scenario is too long for a post. To repeat it, rerun its evidence file.")
        return
    for name, text in files.items():
        yield from (note(f"To repeat it, save this as {name}:"), Verbatim(text, is_command=True))
    plugins += (PurePath(path).name for each in inquiry.variants for path in each.plugins)
    if plugins:
        yield note(f"It needs its author's Python too: {listed(dict.fromkeys(plugins))}.")
    yield Verbatim(command_line(inquiry.kind, *words, is_posted=True), is_command=True)


class _Files(dict[str, str]):
    def add(self, stem: str, data: Mapping[str, Any]) -> str:
        """Return its name."""
        name = f"{stem}{len(self) + 1 if self else ''}.toml"
        self[name] = "\n".join(f"{_key(key)} = {_toml(value)}" for key, value in data.items())
        return name


def _scenarios(inquiry: Inquiry, files: _Files) -> Iterator[str]:
    first, *others = map(_changes_to_bundled, inquiry.scenarios)
    if first is not None and all(each == first for each in others):
        yield from (scenario.name for scenario in inquiry.scenarios)
        yield from (each for pair in first.items() for each in ("--set", "=".join(pair)))
    else:
        yield from (files.add("battle", _in_brief(each)) for each in inquiry.scenarios)


def _changes_to_bundled(scenario: Scenario) -> dict[str, str] | None:
    """None unless a few of them make it."""
    with adding((), to=edition_for(scenario.game)):
        path = bundled([scenario.game.name]).get(scenario.name)
        original = load(path) if path else None
    if original is None:
        return None
    changes = {path: word(value) for path, value in changes_between(original, scenario).items()}
    try:
        is_same = load(original, set=changes).to_data() == scenario.to_data()
    except InputError:
        return None
    return changes if is_same and len(changes) <= MOST_CHANGES else None


def _in_brief(scenario: Scenario) -> dict[str, Any]:
    """Without what goes without saying."""
    data = scenario.to_data()
    lean = scenario.outline.model_dump(mode="json", exclude_none=True, exclude_defaults=True)
    scenario.with_starts(lean)
    data["side"] = [
        {key: value for key, value in whole.items() if key == "doctrine"} | side
        for whole, side in zip(data["side"], lean["side"], strict=True)
    ]
    data["rules"] = _without(data["rules"], default_rules(scenario.game).model_dump(mode="json"))
    return {key: value for key, value in data.items() if key != "description" and value != {}}


def _without(table: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _without(value, usual[key]) if isinstance(usual.get(key), dict) else value
        for key, value in table.items()
        if value != usual.get(key)
    }


def _spell(variant: Variant, files: _Files) -> str:
    parts = [PurePath(path).name for path in variant.plugins]
    for file in variant.rules:
        assert isinstance(file, Document)
        parts.append(files.add("rules", file.data))
    parts += (f"{path}={word(value)}" for path, value in variant.set.items())
    parts += (f"{side}.player={player}" for side, player in variant.players.items())
    return "; ".join(parts)


def _options(settings: dict[str, Any]) -> Iterator[str]:
    for name, value in settings.items():
        if isinstance(value, dict):
            value = [f"{key}={each}" if each else key for key, each in value.items()]
        for each in value if isinstance(value, list) else [value]:
            if each != _USUAL.get(name):
                yield from (f"--{_OPTIONS.get(name, name).replace('_', '-')}", str(each))


def _toml(value: Any, indent: str = "") -> str:
    """With no `[heading]`, and no bracket in a string, for a forum to take as a tag."""
    if isinstance(value, dict):
        pairs = (f"{_key(key)} = {_toml(each, indent)}" for key, each in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        lines = (f"{indent}  {_toml(each, indent + '  ')},\n" for each in value)
        return f"[\n{''.join(lines)}{indent}]"
    if isinstance(value, list):
        return f"[{', '.join(_toml(each, indent) for each in value)}]"
    return json.dumps(value, ensure_ascii=False).replace("[", r"\u005b").replace("<", r"\u003c")


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else _toml(key)
