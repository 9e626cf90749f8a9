"""A saved game, as one seat sees it and may change it."""

import dataclasses
import functools
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from plotroom.games import edition_for
from plotroom.kernel import plugins
from plotroom.kernel.dice import choose_seed
from plotroom.kernel.errors import InputError, RuleFault, require_between
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import as_input_error
from plotroom.kernel.view import ONLOOKER, REFEREE, may_know, seat_name
from plotroom.players import Player, Players, seat
from plotroom.referee import exports
from plotroom.referee.advice import Advice, advice_from
from plotroom.referee.luck import Luck, luck
from plotroom.referee.match import Conflict, Match
from plotroom.referee.message import Message
from plotroom.referee.pending_rulings import with_rulings
from plotroom.referee.position import (
    Position,
    count_inputs,
    is_told,
    position,
    speaks_for,
)
from plotroom.referee.replay import Waiting
from plotroom.referee.revisions import carry_out
from plotroom.referee.rulings import read_ruling
from plotroom.referee.save import Line
from plotroom.referee.settings import DiceMode, DiceModes, Settings
from plotroom.scenarios.scenario import FilePath, Source, load
from plotroom.scenarios.sides import by_side


def start(
    scenario: Source,
    save: FilePath,
    *,
    players: Players | None = None,
    dice: DiceModes | None = None,
    seed: int | None = None,
    side: str | None = None,
    referee: bool = False,
    overwrite: bool = False,
) -> "Session":
    """Begin a game in a new file. Unless told otherwise, people play and Plotroom rolls.

    With a `seed` the dice repeat, so whoever knows it can foresee them.
    """
    scenario = load(scenario)
    count = len(scenario.sides)
    settings = Settings(
        players=seat(scenario, players, [Player.HUMAN] * count),
        dice=by_side(scenario, "--dice", dice, [DiceMode.GENERATED] * count),
    )
    match = Match.begin(scenario, settings, None if seed is None else choose_seed(seed))
    try:
        viewer = _viewer(match, side, referee)
        match.save.write_to(Path(save), overwrite)
    finally:
        match.save.close()
    with plugins.adding((), to=edition_for(scenario.game)):
        return Session(Match.open(Path(save)), viewer)


def resume(save: FilePath, *, side: str | None = None, referee: bool = False) -> "Session":
    """Open a saved game as one `side`, or as the `referee`. A blind game needs one of them."""
    match = Match.open(Path(save))
    try:
        viewer = _viewer(match, side, referee)
        if viewer == ONLOOKER and match.scenario.game.is_blind:
            raise InputError(f"{save}: this game has secrets. Give --side NAME, or --referee.")
    except InputError:
        match.save.close()
        raise
    return Session(match, viewer)


def _viewer(match: Match, side: str | None, referee: bool) -> int:
    if side is not None and referee:
        raise InputError("Give --side or --referee, not both.")
    return REFEREE if referee else ONLOOKER if side is None else match.scenario.side_number(side)


