"""A game's own files, and its house rules."""

import re
from typing import Any

from plotroom.scenarios.forces import check as read_forces
from plotroom.scenarios.rulebook import Rule, default_rules, rulebook_of
from plotroom.scenarios.scenario import load
from plotroom.testing.checking import (
    Cases,
    NotApplicable,
    check,
    require,
    require_equal,
    require_none,
)
from plotroom.testing.scenarios import own_scenarios, with_legal_rules
from plotroom.testing.wanderer import Wanderer

BATTLES_AN_IDLE_CASE = 4


@check("Its template and scenarios load, and read back as they are saved")
def scenarios(cases: Cases) -> None:
    for file in own_scenarios(cases.game):
        scenario = load(file)
        read_forces(scenario)
        again = load(scenario.to_data())
        require_equal(
            again.outline.model_dump(), scenario.outline.model_dump(), f"{file.name} changes"
        )
        require_equal(again.house, scenario.house, f"The clauses of {file.name} change")


@check("Its phases, endings and losses are numbered from 0")
def numbering(cases: Cases) -> None:
    for members in (cases.game.phases, cases.game.endings, cases.game.losses):
        is_in_order = sorted(members) == list(range(len(members)))
        require(is_in_order, f"{members.__name__} must run 0, 1, 2 and so on.")


@check("Every rule is explained, and can be changed by a file of house rules")
def house_rules(cases: Cases) -> None:
    rulebook = rulebook_of(cases.game)
    unexplained = (rule.name for rule in rulebook.rules if not rule.about.endswith("."))
    require_none("`about` is not a sentence", unexplained)
    every_default = cases.folder / "house.toml"
    every_default.write_text(re.sub(r"(?m)^# (\S+ = )", r"\1", rulebook.to_toml()), "utf-8")
    scenario = load(cases.game.folder / "template.toml", rules=every_default)
    changed = rulebook.changed(scenario.outline.rules, default_rules(cases.game))
    require_none("The defaults read back otherwise", changed)


@check("A rule changes no battle while its `idle_when` holds")
def idle_rules(cases: Cases) -> None:
    by_case: dict[str, tuple[dict[str, Any], list[Rule]]] = {}
    for rule in rulebook_of(cases.game).rules:
        for case in rule.idle_when:
            by_case.setdefault(repr(case), (case, []))[1].append(rule)
    if not by_case:
        raise NotApplicable("No rule has `idle_when`.")
    for case, rules in by_case.values():
        for scenario, seed in cases.take(BATTLES_AN_IDLE_CASE):
            idle = with_legal_rules(scenario, case)
            changed = with_legal_rules(idle, {rule.name: _another(rule) for rule in rules})
            rulebook, before = rulebook_of(cases.game), idle.outline.rules
            names = rulebook.changed(changed.outline.rules, before)
            if names and set(names) <= dict(rulebook.idle(changed.outline.rules, before)).keys():
                logs = [Wanderer(each, seed).play_out().log for each in (idle, changed)]
                require_equal(logs[0], logs[1], f"Under {case}, one of {names} changes a battle")


def _another(rule: Rule) -> Any:
    return next((each for each in rule.choices if each != rule.value), _altered(rule.value))


def _altered(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_altered, value))
    if isinstance(value, dict):
        return {key: _altered(item) for key, item in value.items()}
    if isinstance(value, bool):
        return not value
    return value * 2 or 1 if isinstance(value, int | float) else value


CHECKS = (scenarios, numbering, house_rules, idle_rules)
