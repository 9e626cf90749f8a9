"""Play on from a step's snapshot until a person is needed.

The lines already written are played again first. Undo, typed dice, corrections and reopening a
save are all this one mechanism.
"""

import enum
import itertools
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.errors import InputError
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.kernel.view import REFEREE
from plotroom.kernel.vocabulary.subjects import short_name
from plotroom.players import Player
from plotroom.players.base_table import BaseTable, Decision, Result, Rolled, Term, Throw
from plotroom.players.playouts import Situation
from plotroom.players.search import Verdict, search
from plotroom.players.tactics import Tactics
from plotroom.referee.advice import reason_for
from plotroom.referee.earlier_answers import (
    DOCTRINE,
    FORCED,
    GENERATED,
    HUMAN,
    ORDER,
    SEARCH,
    EarlierAnswers,
    Fits,
    Taken,
    is_personal,
)
from plotroom.referee.keys import Key, Keys, purpose_of
from plotroom.referee.live_tactics import LiveTactics
from plotroom.referee.log import BY_ORDER
from plotroom.referee.pending_rulings import with_rulings
from plotroom.referee.rulings import as_it_falls_due
from plotroom.referee.save import Line
from plotroom.referee.saved_dice import SavedDice
from plotroom.referee.settings import Settings, Task, spans_of
from plotroom.referee.snapshots import snapshot
from plotroom.referee.stage import Amendment, Stage
from plotroom.referee.standing_orders import OrderReader, followed_by_a_plan

LIVE_SEARCH = Player("search", seconds=1)
UNTHROWN = Rolled((), 0)


@dataclass
class Waiting(Exception):
    """The open prompt."""

    request: Decision | Throw
    key: str
    rulings: tuple[Term, ...] = ()
    is_ordered: bool = False  # a standing order will settle it, unless the person insists


@dataclass(frozen=True)
class Answer:
    """To a choice, a throw or a result."""

    answer: Any
    by: str = HUMAN


class Trust(enum.Enum):
    """In the lines that are already written."""

    FULL = enum.auto()  # they were played by this very code
    CHOICES = enum.auto()  # by older code, which may have offered other options and told less
    NONE = enum.auto()  # they stand only as far as play comes to them again