class Session:
    """Each change is on disk before its method returns. One that raises `InputError` has changed
    nothing. If another program has changed the game since this one last looked, it raises
    `Conflict`; `show` catches up."""

    def __init__(self, match: Match, viewer: int) -> None:
        self.match = match
        self.viewer = viewer

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.match.save.close()

    def show(self, *, since: int | None = None, latest: bool = False) -> Position:
        """The game now. Its log runs from this seat's last input, or from round `since`, or from
        the `latest` input of anyone's."""
        save = self.match.save
        with self.match.reading():
            if since is not None:
                return self._position(_from_round(save.lines(), since))
            is_own = self.viewer >= 0 and not latest
            return self._position(
                self._lines_of(save.inputs_of(self.viewer)[1] if is_own else save.head)
            )

    def answer(self, *values: object, expect: int | None = None) -> Position:
        """Answer the open prompt, and the next ones with any further values, as one input.

        `expect` is the count of inputs that the answer was meant for. If a later value is refused,
        the earlier ones are taken back too, unless they have thrown dice or revealed something:
        then they stand, and the error says so.
        """
        match = self.match
        with match.writing():
            if expect not in (None, count := count_inputs(match, self.viewer)):
                raise Conflict(f"The game is at input {count}, not {expect}. Look at it again.")
            if not match.now.waiting:
                raise InputError("The game is over.")
            asked = match.now.waiting.request.side
            # On a shared screen, a message is all for the side that is asked.
            is_shared = self.viewer == ONLOOKER and speaks_for(match, ONLOOKER, asked)
            author = asked if is_shared else self.viewer
            message = Message(values, functools.partial(may_know, author))
            match.advance(asked, message.text, match.settings(), message.reply)
            news = match.now.fresh
            if not message.refusal:
                return self._position(news)
            if not self._reveals(news):
                raise InputError(message.refusal)
        taken = counted(message.taken, "answer")
        raise InputError(f"Took {taken}, and refused the rest. {message.refusal}")

    def undo(self, *, to: int | None = None) -> Position:
        """Take back the last input, or all after input number `to`. The dice will fall the same.

        A side may take back only its own inputs, and not past a throw or anything revealed. The
        referee may, and the log then says so.
        """
        match = self.match
        with match.writing():
            count = count_inputs(match, self.viewer)
            if not count:
                raise InputError("There is nothing to undo.")
            require_between("to", to or 0, 0, count - 1)
            head = match.save.head - (1 if to is None else count - to)
            is_revealing = self._check_rights(head + 1, match.save.head)
            match.move_to(head)
            return self._after_moving("taken the game back" if is_revealing else "")

    def redo(self, *, to: int | None = None) -> Position:
        """Bring back the next input that was undone, or all up to input number `to`."""
        match, save = self.match, self.match.save
        with match.writing():
            ahead, count = save.last_number() - save.head, count_inputs(match, self.viewer)
            if not ahead or not self._owns(save.head + 1):
                raise InputError("There is nothing to redo.")
            steps, first = 1 if to is None else to - count, save.head + 1
            if not 1 <= steps <= ahead:
                raise InputError(f"There is no input {to} to redo.")
            match.move_to(save.head + steps)
            is_revealing = self._check_rights(first, save.head)
            return self._after_moving("brought the game forward" if is_revealing else "")

    def rule(self, ruling: str, *, note: str = "") -> Position:
        """Make a ruling, such as `cancel @12` or `set Tigress.damage=2`, as the referee."""
        if self.viewer != REFEREE:
            raise InputError("Only the referee can make a ruling. Give --referee.")
        with self.match.writing():
            stage = self.match.now.stage_to_come()
            notice = carry_out(self.match, read_ruling(ruling, stage, note))
            return self._position(self._lines_of(self.match.save.head), [notice])

    def seat(self, *, players: Players | None = None, dice: DiceModes | None = None) -> Position:
        """Change who plays a side, or how its dice are thrown. A side may change only its own."""
        match, scenario = self.match, self.match.scenario
        with match.writing():
            old, new = match.settings(), match.settings()
            new.players = seat(scenario, players, old.players)
            new.dice = by_side(scenario, "--dice", dice, old.dice)
            changes = []
            for side, name in enumerate(scenario.sides):
                if (new.players[side], new.dice[side]) != (old.players[side], old.dice[side]):
                    if not speaks_for(match, self.viewer, side):
                        raise InputError(f"Only {name}, or the referee, can change {name}'s seat.")
                    changes.append(
                        f"{name}: {new.players[side].key} player, {new.dice[side].key} dice."
                    )
            if not changes:
                raise InputError("That would change no seat. Give --player or --dice.")
            new.handovers = {}
            text = f"New seats. {' '.join(changes)}"
            match.advance(self.viewer, text, new, note=match.note(text))
            return self._position(self._lines_of(match.save.head))

    def hint(self, budget: str | int | None = None) -> Advice:
        """What search would do at the open prompt, and the odds from here, from what the side that
        is asked knows. The budget is in playouts, or in seconds as in `"2s"`."""
        match = self.match
        with as_input_error():
            amount = str(budget).removeprefix("search:")
            player = Player.named("search" if budget is None else f"search:{amount}")
        with match.reading():
            now, waiting = match.now, self.open_prompt()
            if waiting.request.side == REFEREE:
                raise InputError("This question is the referee's, so there is no side to advise.")
            start = match.stage_at(match.step_lines()[0], now.settings).battle
        situation = now.situation(match.scenario.game, waiting.request.side)
        situation = dataclasses.replace(situation, start=start)
        verdict = now.search(waiting.request, waiting.key, situation, player, is_hint=True)
        if not verdict.tallies:
            raise RuleFault("The compiled rules could not play on from here.")
        _, omits_rulings = with_rulings(situation, now.stage, now.settings)
        advice = advice_from(verdict, waiting.request, now.writer)
        return dataclasses.replace(advice, omits_rulings=omits_rulings)

    def open_prompt(self) -> Waiting:
        """The request behind the prompt, if it is this seat's to answer."""
        with self.match.reading():
            waiting = self.match.now.waiting
        if not waiting:
            raise InputError("The game is over.")
        if not speaks_for(self.match, self.viewer, waiting.request.side):
            asked = seat_name(self.match.scenario.sides, waiting.request.side)
            raise InputError(f"The game is waiting for {asked}.")
        return waiting

    def inputs(self) -> list[dict[str, object]]:
        """Every input that this seat may know of, numbered as `undo` and `redo` take them."""
        match, names = self.match, dict(enumerate(self.match.scenario.sides))
        with match.reading():
            inputs, head = match.save.inputs(), match.save.head
        is_own = [self.viewer in (REFEREE, each.side) for each in inputs]
        listed = [
            (each, own)
            for each, own in zip(inputs, is_own, strict=True)
            if own or not match.scenario.game.is_blind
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

    def export(self, format: str = "markdown", *, since: int = 1) -> str:
        """A report in `markdown`, `bbcode` or `html`, from round `since`; a `script` that replays
        the game; the survivors as a `scenario`; or a war's `battle`, to take to the table."""
        with self.match.reading():
            return exports.export(self.match, self.viewer, format, self.show(since=since), since)

    def _position(self, lines: Iterable[Line], notices: Iterable[str] = ()) -> Position:
        return position(self.match, self.viewer, lines, notices)

    def _lines_of(self, first_input: int) -> list[Line]:
        return self.match.save.lines(self.match.save.input(first_input).line)

    def _reveals(self, lines: Iterable[Line]) -> bool:
        """The start of a step counts: that nothing happened in the last one is news too."""
        news = (line for line in lines if line.entry.kind not in ("choice", "note"))
        return any(is_told(self.viewer, line) for line in news)

    def _owns(self, number: int) -> bool:
        side = self.match.save.input(number).side
        return self.viewer == REFEREE or (
            side != REFEREE and speaks_for(self.match, self.viewer, side)
        )

    def _check_rights(self, first: int, last: int) -> bool:
        """Whether these inputs, now in force, hold what only the referee may take back."""
        is_revealing = self._reveals(self._lines_of(first))
        if self.viewer == REFEREE:
            return is_revealing or self.match.save.input(first).side == REFEREE
        if is_revealing or not all(map(self._owns, range(first, last + 1))):
            raise InputError(
                "Only the referee can go past a throw, an event, a phase's end or another's input. "
                "Give --referee, and it will be logged."
            )
        return False

    def _after_moving(self, deed: str) -> Position:
        match, writer = self.match, self.match.now.writer
        if not deed:
            return self._position([])
        when = f"{match.scenario.game.round_name} {writer.round}, {writer.phase}"
        note = match.note(f"The referee has {deed} to {when}.")
        match.save.add_lines([note], permanent=True)
        return self._position([note])


def _from_round(lines: list[Line], since: int) -> list[Line]:
    return [line for line in lines if line.entry.round >= since]
