"""Subjects: what the rules ask, throw for, declare and tell.

    @asks("target", "The enemy that it fires on.", Ref(Refers.ENEMY, "Attack {}"))
    class WhichTarget(NamedTuple):
        firer: UnitId

        def narrate(self, cast: Cast) -> str:
            return f"What does {cast.name(self.firer)} attack?"

Where its help or its weight depends on its fields, a subject has `explain()` or `weigh()`. A
question may have these methods too:

- `word_option(option, cast)`, for the options that its answers do not word;
- `meaning(battle, option)`, a rule that takes an option apart;
- `where(battle)`, a rule for the place that it is asked at, if that is not where its unit is;
- `intent(option)`: the question and option that a standing order would give to the same end.
"""

import functools
import re
import typing
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import Annotated, Any, Literal, Protocol, TypedDict, TypeVar, Unpack

from plotroom.kernel.caching import per_type
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject
from plotroom.kernel.vocabulary.answers import (
    Amount,
    Answer,
    Meaning,
    Named,
    OneOf,
    Ref,
    Refers,
    Wording,
)

UnitId = Annotated[int, Refers.UNIT]
EnemyId = Annotated[int, Refers.ENEMY]
SideId = Annotated[int, Refers.SIDE]
PlaceId = Annotated[int, Refers.PLACE]

Weight = Literal["event", "detail", "news", "routine"]
"""A `detail` is shown with the working. `news` only passes on to one side what the referee has
already been told, and `routine` is news of a detail."""


class Narrated(Protocol):
    def narrate(self, cast: Cast) -> str:
        """An event or a question as a sentence; a throw's purpose or a result as a phrase."""


Declared = TypeVar("Declared", bound=Narrated)


class Particulars(TypedDict, total=False):
    """What else a question may declare."""

    settles: Iterable[str]
    """If doctrine only `consult`s it: the questions that an order on it leaves to doctrine."""

    for_referee: bool
    """It takes no orders."""

    effects: Mapping[str, str]
    """What a choice does, by its word, where its label does not say."""

    needs: Mapping[str, str]
    """When a choice is on offer, by its word. It is shown when that is missing."""

    limits: str
    """Which units, places or amounts are on offer."""


class Question:
    """Its name in orders, its help, and the kinds of answer that it takes."""

    def __init__(self, name: str, help: str, *answers: Answer, **more: Unpack[Particulars]) -> None:
        self.name, self.help, self.settles = name, help, tuple(more.get("settles", ()))
        self.is_for_referee, self.limits = more.get("for_referee", False), more.get("limits", "")
        self.effects, self.needs = more.get("effects", {}), more.get("needs", {})
        self.named = {each.option: each for each in answers if isinstance(each, Named)}
        self.answers = tuple(each for each in answers if not isinstance(each, Named))

    @functools.cached_property
    def choices(self) -> Mapping[int, Wording]:
        lists = (each.wordings for each in self.answers if isinstance(each, OneOf))
        return {choice: wording for wordings in lists for choice, wording in wordings.items()}

    @functools.cached_property
    def labels(self) -> Mapping[str, str]:
        """Of its choices and its special options, by word."""
        specials = {each.value: each.label for each in self.named.values()}
        return dict(self.choices.values()) | specials

    @functools.cached_property
    def refers(self) -> tuple[Refers, ...]:
        return tuple(each.to for each in self.answers if isinstance(each, Ref))

    @property
    def is_amount(self) -> bool:
        return any(isinstance(each, Amount) for each in self.answers)


@dataclass(frozen=True)
class Declaration:
    kind: Literal["question", "throw", "result", "event"]
    help: str
    weight: Weight = "event"
    questions: Mapping[Any, Question] = field(default_factory=dict)  # by the value of `by`
    by: str = ""  # the field that says which question it is, if it is several


_DECLARATIONS: dict[type, Declaration] = {}


