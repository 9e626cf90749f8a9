"""Play a script by the rules, and find the first place where they disagree."""

import contextlib
import difflib
import re
from collections.abc import Iterator, Sequence

from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.primitives import clone
from plotroom.kernel.schema import fold
from plotroom.kernel.table import Subject
from plotroom.kernel.view import seat_name
from plotroom.players import Player
from plotroom.players.autopilot import Autopilot
from plotroom.players.base_table import Decision, Result, Rolled, Throw
from plotroom.players.tactics import orders_for
from plotroom.referee.claims import Claims
from plotroom.referee.narrator import Narrator
from plotroom.referee.prompts import plain, read_choice, read_dice, values_of
from plotroom.referee.retrace import Outcome, options_after
from plotroom.referee.rulings import AddModifier, ReplaceResult, parse_ruling
from plotroom.referee.script import Script, ScriptLine
from plotroom.referee.stage import Amendment, Stage

_FACES = re.compile(r"[0-9]+(?:[ ,]+[0-9]+){1,999}")
_SHORT_STEP = 40  # directions: listing their options is cheaper than copying the battle


class Disagreement(Exception):
    pass


class _OutOfDice(Exception):
    pass


class ScriptCheck(Narrator):
    """Choices that the script leaves out fall to the computer. It stops where its dice do.

    Listing every target for every firer takes quadratic time. So a long step's options are not
    asked for until the script first departs from doctrine, whose pick is always among them.
    """

    def __init__(self, stage: Stage, seats: Sequence[Player], script: Script) -> None:
        super().__init__(stage, seats)
        self._script = script
        self._claims = Claims(self.log, stage.cast)
        self._modifiers: list[AddModifier] = []
        self._meanings: dict[str, int] = {}  # the option that each answer last stood for
        self._amendments: list[tuple[ScriptLine, Amendment]] = []

    def play(self) -> str | None:
        """Return the first disagreement, if there is one."""
        try:
            while self._begin_step():
                self._play_step()
            if self._script.next:
                raise self._disagreement(self._script.next, "the battle is over.")
        except Disagreement as disagreement:
            return str(disagreement)
        except _OutOfDice:
            for _, amendment in self._amendments:
                self.log.append(
                    self.writer.remark("note", f"Still to take effect: {amendment.text}")
                )
        return None

    def _play_step(self) -> None:
        self._needs_options = not self._script.runs_on(_SHORT_STEP)
        self._opening = None if self._needs_options else clone(self.stage.battle)
        self._outcomes: list[Outcome] = []
        self.stage.step(self)

    def _begin_step(self) -> bool:
        """Carry out the rulings that are due, and say whether the battle goes on."""
        self._step_began = len(self.log)
        self.begin_phase()
        self._read_ahead()
        while True:
            while self._amendments:
                direction, amendment = self._amendments.pop(0)
                with _blamed_on(direction):
                    self.stage = self.stage.amended(amendment)
                self.log.append(self.writer.remark("ruling", f"Ruling: {amendment.text}"))
                self._claims.read_with(self.stage.cast)
                stage = self.stage  # whose reinforcements follow the orders too
                self.orders = orders_for(stage.scenario, stage.battle, stage.cast, self._seats)
                self.begin_phase()
                self._read_ahead()
            if not self.stage.battle.clock.is_over:
                return True
            self.log.append(self.writer.ending(self.stage.battle))
            self._read_ahead()
            if not self._amendments:
                return False

    def asking(self, side: int, question: Subject = ()) -> bool:
        return self._needs_options or super().asking(side)

    def decide(self, decision: Decision) -> int:
        self._outcomes.append(choice := self._choice(decision))
        return choice

    def _choice(self, decision: Decision) -> int:
        if not (direction := self._next("choose")):
            return super().decide(decision)
        if not decision.is_measure:
            if (foreseen := self._foreseen(decision, direction.rest)) is not None:
                self._take()
                return foreseen
            if not decision.options:
                self._needs_options = True
                decision.options = options_after(self.game, self._opening, self._outcomes)
        values = {} if decision.is_measure else values_of(decision, self.writer)
        self._meanings |= values
        if (answer := self._meant_for(decision, values, direction.rest)) is None:
            return super().decide(decision)
        if fold(answer) == "doctrine":
            choice = decision.doctrine
        elif plain(answer) in values:
            choice = values[plain(answer)]
        else:
            with _blamed_on(direction, Disagreement):
                choice = read_choice(decision, self.writer, answer)
        self._take()
        return choice

    def _foreseen(self, decision: Decision, text: str) -> int | None:
        """The option that a line names, if that can be told without wording them all."""
        answer = self._meant_for(decision, {}, text) if len(decision.options) != 1 else None
        if not answer or fold(answer) == "doctrine":
            return None
        last = self._meanings.get(plain(answer), decision.doctrine)
        for option in (decision.doctrine, last):
            if option in (decision.options or [decision.doctrine]):
                wording = self.game.word_option(decision.subject, option, self.writer.cast)
                if plain(wording.value) == plain(answer):
                    return option
        return None

    def _meant_for(self, decision: Decision, values: dict[str, int], text: str) -> str | None:
        """The answer in `[WHO:] ANSWER`, if it is for this decision. WHO is the side, or words
        of the question. An answer that a forced choice does not take is kept for the next."""
        question = self.writer.game.narrate(decision.subject, self.writer.cast)
        answer = text if plain(text) in values or ":" not in text else None
        asked = seat_name(self.writer.cast.sides, decision.side)
        for colon in re.finditer(":", text):
            who = text[: colon.start()]
            if fold(who) == fold(asked) or self._claims.reader.says(question, who):
                answer = text[colon.end() :].strip()
                break
        if answer and len(decision.options) == 1:
            return answer if plain(answer) in (values or [str(decision.doctrine)]) else None
        return answer

    def throw(self, throw: Throw) -> Rolled:
        self._outcomes.append(rolled := self._thrown(throw))
        return rolled

    def _thrown(self, throw: Throw) -> Rolled:
        direction = self._next("roll")
        if not throw.is_real and not (
            direction and direction.rest.isdecimal() and len(direction.rest) > 3
        ):
            return super().throw(throw)  # a hand-played example has no such die
        if not self._script.next:
            raise _OutOfDice
        if direction is None:
            raise self._disagreement(
                self._script.next, f"the rules next call for a throw: {self.writer.demand(throw)}."
            )
        if throw.dice == 1 and not throw.is_pool and _FACES.fullmatch(direction.rest):
            direction = self._one_face_at_a_time(direction)
        with _blamed_on(direction, Disagreement, f"{self.writer.demand(throw)}. "):
            rolled = (
                read_dice(throw, direction.rest) if direction.rest else Autopilot.throw(self, throw)
            )
        due = [each for each in self._modifiers if each.side in (None, throw.side)]
        self._modifiers = [each for each in self._modifiers if each not in due]
        rolled = Rolled(rolled.faces, rolled.total, tuple((each.label, each.value) for each in due))
        self._take()
        self.log.append(self.writer.throw(throw, rolled))
        return rolled

    def _one_face_at_a_time(self, line: ScriptLine) -> ScriptLine:
        """As at a prompt, one line may hold a run of dice that are thrown singly."""
        singles = [line._replace(rest=face) for face in re.findall("[0-9]+", line.rest)]
        self._script.replace_next(singles)
        return singles[0]

    def confirm(self, result: Result) -> int:
        self._outcomes.append(value := self._confirmed(result))
        return value

    def _confirmed(self, result: Result) -> int:
        self._read_ahead()
        self.log.append(self.writer.result(result))
        direction = self._next("ruling")
        if direction is None or not isinstance(ruling := self._read(direction), ReplaceResult):
            return result.value
        if ruling.value > result.most:
            raise InputError(f"{direction.place}: that result can only be 0 to {result.most}.")
        self._script.advance()
        self._claims.reword_last(self.writer.result(result, ruling.value, ruling.note))
        return ruling.value

    def _next(self, verb: str) -> ScriptLine | None:
        self._read_ahead()
        direction = self._script.next
        return direction if direction and direction.verb == verb else None

    def _take(self) -> None:
        """Claims that follow a choice or a throw may be about anything from its phase on."""
        self._script.advance()
        self._claims.begin_at(self._step_began)

    def _read_ahead(self) -> None:
        """Pass the directions that need nothing more of the game."""
        while self._script.next and self._passes(self._script.next):
            self._script.advance()

    def _passes(self, direction: ScriptLine) -> bool:
        if direction.verb == "round":
            if not (parts := re.fullmatch(r"([0-9]{1,9})\W*(.*?)\W*", direction.rest)):
                raise InputError(f"{direction.place}: expected `round N`, or `round N: PHASE`.")
            phase = fold(parts[2])
            return int(parts[1]) == self.writer.round and phase in ("", fold(self.writer.phase))
        if direction.verb == "expect":
            return self._claims.bear_out(direction.rest)
        if direction.verb != "ruling":
            return False
        ruling = self._read(direction)
        if isinstance(ruling, AddModifier):
            self._modifiers.append(ruling)
        elif isinstance(ruling, Amendment):
            self._amendments.append((direction, ruling))
        return not isinstance(ruling, ReplaceResult)

    def _read(self, direction: ScriptLine) -> AddModifier | ReplaceResult | Amendment:
        with _blamed_on(direction):
            stage = self.stage.foreseen([amendment for _, amendment in self._amendments])
            ruling = parse_ruling(direction.rest, stage)
            if isinstance(ruling, Amendment):
                stage.amended(ruling)  # to refuse it now, if it is bad
                return ruling
            if isinstance(ruling, AddModifier | ReplaceResult) and ruling.line is None:
                return ruling
            raise InputError("in a script, a ruling stands beside what it changes.")

    def _disagreement(self, direction: ScriptLine, instead: str) -> Disagreement:
        recent = [entry.text for entry in self.log[self._claims.first :]]
        if direction.verb == "expect" and recent:
            [nearest] = difflib.get_close_matches(direction.rest, recent, n=1, cutoff=0)
            instead = f"the nearest that the rules say is {nearest!r}."
        return Disagreement(
            f"{direction.place}: the script has {quote(str(direction))}, but {instead}"
        )


@contextlib.contextmanager
def _blamed_on(
    direction: ScriptLine, kind: type[Exception] = InputError, context: str = ""
) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise kind(f"{direction.place}: {context}{error}") from None
