"""Play on from a step's snapshot until a person is needed.

The lines already written are played again first. Undo, typed dice, corrections and reopening a
save are all this one mechanism.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.errors import InputError
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.kernel.view import REFEREE
from plotroom.players import Player
from plotroom.players.playouts import Situation
from plotroom.players.search import Verdict, search
from plotroom.referee.advice import reason_for
from plotroom.referee.base_table import BaseTable, Decision, Result, Rolled, Term, Throw
from plotroom.referee.log import name_of
from plotroom.referee.pending_rulings import with_rulings
from plotroom.referee.save import Line
from plotroom.referee.saved_dice import SavedDice
from plotroom.referee.settings import DiceMode, Settings, Task
from plotroom.referee.snapshots import snapshot
from plotroom.referee.stage import Amendment, Stage

HUMAN, DOCTRINE, FORCED, GENERATED = Player.HUMAN.key, Player.DOCTRINE.key, "forced", "generated"
SEARCH, LIVE_SEARCH = Player.SEARCH.key, Player("search", seconds=1)
UNTHROWN = Rolled((), 0)


@dataclass
class Waiting(Exception):
    """The open prompt."""

    request: Decision | Throw
    key: str
    rulings: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Answer:
    """An answer for the choice, throw or result with some key, if it fits when that comes."""

    answer: Any
    by: str = HUMAN


class Replay(BaseTable):
    """After `play`: `kept` of the `known` lines still stand, and the `fresh` ones follow them."""

    def __init__(
        self,
        stage: Stage,
        settings: Settings,
        dice: SavedDice,
        version: str,
        known: list[Line],
        given: dict[str, Answer] | None,
        ask: "Ask",
    ) -> None:
        """`known` begins with the line of the stage's step, unless that is to be begun afresh.
        Those lines are taken on trust, unless answers are `given` to try in their place."""
        super().__init__()
        self.stage = stage
        self.settings = settings
        self.known = known
        self.kept = min(len(known), 1)
        self.fresh: list[Line] = []
        self.given = given or {}
        self.waiting: Waiting | None = None
        self._ask = ask
        self.dice = dice
        self._version = version
        self._trusted = len(known) if given is None else 0
        self._uses_modifiers = given is None or not known  # not on throws that were made before
        self._automatic = set(_automatic_chores(self.given))
        self._step_line: Line | None = None

    def play(self) -> None:
        is_resuming = bool(self.known)
        try:
            while True:
                if not is_resuming:
                    self._apply_amendments()
                self._begin_step(is_resuming)
                if self.stage.battle.clock.is_over:
                    if not self._recall():
                        self._write(Line(self.writer.ending(self.stage.battle)))
                    return
                self.stage.step(self)
                is_resuming = False
        except Waiting as waiting:
            self._write_step_line()
            self.waiting = waiting.with_traceback(None)  # or only a sweep could free the battle

    def _apply_amendments(self) -> None:
        self._step_line = None
        for amendment in self.amendments_to_come:
            if amendment.due > self.stage.moment:
                break
            writer = self.stage.writer()
            text, answer = f"Ruling: {amendment.text}", amendment.words
            try:
                self.stage = self.stage.amended(amendment)
            except InputError as error:
                text, answer = f"{text} It can no longer be carried out: {error}", ""
            self.stage.amendments += 1
            self._write(Line(writer.remark("ruling", text, amendment.audience), answer=answer))

    def _begin_step(self, is_resuming: bool) -> None:
        stage = self.stage
        self.writer = self.stage.writer()
        self._step = stage.step_name
        self._times: Counter[str] = Counter()
        self.begin_step(stage.battle, any(player.searches for player in self.settings.players))
        if not is_resuming:
            place = {"amendments": stage.amendments, "played": stage.phases_played[:]}
            place["version"] = self._version
            entry = self.writer.remark("step", "")
            self._step_line = Line(
                entry, key=self._step, answer=place, state=snapshot(stage.battle)
            )

    def asking(self, side: int, question: Subject = ()) -> bool:
        if self.kept < self._trusted:
            return False
        return bool(self.given) or self._player(side) != Player.DOCTRINE

    def decide(self, decision: Decision) -> int:
        key = self._key(decision.side, decision.subject)
        if line := self._recall():
            return int(line.answer)
        given, player, reason = self.given.get(key), self._player(decision.side), ""
        if given and given.answer in decision.options:
            del self.given[key]
            answer, by = given.answer, given.by
        elif player == Player.DOCTRINE:
            answer, by = decision.doctrine, DOCTRINE
        elif len(decision.options) == 1:
            answer, by = decision.doctrine, FORCED
        elif player == Player.HUMAN:
            answer, by = self._wait_for(Waiting(decision, key)).answer, HUMAN
        elif player.searches:
            verdict = self.search(
                decision, key, self.situation(self.writer.game, decision.side), player
            )
            answer, by, reason = verdict.choice, SEARCH, reason_for(verdict, decision, self.writer)
        else:
            [face] = self.dice.throw(self._step, key, 1, len(decision.options))
            answer, by = decision.options[face - 1], player.key
        entry = self.writer.choice(decision, answer, reason)
        self._write(Line(entry, decision.side, key, answer, by))
        return int(answer)

    @property
    def amendments_to_come(self) -> list[Amendment]:
        return self.settings.amendments[self.stage.amendments :]

    def stage_to_come(self) -> Stage:
        """The battle with the rulings that are still to take effect. Only to be looked at."""
        return self.stage.foreseen(self.amendments_to_come)

    def search(
        self,
        request: Decision | Throw,
        key: str,
        situation: Situation,
        player: Player,
        is_hint: bool = False,
    ) -> Verdict:
        """Its luck has nothing to do with the game's dice. Without a seed, it goes by the clock."""
        seed = self.dice.seed
        if player == Player.SEARCH and seed is None:
            player = LIVE_SEARCH
        options, doctrine = (
            ([0], 0) if isinstance(request, Throw) else (request.options, request.doctrine)
        )
        luck = Random(f"{seed} {key}")
        situation, _ = with_rulings(situation, self.stage, self.settings)
        return search(situation, options, doctrine, player, luck, usable_cores(), is_hint)

    def throw(self, throw: Throw) -> Rolled:
        key = self._key(throw.side, throw.subject)
        if line := self._recall():
            return rolled_from(line.answer)
        given = self.given.get(key)
        rolled = rolled_from(given.answer) if given else UNTHROWN
        by = GENERATED
        rulings, is_new = rolled.rulings, self._uses_modifiers and throw.is_real
        if given and throw.allows(rolled):
            by = self.given.pop(key).by
        elif self._is_generated(throw.side) or not throw.is_real:
            rolled = UNTHROWN
        else:
            # It is to be thrown again, so its rulings wait for it again.
            self.settings.modifiers[:0] = [(*term, throw.side) for term in rulings]
            reply = self._wait_for(Waiting(throw, key, self.settings.modifiers_for(throw.side)))
            rolled, by, rulings, is_new = rolled_from(reply.answer), reply.by, (), True
        if is_new:
            rulings += self.settings.use_modifiers(throw.side)
        if rolled == UNTHROWN:
            faces = self.dice.throw(self._step, key, throw.dice, throw.sides)
            rolled = Rolled(tuple(faces), sum(faces))
        rolled = Rolled(rolled.faces, rolled.total, rulings)
        self._write(Line(self.writer.throw(throw, rolled), throw.side, key, answer_of(rolled), by))
        return rolled

    def confirm(self, result: Result) -> int:
        key = self._key(EVERYONE, result.subject)
        if line := self._recall():
            return int(line.entry.facts["value"])
        given, ruling = self.given.get(key), []
        if given and given.answer["ruling"][0] <= result.most:
            ruling = self.given.pop(key).answer["ruling"]
        entry = self.writer.result(result, *ruling)
        answer = {"value": result.value, "most": result.most, "ruling": ruling}
        self._write(Line(entry, key=key, answer=answer, by=HUMAN if ruling else ""))
        return int(entry.facts["value"])

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        if not self._recall():
            self._write(Line(self.writer.event(event, to)))

    def _wait_for(self, waiting: Waiting) -> Answer:
        if reply := self._ask(waiting, self):
            return reply
        raise waiting

    def _player(self, side: int) -> Player:
        player = Player.HUMAN if side == REFEREE else self.settings.players[side]
        is_away = player == Player.HUMAN and self._is_handed_over(side, "choices")
        return Player.DOCTRINE if is_away else player

    def _is_generated(self, side: int) -> bool:
        is_typed = side != REFEREE and self.settings.dice[side] == DiceMode.TYPED
        return not is_typed or self._is_handed_over(side, "dice")

    def _is_handed_over(self, side: int, task: Task) -> bool:
        was = (self._step, side, task) in self._automatic
        return was or self.settings.is_handed_over(side, task, self._step)

    def _key(self, side: int, subject: Subject) -> str:
        """A subject's first field says whom it concerns. The rest may change with the dice."""
        name = f"{self._step} {side} {name_of(type(subject))} {subject[0] + 0 if subject else ''}"
        self._times[name] += 1
        return f"{name} {self._times[name]}"

    def _recall(self) -> Line | None:
        if self.kept >= self._trusted:
            return None
        self.kept += 1
        return self.known[self.kept - 1]

    def _write_step_line(self) -> None:
        """A step in which nothing happens needs no snapshot, so its line is written late."""
        line, self._step_line = self._step_line, None
        if line:
            self._write(line)

    def _write(self, line: Line) -> None:
        self._write_step_line()
        if not self.fresh and self.kept < len(self.known) and _agree(self.known[self.kept], line):
            self.kept += 1
        else:
            self.fresh.append(line)


