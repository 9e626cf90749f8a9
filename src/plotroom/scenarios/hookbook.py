"""What a clause can attach to in a game, and the names that it may use there, with help."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plotroom.clauses import HookPoint, hooks_of
from plotroom.clauses.functions import FUNCTIONS
from plotroom.clauses.hooks import EFFECTS
from plotroom.clauses.lexicon import Lexicon, StatName
from plotroom.clauses.names import ClauseNames
from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.house import Each
from plotroom.kernel.schema import fold
from plotroom.kernel.vocabulary import Refers
from plotroom.orders.terms import words_of
from plotroom.scenarios.phrasebook import scenario_for
from plotroom.scenarios.scenario import Source

_MOST_WORDS = 24
_COUNTING = {
    "count(WHO)": "The units that are in the fight. WHO is own, enemy, a side or a class, as in "
    "count(own) or count(enemy Cruiser).",
    "fielded(WHO)": "The same, with those that are no longer in it.",
    "total(own.STAT)": "A stat summed over the side's units in the fight. So is total(enemy.STAT).",
}
_HELPS = {
    "round": "The one that is being played, from 1.",
    "last_round": "The scenario's limit.",
    "phase": "The one that is being played.",
    "ending": "How the game's own rules have ended the battle.",
    "winner": "The side that they have named, or nobody.",
    "unit": "The unit that the clause concerns. A stat alone is this unit's.",
    "side": "The side that it concerns: that unit's, if there is one.",
    "enemy": "That side's enemy.",
    "dice": "How many dice are to be thrown.",
    "value": "What the rules, and any earlier clauses, have made it.",
    "distance": "How far apart the two are.",
    "option": "Each option in turn.",
    "option_unit": "The unit that the option names.",
}
_REFERENCES: dict[object, str] = {
    Refers.UNIT: "A unit. Compare it with a class, or put a dot and a stat after it.",
    Refers.SIDE: "A side. Compare it with a name, or put a dot and a stat after it.",
    Refers.PLACE: "A place. Compare it with a name, or put a dot and a stat after it.",
}


@dataclass(frozen=True)
class Name:
    key: str
    help: str = ""
    words: tuple[str, ...] = ()  # with which it is compared
    of: str = ""  # whose stats may follow it: unit, side or place
    can_be_set: bool = False


@dataclass(frozen=True)
class HookHelp:
    name: str
    kind: str
    help: str
    keys: tuple[str, ...]  # that a clause on it may have, besides `when`
    names: tuple[Name, ...]


@dataclass(frozen=True)
class Hookbook:
    game: str
    hooks: tuple[HookHelp, ...]
    stats: dict[str, tuple[Name, ...]]  # by what they are of
    functions: dict[str, str]

    def mentioning(self, word: str) -> "Hookbook":
        """The hook of that name, or else those that have these letters in their name or help."""
        exact = [hook for hook in self.hooks if hook.name == fold(word)]
        found = exact or [h for h in self.hooks if fold(word) in fold(f"{h.name} {h.help}")]
        if not found:
            raise InputError(unknown(f"hook of {self.game}", word, (h.name for h in self.hooks)))
        return dataclasses.replace(self, hooks=tuple(found))

    def find(self, name: object) -> HookHelp | None:
        """However a file spells it."""
        return next((hook for hook in self.hooks if hook.name == fold(str(name))), None)

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def hooks(source: Source) -> Hookbook:
    """What clauses can say in a game, or in a scenario with its own stats."""
    scenario = scenario_for(source)
    glossaries = scenario.glossaries(*scenario.set_up())
    lexicon = Lexicon(scenario.house, scenario.outline.rules, glossaries)
    points = hooks_of(scenario.game, glossaries[0].topics).values()
    return Hookbook(
        game=scenario.game.name,
        hooks=tuple(
            HookHelp(p.name, p.kind, p.help, EFFECTS[p.kind], tuple(_names(p, lexicon)))
            for p in points
        ),
        stats={
            of: tuple(_stat(each, lexicon) for each in stats.values())
            for of, stats in lexicon.stats.items()
            if stats
        },
        functions={each.form: each.help for each in FUNCTIONS.values()} | _COUNTING,
    )


def _names(point: HookPoint, lexicon: Lexicon) -> Iterator[Name]:
    """At a moment, as for each unit."""
    names = ClauseNames(lexicon, point, Each.UNIT if point.kind == "moment" else Each.BATTLE)
    game, own = lexicon.game, [key for key in point.fields if key in names.terms]
    kinds = {"phase": game.phases, "ending": game.endings, **point.fields}
    for key in dict.fromkeys([*own, *reversed(names.terms)]):
        kind = Refers.UNIT if kinds.get(key) is Refers.ENEMY else kinds.get(key)
        words = list(words_of(kind, lexicon.cast))
        words += lexicon.options_of(point.topic) if point.topic and key == "option" else ()
        help = _HELPS.get("round" if key == fold(game.round_name) else key, "")
        of = names.owners[key].of if key in names.owners else ""
        yield Name(key, _REFERENCES.get(kind, help), tuple(words[:_MOST_WORDS]), of)


def _stat(stat: StatName, lexicon: Lexicon) -> Name:
    words = tuple(words_of(stat.kind, lexicon.cast))[:_MOST_WORDS]
    return Name(stat.key, stat.help, words, can_be_set=bool(stat.bounds))
