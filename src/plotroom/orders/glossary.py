"""All that one side's orders may name in one battle."""

import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.game import AnyGame
from plotroom.kernel.orders.records import Spans
from plotroom.kernel.orders.sight import Readable, house_readables, readables
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, fold
from plotroom.kernel.vocabulary import Refers
from plotroom.kernel.vocabulary.situation import Of
from plotroom.kernel.vocabulary.subjects import short_name
from plotroom.orders.topics import Topic

OWN, ENEMY, EITHER = (Refers.UNIT,), (Refers.ENEMY,), (Refers.UNIT, Refers.ENEMY)
EVERY = ("all", "any", "every", "everyone", "everything", "anything")

_WHOSE = {"own": OWN, "our": OWN, "my": OWN, "enemy": ENEMY, "enemies": ENEMY}
_LIST = re.compile(r'(?:,|\b(?:and|or)\b)(?=(?:[^"]*"[^"]*")*[^"]*$)', re.IGNORECASE)

Reading = TypeVar("Reading")


class Ambiguous(Mistake):
    """A name that both sides use."""


class Glossary:
    """A live game's leaves out the units that its side has not heard of."""

    def __init__(
        self,
        game: AnyGame,
        topics: Sequence[Topic],
        battle: Any,
        cast: Cast,
        side: int,
        is_live: bool = False,
    ) -> None:
        self.game, self.topics, self.battle, self.cast, self.side = game, topics, battle, cast, side
        self._is_live = is_live
        self._readings: dict[Hashable, Any] = {}

    def remembered(self, key: Hashable, read: Callable[[], Reading]) -> Reading:
        """Practice has the same orders, and the same parts of them, read again and again."""
        if key not in self._readings:
            self._readings[key] = read()
        reading: Reading = self._readings[key]
        return reading

    def topic_for(self, question: Any) -> Topic | None:
        return next((topic for topic in self.topics if topic.is_asked_by(question)), None)

    @cached_property
    def topics_by_name(self) -> Mapping[str, Topic]:
        """Also by the names of their classes, as scripts have them."""
        simple = (topic for topic in self.topics if topic.form.variant_field == NOBODY)
        by_class = {short_name(topic.subject): topic for topic in simple}
        return by_class | {fold(topic.name): topic for topic in self.topics}

    def readables(self, of: Of) -> Mapping[str, Readable]:
        def read() -> dict[str, Readable]:
            every = [*readables(self.game).values(), *house_readables(self.battle)]
            return {fold(stat.key): stat for stat in every if stat.of == of}

        return self.remembered(of, read)

    @cached_property
    def places(self) -> Mapping[str, int]:
        return self.game.places(self.battle, self.cast)

    def place_called(self, name: str) -> int | None:
        return self._places.get(_key(name))

    def words(self, topic: Topic) -> dict[str, tuple[int, ...]]:
        """A question's choices, as they are written."""
        words: dict[str, list[int]] = defaultdict(list)
        for choice, wording in topic.question.choices.items():
            words[wording.value].append(choice)
        cast, refers = self.cast, topic.question.refers
        for number, group in enumerate(cast.groups if Refers.CLASS in refers else ()):
            if group.side == self.side:
                words[group.name].append(number)
        for to, names in ((Refers.SIDE, cast.sides), (Refers.PART, cast.parts)):
            for number, name in enumerate(names if to in refers else ()):
                words[name].append(number)
        return {word: tuple(choices) for word, choices in words.items()}

    def choices_called(self, topic: Topic, word: str) -> tuple[int, ...]:
        words = self.remembered(topic, lambda: self._choices(topic))
        return next((words[key] for key in _spellings(word) if key in words), ())

    def _choices(self, topic: Topic) -> dict[str, tuple[int, ...]]:
        labels = {fold(each.label): (choice,) for choice, each in topic.question.choices.items()}
        return labels | {fold(each): choices for each, choices in self.words(topic).items()}

    def classes(self, whose: Iterable[Refers]) -> list[str]:
        """The names of those sides' classes, or of their units that have none."""
        sides = self._sides(whose)
        return list(dict.fromkeys(name for name, side in self._classes if side in sides))

    def class_of(self, unit: int) -> str:
        name, group = self.cast.units[unit].name, self.cast.units[unit].group
        return self.cast.groups[group].name if group != NOBODY else _series(name)

    def spans(self, whose: Iterable[Refers]) -> Spans:
        """All of those sides' units."""
        return self._everyone[tuple(whose)]

    def units_called(self, names: str, whose: Iterable[Refers]) -> Spans:
        """A class or a unit, or a list of them. Each may begin `own`, `enemy` or with its side."""
        whose = tuple(whose)
        if spans := self.any_units_called(names, whose):
            return spans
        missing = (name for name in _listed(names) if not self._find(name, whose))
        raise self._no_such_unit(next(missing, names).strip(), whose)

    def any_units_called(self, names: str, whose: tuple[Refers, ...]) -> Spans:
        """The same, but with no spans if a name is not known."""
        if found := self._find(names, whose):
            return _as_spans(found)
        each = [self._find(name, whose) for name in _listed(names)]
        return _as_spans(itertools.chain(*each)) if all(each) else ()

    def _find(self, name: str, whose: tuple[Refers, ...]) -> list[int]:
        sides = self._sides(whose)
        for key in _spellings(name):
            by_side = {side: units for side in sides if (units := self._units.get((side, key)))}
            if self.side in by_side and len(by_side) > 1:
                name = name.strip()
                problem = f"both sides have {quote(name)}."
                raise Ambiguous(f"{problem} Say 'own {name}' or 'enemy {name}'.")
            if by_side:
                return [unit for units in by_side.values() for unit in units]
        first, _, rest = " ".join(name.split()).partition(" ")
        if fold(first) in ("the", *EVERY) and rest:
            return self._find(rest, whose)
        if fold(first) in _WHOSE and (narrower := tuple(set(whose) & set(_WHOSE[fold(first)]))):
            return self._find(rest, narrower) if rest else self._all(narrower)
        return []

    def _no_such_unit(self, name: str, whose: tuple[Refers, ...]) -> Mistake:
        others = tuple(set(EITHER) - set(whose))
        if others and self._find(name, others):
            is_own = others == OWN
            problem = "is your own" if is_own else "is not yours"
            valid = ", ".join(self.classes(whose)[:24])
            return Mistake(f"{quote(name)} {problem}. Valid: {valid}.")
        return Mistake(unknown("class or unit", name, self.classes(whose)))

    def _sides(self, whose: Iterable[Refers]) -> list[int]:
        camps = [self.game.camp(self.battle, side) for side in range(len(self.cast.sides))]
        enemies = [side for side, camp in enumerate(camps) if camp != camps[self.side]]
        return [side for to in whose for side in ([self.side] if to is Refers.UNIT else enemies)]

    def _all(self, whose: Iterable[Refers]) -> list[int]:
        sides = set(self._sides(whose))
        return [number for number, unit in enumerate(self.cast.units) if unit.side in sides]

    @cached_property
    def _everyone(self) -> Mapping[tuple[Refers, ...], Spans]:
        return {whose: _as_spans(self._all(whose)) for whose in (OWN, ENEMY, EITHER)}

    @cached_property
    def _heard_of(self) -> list[int]:
        game, units = self.game, range(len(self.cast.units))
        return [
            n for n in units if not self._is_live or game.has_heard_of(self.battle, self.side, n)
        ]

    @cached_property
    def _classes(self) -> list[tuple[str, int]]:
        """One of its own that a side can tell nothing of, such as a government, is no class."""
        units, side = self.cast.units, self.side
        named = (
            number
            for number in self._heard_of
            if units[number].group != NOBODY
            or units[number].side != side
            or self.game.knows(self.battle, side, number)
        )
        return list({(self.class_of(number), units[number].side): None for number in named})

    @cached_property
    def _units(self) -> Mapping[tuple[int, str], list[int]]:
        found: dict[tuple[int, str], list[int]] = defaultdict(list)
        for number in self._heard_of:
            unit = self.cast.units[number]
            for name in {fold(unit.name), fold(self.class_of(number))}:
                found[unit.side, name].append(number)
                found[unit.side, f"{fold(self.cast.sides[unit.side])}_{name}"].append(number)
        return dict(found)

    @cached_property
    def _places(self) -> Mapping[str, int]:
        return {fold(name): place for name, place in self.places.items()}


def _key(name: str) -> str:
    return fold(name.replace('"', ""))


def _listed(names: str) -> Iterable[str]:
    return filter(str.strip, _LIST.split(names))


def _spellings(name: str) -> tuple[str, ...]:
    """As it is, and as if it were a plural."""
    key = _key(name)
    return key, key.removesuffix("s"), key.removesuffix("es"), re.sub("ies$", "y", key)


def _series(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def _as_spans(units: Iterable[int]) -> Spans:
    numbered = enumerate(sorted(set(units)))
    runs = (list(run) for _, run in itertools.groupby(numbered, lambda pair: pair[1] - pair[0]))
    return tuple(end for run in runs for end in (run[0][1], run[-1][1] + 1))
