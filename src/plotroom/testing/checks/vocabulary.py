"""What a game declares is complete, and is true of its play."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from plotroom.kernel.cast import Cast
from plotroom.kernel.clauses import events as clause_events
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Model
from plotroom.kernel.vocabulary import Question, Refers, stats_of
from plotroom.kernel.vocabulary.subjects import (
    Declaration,
    declared_in,
    meaning_of,
    question_of,
    references,
)
from plotroom.kernel.vocabulary.values import help_for, stats_in
from plotroom.players.base_table import Decision
from plotroom.scenarios.fields import fields_of
from plotroom.testing.checking import Cases, NotApplicable, check, require, require_none
from plotroom.testing.wanderer import Wanderer

BATTLES = 20
_SELF_EVIDENT = ("game", "rules", "side", "unit")


class _Examiner(Wanderer):
    def answer(self, decision: Decision) -> int:
        if question := question_of(decision.subject):
            problem = f"{decision.subject} has offers that its declared answers do not cover"
            require_none(problem, map(str, self._misfits(decision, question)))
        return super().answer(decision)

    def _misfits(self, decision: Decision, question: Question) -> Iterator[int]:
        if decision.is_measure:
            yield from () if question.is_amount else decision.options[:1]
            return
        for option in decision.options:
            if option not in question.named and not self._fits(decision, question, option):
                yield option

    def _fits(self, decision: Decision, question: Question, option: int) -> bool:
        choice, unit, place = meaning_of(decision.subject, self.battle, option)
        if unit != NOBODY:
            if not _is_a(Refers.UNIT, unit, self.cast):
                return False
            is_own = self.cast.units[unit].side == decision.side
            if (
                decision.side >= 0
                and (Refers.UNIT if is_own else Refers.ENEMY) not in question.refers
            ):
                return False
        is_named = hasattr(decision.subject, "word_option") or _is_a(Refers.PLACE, place, self.cast)
        if place != NOBODY and not (Refers.PLACE in question.refers and is_named):
            return False
        others = (to for to in question.refers if not to.is_unit)
        is_other = question.is_amount or any(_is_a(to, choice, self.cast) for to in others)
        return choice == NOBODY or choice in question.choices or is_other


def _is_a(kind: Refers, number: int, cast: Cast) -> bool:
    try:
        return number >= 0 and bool(kind.name_in(cast, number))
    except IndexError:
        return False


def _declarations(cases: Cases) -> dict[type, Declaration]:
    if not cases.game.vocabulary:
        raise NotApplicable("It declares no `vocabulary`.")
    return declared_in((*cases.game.vocabulary, clause_events))


@check("Each question, throw, result and event has help, and each question its own name")
def declarations(cases: Cases) -> None:
    declared = _declarations(cases)
    questions = [question for each in declared.values() for question in each.questions.values()]
    unhelpful = [kind.__name__ for kind, each in declared.items() if not (each.help or each.by)]
    require_none("These have no help", [*unhelpful, *(q.name for q in questions if not q.help)])
    names = Counter(question.name for question in questions)
    require_none("Several questions share a name", (n for n, times in names.items() if times > 1))


@check("All that is asked, thrown or told is declared, and every offer fits its question")
def subjects(cases: Cases) -> None:
    declared = _declarations(cases)
    for scenario, seed in cases.take(BATTLES):
        table = _Examiner(scenario, seed).play_out()
        used: dict[str, list[Any]] = {
            "question": [each.subject for each in table.decisions],
            "throw": [each.subject for each in table.throws],
            "result": [each.subject for each in table.results],
            "event": table.events,
        }
        for kind, told in used.items():
            strays = (t for t in map(type, told) if t not in declared or declared[t].kind != kind)
            problem = f"No module of `vocabulary` declares these as a {kind}"
            require_none(problem, (stray.__name__ for stray in strays))
            for subject in told:
                require(kind != "question" or question_of(subject), f"{subject} is not listed.")
                require_none(f"In {subject}, these stand for nothing", _lost(subject, table.cast))


def _lost(subject: Any, cast: Cast) -> Iterator[str]:
    for name, kind in references(type(subject)).items():
        if (number := getattr(subject, name)) >= 0 and not _is_a(kind, number, cast):
            yield name


@check("Every key of a scenario has help, and every stat among them is in the template")
def keys(cases: Cases) -> None:
    game = cases.game
    if not game.unit_record:
        raise NotApplicable("It declares no `unit`.")
    every = [*_keys(game.schema, ""), *_keys(game.settable, "set ")]
    unhelpful = [path for path, model, key in every if not help_for(model, key)]
    unhelpful += [key for key, stat in stats_of(game.unit_record).items() if not stat.help]
    require_none("These have no `about`", unhelpful)
    template = (game.folder / "template.toml").read_text("utf-8")
    stats = (key for _, model, key in _keys(game.schema, "") if key in stats_in(model))
    missing = (key for key in stats if not re.search(rf"\b{key} *=", template))
    require_none("template.toml does not show", missing)


def _keys(model: type[Model], prefix: str) -> Iterator[tuple[str, type[Model], str]]:
    for key, field in fields_of(model).items():
        if key not in _SELF_EVIDENT:
            yield prefix + key, model, key
        if field.model and key != "rules":
            yield from _keys(field.model, f"{prefix}{key}.")


CHECKS = (declarations, subjects, keys)
