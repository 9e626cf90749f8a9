"""What a person is asked, and what their words mean."""

import dataclasses
import functools
import re
from collections import deque
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from plotroom.kernel.errors import InputError, quote, unknown
from plotroom.kernel.prose import dice
from plotroom.kernel.schema import fold
from plotroom.kernel.view import seat_name
from plotroom.players.base_table import Decision, Rolled, Term, Throw
from plotroom.referee.log import LogWriter

LONGEST_MESSAGE = 1_000_000
_MOST_WORDS_IN_A_VALUE = 12
_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    is_doctrine: bool = False


@dataclass(frozen=True)
class Prompt:
    """`waiting` is a prompt that belongs to another seat. Its `side` is empty if that is secret."""

    side: str
    kind: Literal["choice", "number", "dice", "waiting"]
    question: str
    options: tuple[Option, ...] = ()
    least: int | None = None  # of a number, or of a throw's total if a total will do
    most: int | None = None
    dice: int | None = None
    sides: int | None = None
    purpose: str | None = None  # of a throw
    need: str | None = None  # what its dice must show
    working: str | None = None  # how that follows from its modifiers

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in dataclasses.asdict(self).items() if value is not None}


@dataclass(frozen=True)
class Handover:
    """Let the computer see to it: this once, or for the rest of the phase or round."""

    span: Literal["once", "phase", "round"]


def prompt_for(
    request: Decision | Throw, writer: LogWriter, rulings: Iterable[Term] = ()
) -> Prompt:
    side = seat_name(writer.cast.sides, request.side)
    if isinstance(request, Throw):
        roll = (Option("roll", "Let Plotroom roll"),)
        count, sides = request.dice, request.sides
        least, most = (None, None) if request.is_pool else (count, count * sides)
        question = writer.demand(request, rulings)
        return Prompt(side, "dice", question, roll, least, most, count, sides)
    game, cast, subject = writer.game, writer.cast, request.subject
    listed = [request.doctrine] if request.is_measure else request.options
    options = tuple(
        Option(*game.word_option(subject, option, cast), option == request.doctrine)
        for option in listed
    )
    question = game.narrate(subject, cast)
    if request.is_measure:
        return Prompt(side, "number", question, options, request.options[0], request.options[-1])
    return Prompt(side, "choice", question, options)


def split_message(values: Iterable[object]) -> deque[str]:
    """Answers may be given one by one, or together with commas, semicolons or new lines."""
    message = "\n".join(map(str, values))
    if len(message) > LONGEST_MESSAGE:
        raise InputError(f"The answer is over the limit of {LONGEST_MESSAGE:,} characters.")
    if not "".join(message.split()).isprintable():
        raise InputError(f"{quote(message)} holds a character that is not text.")
    return deque(filter(None, map(str.strip, re.split(r"[,;\n]", message))))


def take_answer(
    request: Decision | Throw, writer: LogWriter, words: deque[str]
) -> int | Rolled | Handover:
    """Remove the next answer from `words`. It may be several, as in `Cruiser` `2`, or `6` `5`."""
    verb = "roll" if isinstance(request, Throw) else "doctrine"
    known: dict[str, int | Handover] = {
        verb: Handover("once"),
        f"{verb}_phase": Handover("phase"),
        f"{verb}_round": Handover("round"),
        fold(f"{verb} {writer.game.round_name}"): Handover("round"),
    }
    if isinstance(request, Decision) and not request.is_measure:
        known |= values_of(request, writer)
    ahead = [words[n] for n in range(min(len(words), _MOST_WORDS_IN_A_VALUE))]
    for count in range(len(ahead), 0, -1):
        if (answer := known.get(plain(" ".join(ahead[:count])))) is not None:
            for _ in range(count):
                words.popleft()
            return answer
    if isinstance(request, Decision):
        first, rest = _first_of_several(words.popleft(), known)
        words.extendleft(rest)
        return known[plain(first)] if plain(first) in known else read_choice(request, writer, first)
    if request.dice == 1:
        first, rest = _first_of_several(words.popleft(), known)
        words.extendleft(rest)
        return known[plain(first)] if plain(first) in known else read_dice(request, first)
    faces = [words.popleft()]
    while request.dice > 1 and words and all(_is_face(w, request) for w in (faces[0], words[0])):
        faces.append(words.popleft())
    return read_dice(request, " ".join(faces))


