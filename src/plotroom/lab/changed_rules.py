"""A scenario's changed rules, each undone in turn, and why one might make no difference."""

import functools
import operator
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plotroom.clauses import HouseRules
from plotroom.kernel.errors import InputError
from plotroom.scenarios.readers import readers_of
from plotroom.scenarios.rulebook import default_rules, rulebook_of, rules_model, spell
from plotroom.scenarios.scenario import Scenario, load

NEEDED = "The scenario is not valid without it."


@dataclass(frozen=True)
class ChangedRule:
    scenario: Scenario
    name: str
    value: Any
    usual: Any

    @functools.cached_property
    def undone(self) -> Scenario | None:
        """None if the scenario is not valid without it."""
        try:
            return load(self.scenario, set={f"rules.{self.name}": self.usual})
        except InputError:
            return None

    def why_unused(self) -> str:
        game, rules = self.scenario.game, self.scenario.outline.rules
        book = rulebook_of(game)
        (rule,) = (each for each in book.rules if each.name == self.name)
        if case := rule.idle_case(rules):
            return f"It does nothing while {case}."
        readers = readers_of(rules_model(game), game.folder, [self.name])[self.name]
        files = [Path(each.file) for each in readers]
        about = f"The rule is: {rule.about}"
        if files and all(file.name == "lab.py" for file in files):
            return f"Only `design` uses it. {about}"
        if files and all(file.name == "lab.py" or file.parent.name == "setup" for file in files):
            return f"It only sets up the forces, and these are the same without it. {about}"
        usual = spell(self.usual) if not isinstance(self.usual, list | dict) else "the old table"
        return f"Most likely its case never arose, or else {usual} would have done as well. {about}"


class ChangedParameter(ChangedRule):
    def why_unused(self) -> str:
        return f"Most likely no clause that reads it came up, or {self.usual} would have done."


class NewClause(ChangedRule):
    @functools.cached_property
    def undone(self) -> Scenario:
        return load(self.scenario, set={"clause": {"name": self.name, "off": True}})

    def why_unused(self) -> str:
        return "Its hook never came up, or its `when` never held, or its effect changed nothing."


def changed_rules(scenario: Scenario, before: Scenario | None = None) -> Iterator[ChangedRule]:
    """From the scenario `before`, or else from the game's own."""
    rules, house = scenario.outline.rules, scenario.house
    old = before.outline.rules if before else default_rules(scenario.game)
    tables = [each.model_dump(mode="json") for each in (rules, old)]
    for name in rulebook_of(scenario.game).changed(rules, old):
        value, usual = (functools.reduce(operator.getitem, name.split("."), t) for t in tables)
        yield ChangedRule(scenario, name, value, usual)
    old_house = before.house if before else HouseRules()
    for name, value in house.parameters.items():
        if (usual := old_house.parameters.get(name, value)) != value:
            yield ChangedParameter(scenario, name, value, usual)
    for clause in house.clause:
        if not (clause.off or clause in old_house.clause):
            yield NewClause(scenario, clause.name, None, None)
