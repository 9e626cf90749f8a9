"""A game's `rules.toml`: every value, what it means, and how far to trust it."""

import dataclasses
import functools
import json
import operator
import re
import textwrap
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from plotroom.games import find_game
from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import Choice, Model, fold
from plotroom.scenarios.document import flatten, nest
from plotroom.scenarios.readers import Reader, readers_of


class Provenance(Choice):
    SOURCE = 0
    CORROBORATED = 1
    RECALLED = 2
    ASSUMED = 3


@dataclass(frozen=True)
class Rule:
    name: str  # dotted, as `--set` takes it
    value: Any
    provenance: Provenance
    about: str
    choices: tuple[str, ...]
    idle_when: tuple[dict[str, Any], ...] = ()
    """It does nothing if other rules have all the values in one of these tables."""

    formerly: Any = None
    """Its value in a game that was saved before the rule existed."""

    def idle_case(self, rules: Model) -> str:
        """The other rules' values under which it does nothing, if these have them."""
        return next((_spell_case(case) for case in self.idle_when if _is_so(rules, case)), "")

    @property
    def help(self) -> str:
        idle = ", or while ".join(map(_spell_case, self.idle_when))
        return f"{self.about} It does nothing while {idle}." if idle else self.about


@dataclass(frozen=True)
class Rulebook:
    game: str
    title: str
    credit: str
    rules: tuple[Rule, ...]

    def values(self) -> dict[str, Any]:
        """The defaults, nested as a scenario's `[rules]` table is."""
        return nest({rule.name: rule.value for rule in self.rules})

    def in_force(self, rules: Model) -> Iterator[tuple[Rule, Any]]:
        """Each rule, and the value that it has in a battle."""
        values = rules.model_dump(mode="json")
        for rule in self.rules:
            yield rule, functools.reduce(operator.getitem, rule.name.split("."), values)

    def changed(self, rules: Model, before: Model) -> list[str]:
        names = (rule.name for rule in self.rules)
        return [name for name in names if _value(rules, name) != _value(before, name)]

    def changed_to(self, rules: Model, before: Model) -> Self:
        """With the values of those `rules`, where they differ from the ones `before`."""
        values, changed = rules.model_dump(mode="json"), self.changed(rules, before)

        def own(rule: Rule) -> Rule:
            value = functools.reduce(operator.getitem, rule.name.split("."), values)
            return dataclasses.replace(rule, value=value) if rule.name in changed else rule

        return dataclasses.replace(self, rules=tuple(map(own, self.rules)))

    def idle(self, rules: Model, before: Model) -> Iterator[tuple[str, str]]:
        """Each rule that has been changed to no effect, and the other rules' values to blame."""
        for rule in self.rules:
            case = rule.idle_case(rules)
            if case and _value(rules, rule.name) != _value(before, rule.name):
                yield rule.name, case

    def mentioning(self, word: str) -> Self:
        """Only the rules that have these letters in their name or their description."""
        found = tuple(
            rule for rule in self.rules if fold(word) in fold(f"{rule.name} {rule.about}")
        )
        if word and not found:
            raise InputError(unknown(f"rule of {self.game}", word, (r.name for r in self.rules)))
        return dataclasses.replace(self, rules=found)

    def readers(self) -> dict[str, list[Reader]]:
        """The functions that read each rule, which a plug-in may replace."""
        game = find_game(self.game)
        return readers_of(rules_model(game), game.folder, [rule.name for rule in self.rules])

    def to_json(self) -> dict[str, Any]:
        rules = [vars(rule) | {"provenance": rule.provenance.key} for rule in self.rules]
        for rule, readers in zip(rules, self.readers().values(), strict=True):
            rule["read_by"] = list(map(dataclasses.asdict, readers))
            del rule["formerly"]
        return vars(self) | {"rules": rules}

    def to_toml(self) -> str:
        """A house-rule file with every default, commented out."""
        lines = [f"# House rules for {self.game}. Remove the # from each value that you change."]
        lines.append("# To change one row of a table, put its number after the name, as in NAME.2.")
        for rule in self.rules:
            choices = f" One of: {', '.join(rule.choices)}." if rule.choices else ""
            about = f"{rule.help}{choices} ({rule.provenance.key})"
            lines += ["", *(f"## {line}" for line in textwrap.wrap(about, 95))]
            lines.append(f"# {rule.name} = {spell(rule.value)}")
        return "\n".join(lines) + "\n"


def rules(game: str) -> Rulebook:
    """Every table and option of a game, with its default and its provenance."""
    return rulebook_of(find_game(game))


@functools.cache
def rulebook_of(game: AnyGame) -> Rulebook:
    entries = tomllib.loads((game.folder / "rules.toml").read_text(encoding="utf-8"))
    return Rulebook(game.name, game.title, game.credit, tuple(_read(entries, rules_model(game))))


@functools.cache
def default_rules(game: AnyGame) -> Model:
    return rules_model(game).model_validate(rulebook_of(game).values())


def rules_model(game: AnyGame) -> type[Model]:
    model: type[Model] = game.schema.model_fields["rules"].annotation
    return model


def _read(entries: dict[str, Any], model: Any, prefix: str = "") -> Iterator[Rule]:
    for key, entry in entries.items():
        given = entry.pop("idle_when", [])
        cases = tuple(flatten(case) for case in (given if isinstance(given, list) else [given]))
        for rule in _rules_in(entry, model.model_fields[key].annotation, prefix + key):
            yield dataclasses.replace(rule, idle_when=cases + rule.idle_when)


def _rules_in(entry: dict[str, Any], kind: Any, name: str) -> Iterator[Rule]:
    """An entry is another game's rules, a group of rules, or one rule."""
    if "rules_of" in entry:
        for rule in rules(entry["rules_of"]).rules:
            cases = tuple(flatten({name: case}) for case in rule.idle_when)
            yield dataclasses.replace(rule, name=f"{name}.{rule.name}", idle_when=cases)
    elif "provenance" not in entry:
        yield from _read(entry, kind, f"{name}.")
    else:
        is_choice = isinstance(kind, type) and issubclass(kind, Choice)
        choices = tuple(member.key for member in kind) if is_choice else ()
        provenance = Provenance.named(entry["provenance"])
        formerly = entry.get("formerly")
        yield Rule(name, entry["value"], provenance, entry["about"], choices, formerly=formerly)


def _value(rules: Model, name: str) -> Any:
    value = operator.attrgetter(name)(rules)
    return value.key if isinstance(value, Choice) else value


def _is_so(rules: Model, case: dict[str, Any]) -> bool:
    return all(_value(rules, name) == value for name, value in case.items())


def _spell_case(case: dict[str, Any]) -> str:
    return " and ".join(f"{name} = {spell(value)}" for name, value in case.items())


def spell(value: Any) -> str:
    """A value as TOML, on one line."""
    if isinstance(value, dict):
        pairs = (f"{_spell_key(key)} = {spell(item)}" for key, item in value.items())
        return "{ " + ", ".join(pairs) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(spell, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _spell_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else spell(key)
