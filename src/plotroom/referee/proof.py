"""Play a script by the rules, and find the first place where they disagree."""

import contextlib
import difflib
import functools
import re
from collections.abc import Iterator, Sequence

from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.schema import fold
from plotroom.kernel.view import seat_name
from plotroom.players import Player
from plotroom.referee.autopilot import Autopilot
from plotroom.referee.clerk import Decision, Fall, Result, Throw
from plotroom.referee.narrator import Narrator
from plotroom.referee.prompts import plain, read_choice, read_fall, values_of
from plotroom.referee.rulings import AddModifier, ReplaceResult, read_ruling
from plotroom.referee.script import Direction, Script
from plotroom.referee.stage import Amendment, Stage

_FACES = re.compile(r"[0-9]+(?:[ ,]+[0-9]+){1,999}")
_TEXTS_KEPT = 2**18  # each claim is sought in all that its phase has told so far


class Disagreement(Exception):
    pass


class _OutOfDice(Exception):
    pass


class Proof(Narrator):
    """Choices that the script leaves out fall to the computer. It stops where its dice do."""

    def __init__(self, stage: Stage, seats: Sequence[Player], script: Script) -> None:
        super().__init__(stage, seats)
        self._script = script
        self._claims_from = 0  # the first entry of the log that a claim may be about
        self._claimed: set[int] = set()
        self._modifiers: list[AddModifier] = []
        self._claims_to = 0  # how far the log has been searched for the open claim
        self._reader = _Reader(stage.cast)
        self._amendments: list[tuple[Direction, Amendment]] = []

    def play(self) -> str | None:
        """Return the first disagreement, if there is one."""
        try:
            while self._begin_step():
                self.stage.step(self)
            if self._script.next:
                raise self._disagreement(self._script.next, "the battle is over.")
        except Disagreement as disagreement:
            return str(disagreement)
        except _OutOfDice:
            for _, amendment in self._amendments:
                self.log.append(
                    self.scribe.remark("note", f"Still to take effect: {amendment.text}")
                )
        return None

    def _begin_step(self) -> bool:
        """Carry out the rulings that are due, and say whether the battle goes on."""
        self._step_began = len(self.log)
        self.turn_page()
        self._read_ahead()
        while True:
            while self._amendments:
                direction, amendment = self._amendments.pop(0)
                with _blamed_on(direction):
                    self.stage = self.stage.amended(amendment)
                self.log.append(self.scribe.remark("ruling", f"Ruling: {amendment.text}"))
                self._reader = _Reader(self.stage.cast)
                self.turn_page()
                self._read_ahead()
            if not self.stage.battle.clock.is_over:
                return True
            self.log.append(self.scribe.ending(self.stage.battle))
            self._read_ahead()
            if not self._amendments:
                return False

    def asking(self, side: int) -> bool:
        return True

    def decide(self, decision: Decision) -> int:
        if not (direction := self._next("choose")):
            return super().decide(decision)
        values = {} if decision.is_measure else values_of(decision, self.scribe)
        if (answer := self._meant_for(decision, values, direction.rest)) is None:
            return super().decide(decision)
        if fold(answer) == "doctrine":
            choice = decision.doctrine
        elif plain(answer) in values:
            choice = values[plain(answer)]
        else:
            with _blamed_on(direction, Disagreement):
                choice = read_choice(decision, self.scribe, answer)
        self._take()
        return choice

    def _meant_for(self, decision: Decision, values: dict[str, int], text: str) -> str | None:
        """The answer in `[WHO:] ANSWER`, if it is for this decision. WHO is the side, or words
        of the question. An answer that a forced choice does not take is kept for the next."""
        question = self.scribe.game.narrate(decision.subject, self.scribe.cast)
        answer = text if plain(text) in values or ":" not in text else None
        asked = seat_name(self.scribe.cast.sides, decision.side)
        for colon in re.finditer(":", text):
            who = text[: colon.start()]
            if fold(who) == fold(asked) or self._reader.says(question, who):
                answer = text[colon.end() :].strip()
                break
        if answer and len(decision.options) == 1:
            return answer if plain(answer) in (values or [str(decision.doctrine)]) else None
        return answer

    def throw(self, throw: Throw) -> Fall:
        direction = self._next("roll")
        if not throw.is_real and not (
            direction and direction.rest.isdecimal() and len(direction.rest) > 3
        ):
            return super().throw(throw)  # a hand-played example has no such die
        if not self._script.next:
            raise _OutOfDice
        if direction is None:
            raise self._disagreement(
                self._script.next, f"the rules next call for a throw: {self.scribe.demand(throw)}."
            )
        if throw.dice == 1 and not throw.is_pool and _FACES.fullmatch(direction.rest):
            direction = self._one_face_at_a_time(direction)
        with _blamed_on(direction, Disagreement, f"{self.scribe.demand(throw)}. "):
            fall = (
                read_fall(throw, direction.rest) if direction.rest else Autopilot.throw(self, throw)
            )
        due = [each for each in self._modifiers if each.side in (None, throw.side)]
        self._modifiers = [each for each in self._modifiers if each not in due]
        fall = Fall(fall.faces, fall.total, tuple((each.label, each.value) for each in due))
        self._take()
        self.log.append(self.scribe.throw(throw, fall))
        return fall

    def _one_face_at_a_time(self, line: Direction) -> Direction:
        """As at a prompt, one line may hold a run of dice that are thrown singly."""
        singles = [line._replace(rest=face) for face in re.findall("[0-9]+", line.rest)]
        self._script.replace_next(singles)
        return singles[0]

    def confirm(self, result: Result) -> int:
        self._read_ahead()
        self.log.append(self.scribe.result(result))
        place, direction = len(self.log) - 1, self._next("ruling")
        if direction is None or not isinstance(ruling := self._read(direction), ReplaceResult):
            return result.value
        if ruling.value > result.most:
            raise InputError(f"{direction.place}: that result can only be 0 to {result.most}.")
        self._script.advance()
        self.log[place] = self.scribe.result(result, ruling.value, ruling.note)
        return ruling.value

    def _next(self, verb: str) -> Direction | None:
        self._read_ahead()
        direction = self._script.next
        return direction if direction and direction.verb == verb else None

    def _take(self) -> None:
        """Claims that follow a choice or a throw may be about anything from its phase on."""
        self._script.advance()
        self._claims_from = self._step_began

    def _read_ahead(self) -> None:
        """Pass the directions that need nothing more of the game."""
        while self._script.next and self._passes(self._script.next):
            self._script.advance()

    def _passes(self, direction: Direction) -> bool:
        if direction.verb == "round":
            if not (parts := re.fullmatch(r"([0-9]{1,9})\W*(.*?)\W*", direction.rest)):
                raise InputError(f"{direction.place}: expected `round N`, or `round N: PHASE`.")
            phase = fold(parts[2])
            return int(parts[1]) == self.scribe.round and phase in ("", fold(self.scribe.phase))
        if direction.verb == "expect":
            return self._is_borne_out(direction.rest)
        if direction.verb != "ruling":
            return False
        ruling = self._read(direction)
        if isinstance(ruling, AddModifier):
            self._modifiers.append(ruling)
        elif isinstance(ruling, Amendment):
            self._amendments.append((direction, ruling))
        return not isinstance(ruling, ReplaceResult)

    def _read(self, direction: Direction) -> AddModifier | ReplaceResult | Amendment:
        with _blamed_on(direction):
            stage = self.stage.foreseen([amendment for _, amendment in self._amendments])
            ruling = read_ruling(direction.rest, stage)
            if isinstance(ruling, Amendment):
                stage.amended(ruling)  # to refuse it now, if it is bad
                return ruling
            if isinstance(ruling, AddModifier | ReplaceResult) and ruling.line is None:
                return ruling
            raise InputError("in a script, a ruling stands beside what it changes.")

    def _is_borne_out(self, claim: str) -> bool:
        """Each entry can bear out one claim."""
        first, self._claims_to = max(self._claims_from, self._claims_to), len(self.log)
        spaced, words = self._reader.spaced, self._reader.spaced(claim)
        for place in reversed(range(first, len(self.log))):
            if place not in self._claimed and words in spaced(self.log[place].text):
                self._claimed.add(place)
                self._claims_to = 0
                return True
        return False

    def _disagreement(self, direction: Direction, instead: str) -> Disagreement:
        recent = [entry.text for entry in self.log[self._claims_from :]]
        if direction.verb == "expect" and recent:
            [nearest] = difflib.get_close_matches(direction.rest, recent, n=1, cutoff=0)
            instead = f"the nearest that the rules say is {nearest!r}."
        return Disagreement(
            f"{direction.place}: the script has {quote(str(direction))}, but {instead}"
        )


class _Reader:
    """Compares words, whatever their case and punctuation. A unit's name is one word, so that
    `Cruiser` is not found in `Heavy Cruiser`, nor `Picket: 2` in `Picket 2: 0`."""

    def __init__(self, cast: Cast) -> None:
        self._names = {tuple(_words(cast.name(number))) for number in range(len(cast.units))}
        self._longest = max(map(len, self._names), default=0)
        self.spaced = functools.lru_cache(_TEXTS_KEPT)(self._spaced)

    def says(self, text: str, words: str) -> bool:
        return self.spaced(words) in self.spaced(text)

    def _spaced(self, text: str) -> str:
        words, joined = _words(text), []
        while words:
            lengths = range(min(self._longest, len(words)), 1, -1)
            length = next((n for n in lengths if tuple(words[:n]) in self._names), 1)
            joined.append("_".join(words[:length]))
            del words[:length]
        return " ".join(["", *(word for word in joined if word != ":"), ""])


def _words(text: str) -> list[str]:
    return re.findall(r"-?\w+|:", text.casefold())


@contextlib.contextmanager
def _blamed_on(
    direction: Direction, kind: type[Exception] = InputError, context: str = ""
) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise kind(f"{direction.place}: {context}{error}") from None
