"""The questions that orders may answer: as a game declares them, or else as it is heard to ask."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from plotroom.kernel.cast import Cast
from plotroom.kernel.clauses.game import without_clauses
from plotroom.kernel.game import AnyGame
from plotroom.kernel.orders.records import Form, Options
from plotroom.kernel.outline import AnyOutline
from plotroom.kernel.primitives import Option, clone, kind_code, same_kind
from plotroom.kernel.records import NOBODY, fields
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import Subject
from plotroom.kernel.vocabulary import Amount, Named, OneOf, Question, Ref, Refers, Wording
from plotroom.kernel.vocabulary.answers import Answer
from plotroom.kernel.vocabulary.subjects import declared_in, references, short_name

_BATTLES_HEARD, _STEPS_HEARD = 40, 2_000


@dataclass(frozen=True, eq=False)
class Topic:
    subject: type
    question: Question
    form: Form
    references: Mapping[str, Refers]

    @property
    def name(self) -> str:
        return self.question.name

    @property
    def is_of_a_unit(self) -> bool:
        return self.form.unit_field != NOBODY

    @property
    def names_units(self) -> bool:
        return any(to.is_unit for to in self.question.refers)

    @property
    def names_places(self) -> bool:
        return Refers.PLACE in self.question.refers

    def is_asked_by(self, question: Subject) -> bool:
        by = self.form.variant_field
        return type(question) is self.subject and (
            by == NOBODY or question[by] == self.form.variant
        )


def topics_of(game: AnyGame, outline: AnyOutline) -> tuple[Topic, ...]:
    game = without_clauses(game)
    return _declared(game) or _heard(game, outline.model_dump_json(exclude_none=True))


@functools.cache
def _declared(game: AnyGame) -> tuple[Topic, ...]:
    return tuple(
        _topic(subject, question, references(subject), declaration.by, variant)
        for subject, declaration in declared_in(game.vocabulary).items()
        for variant, question in declaration.questions.items()
        if not question.is_for_referee
    )


def _topic(
    subject: type,
    question: Question,
    refers: Mapping[str, Refers],
    by: str = "",
    variant: int | None = None,
) -> Topic:
    names = list(fields(subject))
    own = (names.index(name) for name, to in refers.items() if to is Refers.UNIT)
    form = Form(
        kind=kind_code(subject),
        options=_options(subject, question),
        named=tuple(map(int, question.named)),
        unit_field=next(own, NOBODY),
        variant_field=names.index(by) if by else NOBODY,
        variant=int(variant or 0),
    )
    return Topic(subject, question, form, refers)


def _options(subject: type, question: Question) -> Options:
    if hasattr(subject, "meaning"):
        return Options.PACKED
    if any(to.is_unit for to in question.refers):
        return Options.UNITS
    return Options.PLACES if Refers.PLACE in question.refers else Options.CHOICES


@dataclass
class _Heard:
    """Of one kind of question."""

    wordings: dict[int, Wording] = field(default_factory=dict)
    units: set[Refers] = field(default_factory=set)
    is_amount: bool = False
    is_of_own_units: bool = True


class _Listener(Simulation):
    """Notes what is asked and offered. It strays from doctrine, to hear more."""

    def __init__(self, game: AnyGame, cast: Cast) -> None:
        super().__init__()
        self.game, self.cast = game, cast
        self.heard: dict[type, _Heard] = defaultdict(_Heard)
        self.offers: list[int] = []

    def asking(self, side: int, question: Subject = ()) -> bool:
        return side >= 0

    def offer(self, option: int) -> None:
        self.offers.append(int(option))

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        offers, self.offers = self.offers, []
        if not offers:
            return doctrine
        heard = self._note(side, question)
        for option in offers:
            wording = self.game.word_option(question, option, self.cast)
            if self._names_a_unit(option, wording):
                heard.units.add(Refers.UNIT if self._is_own(side, option) else Refers.ENEMY)
            else:
                heard.wordings.setdefault(option, wording)
        stray = offers[self.dice.die(len(offers)) - 1]
        return same_kind(doctrine, stray) if self.dice.die(2) == 1 else doctrine

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        if side >= 0:
            self._note(side, question).is_amount = True
        return doctrine

    def _note(self, side: int, question: Subject) -> _Heard:
        heard = self.heard[type(question)]
        heard.is_of_own_units &= bool(question) and self._is_own(side, question[0])
        return heard

    def _is_own(self, side: int, unit: float) -> bool:
        units = self.cast.units
        return type(unit) is int and 0 <= unit < len(units) and units[unit].side == side

    def _names_a_unit(self, option: int, wording: Wording) -> bool:
        units = self.cast.units
        return 0 <= option < len(units) and wording.value.endswith(units[option].name)


@functools.lru_cache(maxsize=16)
def _heard(game: AnyGame, scenario: str) -> tuple[Topic, ...]:
    start, cast = game.set_up(game.schema.model_validate_json(scenario))
    listener, steps = _Listener(game, cast), 0
    for run in range(_BATTLES_HEARD):
        battle = clone(start)
        listener.restart(0, run)
        while not battle.clock.is_over and (steps := steps + 1) < _STEPS_HEARD:
            game.step(listener, battle)
    names = {subject: _likely_name(subject) for subject in listener.heard}
    topics = []
    for subject, heard in listener.heard.items():
        is_unique = list(names.values()).count(names[subject]) == 1
        name = names[subject] if is_unique else short_name(subject)
        first = next(iter(fields(subject)), "side")
        refers = {first: Refers.UNIT} if heard.is_of_own_units and first != "side" else {}
        topics.append(_topic(subject, Question(name, "", *_answers(heard)), refers))
    return tuple(topics)


def _likely_name(subject: type[Any]) -> str:
    """`close` for `WhetherToClose`."""
    return re.sub(r"^(wh[a-z]+|how(_many|_much)?)(_to)?_", "", short_name(subject))


def _answers(heard: _Heard) -> Iterator[Answer]:
    if heard.units:
        yield from (Ref(to) for to in Refers if to in heard.units)
        yield from (Named(option, *wording) for option, wording in heard.wordings.items())
    elif heard.is_amount or all(str(n) == each.value for n, each in heard.wordings.items()):
        yield Amount()
    else:
        yield OneOf(dict(sorted(heard.wordings.items())))
