"""A saved game, as one seat sees it. Looking never changes the file."""

import contextlib
import dataclasses
import hashlib
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Self

from plotroom.kernel.errors import InputError
from plotroom.kernel.picture import Scene
from plotroom.kernel.schema import as_input_error
from plotroom.kernel.view import ONLOOKER, REFEREE, View, seat_name
from plotroom.orders import Glossary
from plotroom.players import Player
from plotroom.players.base_table import Decision
from plotroom.referee import exports, teaching
from plotroom.referee.advice import Advice, advice_from
from plotroom.referee.audit import Audit, audit_of
from plotroom.referee.history import History
from plotroom.referee.live_tactics import LiveTactics, find_tactics
from plotroom.referee.luck import Luck, luck
from plotroom.referee.match import Match
from plotroom.referee.ordering import OrderList, extension
from plotroom.referee.pending_rulings import with_rulings
from plotroom.referee.position import Position, position, standing_notices
from plotroom.referee.post.digest import digest
from plotroom.referee.post.form import form_for
from plotroom.referee.progress import Forecast, Progress, forecast
from plotroom.referee.prompts import read_choice
from plotroom.referee.rehearsal import Budget, PracticeWatcher
from plotroom.referee.replay import Replay, Waiting
from plotroom.referee.save import LAST, Line
from plotroom.referee.scenes import Frame, scene_of
from plotroom.referee.sealing import sealed_inputs, sealed_lines, with_sealed
from plotroom.referee.secrecy import Knowledge, awaited, may_rule, speaks_for
from plotroom.referee.standing_orders import StandingOrder, asks, leaves_all_to_doctrine
from plotroom.referee.summary import summary_of
from plotroom.reports.markup import as_message
from plotroom.reports.page import Page
from plotroom.scenarios.scenario import Scenario