def _declaring(declaration: Declaration) -> Callable[[type[Declared]], type[Declared]]:
    def declare(subject: type[Declared]) -> type[Declared]:
        _DECLARATIONS[subject] = declaration
        return subject

    return declare


def asks(
    name: str, help: str, *answers: Answer, **more: Unpack[Particulars]
) -> Callable[[type[Declared]], type[Declared]]:
    """Declare a question. It concerns its first `UnitId`, or else its side as a whole."""
    question = Question(name, help, *answers, **more)
    return _declaring(Declaration("question", help, questions={None: question}))


def asks_by(
    field: str, questions: Mapping[Any, Question]
) -> Callable[[type[Declared]], type[Declared]]:
    """Declare several questions that differ only in one field."""
    return _declaring(Declaration("question", "", questions=questions, by=field))


def throw(help: str) -> Callable[[type[Declared]], type[Declared]]:
    return _declaring(Declaration("throw", help))


def result(help: str) -> Callable[[type[Declared]], type[Declared]]:
    return _declaring(Declaration("result", help))


def event(help: str, weight: Weight = "event") -> Callable[[type[Declared]], type[Declared]]:
    return _declaring(Declaration("event", help, weight))


def declaration_of(subject: type) -> Declaration | None:
    return _DECLARATIONS.get(subject)


def declared_in(modules: Iterable[ModuleType]) -> dict[type, Declaration]:
    """The subjects that these modules define, in order."""
    names = {module.__name__ for module in modules}
    return {kind: each for kind, each in _DECLARATIONS.copy().items() if kind.__module__ in names}


@per_type
def short_name(subject: type) -> str:
    """`attack_dice` for `AttackDice`. Saves know a subject by this."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", subject.__name__).lower()


@per_type
def references(subject: type) -> Mapping[str, Refers]:
    """What its fields stand for, where they say."""
    hints = typing.get_type_hints(subject, include_extras=True).items()
    notes = ((name, note) for name, hint in hints for note in getattr(hint, "__metadata__", ()))
    return {name: note for name, note in notes if isinstance(note, Refers)}


def question_of(subject: Subject) -> Question | None:
    if not (declaration := declaration_of(type(subject))):
        return None
    return declaration.questions.get(getattr(subject, declaration.by, None))


def unit_in_question(question: Subject) -> int:
    """Its first unit, on either side. For one that declares nothing, its first field."""
    if not declaration_of(type(question)):
        return int(question[0]) if question else NOBODY
    units = (name for name, to in references(type(question)).items() if to.is_unit)
    return int(getattr(question, next(units, ""), NOBODY))


def meaning_of(subject: Any, battle: Any, option: int, question: Question | None = None) -> Meaning:
    question = question or question_of(subject)
    if not question or option in question.named:
        return Meaning()
    if hasattr(subject, "meaning"):
        meaning: Meaning = subject.meaning(battle, option)
        return meaning
    if any(to.is_unit for to in question.refers):
        return Meaning(unit=option)
    return Meaning(place=option) if Refers.PLACE in question.refers else Meaning(choice=option)


def narrate(subject: Any, cast: Cast) -> str:
    text: str = subject.narrate(cast)
    return text


def weigh(subject: Any) -> Weight:
    declaration = declaration_of(type(subject))
    usual = declaration.weight if declaration else "event"
    return subject.weigh() if hasattr(subject, "weigh") else usual


def explain(subject: Any) -> str:
    """Its help, if it has any."""
    declared = question_of(subject) or declaration_of(type(subject))
    usual = declared.help if declared else ""
    return subject.explain() if hasattr(subject, "explain") else usual


def word_option(subject: Any, option: int, cast: Cast) -> Wording:
    question = question_of(subject)
    if question and (named := question.named.get(option)):
        return Wording(named.value, named.label)
    if question and not hasattr(subject, "word_option"):
        return question.answers[0].word(option, cast)
    wording: Wording = subject.word_option(option, cast)
    return wording