class Replay(BaseTable):
    """After `play`: `kept` of the `known` lines still stand, and the `fresh` ones follow them."""

    def __init__(
        self,
        stage: Stage,
        settings: Settings,
        dice: SavedDice,
        reader: OrderReader,
        known: list[Line],
        earlier: EarlierAnswers,
        ask: "Ask",
        trust: Trust,
    ) -> None:
        """`known` begins with the line of the stage's step, unless that is to be begun afresh."""
        super().__init__()
        self.stage = stage
        self.settings = settings
        self.dice = dice
        self.known = known
        self.earlier = earlier
        self.kept = min(len(known), 1)
        self.fresh: list[Line] = []
        self.waiting: Waiting | None = None
        self.tactics: LiveTactics | None = None  # which search expects of the sides
        self._reader = reader
        self._ask = ask
        self._trust = trust
        self._trusted = len(known) if trust is Trust.FULL else 0
        self._uses_modifiers = trust is Trust.FULL or not known  # not on throws made before
        self._is_blind = stage.scenario.game.is_blind
        self._round = stage.round
        self._is_at_old_prompt = trust is Trust.FULL  # until the first request that is not known
        self._step_line: Line | None = None

    def play(self) -> None:
        is_resuming = bool(self.known)
        try:
            while True:
                if not is_resuming:
                    self._apply_amendments()
                self._begin_step(is_resuming)
                if self.stage.battle.clock.is_over:
                    break
                self.stage.step(self)
                is_resuming = False
        except Waiting as waiting:
            self._write_step_line()
            self.waiting = waiting.with_traceback(None)  # or only a sweep could free the battle
        else:
            if not self._recall():
                self._write(Line(self.writer.ending(self.stage.battle)))
            self.earlier.end()
        self._hold_the_rest()

    @property
    def is_as_written(self) -> bool:
        """Events that newer code tells of just before the prompt can wait for the next input."""
        is_untold = self._trust is Trust.CHOICES and self.waiting is not None
        is_new = (line.key or not is_untold for line in self.fresh)
        return self.kept == len(self.known) and not any(is_new)

    @property
    def is_sealed(self) -> bool:
        """Whether the open prompt is one that other sides need not wait for."""
        return bool(self.waiting and self.seals(self.waiting.request))

    def seals(self, request: Decision | Throw) -> bool:
        is_a_sides = isinstance(request, Decision) and request.side != REFEREE
        return is_a_sides and self.writer.game.is_sealed(self.stage.battle, request.side)

    def _hold_the_rest(self) -> None:
        held = self.settings.held
        held.lines = [line.id for line in self.earlier.remaining(self._is_worth_holding)]
        held.spares = [line.id for line in self.earlier.spares()]
        held.handovers = {
            each for each in held.handovers if int(spans_of(each[2])[0]) >= self.stage.round
        }

    def _is_worth_holding(self, line: Line) -> bool:
        """Not if the computer would only do it again."""
        if line.by in (DOCTRINE, ORDER):
            return self.settings.player_of(line.side) == Player.HUMAN
        is_handed_over = line.by == GENERATED and self.settings.types_dice(line.side)
        return is_handed_over or is_personal(line) or line.by == SEARCH

    def _apply_amendments(self) -> None:
        self._step_line = None
        for amendment in self.amendments_to_come:
            if amendment.due > self.stage.moment:
                break
            writer = self.stage.writer()
            text, answer = f"Ruling: {amendment.text}", amendment.words
            try:
                self.stage = self.stage.amended(as_it_falls_due(amendment, self.stage))
            except InputError as error:
                text, answer = f"{text} It can no longer be carried out: {error}", ""
            self.stage.amendments += 1
            self._write(Line(writer.remark("ruling", text, amendment.audience), answer=answer))

    def _begin_step(self, is_resuming: bool) -> None:
        stage = self.stage
        self.writer = self.stage.writer()
        self._step = stage.step_name
        self._keys = Keys(self._step)
        in_force = self.settings.orders_at(stage, self.writer.phase)
        self.orders, self._order_texts = self._reader.read(stage, in_force)
        self.begin_step(stage.battle, any(player.searches for player in self.settings.players))
        self.earlier.begin_step(stage.round, self._step, self._is_past)
        if not is_resuming:
            place = {"amendments": stage.amendments, "played": stage.phases_played[:]}
            entry = self.writer.remark("step", "")
            self._step_line = Line(
                entry, key=self._step, answer=place, state=snapshot(stage.battle)
            )
            if any(self._round <= last < stage.round for last in self.settings.horizons.values()):
                self._write_step_line()  # a side sees this board for as long as it waits
        self._round = stage.round

    def _is_past(self, step: str) -> bool:
        """For a step of this round."""
        _, phase, times = step.split(".")
        phases = self.writer.game.phases
        return int(times) < sum(phases(each).key == phase for each in self.stage.phases_played)

    def asking(self, side: int, question: Subject = ()) -> bool:
        if self.kept < self._trusted:
            return False
        return self.earlier.has_any_for_step or self._player(side) != Player.DOCTRINE

    def decide(self, decision: Decision) -> int:
        key = self._keys.next(decision.side, decision.subject)
        if line := self._recall():
            return int(line.answer)
        player, reason, order = self._player(decision.side), "", ""
        is_passed_over = not self._is_at_old_prompt and self._is_others_battle(decision)
        if given := self._take(key, lambda line: line.answer in decision.options).answer:
            answer, by, order = given.answer, given.by, given.entry.facts.get(BY_ORDER, "")
        elif len(decision.options) == 1 and player != Player.DOCTRINE:
            answer, by = decision.doctrine, FORCED
        elif order := self._binding_orders(decision, player):
            answer, by = decision.doctrine, ORDER
            ordered = Waiting(decision, key.text, is_ordered=True)
            if player == Player.HUMAN and (reply := self._ask(ordered, self)):
                answer, by, order = reply.answer, HUMAN, ""
        elif player == Player.DOCTRINE or is_passed_over:
            answer, by = decision.doctrine, DOCTRINE
        elif player == Player.HUMAN:
            answer, by = self._wait_for(Waiting(decision, key.text)).answer, HUMAN
        elif player.searches:
            situation = self.situation_of(decision.side, self.tactics)
            verdict = self.search(decision, key.text, situation, player)
            answer, by = verdict.choice, SEARCH
            reason = reason_for(verdict, decision, self.writer, self.order_followed is not None)
        else:
            [face] = self.dice.throw(self._step, key, 1, len(decision.options))
            answer, by = decision.options[face - 1], player.key
        if by != FORCED:
            self._extend_horizon(decision.side)
        entry = self.writer.choice(decision, answer, reason, order)
        self._write(Line(entry, decision.side, key.text, answer, by))
        return int(answer)

    def _is_others_battle(self, decision: Decision) -> bool:
        """To stop at one would tell someone who plays alone that it was being fought."""
        tabletop = self.writer.game.tabletop
        if not (tabletop and isinstance(decision.subject, tabletop.question)):
            return False
        people = self.settings.people
        return len(people) == 1 and people[0] not in tabletop.parties(decision.subject)

    def _binding_orders(self, decision: Decision, player: Player) -> str:
        """Those that settle it, in words. Search takes its own plan only as advice."""
        side = decision.side
        texts = [self._order_texts[side][number] for number in self.orders_behind(decision)]
        is_advice = player.searches and all(self.settings.is_practised(side, t) for t in texts)
        return "" if is_advice else "; ".join(texts)

    @property
    def amendments_to_come(self) -> list[Amendment]:
        return self.settings.amendments[self.stage.amendments :]

    def stage_to_come(self) -> Stage:
        """The battle with the rulings that are still to take effect. Only to be looked at."""
        return self.stage.foreseen(self.amendments_to_come)

    def situation_of(self, side: int, tactics: LiveTactics | None) -> Situation:
        """The side plays on by its orders, and then by its plan. The others' are secrets, so each
        is expected to play its practised mixture, unless it is known to play by doctrine."""
        is_as_written = self.stage.scenario.is_as_written

        def expected(each: int, player: Player) -> Tactics:
            is_person = player == Player.HUMAN
            if each == side:
                plan = tactics.plan_of(side) if tactics and is_person else ()
                return [(1.0, followed_by_a_plan(self._order_texts[side]) + plan)]
            if tactics and (is_person or player.follows_practice(is_as_written[each])):
                return tactics.mixtures[each]
            return [(1.0, ())]

        mixtures = list(itertools.starmap(expected, enumerate(self.settings.players)))
        orders = self._reader.read_mixtures(self.stage, mixtures)
        return replace(self.situation(self.writer.game, side), orders=orders)

    def search(
        self,
        request: Decision | Throw,
        key: str,
        situation: Situation,
        player: Player,
        is_hint: bool = False,
    ) -> Verdict:
        """Its luck is apart from the game's dice. Unless they repeat, it goes by the clock."""
        seed = self.dice.seed if is_hint else self.dice.luck
        if player == Player.SEARCH and seed is None:
            player = LIVE_SEARCH
        options, doctrine = (
            ([0], 0) if isinstance(request, Throw) else (request.options, request.doctrine)
        )
        luck = Random(f"{seed} {key}")
        situation, _ = with_rulings(situation, self.stage, self.settings)
        return search(situation, options, doctrine, player, luck, usable_cores(), is_hint)

    def throw(self, throw: Throw) -> Rolled:
        key = self._keys.next(throw.side, throw.subject)
        if line := self._recall():
            return rolled_from(line.answer)
        is_generated = self._is_generated(throw.side) or not throw.is_real
        given, misfit = self._take(key, lambda line: _fits(line, throw))
        rulings = rolled_from(earlier.answer).rulings if (earlier := given or misfit) else ()
        is_new = self._uses_modifiers and throw.is_real and not given
        if given:
            rolled, by = rolled_from(given.answer), given.by
        elif is_generated:
            rolled, by = UNTHROWN, GENERATED
        else:
            # It is to be thrown again, so its rulings wait for it again.
            self.settings.modifiers[:0] = [(*term, throw.side) for term in rulings]
            waiting = Waiting(throw, key.text, self.settings.modifiers_for(throw.side))
            reply = self._wait_for(waiting)
            rolled, by, rulings, is_new = rolled_from(reply.answer), reply.by, (), True
        if is_new:
            rulings += self.settings.use_modifiers(throw.side)
        if by == GENERATED:
            faces = self.dice.throw(self._step, key, throw.dice, throw.sides)
            rolled = Rolled(tuple(faces), sum(faces))
        rolled = Rolled(rolled.faces, rolled.total, rulings)
        entry = self.writer.throw(throw, rolled)
        self._write(Line(entry, throw.side, key.text, answer_of(rolled), by))
        return rolled

    def confirm(self, result: Result) -> int:
        key = self._keys.next(EVERYONE, result.subject)
        if line := self._recall():
            return int(line.entry.facts["value"])
        given = self._take(key, lambda line: line.answer["ruling"][0] <= result.most).answer
        ruling = given.answer["ruling"] if given else []
        entry = self.writer.result(result, *ruling)
        answer = {"value": result.value, "most": result.most, "ruling": ruling}
        self._write(Line(entry, key=key.text, answer=answer, by=HUMAN if ruling else ""))
        return int(entry.facts["value"])

    def _take(self, key: Key, fits: Fits) -> Taken:
        if self._is_at_old_prompt:  # nothing fitted it before
            self._is_at_old_prompt = False
            return Taken()
        known = self._next_known() if self._trust is Trust.CHOICES else None
        if known and known.entry.kind == "choice" and purpose_of(known) == key.purpose:
            self.earlier.take(key, lambda line: True)
            return Taken(known)
        return self.earlier.take(key, fits)

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        known = self._next_known() if self._trust is not Trust.NONE else None
        is_untold = known and known.entry.name != short_name(type(event))  # by the code of its day
        if not is_untold and not self._recall():
            self._write(Line(self.writer.event(event, to)))

    def _wait_for(self, waiting: Waiting) -> Answer:
        self._extend_horizon(waiting.request.side)
        if reply := self._ask(waiting, self):
            return reply
        raise waiting

    def _extend_horizon(self, side: int) -> None:
        if self._is_blind and side != REFEREE:
            horizons = self.settings.horizons
            horizons[side] = max(horizons.get(side, 0), self.stage.round)

    def _player(self, side: int) -> Player:
        player = self.settings.player_of(side)
        is_away = player == Player.HUMAN and self._is_handed_over(side, "choices")
        return Player.DOCTRINE if is_away or player.is_by_the_book else player

    def _is_generated(self, side: int) -> bool:
        return not self.settings.types_dice(side) or self._is_handed_over(side, "dice")

    def _is_handed_over(self, side: int, task: Task) -> bool:
        """One that is held begins again after the last answer that the person gave before it."""
        held = set() if self._is_at_old_prompt else self.settings.held.handovers
        return self.settings.is_handed_over(side, task, self._step) or any(
            (side, task, span) in held and not self.earlier.awaits(side, task, self._round, span)
            for span in (spans_of(self._step) if held else ())
        )

    def _next_known(self) -> Line | None:
        """The line that play should come to next, if it has gone as it is written so far."""
        return self.known[self.kept] if self.kept < len(self.known) and not self.fresh else None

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
        if (known := self._next_known()) and _agree(known, line):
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


def _fits(line: Line, throw: Throw) -> bool:
    """A throw that was left to Plotroom still is, however many dice it now has."""
    return line.by == GENERATED or throw.allows(rolled_from(line.answer))


def _agree(old: Line, new: Line) -> bool:
    """Whether two lines mean the same, however they are worded, and whatever facts one adds."""
    meanings = [(line.side, line.answer, line.state, line.entry.name) for line in (old, new)]
    facts = old.entry.facts
    return meanings[0] == meanings[1] and facts | new.entry.facts == new.entry.facts | facts
