"""Watch a few battles, to learn what each side is asked and what its stats are like just then."""

import contextlib
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from plotroom.kernel.dice import Pool
from plotroom.kernel.orders.obedience import describe_option, value_of
from plotroom.kernel.orders.records import Order
from plotroom.kernel.orders.sight import sight_of
from plotroom.kernel.primitives import Option, clone, same_kind
from plotroom.kernel.records import NOBODY
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject
from plotroom.orders import Glossary, Topic, book_of, orders_from
from plotroom.orders.phrases import option_stats_for, probe, stats_for
from plotroom.scenarios.scenario import Scenario

_MOST_BATTLES, _MOST_VERBS = 100, 400_000
_OFFERS_A_VERB = 8
_PICKS_FOLLOWED = 20  # of each question


class Look(NamedTuple):
    straying: tuple[float, ...]  # from doctrine, battle by battle. It watches at least those.
    enough_verbs: int
    samples: int  # of each question, before they are taken ever more rarely


GLANCE = Look((0,), 3_000, 0)
"""For what a battle costs."""

STUDY = Look((0, 0, 0.03, 0.25), 50_000, 40)
"""For a search. Battles that stray reach the questions that doctrine never does."""


@dataclass
class Asked:
    """What was heard of one question, when it had more than one option."""

    times: int = 0
    classes: Counter[str] = field(default_factory=Counter)
    options: set[int] = field(default_factory=set)
    stats: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    option_stats: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    by_class: dict[tuple[str, str], float] = field(default_factory=dict)  # a stat's first value
    changing: set[str] = field(default_factory=set)  # the stats that a class does not settle
    by_option: dict[tuple[int, str], float] = field(default_factory=dict)
    changing_in_options: set[str] = field(default_factory=set)
    tallies: set[str] = field(default_factory=set)  # of an option, that picking it changes


@dataclass(frozen=True)
class Scouted:
    asked: Sequence[Mapping[Topic, Asked]]  # by side
    rounds: float  # in a battle between doctrines
    verbs: float  # throws, questions and events in one: a measure of its cost


class _Pick(NamedTuple):
    asked: Asked
    option: int
    stats: Mapping[str, float]  # before it was picked


class _Enough(Exception):
    pass


class _Scout(Simulation):
    def __init__(self, glossaries: Sequence[Glossary], samples: int) -> None:
        super().__init__()
        self.glossaries, self._samples = glossaries, samples
        self.asked: list[dict[Topic, Asked]] = [defaultdict(Asked) for _ in glossaries]
        self.luck, self.straying, self.verbs = Random(0), 0.0, 0.0
        self.battle: Any = None
        self._offers: list[int] = []
        self._last_pick: _Pick | None = None  # of the last question, if no die has followed
        self._orders = orders_from([[(1, book_of([], each))] for each in glossaries], glossaries[0])
        self._orders.stack = [0.0] * 8

    def count(self, verbs: float = 1) -> None:
        self.verbs += verbs
        if self.verbs > _MOST_VERBS:
            raise _Enough

    def roll(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        sides: int = 6,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> int:
        self.count()
        self._last_pick = None
        return super().roll(side, purpose, dice, sides, modifier)

    def pool(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> Pool:
        self.count()
        self._last_pick = None
        return super().pool(side, purpose, dice, modifier)

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self.count()

    def asking(self, side: int, question: Subject = ()) -> bool:
        return side >= 0

    def consulting(self, side: int, question: Subject) -> bool:
        return side >= 0

    def offer(self, option: int) -> None:
        self._offers.append(int(option))

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        offers, self._offers = self._offers, []
        return same_kind(doctrine, self._hear(side, question, offers, int(doctrine)))

    consult = choose

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        steps = range(least, most + 1, max(1, (most - least) // 12))
        return self._hear(side, question, steps if side >= 0 else (), doctrine)

    def _hear(self, side: int, question: Subject, options: Sequence[int], doctrine: int) -> int:
        self.count(1 + len(options) / _OFFERS_A_VERB)
        if len(options) < 2:
            return doctrine
        if topic := self.glossaries[side].topic_for(question):
            asked = self.asked[side][topic]
            asked.times += 1
            if self.luck.random() * asked.times < self._samples:
                self._sample(self.glossaries[side], topic, question, options, doctrine)
        return self.luck.choice(options) if self.luck.random() < self.straying else doctrine

    def _sample(
        self, glossary: Glossary, topic: Topic, question: Any, options: Sequence[int], pick: int
    ) -> None:
        asked, orders = self.asked[glossary.side][topic], self._orders
        unit = question[topic.form.unit_field] if topic.is_of_a_unit else NOBODY
        if its_class := "" if unit == NOBODY else glossary.class_of(unit):
            asked.classes[its_class] += 1
        asked.options.update(options[:64])
        orders.side, orders.asked[: len(question)] = glossary.side, map(float, question)
        sight = sight_of(glossary.game)(self.battle)

        def note(values: list[float], order: Order) -> None:
            if not math.isnan(value := value_of(orders, sight, order, order.value)):
                values.append(value)

        for key in stats_for(glossary, topic):
            note(values := asked.stats[key], probe(glossary, topic, key))
            if values and asked.by_class.setdefault((its_class, key), values[-1]) != values[-1]:
                asked.changing.add(key)

        def stats_of(option: int) -> dict[str, float]:
            stats = {}
            for key in option_stats_for(glossary, topic) if option not in topic.form.named else ():
                order = probe(glossary, topic, key, is_of_options=True)
                describe_option(orders, sight, order, option)
                stats[key] = value_of(orders, sight, order, order.value)
            return {key: value for key, value in stats.items() if not math.isnan(value)}

        for key, value in stats_of(option := self.luck.choice(options)).items():
            asked.option_stats[key].append(value)
            if asked.by_option.setdefault((option, key), value) != value:
                asked.changing_in_options.add(key)
        if (last := self._last_pick) and last.asked is asked:
            for key, value in stats_of(last.option).items():
                if value > last.stats.get(key, value) and key != "distance":
                    asked.tallies.add(key)
                    asked.option_stats[key].append(value)
        is_early = asked.times <= _PICKS_FOLLOWED
        self._last_pick = _Pick(asked, pick, stats_of(pick)) if is_early else None


def scout(
    scenario: Scenario,
    start: Any,
    glossaries: Sequence[Glossary],
    look: Look,
    watch: Callable[[], None],
) -> Scouted:
    table = _Scout(glossaries, look.samples)
    usual: list[tuple[int, float]] = []
    with contextlib.suppress(_Enough):
        for run in range(_MOST_BATTLES):
            if run >= len(look.straying) and table.verbs > look.enough_verbs:
                break
            table.restart(0, run)
            table.battle, table.straying = clone(start), look.straying[run % len(look.straying)]
            before = table.verbs
            while not table.battle.clock.is_over:
                watch()
                scenario.game.step(table, table.battle)
            usual += [(table.battle.clock.round, table.verbs - before)] * (not table.straying)
    if not usual:  # too large to watch to its end
        rounds = table.battle.clock.round
        return Scouted(table.asked, rounds, 10 * table.verbs)
    rounds, verbs = (sum(each) / len(usual) for each in zip(*usual, strict=True))
    return Scouted(table.asked, rounds, max(verbs, 1))