class SessionView:
    """A seat that may not act is a spectator's: it is never asked."""

    def __init__(self, match: Match, viewer: int, may_act: bool = True) -> None:
        self.match = match
        self.viewer = viewer
        self.may_act = may_act
        self._history: tuple[tuple[int, int], History] | None = None
        self._unsaved_tactics: LiveTactics | None = None
        self._sealed_turn_seen: tuple[object, ...] = ()

    @property
    def scenario(self) -> Scenario:
        return self.match.scenario

    @property
    def file(self) -> str:
        return self.match.save.name

    @property
    def game_id(self) -> str:
        """The same in every copy of the save."""
        return self.match.save.id

    @property
    def revision(self) -> int:
        """Another number after any change, as of the last look. That there was one may be a
        secret."""
        return self.match.revision

    @property
    def asked(self) -> int | None:
        """The seat that the game was waiting for at the last look. In a blind game it is a secret,
        to be used only for passing a shared keyboard."""
        waiting = self.match.now.waiting
        return waiting.request.side if waiting else None

    @property
    def awaited(self) -> list[str]:
        """Every seat that can answer now, by name. Only the referee may know that."""
        match, sides = self.match, self.scenario.sides
        with match.reading():
            ahead = [side for side in range(len(sides)) if match.is_ahead(side)]
            seats = [] if self.asked is None else [self.asked, *ahead]
        return [seat_name(sides, seat) for seat in seats]

    @property
    def _now(self) -> Replay:
        return self.match.seen_by(self.viewer)

    def shared_with(self, viewer: int, may_act: bool = True) -> Self:
        """Another seat at the same open game. One thread at a time may use them."""
        return type(self)(self.match, viewer, may_act)

    def held_still(self) -> AbstractContextManager[None]:
        """A block in which every look is at the same moment."""
        return self.match.reading()

    def speaks_for(self, side: int) -> bool:
        return self.may_act and speaks_for(self.match, self.viewer, side)

    @property
    def may_rule(self) -> bool:
        """The referee may, and so may someone who plays alone in a game that is not blind."""
        with self.match.reading():
            return self.may_act and may_rule(self.match, self.viewer)

    def show(self, *, since: int | None = None, latest: bool = False) -> Position:
        """The game now. Its log runs from this seat's last input, or from round `since`, or from
        the `latest` input of anyone's."""
        match = self.match
        with match.reading():
            if since is not None:
                lines = match.save.lines() + sealed_lines(match)
                return self._position(line for line in lines if line.entry.round >= since)
            is_own = self.viewer >= 0 and not latest
            first = match.save.inputs_of(self.viewer)[1] if is_own else match.save.head
            return self._position(with_sealed(match, self.viewer, first))

    def with_news(self, count: int, known: Position | None = None) -> Position:
        """The game now, with the last so many entries of its log. Give the position that an input
        has just returned, to spare looking again."""
        with self.match.reading():
            news = Knowledge(self.match, self.viewer).latest_news(count)
            return dataclasses.replace(known or self._position([]), log=news)

    def scene(self, board: View | None = None) -> Scene[Any]:
        """What a game's picture draws, with the open choice if it is this seat's. Give the `board`
        of a position that is to hand."""
        with self.match.reading():
            waiting = self._now.waiting
            request = waiting.request if waiting and self.speaks_for(waiting.request.side) else None
            stage = Knowledge(self.match, self.viewer).stage()
        return scene_of(
            stage, self.viewer, request if isinstance(request, Decision) else None, board
        )

    def briefing(self) -> teaching.Briefing:
        """Each side's goal and score, and what is hidden from this seat."""
        with self.match.reading():
            stage = Knowledge(self.match, self.viewer).stage()
        return teaching.briefing(self.scenario.game, stage.battle, stage.cast, self.viewer)

    def lesson(self) -> teaching.Lesson:
        """The rule behind the open prompt, what its options do, and why others are missing."""
        with self.match.reading():
            request, stage = self.open_prompt().request, self._now.stage
            return teaching.lesson(self.scenario.game, stage, request)

    def progress(self) -> Progress | None:
        """Such as the third of seven, among the phase's prompts that are like the open one."""
        return self.forecast().progress

    def forecast(self) -> Forecast:
        """What is likely to follow the open prompt, from only what its side knows."""
        match = self.match
        with match.reading():
            request, lines = self.open_prompt().request, match.step_lines()
            start = match.stage_at(lines[0], match.now.settings)
            lines += self._now.fresh if match.is_ahead(self.viewer) else []
        return forecast(start, lines, request)

    def look_back(self, stop: int) -> Frame:
        """Stop 0 is the board at the start. Each later one has the news of one more phase."""
        with self.match.reading():
            made_for = self.viewer, self.revision
            if not self._history or self._history[0] != made_for:
                self._history = made_for, History(self.match, self.viewer)
            return self._history[1].frame(stop)

    def stamp(self, seen: Position) -> str:
        """Names the prompt of the position that has just been shown, by only what this seat knows.
        An input that was meant for another stamp is stale."""
        with self.match.reading():
            save = self.match.save
            counts_all = self.viewer < 0 or self.may_rule
            inputs = save.head if counts_all else save.inputs_of(self.viewer)[0]
        known = inputs if self.may_act else 0, seen.round, seen.phase, seen.prompt
        return hashlib.sha256(repr(known).encode()).hexdigest()[:20]

    def pending(self) -> list[str]:
        """For the referee: the rulings and held inputs that are still to take effect."""
        with self.match.reading():
            return standing_notices(self.match, self.viewer)

    @property
    def may_order(self) -> bool:
        """Whether there is a side whose standing orders this seat can see and change."""
        return self.order_side is not None

    @property
    def order_side(self) -> str | None:
        """The name of that side."""
        with self.match.reading():
            side = self._own_side()
        return None if side is None else self.scenario.sides[side]

    def orders(self, side: str | None = None) -> list[StandingOrder]:
        """A side's standing orders, first to last. Only the referee needs to name the side."""
        with self.match.reading():
            return self._order_list(side).orders

    def glossary(self, side: str | None = None) -> Glossary:
        """All that the side's orders may name, so far as it has heard of it."""
        with self.match.reading():
            return self._order_list(side).glossary()

    def would_hand_over(self, orders: Sequence[str], side: str | None = None) -> bool:
        """Whether these orders would leave the side's player with nothing to be asked."""
        texts = [*orders, *(each.text for each in self.orders(side))]
        return any(map(leaves_all_to_doctrine, orders)) and not any(map(asks, texts))

    def extensions(self, value: str) -> dict[str, str]:
        """The orders that would give an answer to the open choice for the rest of the `class`, and
        of the `side`. `answer` takes them as `VALUE for class`, and `VALUE for side this round`."""
        with self.match.reading():
            request, found = self.open_prompt().request, {}
            if isinstance(request, Decision) and request.side != REFEREE:
                option = read_choice(request, self.match.now.writer, value)
                glossary = OrderList(self.match, request.side).glossary()
                with contextlib.suppress(InputError):
                    for to in ("side", "class"):
                        found[to] = extension(glossary, request, option, to)
        return {to: text for to, text in found.items() if to == "side" or text != found["side"]}

    def _own_side(self) -> int | None:
        """Its own; or else the side that is asked, unless that would show a computer's orders to a
        shared screen."""
        side = self.viewer if self.viewer >= 0 else self.asked
        if side is None or side == REFEREE or not self.speaks_for(side):
            return None
        is_persons = self.match.now.settings.players[side] == Player.HUMAN
        return side if self.viewer != ONLOOKER or is_persons else None

    def _order_list(self, name: str | None) -> OrderList:
        side = own = self._own_side()
        if name is not None:
            side = self.scenario.side_number(name)
        if side is None:
            raise InputError("Whose orders? Give --side NAME.")
        if side != own and self.viewer != REFEREE:
            raise InputError(f"Only {name}, or the referee, may know of {name}'s orders.")
        return OrderList(self.match, side)

    @property
    def has_practised(self) -> bool:
        """Whether the save holds practised tactics."""
        with self.match.reading():
            return self.match.tactics is not None

    def hint(
        self,
        budget: str | int | None = None,
        *,
        practice: Budget = None,
        progress: PracticeWatcher | None = None,
    ) -> Advice:
        """What search would do at the open prompt, and the odds from here, from what the side that
        is asked knows. The budget is in playouts, or in seconds as in `"2s"`.

        It builds on practised tactics. If the save holds none they are found first, as by
        `Session.practise`, but not stored.
        """
        match = self.match
        with as_input_error():
            amount = str(budget).removeprefix("search:")
            player = Player.named("search" if budget is None else f"search:{amount}")
        with match.reading():
            now, waiting = self._now, self.open_prompt()
            if waiting.request.side == REFEREE:
                raise InputError("This question is the referee's, so there is no side to advise.")
            start = match.stage_at(match.step_lines()[0], now.settings).battle
            tactics = match.tactics or self._unsaved_tactics
        if not tactics and (found := find_tactics(self.scenario, practice, progress)):
            tactics = self._unsaved_tactics = LiveTactics.draw(
                self.scenario, found, self.game_id if match.seed is None else match.seed
            )
        situation = now.situation_of(waiting.request.side, tactics)
        situation = dataclasses.replace(situation, start=start)
        verdict = now.search(waiting.request, waiting.key, situation, player, is_hint=True)
        _, omits_rulings = with_rulings(situation, now.stage, now.settings)
        advice = advice_from(verdict, waiting.request, now.writer, tactics is not None)
        return dataclasses.replace(advice, omits_rulings=omits_rulings)

    def open_prompt(self) -> Waiting:
        """The request behind the prompt, if it is this seat's to answer."""
        with self.match.reading():
            waiting = self._now.waiting
        if not (waiting and self.speaks_for(waiting.request.side)):
            raise self._not_asked(self.viewer)
        return waiting

    def inputs(self) -> list[dict[str, object]]:
        """Every input that this seat may know of, numbered as `undo` and `redo` take them."""
        match, names = self.match, dict(enumerate(self.match.scenario.sides))
        with match.reading():
            inputs, head = match.save.inputs(), match.save.head
            is_sealed = self.viewer >= 0 and match.now.is_sealed
            first_sealed = min(sealed_inputs(match), default=head + 1) if is_sealed else LAST
        is_own = [self.viewer in (REFEREE, each.side) for each in inputs]
        listed = [
            (each, own)
            for each, own in zip(inputs, is_own, strict=True)
            if own or not (match.scenario.game.is_blind or each.number >= first_sealed)
        ]
        return [
            {
                "number": number,
                "by": names.get(each.side, "referee"),
                "text": each.text if own else "",
                "is_undone": each.number > head,
            }
            for number, (each, own) in enumerate(listed, 1)
        ]

    def luck(self) -> list[Luck]:
        """Each side's dice, of those that this seat has seen, against the normal range."""
        log = self.show(since=0).log
        with self.match.save.decoding():
            return luck(log, self.match.scenario.sides)

    def summary(self) -> Page:
        """The result and why, the turning points, the losses and the survivors."""
        with self.match.reading():
            return summary_of(self.match, self.viewer, self._position([]))

    def audit(self) -> Audit:
        """Play a finished game again by the rules, from its record."""
        return audit_of(self.export("record"), self.file)

    def digest(self, format: str = "text") -> str:
        """This side's next message by post, as `text`, `bbcode` or `markdown`: the news since its
        last turn, the board, and a form for `Session.reply`."""
        if self.viewer < 0:
            raise InputError("A digest is for one side. Give --side NAME.")
        with self.match.reading():
            side, form = self.scenario.sides[self.viewer], form_for(self.match, self.viewer)
            return as_message(digest(self.show(), self.briefing(), side, form), format)

    def export(self, format: str = "markdown", *, since: int = 1, summary: bool = False) -> str:
        """A report in `markdown`, `bbcode` or `html`, from round `since`, or just its `summary`;
        a `script` that replays the game; at its end, a `record` for `audit`; the survivors as a
        `scenario`; or a war's `battle`, to take to the table."""
        if summary:
            return exports.in_markup(self.summary(), format)
        with self.match.reading():
            return exports.export(self.match, self.viewer, format, self.show(since=since), since)

    def _position(self, lines: Iterable[Line], notices: Iterable[str] = ()) -> Position:
        self._sealed_turn_seen = self._sealed_turn()
        return position(self.match, self.viewer, lines, notices, self.may_act)

    def _sealed_turn(self) -> tuple[object, ...]:
        """How far this side has come in its sealed answers. Empty if it has none to give."""
        match = self.match
        if self.viewer < 0 or not match.now.is_sealed:
            return ()
        opened_by = match.save.input(min(sealed_inputs(match), default=match.save.head + 1) - 1)
        return opened_by, match.save.inputs_of(self.viewer)

    def _not_asked(self, viewer: int) -> InputError:
        if self.asked is None:
            return InputError("The game is over.")
        name = awaited(self.match, self.asked, viewer)
        return InputError(f"The game is waiting for {name or 'the others'}.")
