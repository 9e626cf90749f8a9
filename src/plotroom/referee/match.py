"""A live game and its history. It knows nothing of who may see or do what."""

import contextlib
import dataclasses
import functools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from plotroom.games import edition_for, is_plugged
from plotroom.kernel import plugins
from plotroom.kernel.errors import InputError
from plotroom.kernel.game import AnyGame
from plotroom.kernel.native import Program
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import REFEREE
from plotroom.players import Player
from plotroom.referee.ahead import Ahead
from plotroom.referee.earlier_answers import DOCTRINE, EarlierAnswers
from plotroom.referee.keys import step_of
from plotroom.referee.live_tactics import LiveTactics
from plotroom.referee.replay import Answer, Ask, Replay, Trust, ask_nobody
from plotroom.referee.save import LAST, Line, Save
from plotroom.referee.save_file import SaveError
from plotroom.referee.saved_dice import SavedDice
from plotroom.referee.saved_scenario import scenario_in
from plotroom.referee.settings import Settings
from plotroom.referee.snapshots import restore
from plotroom.referee.stage import Amendment, Stage
from plotroom.referee.standing_orders import OrderReader
from plotroom.scenarios.scenario import Scenario

_FATES = {
    "dropped": "Dropped, since it no longer applies",
    "restored": "Brought back, since it applies again",
}

InThought = TypeVar("InThought", bound=Ahead)


class Conflict(InputError):
    """Someone else has changed the game since it was last looked at."""


@dataclasses.dataclass
class _Restored:
    """The snapshot that was last read, and the stage that it was laid over."""

    amendments: list[Amendment]
    blank: Stage
    latest: tuple[bytes, Stage] | None = None
    spare: Stage | None = None  # a copy of the latest that nobody has used

    def copy_at(self, state: bytes) -> Stage:
        if not self.latest or self.latest[0] != state:
            stage = self.blank.copy()
            restore(stage.battle, state)
            self.latest, self.spare = (state, stage), None
        spare, self.spare = self.spare, None
        return spare or self.latest[1].copy()