Ask = Callable[[Waiting, Replay], Answer | None]
"""Gives a person's answer to a prompt, if there is one yet."""


def ask_nobody(waiting: Waiting, replay: Replay) -> None:
    return None


def answer_of(rolled: Rolled) -> list[Any]:
    return [list(rolled.faces), rolled.total, [list(term) for term in rolled.rulings]]


def rolled_from(answer: list[Any]) -> Rolled:
    faces, total, rulings = answer
    return Rolled(tuple(faces), total, tuple(map(tuple, rulings)))


def answers_in(lines: Iterable[Line]) -> dict[str, Answer]:
    return {line.key: Answer(line.answer, line.by) for line in lines if line.by}


def _automatic_chores(given: dict[str, Answer]) -> Iterable[tuple[str, int, Task]]:
    """What the computer did for a side in a step, it goes on doing if the step goes otherwise."""
    for key, each in given.items():
        if each.by in (DOCTRINE, GENERATED):
            step, side, *_ = key.split()
            yield step, int(side), "choices" if each.by == DOCTRINE else "dice"


def _agree(old: Line, new: Line) -> bool:
    """Whether two lines mean the same, however they are worded."""
    meanings = [(x.key, x.answer, x.state, x.entry.name, x.entry.facts) for x in (old, new)]
    return meanings[0] == meanings[1]
