"""The places in a game to which a clause can be attached."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from plotroom.kernel.game import AnyGame
from plotroom.kernel.house import MOST_FIELDS, Hook, Moment
from plotroom.kernel.primitives import kind_code
from plotroom.kernel.records import NOBODY, fields
from plotroom.kernel.schema import fold
from plotroom.kernel.vocabulary import Refers
from plotroom.kernel.vocabulary.subjects import declared_in, references, short_name
from plotroom.orders import Topic

Kind = Literal["moment", "throw", "result", "question", "event"]

EFFECTS: Mapping[Kind, tuple[str, ...]] = {
    "moment": ("each", "roll", "set", "say", "end"),
    "throw": ("modifier", "dice", "roll", "set", "say", "end"),
    "result": ("value", "roll", "set", "say", "end"),
    "question": ("forbid",),
    "event": ("roll", "set", "say", "end"),
}
"""The keys that a clause may have on each kind of hook, besides its `when`."""


@dataclass(frozen=True)
class HookPoint:
    name: str
    kind: Kind
    help: str
    hook: Hook
    fields: Mapping[str, Any] = field(default_factory=dict)  # a type, or what it `Refers` to
    topic: Topic | None = None

    @property
    def unit(self) -> str:
        """The field that names the unit that it concerns, if there is one."""
        return "" if self.hook.unit_field == NOBODY else list(self.fields)[self.hook.unit_field]


def hooks_of(game: AnyGame, topics: Sequence[Topic]) -> dict[str, HookPoint]:
    """A question that shares its name with something else is `choose_NAME`."""
    points = {point.name: point for point in (*_moments(game), *_subjects(game))}
    for topic in (each for each in topics if not each.question.settles):
        name = f"choose_{fold(topic.name)}" if fold(topic.name) in points else fold(topic.name)
        points[name] = _question(name, topic)
    return points


def _moments(game: AnyGame) -> Iterator[HookPoint]:
    helps = {
        Moment.ROUND_START: f"Before anything else in each {game.round_name}.",
        Moment.ROUND_END: f"After all else in each {game.round_name}.",
        Moment.BATTLE_END: "The battle is over, and nothing is secret. A clause may say who won.",
    }
    return (HookPoint(each.key, "moment", help, Hook(int(each))) for each, help in helps.items())


def _subjects(game: AnyGame) -> Iterator[HookPoint]:
    for subject, declared in declared_in(game.vocabulary).items():
        if declared.kind != "question":
            kinds = _fields(subject, references(subject))
            hook = _hook(subject, kinds)
            yield HookPoint(short_name(subject), declared.kind, declared.help, hook, kinds)


def _question(name: str, topic: Topic) -> HookPoint:
    form, kinds = topic.form, _fields(topic.subject, topic.references)
    hook = dataclasses.replace(
        _hook(topic.subject, kinds),
        variant_field=form.variant_field,
        variant=form.variant,
        unit_field=form.unit_field,
        options=int(form.options),
        named=form.named,
    )
    return HookPoint(name, "question", topic.question.help, hook, kinds, topic)


def _fields(subject: type, refers: Mapping[str, Refers]) -> dict[str, Any]:
    return {name: refers.get(name, kind) for name, kind in [*fields(subject).items()][:MOST_FIELDS]}


def _hook(subject: type, kinds: Mapping[str, Any]) -> Hook:
    """It concerns the first of its units, or else of its sides."""
    places = list(enumerate(kinds.values()))
    units = tuple(place for place, kind in places if kind in (Refers.UNIT, Refers.ENEMY))
    return Hook(
        kind=kind_code(subject),
        unit_field=next(iter(units), NOBODY),
        side_field=next((place for place, kind in places if kind is Refers.SIDE), NOBODY),
        unit_fields=units,
        is_on_a_target=bool(units) and list(kinds)[units[0]] == "target",
    )
