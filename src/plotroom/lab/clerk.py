"""Watch battles as they would be played at a table: their throws, choices and states."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.dice import LARGEST_REAL_DIE, Pool
from plotroom.kernel.orders.table import OrderedPlay, obeying
from plotroom.kernel.primitives import Option, clone
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject
from plotroom.kernel.vocabulary.subjects import meaning_of
from plotroom.orders import Glossary, Topic

_OFFERS_A_VERB = 8


class Choice(NamedTuple):
    """An option that has a name, as a standing order would give it."""

    side: int
    topic: Topic
    word: str


@dataclass
class Watched:
    """One battle."""

    throws: int = 0
    dice: int = 0
    choices: int = 0  # that had more than one option
    verbs: float = 0  # a measure of what it cost to watch
    winner: int = 0
    rounds: int = 0
    books: list[int] = field(default_factory=list)  # that each side drew
    states: dict[int, Any] = field(default_factory=dict)  # after so many rounds


class Clerk(OrderedPlay):
    """Plays the same battles as an experiment whose sides follow orders and doctrine."""

    def __init__(self, experiment: Experiment, glossaries: Sequence[Glossary]) -> None:
        assert experiment.orders
        super().__init__(is_random=(False,) * len(glossaries), orders=clone(experiment.orders))
        self.offered: Counter[Choice] = Counter()
        self.taken: Counter[Choice] = Counter()
        self._experiment, self._glossaries = experiment, glossaries
        self._options: list[int] = []
        self._battle: Any = None
        self._watched = Watched()

    def watch(self, run: int, pauses: Collection[int]) -> Watched:
        """It keeps the battle's state after each of those numbers of rounds."""
        experiment, step = self._experiment, obeying(self._experiment.scenario.game)
        self._battle = battle = clone(experiment.start)
        self._watched = watched = Watched()
        self.restart(experiment.seed, run)
        while not battle.clock.is_over:
            if (done := battle.clock.round - 1) in pauses and done not in watched.states:
                watched.states[done] = clone(battle)
            step(self, battle)
        watched.winner, watched.rounds = battle.clock.winner, battle.clock.round
        watched.books = list(self.orders.in_force)
        return watched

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
        self._note_throw(dice if sides <= LARGEST_REAL_DIE else 0)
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
        self._note_throw(dice)
        return super().pool(side, purpose, dice, modifier)

    def _note_throw(self, dice: int) -> None:
        self._watched.throws += dice > 0
        self._watched.dice += dice
        self._watched.verbs += 1

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self._watched.verbs += 1

    def asking(self, side: int, question: Subject = ()) -> bool:
        self._options = []
        return side >= 0

    def offer(self, option: int) -> None:
        self._options.append(int(option))

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        options, self._options = set(self._options), []
        self._watched.verbs += 1 + len(options) / _OFFERS_A_VERB
        if len(options) > 1:
            self._watched.choices += 1
            if topic := self._glossaries[side].topic_for(question):
                self._note_choice(side, topic, question, options, int(doctrine))
        return doctrine

    def _note_choice(
        self, side: int, topic: Topic, asked: Subject, options: set[int], taken: int
    ) -> None:
        def word_for(option: int) -> str:
            question = topic.question
            choice = meaning_of(asked, self._battle, option, question).choice
            wording = question.named.get(option) or question.choices.get(choice)
            return wording.value if wording else ""

        if topic.question.named or topic.question.choices:
            words = dict.fromkeys(map(word_for, sorted(options)))
            if len(words) > 1:
                self.offered.update(Choice(side, topic, word) for word in words if word)
                self.taken[Choice(side, topic, word_for(taken))] += 1

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        self._watched.choices += side >= 0 and least < most
        self._watched.verbs += 1
        return doctrine