class Match:
    """Call its methods inside `reading` or `writing`. `now` is the battle at the open prompt.

    If the rules' code has changed so that the open step goes otherwise, the save is out of date.
    The next input writes that down. Until then, `save` is a copy in memory that has it written.
    """

    now: Replay

    def __init__(self, save: Save, scenario: Scenario, seed: int | None) -> None:
        self.save = self._file = save
        self.scenario = scenario
        self.seed = seed
        self.written: list[Line] = []  # by the latest input
        self._now_at: int | None = None  # of the file, when `now` was true
        self.revision = save.revision  # of the file, when the caller last looked
        self._restored: _Restored | None = None
        self._reader = OrderReader()
        self._tactics: LiveTactics | None = None
        self._ahead: dict[int, Ahead] = {}  # by side

    @classmethod
    def begin(
        cls, scenario: Scenario, settings: Settings, seed: int | None, tactics: LiveTactics | None
    ) -> "Match":
        """A new game, in memory, played up to its first prompt."""
        needed = plugins.needed_for(scenario.game, edition_for(scenario.game))
        match = cls(Save.new(scenario.name, scenario.to_data(), seed, needed), scenario, seed)
        stage = Stage.set_up(scenario)
        if scenario.game.is_blind:
            settings.horizons = dict.fromkeys(range(len(scenario.sides)), stage.round)
        with match.save.writing():
            if tactics:
                match.save.add_lines([tactics.as_note(stage.writer())], permanent=True)
            match._play_on(stage, settings, [])
            match.save.add_input(0, REFEREE, "", settings.model_dump_json())
            match._record()
        return match

    @classmethod
    def open(cls, path: Path) -> "Match":
        save = Save.at(path)
        return cls(save, *scenario_in(save))

    def close(self) -> None:
        self.save.close()

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        """Catch up with the file, and hold it still. It is never written."""
        with self._file.reading():
            if self._now_at != self._file.revision:
                self._forget_copy()
                if not self._find_prompt():
                    self.save = self._file.copy()
                    with self.save.writing():
                        self._record_replay()
                self._now_at = self._file.revision
            self.revision = self._file.revision
            with self.save.reading():
                yield

    @contextlib.contextmanager
    def writing(self, looks_the_same: Callable[[], bool] | None = None) -> Iterator[None]:
        """Change the game as it was last seen, wholly or not at all. If it has moved on since, it
        is enough that it `looks_the_same`."""
        with self.moving(may_be_stale=bool(looks_the_same)):
            is_stale = self.revision != self._file.revision
            if self._now_at != self._file.revision and not self._find_prompt():
                self._record_replay()
            if is_stale and looks_the_same and not looks_the_same():
                raise self._conflict()
            yield
            self._now_at = self._file.revision

    @contextlib.contextmanager
    def moving(self, may_be_stale: bool = False) -> Iterator[None]:
        """As `writing`, but only to undo or redo, so that nothing is played or lost."""
        try:
            with self._file.writing():
                if self.revision != self._file.revision and not may_be_stale:
                    raise self._conflict()
                self._forget_copy()
                yield
        except BaseException:
            self._now_at = None
            raise
        self.revision = self._file.revision

    @contextlib.contextmanager
    def trying(self) -> Iterator["Match"]:
        """A copy to write in, which plays as this one would."""
        with self.reading():
            copy = self._file.copy()
        with contextlib.closing(copy), copy.writing():
            trial = Match(copy, self.scenario, self.seed)
            if not trial._find_prompt():
                trial._record_replay()
            yield trial

    def _conflict(self) -> Conflict:
        return Conflict(f"{self.save.name}: the game has moved on. Look at it again.")

    def _forget_copy(self) -> None:
        if self.save is not self._file:
            self.save.close()
            self.save, self._now_at = self._file, None

    def settings(self, number: int | None = None) -> Settings:
        """As they stood after an input, or stand now."""
        with self.save.decoding():
            saved = self.save.input(self.save.head if number is None else number)
            return Settings.model_validate_json(saved.settings)

    @property
    def tactics(self) -> LiveTactics | None:
        """None until the sides have practised."""
        self._tactics = self._tactics or LiveTactics.kept_in(self.save)
        return self._tactics

    def keep_tactics(self, tactics: LiveTactics) -> None:
        """For good, so that no undo draws another plan."""
        self.save.add_lines([tactics.as_note(self.now.writer)], permanent=True)

    @functools.cached_property
    def first_date(self) -> tuple[int, str]:
        writer = Stage.set_up(self.scenario).writer()
        return writer.round, writer.phase

    def step_lines(self, line: int = LAST) -> list[Line]:
        """The lines from the start of the step that holds `line`, or of the open one."""
        if (first := self.save.latest("step", line)) is None:
            raise self.save.damage("it holds no snapshot")
        lines = self.save.lines(first)
        return [each for each in lines if each.entry.kind != "note"]

    def lines_since(self, number: int) -> list[Line]:
        """Those that an input and all after it have written."""
        return self.save.lines(self.save.input(number).line)

    def stage_at(self, step: Line, settings: Settings) -> Stage:
        """A fresh copy of the battle as a step began. Most inputs want the same as the last did."""
        with self.save.decoding():
            applied = settings.amendments[: step.answer["amendments"]]
            if not self._restored or self._restored.amendments != applied:
                self._restored = _Restored(applied, Stage.rebuild(self.scenario, applied))
            stage = self._restored.copy_at(step.state or b"")
            stage.round, stage.phases_played = stage.battle.clock.round, list(step.answer["played"])
        return stage

    def seen_by(self, viewer: int) -> Replay:
        """The battle at a side's own prompt, if it may answer one ahead. Otherwise `now`."""
        ahead = self._played_ahead(viewer)
        return ahead if ahead and ahead.waiting else self.now

    def is_ahead(self, side: int) -> bool:
        return self.seen_by(side) is not self.now

    def _played_ahead(self, side: int) -> Ahead | None:
        now = self.now
        if side < 0 or not now.waiting or side == now.waiting.request.side or not now.is_sealed:
            return None
        if side not in self._ahead and now.settings.players[side] == Player.HUMAN:
            self._ahead[side] = self.imagine(side, self.settings(), ask_nobody)
        return self._ahead.get(side)

    def imagine(self, side: int, settings: Settings, ask: Ask) -> Ahead:
        return self.play_in_thought(Ahead, side, settings, ask)

    def play_in_thought(
        self, kind: type[InThought], side: int, settings: Settings, ask: Ask
    ) -> InThought:
        """Every look draws the same seeds, and the next input keeps them."""
        lines, dice = self.step_lines(), SavedDice(self.save, self.seed, luck=self.save.id)
        stage, earlier = self.stage_at(lines[0], settings), EarlierAnswers(*self._held(settings))
        played = kind(stage, settings, dice, self._reader, lines, earlier, ask, Trust.FULL)
        played.side = side
        played.play()
        return played

    def get_ready(self) -> None:
        """Make the copy that the next input will start from."""
        stage = self.stage_at(self.step_lines()[0], self.settings())
        assert self._restored
        self._restored.spare = stage

    def advance(
        self,
        side: int,
        text: str,
        settings: Settings,
        ask: Ask = ask_nobody,
        notes: Sequence[Line] = (),
    ) -> None:
        """Make one input: go on from the open prompt."""
        if self.scenario.game.is_blind:
            self._keep_what_was_seen_ahead(side, settings)
        if side >= 0:
            settings.last_inputs[side] = self.save.head + 1
        lines = self.step_lines()
        self._play_on(self.stage_at(lines[0], settings), settings, lines, ask)
        self._add_input(side, text, notes)

    def _keep_what_was_seen_ahead(self, side: int, settings: Settings) -> None:
        for ahead in filter(None, map(self._played_ahead, range(len(settings.players)))):
            ahead.dice.keep(self.save)
        if self.is_ahead(side):
            settings.horizons[side] = self.now.stage.round

    def advance_further(
        self, settings: Settings, ask: Ask, notes: Sequence[Line], sealed: Sequence[Line] = ()
    ) -> None:
        """As part of the latest input, which has also written `sealed`, under other settings."""
        written, lines = self.written, self.step_lines()
        self._play_on(self.stage_at(lines[0], settings), settings, lines, ask)
        self._extend_input(notes)
        self.written = [*written, *self.written, *sealed]

    def play_step_again(
        self, side: int, text: str, settings: Settings, answers: list[Line]
    ) -> None:
        """As one input, of which only that side is told: with these answers, and no others."""
        lines = self.step_lines()
        self._play_again(self.stage_at(lines[0], settings), settings, lines, answers)
        self._add_input(side, text, [self.note(text, side)])

    def revise(self, text: str, line: Line, given: Answer, note: Line) -> None:
        """Change an earlier throw or result."""
        settings, lines = self.settings(), self.step_lines(line.id)
        revised = dataclasses.replace(line, answer=given.answer, by=given.by)
        answers = [revised if each.id == line.id else each for each in lines]
        for each in lines:  # what a person left to doctrine in a finished step stays left
            is_left = each.by == DOCTRINE and settings.player_of(each.side) == Player.HUMAN
            if is_left and step_of(each) != self.now.stage.step_name:
                settings.held.handovers.add((each.side, "choices", step_of(each)))
        stage = self.stage_at(lines[0], settings)
        self._play_again(stage, settings, lines, answers, self._dropped())
        self._add_input(REFEREE, text, [note])

    def amend(self, amendment: Amendment) -> bool:
        """Return whether it took effect at once."""
        settings, lines = self.settings(), self.step_lines()
        stage = self.stage_at(lines[0], settings)
        is_prompt = all(line.entry.kind in ("step", "choice", "ending") for line in lines)
        (round, step), applied = stage.moment, stage.amendments
        amendment = dataclasses.replace(amendment, due=(round, step + (not is_prompt)))
        waiting = sorted([*settings.amendments[applied:], amendment], key=lambda each: each.due)
        settings.amendments[applied:] = waiting
        earlier = [each for each in waiting if each.due <= amendment.due][:-1]
        stage.foreseen(earlier).amended(amendment)  # to refuse it now, if it is bad
        if not is_prompt:
            self.advance(REFEREE, amendment.text, settings)
            return False
        self._play_again(self.stage_at(lines[0], settings), settings, [], lines)
        self.now.known = lines  # none of them is kept
        self._add_input(REFEREE, amendment.text)
        return True

    def move_to(self, head: int) -> None:
        """Undo or redo."""
        self.save.move_head(head)
        self._now_at = self._file.revision if self._find_prompt() else None

    def note(self, text: str, audience: int = EVERYONE) -> Line:
        return Line(self.now.writer.remark("note", text, audience))

    def add_note(self, text: str, permanent: bool = False) -> None:
        """For everyone, with the latest input. A `permanent` one outlasts any undo."""
        self.written.append(note := self.note(text))
        self.save.add_lines([note], permanent)

    def _find_prompt(self) -> bool:
        """Play the open step. Return whether it goes as it is written."""
        settings, lines = self.settings(), self.step_lines()
        stage = self.stage_at(lines[0], settings)
        self.written, self._tactics = [], None
        if settings.version == _version_of(stage):
            with self.save.decoding():  # it was played before, so only the file can be at fault
                self._play_on(stage, settings, lines)
            return self.now.is_as_written
        if not is_plugged(self.scenario.game):  # a plug-in is meant to change what happens
            with contextlib.suppress(SaveError), self.save.decoding():
                self._play_again(stage, settings, lines, lines, trust=Trust.CHOICES)
                if self.now.is_as_written:
                    return True
        settings = self.settings()
        self._play_again(self.stage_at(lines[0], settings), settings, lines, lines)
        return self.now.is_as_written

    def _play_on(
        self, stage: Stage, settings: Settings, known: list[Line], ask: Ask = ask_nobody
    ) -> None:
        earlier, dice = EarlierAnswers(*self._held(settings)), SavedDice(self.save, self.seed)
        self._play(Replay(stage, settings, dice, self._reader, known, earlier, ask, Trust.FULL))

    def _play_again(
        self,
        stage: Stage,
        settings: Settings,
        known: list[Line],
        answers: list[Line],
        spares: Sequence[Line] = (),
        trust: Trust = Trust.NONE,
    ) -> None:
        held, held_spares = self._held(settings)
        earlier = EarlierAnswers([*answers, *held], spares or held_spares)
        dice = SavedDice(self.save, self.seed, luck=self._file.fingerprint)
        settings.hold_handovers()
        self._play(Replay(stage, settings, dice, self._reader, known, earlier, ask_nobody, trust))

    def _held(self, settings: Settings) -> tuple[list[Line], list[Line]]:
        held = settings.held
        return self.save.lines_numbered(held.lines), self.save.lines_numbered(held.spares)

    def _dropped(self) -> list[Line]:
        """Every input that has been dropped and not brought back, latest first."""
        fates = {note.answer: note.entry.name for note in self.save.notes() if note.answer}
        return self.save.lines_numbered([id for id in reversed(fates) if fates[id] == "dropped"])

    def _play(self, replay: Replay) -> None:
        if any(player.searches for player in replay.settings.players):
            replay.tactics = self.tactics
        self._now_at, self.now, self._ahead = None, replay, {}
        replay.settings.version = _version_of(replay.stage)
        replay.play()

    def _add_input(self, side: int, text: str, notes: Sequence[Line] = ()) -> None:
        self.save.forget_future()
        self.save.add_input(self.save.head + 1, side, text, self.now.settings.model_dump_json())
        self._record(notes)

    def _record_replay(self) -> None:
        self._extend_input(
            [self.note("Plotroom's rules have changed, so this phase is played again.")]
        )

    def _extend_input(self, notes: Sequence[Line]) -> None:
        self.save.forget_future()
        latest, settings = self.save.input(self.save.head), self.now.settings.model_dump_json()
        self.save.keep_input(dataclasses.replace(latest, settings=settings))
        self._record(notes)

    def _record(self, notes: Sequence[Line] = ()) -> None:
        now = self.now
        if unplayed := now.known[now.kept :]:
            self.save.strike(unplayed[0].id)
        dropped = (self._note_fate(line, "dropped") for line in now.earlier.dropped)
        restored = (self._note_fate(line, "restored") for line in now.earlier.restored)
        self.written = [*notes, *dropped, *restored, *now.fresh]
        self.save.add_lines(self.written)
        now.dice.keep(self.save)

    def _note_fate(self, line: Line, fate: str) -> Line:
        """For whoever knew of the input."""
        words = line.entry.with_date(self.scenario.game.round_name)
        note = self.note(f"{_FATES[fate]}: {words}", line.entry.audience)
        note.entry.name, note.answer = fate, line.id
        return note


def _version_of(stage: Stage) -> str:
    """Changes whenever the code of the game's rules does."""
    battle: type = type(stage.battle)
    return _fingerprint(stage.scenario.game, battle)


@functools.cache
def _fingerprint(game: AnyGame, battle: type) -> str:
    return Program(lambda: game.step, (battle,)).fingerprint[:16]