def _is_face(word: str, throw: Throw) -> bool:
    """A stray 7 among the faces of a pool is a mistake in that throw, not the next answer."""
    return bool(_NUMBER.fullmatch(word)) and int(word) <= (9 if throw.is_pool else throw.sides)


def _first_of_several(text: str, known: Container[str]) -> tuple[str, list[str]]:
    """Split `line reserve` or `0914 0915`. But in `Cruiser 2` the number is part of a name."""
    parts = text.split(maxsplit=_MOST_WORDS_IN_A_VALUE)
    for count in range(len(parts) - 1, 0, -1):
        first, rest = " ".join(parts[:count]), " ".join(parts[count:])
        is_name = parts[count].isdecimal() and not parts[count - 1].isdecimal()
        if (plain(first) in known or first.isdecimal()) and not is_name:
            return first, [rest]
    return text, []


@functools.lru_cache(maxsize=2**16)  # every prompt of a phase may offer the same thousand units
def plain(value: str) -> str:
    return fold(re.sub(r"[,;]", " ", value))


def values_of(decision: Decision, writer: LogWriter) -> dict[str, int]:
    word = writer.game.word_option
    return {plain(word(decision.subject, o, writer.cast).value): o for o in decision.options}


def read_choice(decision: Decision, writer: LogWriter, text: str) -> int:
    """A number in range, an option's value, or its place in the list if no value is a number."""
    options = decision.options
    if decision.is_measure:
        if _NUMBER.fullmatch(text) and int(text) in options:
            return int(text)
        raise InputError(
            f"Expected a number from {options[0]} to {options[-1]}, not {quote(text)}."
        )
    values = values_of(decision, writer)
    if plain(text) in values:
        return values[plain(text)]
    is_numbered = not any(map(str.isdecimal, values))
    if is_numbered and _NUMBER.fullmatch(text) and 1 <= int(text) <= len(options):
        return options[int(text) - 1]
    prompt = prompt_for(decision, writer)
    problem = unknown("option", text, (option.value for option in prompt.options))
    raise InputError(f"{prompt.question} {problem[0].upper()}{problem[1:]}")


def read_dice(throw: Throw, text: str) -> Rolled:
    """Faces (`6 5 3`, and for a pool `653` or `2x6 5`), or a total if only the sum matters."""
    wanted = f"{throw.dice}d{throw.sides}"
    parts = re.split(r"[\s,+]+", text.strip().lower().removeprefix("total").strip(" ="))
    if throw.is_pool and len(parts) == 1 and parts[0].isdecimal():
        parts = list(parts[0])
    heaps = [re.fullmatch(r"(?:([0-9]{1,7})x)?([0-9]{1,18})", part) for part in parts]
    if not all(heaps):
        raise InputError(f"Expected the faces of {wanted}, or `roll`, not {quote(text)}.")
    counted = [(int(heap[1] or 1), int(heap[2])) for heap in heaps if heap]
    count, total = sum(n for n, _ in counted), sum(n * face for n, face in counted)
    if count == 1 < throw.dice and not throw.is_pool:
        if not throw.allows(Rolled((), total)):
            least, most = throw.dice, throw.dice * throw.sides
            raise InputError(f"{wanted} cannot total {total}, only {least} to {most}.")
        return Rolled((), total)
    if count != throw.dice:
        raise InputError(f"The throw is {wanted}, and that is {dice(count)}.")
    zero = throw.sides if throw.sides in (10, 100, 1000) else 0  # a d10 shows 0 for its ten
    faces = tuple(face or zero for n, face in counted for _ in range(n))
    rolled = Rolled(faces, sum(faces))
    if not throw.allows(rolled):
        raise InputError(f"A d{throw.sides} shows only 1 to {throw.sides}: {quote(text)}.")
    return rolled
