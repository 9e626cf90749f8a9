"""What a pasted reply says, in answer to one form."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from plotroom.formats.lines import Line, Note
from plotroom.formats.replies import Copy
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import fold
from plotroom.referee.post.form import Form
from plotroom.referee.post.turn_orders import TurnOrders
from plotroom.referee.prompts import plain

_BARE_ANSWER = re.compile(r"(\d{1,4}) (.+)")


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
    for line in loose.strays:
        if numbered := _as_answer(line, form):
            answers.append(numbered)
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
    reading.unused += chosen.strays if chosen else []
    return reading


def _first_word(text: str) -> str:
    return fold(text.replace(":", " ")).partition("_")[0].removesuffix("s")


def _as_answer(line: Line, form: Form) -> tuple[int, Line] | None:
    """`3 reserve` is one, and `3 High Street` is not."""
    found, prompts = _BARE_ANSWER.fullmatch(line.text), list(form.prompts.values())
    if not (found and 1 <= int(found[1]) <= len(prompts)):
        return None
    prompt = prompts[int(found[1]) - 1]
    values = {plain(option.value) for option in prompt.options}
    is_answer = plain(found[2]) in values or (prompt.kind == "number" and found[2].isdecimal())
    return (int(found[1]), Line(line.number, found[2])) if is_answer else None


def _by_number(answers: list[tuple[int, Line]], form: Form, reading: Reading) -> dict[int, Line]:
    found: dict[int, Line] = {}
    for number, line in answers:
        if not 1 <= number <= len(form.prompts):
            reading.faults.append(Note(line.number, f"the form has no question {number}."))
        elif plain((first := found.setdefault(number, line)).text) != plain(line.text):
            clash = f"question {number} is answered {quote(first.text)} on line {first.number}."
            reading.faults.append(Note(line.number, clash))
    return found
