"""All that clauses may name in one battle, at whichever hook."""

import functools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.clauses.schema import HouseRules, StatRule
from plotroom.kernel.clauses.truth import range_of
from plotroom.kernel.errors import unknown
from plotroom.kernel.house import SeenBy, Source
from plotroom.kernel.orders.records import Spans
from plotroom.kernel.orders.sight import Readable, readables
from plotroom.kernel.schema import Mistake, Model, fold
from plotroom.kernel.vocabulary import Known, Shown
from plotroom.kernel.vocabulary.situation import Of
from plotroom.kernel.vocabulary.stats import UnitStat
from plotroom.orders import Glossary, Topic
from plotroom.orders.glossary import EVERY, OWN

_WORKED_OUT = {"unit": Source.UNIT_STAT, "side": Source.SIDE_STAT, "place": Source.PLACE_STAT}


@dataclass(frozen=True)
class StatName:
    key: str
    help: str
    kind: Any  # a type, or what it `Refers` to
    source: Source
    number: int
    seen_by: SeenBy = SeenBy.EVERYONE
    bounds: tuple[int, int] | None = None  # if a clause may set it
    is_shown: bool = True


class Lexicon:
    def __init__(
        self, rules: HouseRules, game_rules: Model, glossaries: Sequence[Glossary]
    ) -> None:
        """The glossaries are by side."""
        self.rules, self._glossaries = rules, glossaries
        self.game, self.cast = glossaries[0].game, glossaries[0].cast
        self.game_rules = {key: each for key, each in game_rules if isinstance(each, int | float)}
        self.stats: dict[Of, dict[str, StatName]] = {"unit": {}, "side": {}, "place": {}}
        for (of, key), readable in readables(self.game).items():
            if of in self.stats:
                self.stats[of][fold(key)] = self._of_the_game(readable)
        taken = {key for stats in self.stats.values() for key in stats}
        for kind, names in (("stats", rules.stats), ("parameters", rules.parameters)):
            for name in taken.intersection(names):
                raise Mistake("the game has a stat of this name. Choose another.", kind, name)
        for number, (name, stat) in enumerate(rules.stats.items()):
            self.stats[stat.of][name] = _of_the_house(name, number, stat)

    @property
    def places(self) -> Mapping[str, int]:
        return self._glossaries[0].places

    def options_of(self, topic: Topic) -> Mapping[str, set[int]]:
        """The words for a question's options, on any side."""
        options: defaultdict[str, set[int]] = defaultdict(set)
        for glossary in self._glossaries:
            for word, choices in glossary.words(topic).items():
                options[fold(word)].update(choices)
        for option, named in topic.question.named.items():
            options[fold(named.value)].add(option)
        return dict(options)

    def units_called(self, name: str) -> Spans:
        """A side's, a class or one unit. A name that two sides use stands for both."""
        if fold(name) in EVERY:
            return 0, len(self.cast.units)
        found = (
            each.spans(OWN) if fold(name) == fold(side) else each.any_units_called(name, OWN)
            for side, each in zip(self.cast.sides, self._glossaries, strict=True)
        )
        if spans := tuple(end for own in found for end in own):
            return spans
        raise Mistake(unknown("class or unit", name, self._classes))

    @functools.cached_property
    def _classes(self) -> list[str]:
        return [name for glossary in self._glossaries for name in glossary.classes(OWN)]

    def _of_the_game(self, readable: Readable) -> StatName:
        key, kind, stat = readable.key, readable.refers or readable.kind, readable.source
        if isinstance(stat, UnitStat):
            is_owners = stat.stat.seen_by is Known.OWNER
            source = Source.OWNERS_STAT if is_owners else Source.KEPT_STAT
            bounds = range_of(stat) if stat.stat.is_free else None
        else:
            is_owners = self.game.is_blind and readable.of == "side"
            source, bounds = _WORKED_OUT[readable.of], None
        seen_by = SeenBy.OWNER if is_owners else SeenBy.EVERYONE
        is_shown = isinstance(stat, UnitStat) and stat.stat.shown is not Shown.NEVER
        return StatName(
            key, readable.help, kind, source, readable.number, seen_by, bounds, is_shown
        )


def _of_the_house(name: str, number: int, stat: StatRule) -> StatName:
    kind = bool if stat.is_yes_or_no else int
    return StatName(
        name, stat.help, kind, Source.HOUSE_STAT, number, stat.seen_by, stat.bounds, stat.shown
    )
