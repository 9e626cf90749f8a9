"""The orders that a side might try, and the ways in which one plan leads to another."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import filterfalse, product
from random import Random
from typing import Any, NamedTuple

from plotroom.kernel.schema import Choice
from plotroom.orders import Glossary, Topic
from plotroom.orders.parsing import parts_of
from plotroom.orders.phrases import answers_to, option_stats_for, quoted, sentence, stats_for
from plotroom.practice.ground import MOST_ORDERS
from plotroom.practice.result import Plan
from plotroom.practice.scouting import Asked

_MOST_THRESHOLDS = 6
_FIXED = 0.25  # the promise of a stat that never changes, and so only tells classes apart
_TALLY = 4  # the promise of a stat by which units can share out their targets
_FIRST_SHARE, _LATER_SHARE = 0.5, 0.25  # of rivals, that try the next simple order
_MOST_LIMITED = 150
_FEW = 13  # amounts, or values of a stat, that are each worth naming


class Conditions(NamedTuple):
    """On one stat."""

    weight: float  # how likely it is to tell
    tests: Sequence[str]


Tests = Mapping[str, Conditions]


@dataclass(frozen=True)
class Menu:
    """What is worth saying on one question."""

    topic: Topic
    weight: float
    addressees: Sequence[str]
    answers: Sequence[str]
    conditions: Tests
    filters: Tests
    limits: Sequence[str]  # on how much is put on one option, such as `dice_aimed < 9`


class Repertoire:
    def __init__(self, glossary: Glossary, asked: Mapping[Topic, Asked], luck: Random) -> None:
        self._glossary, self._luck = glossary, luck
        settled = {name for topic in asked for name in topic.question.settles}
        topics = (each for each in glossary.topics if each in asked and each.name not in settled)
        menus = (_menu(glossary, topic, asked[topic]) for topic in topics)
        self._menus = {menu.topic: menu for menu in menus if menu.answers}
        self.promising: list[str] = []  # orders that have done well, once for each time
        self._untried, self._share_of_untried = self._simple_orders(), _FIRST_SHARE

    def _simple_orders(self) -> list[str]:
        """Each answer for all, and some with a limit, in any order."""
        menus, luck = self._menus.values(), self._luck
        plain = [sentence("all", menu.topic, answer) for menu in menus for answer in menu.answers]
        limited = [
            sentence("all", menu.topic, f"{answer} with {limit}")
            for menu in menus
            for answer, limit in product(menu.answers, menu.limits)
            if _takes_filters(menu, answer)
        ]
        orders = plain + luck.sample(limited, min(len(limited), _MOST_LIMITED))
        luck.shuffle(orders)
        return orders

    def __bool__(self) -> bool:
        return bool(self._menus)

    def vary(self, plan: Plan) -> Plan:
        """Mostly by one change. Each simple order gets an early trial, and more as the plans
        that it would go before improve."""
        luck = self._luck
        if not self._untried:
            self._untried, self._share_of_untried = self._simple_orders(), _LATER_SHARE
        if luck.random() < self._share_of_untried:
            return _tidy((self._untried.pop(), *plan))
        for _ in range(luck.choices((1, 2, 3), (14, 4, 1))[0]):
            changes: dict[Callable[[Plan], Plan], float] = {self._add: 5}
            changes |= {self._recall: 2} if self.promising else {}
            if plan:
                changes |= {self._alter: 4, self._refine: 3, self._except: 2}
                changes |= {self._drop: 1, self._move: 0.3}
            plan = luck.choices(list(changes), list(changes.values()))[0](plan)
        return _tidy(plan)

    def simpler(self, plan: Plan) -> Iterator[Plan]:
        """With an order less, and then with a part less of one order."""
        yield from ((*plan[:place], *plan[place + 1 :]) for place in range(len(plan)))
        for place, order in enumerate(plan):
            for shorter in self._shortened(order):
                yield _tidy((*plan[:place], shorter, *plan[place + 1 :]))

    def _shortened(self, order: str) -> Iterator[str]:
        who, condition, topic, answer = parts_of(order, self._glossary)
        if topic:
            tests = _tests_in(condition)
            for test in tests:
                yield _written(topic, who, [each for each in tests if each != test], answer)
            if " with " in answer:
                yield sentence(who, topic, answer.rpartition(" with ")[0], condition)
            if who != "all":
                yield sentence("all", topic, answer, condition)

    def _add(self, plan: Plan) -> Plan:
        menus, luck = list(self._menus.values()), self._luck
        menu = luck.choices(menus, [each.weight for each in menus])[0]
        tests = [self._test(menu.conditions) for _ in range(luck.choices((0, 1, 2), (4, 5, 1))[0])]
        order = _written(menu.topic, self._who(menu), tests, self._answer(menu))
        return (order, *plan) if luck.random() < 0.8 else (*plan, order)

    def _recall(self, plan: Plan) -> Plan:
        return (self._luck.choice(self.promising), *plan)

    def _drop(self, plan: Plan) -> Plan:
        place = self._luck.randrange(len(plan))
        return (*plan[:place], *plan[place + 1 :])

    def _move(self, plan: Plan) -> Plan:
        return (self._luck.choice(plan), *plan)

    def _alter(self, plan: Plan) -> Plan:
        place = self._luck.randrange(len(plan))
        return (*plan[:place], self._altered(plan[place], False), *plan[place + 1 :])

    def _refine(self, plan: Plan) -> Plan:
        """Change one part of an answer such as `lowest attack with damage < 2`."""
        luck = self._luck
        place = luck.randrange(len(plan))
        who, condition, topic, answer = parts_of(plan[place], self._glossary)
        menu = self._menus.get(topic) if topic else None
        if not (menu and _takes_filters(menu, answer)):
            return self._alter(plan)
        head, *parts = answer.split(" with ")
        ranks, tests = [*filter(_is_ranked, parts)], [*filterfalse(_is_ranked, parts)]
        if tests and luck.random() < 0.4:
            head, ranks = luck.choice([a for a in menu.answers if _takes_filters(menu, a)]), []
        elif tests and luck.random() < 0.5:
            tests = [*tests[:-1], self._shifted(tests[-1], menu.filters)]
        else:
            tests = [self._test(menu.filters)]
        order = sentence(who, menu.topic, " with ".join([head, *ranks, *tests]), condition)
        is_exception = luck.random() < 0.3
        return (*plan[:place], order, *plan[place + (not is_exception) :])

    def _shifted(self, test: str, among: Tests) -> str:
        """Another test of the same stat."""
        stat = re.sub(r"^not | [<>=!]+ .*", "", test)
        return self._luck.choice(among.get(stat, Conditions(0, [test])).tests)

    def _except(self, plan: Plan) -> Plan:
        """Put a narrower order, with another answer, before one that is there."""
        place = self._luck.randrange(len(plan))
        return (*plan[:place], self._altered(plan[place], True), *plan[place:])

    def _altered(self, order: str, is_exception: bool) -> str:
        luck = self._luck
        who, condition, topic, answer = parts_of(order, self._glossary)
        if not (topic and (menu := self._menus.get(topic))):
            return order
        tests = _tests_in(condition)
        change = luck.choice(
            ("who", "narrow") if is_exception else ("who", "narrow", "answer", "shift", "widen")
        )
        if is_exception or change == "answer":
            answer = "doctrine" if is_exception and luck.random() < 0.4 else self._answer(menu)
        if change == "who" and len(menu.addressees) > 1:
            who = luck.choice(menu.addressees)
        elif change == "widen" and tests:
            tests.remove(luck.choice(tests))
        elif change == "shift" and tests:
            tests.remove(old := luck.choice(tests))
            tests.append(self._shifted(old, menu.conditions))
        elif change != "answer":
            tests = [*tests[-2:], self._test(menu.conditions)]
        return _written(menu.topic, who, tests, answer)

    def _who(self, menu: Menu) -> str:
        return "all" if self._luck.random() < 0.5 else self._luck.choice(menu.addressees)

    def _answer(self, menu: Menu) -> str:
        """Where options are units or places, it may be narrowed by a second part."""
        luck = self._luck
        answer = luck.choice(menu.answers)
        ranks = [each for each in menu.answers if each.startswith(("lowest ", "highest "))]
        if not _takes_filters(menu, answer):
            return answer
        if luck.random() < 0.2 and ranks and not _is_ranked(answer):
            answer = f"{answer} with {luck.choice(ranks)}"
        return f"{answer} with {self._test(menu.filters)}" if luck.random() < 0.35 else answer

    def _test(self, tests: Tests) -> str:
        if not tests:
            return ""
        (chosen,) = self._luck.choices([*tests.values()], [each.weight for each in tests.values()])
        return self._luck.choice(chosen.tests)


def _takes_filters(menu: Menu, answer: str) -> bool:
    specials = ("doctrine", *(each.value for each in menu.topic.question.named.values()))
    return bool(menu.filters) and answer not in specials


def _is_ranked(answer: str) -> bool:
    return bool(re.match(r"(lowest|highest|nearest|farthest|toward|away|range)\b", answer))


def _tests_in(condition: str) -> list[str]:
    return [condition] if " or " in condition else list(filter(None, condition.split(" and ")))


def _written(topic: Topic, who: str, tests: Sequence[str], answer: str) -> str:
    return sentence(who, topic, answer, " and ".join(sorted(set(filter(None, tests)))))


def _tidy(plan: Plan) -> Plan:
    return tuple(dict.fromkeys(plan))[:MOST_ORDERS]


def _menu(glossary: Glossary, topic: Topic, asked: Asked) -> Menu:
    def of_options(key: str) -> float:
        if key in asked.tallies:
            return _TALLY
        return _promise(glossary, key) if key in asked.changing_in_options else _FIXED

    def of_asked(key: str) -> float:
        return _promise(glossary, key) if key in asked.changing else _FIXED

    filters = _tests(asked.option_stats, option_stats_for(glossary, topic), of_options)
    idle = {
        f"{end} {key}"
        for key in asked.option_stats.keys() - filters
        for end in ("lowest", "highest")
    }
    answers = [each for each in answers_to(glossary, topic) if each not in idle]
    if topic.question.is_amount and len(asked.options) <= _FEW:
        answers = [
            *map(str, sorted(asked.options - {*topic.form.named})),
            "most",
            *(each.value for each in topic.question.named.values()),
        ]
    classes = list(map(quoted, asked.classes)) if len(asked.classes) > 1 else []
    conditions = _tests(asked.stats, stats_for(glossary, topic), of_asked)
    weight = math.sqrt(len(answers)) * math.log(2 + asked.times)
    tallies = (filters[key].tests for key in filters if key in asked.tallies)
    limits = [test for tests in tallies for test in tests if " < " in test]
    return Menu(topic, weight, ["all", *classes], answers, conditions, filters, limits)


def _promise(glossary: Glossary, key: str) -> float:
    """Of a stat that changes. The situation tells more often than a unit's record."""
    stat = glossary.readables("unit").get(key.rpartition(".")[2])
    return 1 if stat and stat.is_kept else 2


