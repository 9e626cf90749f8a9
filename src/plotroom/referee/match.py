"""A live game and its history. It knows nothing of who may see or do what."""

import contextlib
import dataclasses
import functools
from collections.abc import Iterator
from pathlib import Path

from plotroom.games import edition_for
from plotroom.kernel import plugins
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.game import AnyGame
from plotroom.kernel.native import Program
from plotroom.kernel.prose import counted
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import REFEREE
from plotroom.referee.replay import HUMAN, Answer, Ask, Replay, answers_in, ask_nobody
from plotroom.referee.save import Line, Save, SaveError
from plotroom.referee.saved_dice import SavedDice
from plotroom.referee.settings import Settings
from plotroom.referee.snapshots import restore
from plotroom.referee.stage import Amendment, Stage
from plotroom.scenarios.scenario import Scenario, load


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
    """Call its methods inside `reading` or `writing`. `now` is the battle at the open prompt."""

    now: Replay

    def __init__(self, save: Save, scenario: Scenario, seed: int | None) -> None:
        self.save = save
        self.scenario = scenario
        self.seed = seed
        self._revision = -1  # of the save, when `now` was true
        self._seen = save.revision  # the revision that the caller last had before it
        self._restored: _Restored | None = None

    @classmethod
    def begin(cls, scenario: Scenario, settings: Settings, seed: int | None) -> "Match":
        """A new game, in memory, played up to its first prompt."""
        match = cls(Save.in_memory(scenario.name, scenario.to_data(), seed), scenario, seed)
        with match.save.writing():
            match.save.keep_plugins(plugins.needed_for(scenario.game, edition_for(scenario.game)))
            match._play(Stage.set_up(scenario), settings, [], None)
            match.save.add_input(0, REFEREE, "", settings.model_dump_json())
            match._record([])
        return match

    @classmethod
    def open(cls, path: Path) -> "Match":
        save = Save.open(path)
        try:
            with save.reading():
                name, data, seed = save.game()
                _require_plugins(save.plugins())
            return cls(save, dataclasses.replace(load(data), name=name), seed)
        except InputError as error:
            save.close()
            raise error if isinstance(error, SaveError) else SaveError(f"{path}: {error}") from None

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        """Catch up with the save, and hold it still."""
        while True:
            with self.save.reading():
                if self._revision == self.save.revision or self._reopen(may_write=False):
                    self._seen = self.save.revision
                    yield
                    return
            with self.save.writing():
                self._reopen(may_write=True)

    @contextlib.contextmanager
    def writing(self) -> Iterator[None]:
        """Change the game as it was last seen, wholly or not at all."""
        try:
            with self.save.writing():
                if self._seen != self.save.revision:
                    raise Conflict(f"{self.save.name}: the game has moved on. Look at it again.")
                if self._revision != self.save.revision:
                    self._reopen(may_write=True)
                yield
        except BaseException:
            self._revision = -1
            raise
        self._seen = self.save.revision

    def settings(self) -> Settings:
        with self.save.decoding():
            return Settings.model_validate_json(self.save.input(self.save.head).settings)

    def step_lines(self, line: int = 2**62) -> list[Line]:
        """The lines from the start of the step that holds `line`, or of the open one."""
        if (first := self.save.latest("step", line)) is None:
            raise self.save.damage("it holds no snapshot")
        lines = self.save.lines(first)
        return [each for each in lines if each.entry.kind != "note"]

    def stage_at(self, step: Line, settings: Settings) -> Stage:
        """A fresh copy of the battle as a step began. Most inputs want the same as the last did."""
        with self.save.decoding():
            applied = settings.amendments[: step.answer["amendments"]]
            if not self._restored or self._restored.amendments != applied:
                self._restored = _Restored(applied, Stage.rebuild(self.scenario, applied))
            stage = self._restored.copy_at(step.state or b"")
            stage.round, stage.phases_played = stage.battle.clock.round, list(step.answer["played"])
        return stage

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
        note: Line | None = None,
    ) -> None:
        """Make one input: go on from the open prompt."""
        lines = self.step_lines()
        self._play(self.stage_at(lines[0], settings), settings, lines, None, ask)
        self._add_input(side, text, note)

    def revise(self, text: str, line: Line, given: Answer, note: Line) -> list[Line]:
        """Change an earlier throw or result. Return the later inputs that no longer fit."""
        settings, lines = self.settings(), self.step_lines(line.id)
        answers = answers_in(lines) | {line.key: given}
        self._play(self.stage_at(lines[0], settings), settings, lines, answers)
        self._add_input(REFEREE, text, note)
        return self._left_over(lines)

    def amend(self, amendment: Amendment) -> tuple[bool, list[Line]]:
        """Return whether it took effect at once, and the choices that no longer fit if so."""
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
            return False, []
        self._play(self.stage_at(lines[0], settings), settings, [], answers_in(lines))
        self.now.known = lines  # none of them is kept
        self._add_input(REFEREE, amendment.text)
        return True, self._left_over(lines)

    def move_to(self, head: int) -> None:
        """Undo or redo."""
        self.save.move_head(head)
        self._reopen(may_write=True)

    def note(self, text: str, audience: int = EVERYONE) -> Line:
        return Line(self.now.writer.remark("note", text, audience))

    def describe_dropped(self, lines: list[Line]) -> str:
        if not lines:
            return "All later inputs still fit."
        first = lines[0].entry
        return (
            f"Dropped {counted(len(lines), 'later input')} that no longer fit. The first was in "
            f"{self.scenario.game.round_name} {first.round}, {first.phase}: {first.text}"
        )

    def _play(
        self,
        stage: Stage,
        settings: Settings,
        known: list[Line],
        given: dict[str, Answer] | None,
        ask: Ask = ask_nobody,
    ) -> None:
        self._revision = -1
        dice = SavedDice(self.save, self.seed)
        self.now = Replay(stage, settings, dice, _version_of(stage), known, given, ask)
        self.now.play()

    def _add_input(self, side: int, text: str, note: Line | None = None) -> None:
        self.save.forget_future()
        self.save.add_input(self.save.head + 1, side, text, self.now.settings.model_dump_json())
        self._record([note] if note else [])

    def _record(self, notes: list[Line]) -> None:
        if unplayed := self.now.known[self.now.kept :]:
            self.save.strike(unplayed[0].id)
        self.save.add_lines([*notes, *self.now.fresh])
        self.now.dice.keep()
        self._revision = self.save.revision

    def _reopen(self, may_write: bool) -> bool:
        """Find the open prompt. If the rules' code has changed since the step began, and the step
        now goes otherwise, that has to be written: return False if it may not be."""
        settings, lines = self.settings(), self.step_lines()
        stage = self.stage_at(lines[0], settings)
        with self.save.decoding():
            is_same_code = lines[0].answer["version"] == _version_of(stage)
            if is_same_code:  # it was played before, so only the file can be at fault
                self._play(stage, settings, lines, None)
        if not is_same_code:
            self._play(stage, settings, lines, answers_in(lines))
        if self.now.fresh or self.now.kept < len(lines):
            if not may_write:
                return False
            notes = [self.note("Plotroom's rules have changed, so this phase is played again.")]
            if dropped := self._left_over(lines):
                notes.append(self.note(self.describe_dropped(dropped), REFEREE))
            self.save.forget_future()
            self.save.move_head(self.save.head)
            self._record(notes)
        self._revision = self.save.revision
        return True

    def _left_over(self, lines: list[Line]) -> list[Line]:
        return [line for line in lines if line.by == HUMAN and line.key in self.now.given]


def _require_plugins(names: list[str]) -> None:
    """Without them, the game would quietly go on under other rules."""
    given = {plugin.name for plugin in plugins.in_use().plugins}
    if missing := ", ".join(quote(name) for name in names if name not in given):
        raise InputError(f"this game was begun with plug-ins. Give --plugin for {missing}.")


def _version_of(stage: Stage) -> str:
    """Changes whenever the code of the game's rules does."""
    battle: type = type(stage.battle)
    return _fingerprint(stage.scenario.game, battle)


@functools.cache
def _fingerprint(game: AnyGame, battle: type) -> str:
    return Program(lambda: game.step, (battle,)).fingerprint[:16]
