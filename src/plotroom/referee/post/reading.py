"""What a pasted reply says, in answer to one form."""

import difflib
import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from plotroom.formats.lines import Line, Note
from plotroom.formats.replies import Copy, undecorated
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import fold
from plotroom.referee.post.form import Form, in_brackets
from plotroom.referee.post.turn_orders import TurnOrders
from plotroom.referee.prompts import Prompt, plain

_SPAN = r"(\d{1,4})(?: ?(?:[-\u2013]|to) ?(\d{1,4}))?"
_SPANS = rf"{_SPAN}(?:(?:, ?|,? (?:and|&) ){_SPAN}){{0,50}}"
_BARE_ANSWER = re.compile(rf"(?i)[#q(]?(?P<spans>{_SPANS})[ .):=>\u2013\u2014-]+(?P<answer>.+)")
_ANOTHER = re.compile(r"[,;] (?=\d{1,4}\b[^,;])| (?=\d{1,4}[.)] )")
_NEAR = 0.8  # how like an option a misspelling of it is


@dataclass
class Reading:
    orders: list[Line]
    ask_about: Line
    answers: dict[int, Line] = field(default_factory=dict)  # by their numbers on the form
    faults: list[Note] = field(default_factory=list)
    unused: list[Line] = field(default_factory=list)  # such as a greeting

    @property
    def turn_orders(self) -> TurnOrders:
        return TurnOrders(tuple(line.text for line in self.orders), self.ask_about.text)


def is_filled_in(copy: Copy, form: Form) -> bool:
    orders = tuple(line.text for line in copy.orders) if copy.lists_orders else form.orders.lines
    ask_about = copy.ask_about.text if copy.ask_about else form.orders.ask_about
    return bool(copy.answers) or TurnOrders(orders, ask_about) != form.orders


def read(form: Form, loose: Copy, copies: Iterable[Copy], names: Iterable[str]) -> Reading | None:
    """The copy that is quoted least counts, and what is written outside it is added. `names` are
    those with which an order may begin. None if it says nothing, and has no form of its own."""
    own = sorted((each for each in copies if each.code == form.code), key=lambda each: each.depth)
    filled = [each for each in own if is_filled_in(each, form)]
    chosen = own[0] if own and not own[0].depth and not filled else next(iter(filled), None)
    kept = [Line(0, text) for text in form.orders.lines]
    reading = Reading(
        chosen.orders if chosen and chosen.lists_orders else kept, Line(0, form.orders.ask_about)
    )
    answers, orders, firsts = list(loose.answers), list(loose.orders), set(map(_first_word, names))
    prompts = list(form.prompts.values())
    answers += (each for line in loose.signature for each in _as_answers(line, prompts))
    for line in loose.strays:
        if numbered := _as_answers(line, prompts):
            answers += numbered
        elif ":" in line.text and _first_word(line.text) in firsts:
            orders.append(line)
        else:
            reading.unused.append(line)
    if not (chosen or answers or orders or loose.ask_about):
        return None
    reading.orders = list({line.text: line for line in (*orders, *reading.orders)}.values())
    reading.ask_about = loose.ask_about or (chosen and chosen.ask_about) or reading.ask_about
    rivals = [each for each in filled if chosen and each.depth == chosen.depth]
    reading.answers = _by_number([a for each in rivals for a in each.answers], form, reading)
    reading.answers |= _by_number(answers, form, reading)
    blanks = [*loose.blanks, *(chosen.blanks if chosen else ())]
    reading.faults += _misplaced([b for b in blanks if b[0] not in reading.answers], prompts)
    reading.unused += chosen.strays if chosen else []
    return reading


def _first_word(text: str) -> str:
    return fold(text.replace(":", " ")).partition("_")[0].removesuffix("s")


def _as_answers(line: Line, prompts: list[Prompt]) -> list[tuple[int, Line]]:
    """`3 reserve` is one, `1-3, 5: reserve` is four, and `3 High Street` is none."""
    if not (found := _BARE_ANSWER.fullmatch(line.text)):
        return []
    spans = [(int(first), int(last or first)) for first, last in re.findall(_SPAN, found["spans"])]
    if not (
        1 <= spans[0][0] <= len(prompts) and _may_answer(found["answer"], prompts[spans[0][0] - 1])
    ):
        return []
    beyond = len(prompts) + 1  # one such number is enough to refuse it
    numbers = {n for span in spans for n in range(min(span), min(max(span), beyond) + 1)}
    numbers |= {min(span) for span in spans}
    return [(number, Line(line.number, found["answer"])) for number in sorted(numbers)]


def _one_by_one(number: int, line: Line, prompts: list[Prompt]) -> list[tuple[int, Line]]:
    """`1. line, 2 line` answers two questions. Its 2 is not the second option."""
    text, later = line.text, list[tuple[int, Line]]()
    for found in reversed(list(itertools.islice(_ANOTHER.finditer(text), len(prompts)))):
        others = _as_answers(Line(line.number, text[found.end() :]), prompts)
        if others and others[0][0] > number and not others[0][1].text[0].isdecimal():
            text, later = text[: found.start()], others + later
    return [(number, Line(line.number, text)), *later]


def _may_answer(text: str, prompt: Prompt) -> bool:
    first = plain(undecorated(_ANOTHER.split(text, 1)[0].partition(",")[0]))
    if prompt.kind == "number":
        return first.isdecimal()
    values = [plain(option.value) for option in prompt.options]
    return first in values or bool(difflib.get_close_matches(first, values, 1, _NEAR))


def _misplaced(blanks: list[tuple[int, Line]], prompts: list[Prompt]) -> Iterator[Note]:
    """An answer in the brackets, or before the =, must not pass for a blank."""
    for number, line in (each for each in blanks if 1 <= each[0] <= len(prompts)):
        prompt = prompts[number - 1]
        rest = line.text.removeprefix(" ".join(prompt.question.split())).strip()
        if rest not in (line.text, "") and _letters(rest) != _letters(in_brackets(prompt)):
            usual = f"where the form now has {quote(in_brackets(prompt))}"
            yield Note(line.number, f"{quote(rest)} stands {usual}. Write the answer after the =.")


def _letters(text: str) -> str:
    """Those that a mailer or a forum leaves alone."""
    return re.sub(r"[^a-z0-9]", "", text.lower())


def _by_number(answers: list[tuple[int, Line]], form: Form, reading: Reading) -> dict[int, Line]:
    found: dict[int, Line] = {}
    prompts = list(form.prompts.values())
    for number, line in (each for answer in answers for each in _one_by_one(*answer, prompts)):
        if not 1 <= number <= len(form.prompts):
            reading.faults.append(Note(line.number, f"the form has no question {number}."))
        elif plain((first := found.setdefault(number, line)).text) != plain(line.text):
            clash = f"question {number} is answered {quote(first.text)} on line {first.number}."
            reading.faults.append(Note(line.number, clash))
    return found