def _tests(
    seen: Mapping[str, list[float]], kinds: Mapping[str, Any], promise: Callable[[str], float]
) -> Tests:
    """Those that were sometimes true and sometimes not. A stat that names a state counts double."""
    return {
        key: Conditions(
            promise(key) * (1 + issubclass(kinds[key], Choice)), _tests_of(key, kinds[key], values)
        )
        for key, values in seen.items()
        if len({*values}) > 1
    }


def _tests_of(key: str, kind: Any, values: list[float]) -> list[str]:
    distinct = sorted({*values})
    if kind is bool:
        return [key, f"not {key}"]
    if issubclass(kind, Choice):
        return [f"{key} {sign} {kind(int(each)).key}" for each in distinct for sign in ("==", "!=")]
    ordered = sorted(each for each in values if each > distinct[0])
    steps = range(_MOST_THRESHOLDS)
    usual = [ordered[step * len(ordered) // _MOST_THRESHOLDS] for step in steps]
    limits = dict.fromkeys(
        map(
            _rounded,
            distinct[1:] if len(distinct) <= _MOST_THRESHOLDS else [*usual, *distinct[1:3]],
        )
    )
    tests = [f"{key} {sign} {limit}" for limit in limits for sign in (">=", "<")]
    is_few = len(distinct) <= _MOST_THRESHOLDS and all(each.is_integer() for each in distinct)
    return tests + [f"{key} == {int(each)}" for each in distinct[1:-1] if is_few]


def _rounded(value: float) -> str:
    """To two figures, or a whole number under a hundred."""
    return f"{float(f'{value:.2g}'):.10f}".rstrip("0").rstrip(".")
