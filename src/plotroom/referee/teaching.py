"""What a seat is told so that it can play without the rulebook."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from plotroom.games import find_guide
from plotroom.kernel.batch import Tally
from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.game import AnyGame
from plotroom.kernel.guide import Remark, Score, Term
from plotroom.kernel.view import REFEREE
from plotroom.kernel.vocabulary import Question, Shown, stats_of
from plotroom.kernel.vocabulary.subjects import explain, meaning_of, question_of
from plotroom.players.base_table import Decision, Throw
from plotroom.referee.stage import Stage
from plotroom.scenarios.clause_words import word_clause
from plotroom.scenarios.scenario import Scenario

DOCTRINE = Term("doctrine", "How the computer would play: a fair choice, but not always the best.")


@dataclass(frozen=True)
class Briefing:
    """What is always in sight. `goals` and `scores` are by the names of the sides in play."""

    goals: dict[str, str]
    scores: dict[str, Score]
    last_round: int
    hidden: str


@dataclass(frozen=True)
class Lesson:
    """On the open prompt."""

    help: str
    phase: str  # what happens in it
    effects: dict[str, str] = field(default_factory=dict)  # by the value of an option
    missing: dict[str, str] = field(default_factory=dict)  # what each needs, by its label
    limits: str = ""
    ranks: dict[str, float] = field(default_factory=dict)  # by value, where options have an order


def briefing(game: AnyGame, battle: Any, cast: Cast, viewer: int) -> Briefing:
    guide, scores = find_guide(game), scores_of(game, battle, cast, viewer)
    sides = [side for side, name in enumerate(cast.sides) if name in scores or not scores]
    return Briefing(
        goals={cast.sides[n]: guide.goal(battle, cast, n) for n in sides} if guide.goal else {},
        scores=scores,
        last_round=battle.clock.last_round,
        hidden=guide.hidden(battle, cast, viewer) if guide.hidden and viewer != REFEREE else "",
    )


def scores_of(game: AnyGame, battle: Any, cast: Cast, viewer: int) -> dict[str, Score]:
    if not (count := find_guide(game).scores):
        return {} if game.is_blind else _scores_by_losses(game, battle, cast)
    scores = count(battle, cast, viewer)
    return {name: each for name, each in zip(cast.sides, scores, strict=True) if each}


def _scores_by_losses(game: AnyGame, battle: Any, cast: Cast) -> dict[str, Score]:
    """By the game's first kind of loss."""
    if not (kinds := list(game.losses)):
        return {}
    lost: Counter[int] = Counter()
    for group, amounts in losses_of(game, battle, cast):
        lost[group.side] += amounts[0]
    return {
        name: Score(-lost[side], f"{lost[side]:,} {kinds[0].words}")
        for side, name in enumerate(cast.sides)
    }


def losses_of(game: AnyGame, battle: Any, cast: Cast) -> list[tuple[Group, list[int]]]:
    """Each group's so far, by the game's kinds of loss."""
    kinds, fortunes = len(game.losses), len(game.fortunes or ())
    losses = Tally.blank(0, 0, 0, len(cast.groups), kinds, len(cast.places), fortunes).losses
    game.count_losses(battle, losses)
    return [(g, losses.amounts[n * kinds : (n + 1) * kinds]) for n, g in enumerate(cast.groups)]


def lesson(game: AnyGame, stage: Stage, request: Decision | Throw) -> Lesson:
    subject = request.subject
    phase = find_guide(game).phases.get(stage.battle.clock.phase, "")
    if isinstance(request, Throw) or not (question := question_of(subject)):
        return Lesson(explain(subject), phase)
    is_worded = (question.effects or question.needs) and not request.is_measure
    words = {
        option: _word_for(question, subject, stage.battle, option)
        for option in (request.options if is_worded else ())
    }
    effects = {
        game.word_option(subject, option, stage.cast).value: question.effects[word]
        for option, word in words.items()
        if word in question.effects
    }
    absent = (word for word in question.needs if word not in words.values())
    missing = {question.labels[word].partition(":")[0]: question.needs[word] for word in absent}
    remarks = dict(_remarks(game, stage, request))
    effects |= {value: each.words for value, each in remarks.items()}
    ranks = {value: each.rank for value, each in remarks.items()}
    return Lesson(explain(subject), phase, effects, missing, question.limits, ranks)


def _remarks(game: AnyGame, stage: Stage, decision: Decision) -> Iterator[tuple[str, Remark]]:
    if (remark := find_guide(game).remark) and not decision.is_measure:
        for option in decision.options:
            if made := remark(stage.battle, stage.cast, decision.subject, option):
                yield game.word_option(decision.subject, option, stage.cast).value, made


def _word_for(question: Question, subject: Any, battle: Any, option: int) -> str:
    if option in question.named:
        return question.named[option].value
    wording = question.choices.get(meaning_of(subject, battle, option, question).choice)
    return wording.value if wording else ""


def key_to(game: AnyGame) -> Sequence[Term]:
    """Every stat that its board shows, and its other terms."""
    return [*_stats(game), *find_guide(game).terms, DOCTRINE]


def key_to_house(scenario: Scenario) -> Iterator[Term]:
    """Its own stats and clauses."""
    for name, stat in scenario.house.stats.items():
        if stat.shown:
            yield Term(
                name.replace("_", " "), stat.help or "A stat of this scenario's house rules."
            )
    for clause in scenario.house.to_data().get("clause", ()):
        if not clause.get("off"):
            pattern = re.sub(r"[^\w ]", ".", clause["name"])
            yield Term(clause["name"], f"A house rule, tried {word_clause(clause)}", pattern)


def _stats(game: AnyGame) -> Iterator[Term]:
    for each in stats_of(game.unit_record).values() if game.unit_record else ():
        if each.stat.shown is not Shown.NEVER:
            is_short = each.label.lower() != (words := each.key.replace("_", " "))
            yield Term(each.label, f"{words.capitalize()}. " * is_short + each.help)
