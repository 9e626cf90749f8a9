"""All that one side's standing orders can say, with help, to read or to pick from."""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from plotroom.games import find_game, game_names
from plotroom.kernel.orders.sight import Readable
from plotroom.kernel.schema import Choice, fold
from plotroom.orders import Glossary, Topic, phrases
from plotroom.scenarios.scenario import Scenario, Source, load


@dataclass(frozen=True)
class Word:
    """A stat or a landmark."""

    key: str
    help: str
    kind: str  # number, flag or choice
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Phrases:
    """For one question. An answer is one of its `choices` or its `picks`, or a choice and then
    a pick."""

    name: str
    help: str
    who: tuple[str, ...]
    choices: dict[str, str]  # each with its label
    picks: tuple[str, ...]  # ways to name a unit, a place or an amount
    specials: dict[str, str]  # answers that stand alone, each with its label
    conditions: tuple[Word, ...]
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Phrasebook:
    game: str
    side: str
    questions: tuple[Phrases, ...]
    stats: dict[str, tuple[Word, ...]]  # by what they are of: unit, side or place
    landmarks: tuple[Word, ...]

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def phrasebook(source: Source, *, side: str | None = None) -> Phrasebook:
    """What orders can say in a game or a scenario, for its first side unless another is named."""
    scenario = scenario_for(source)
    number = 0 if side is None else scenario.side_number(side)
    return phrasebook_of(scenario.glossaries(*scenario.set_up())[number])


def scenario_for(source: Source) -> Scenario:
    """A game's name stands for its scenario `even`, or else for its template."""
    if isinstance(source, str) and fold(source) in game_names():
        folder = find_game(source).folder
        even = folder / "scenarios" / "even.toml"
        source = even if even.is_file() else folder / "template.toml"
    return load(source)


def phrasebook_of(glossary: Glossary) -> Phrasebook:
    stats = {of: _words(glossary.readables(of)) for of in ("unit", "side", "place")}
    helps = {word.key: word.help for words in stats.values() for word in words}
    return Phrasebook(
        game=glossary.game.name,
        side=glossary.cast.sides[glossary.side],
        questions=tuple(_phrases(glossary, topic, helps) for topic in glossary.topics),
        stats={of: words for of, words in stats.items() if words},
        landmarks=_words(glossary.readables("landmark")),
    )


def _words(readables: Mapping[str, Readable]) -> tuple[Word, ...]:
    return tuple(_word(key, each.help, each.kind) for key, each in readables.items())


def _word(key: str, help: str, kind: Any) -> Word:
    if issubclass(kind, Choice):
        return Word(key, help, "choice", tuple(member.key for member in kind))
    return Word(key, help, "flag" if kind is bool else "number")


def _phrases(glossary: Glossary, topic: Topic, helps: Mapping[str, str]) -> Phrases:
    labels = {each.value: each.label for each in topic.question.choices.values()}
    choices = {word: labels.get(word, word) for word in glossary.words(topic)}
    specials = {each.value: each.label for each in topic.question.named.values()}
    answers = phrases.answers_to(glossary, topic)
    conditions = phrases.stats_for(glossary, topic).items()
    return Phrases(
        name=topic.name,
        help=topic.question.help,
        who=tuple(phrases.addressees(glossary, topic)),
        choices=choices,
        picks=tuple(each for each in answers if each not in choices and each not in specials),
        specials=specials,
        conditions=tuple(
            _word(key, helps.get(key.rpartition(".")[2], ""), kind) for key, kind in conditions
        ),
        examples=tuple(dict.fromkeys(_examples(glossary, topic, answers))),
    )


def _examples(glossary: Glossary, topic: Topic, answers: list[str]) -> Iterator[str]:
    """A plain one, and one with a class and a condition."""
    if answers:
        yield phrases.sentence("all", topic, answers[0])
        rankings = ("toward ", "lowest ")
        ranked = (each for start in rankings for each in answers if each.startswith(start))
        answer = next(ranked, answers[-1])
        when = f"{fold(glossary.game.round_name)} >= 2"
        yield phrases.sentence(phrases.addressees(glossary, topic)[-1], topic, answer, when)
