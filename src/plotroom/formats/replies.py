"""A turn's form, as it is sent out and as it comes back from a forum or a mail.

    == Form 1-5c07e2. Blue: round 1, deployment ==
    1. Where does Tigress stand? (line) = reserve
    Order = Cruiser: target Dreadnought
    Ask me about = Tigress
    == End of form ==

A reply may hold several copies, quoted or not, and of earlier turns too.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from plotroom.formats.lines import Line
from plotroom.formats.posts import LONGEST_LINE, MOST_LINES
from plotroom.formats.quoting import Quoted, with_depths
from plotroom.kernel.schema import Mistake

LONGEST_REPLY = 1_000_000
DIGEST = "Plotroom digest"
"""Begins the message that leads up to a form."""

_END = "== End of form =="
_LAST_WORDS = "end of form"
_HEAD = re.compile(r"(?i)\bform (\d{1,2}-[0-9a-f]{6})\b")
_NUMBERED = re.compile(r"(\d{1,4})\\?(?:[.):](?!\d)|(?= ?=)) ?(.*)")
_ORDER = re.compile(r"(?i)orders? ?[=:](?!=) ?(.*)")
_ASK = re.compile(r"(?i)ask me(?: about)? ?[=:] ?(.*)")
_SIGNATURE = re.compile(r"(?i)--|_{5,}|sent from my .*")
_SMILEY = re.compile(r" (?:[:;]-?[()DP]|:[a-z]{2,12}:)$")
_NOTHING = re.compile(r"(?i)(|[-\u2013\u2014]|none|nothing|no|n/a)\.?")
_NEXT_ITEM = re.compile(r" (?=(\d{1,4})\. |Order =|Ask me about =|== End of form)")


def write_form(
    title: str, code: str, questions: Iterable[str], orders: Iterable[str], ask_about: str
) -> str:
    numbered = (f"{n}. {text.replace('=', ':')} =" for n, text in enumerate(questions, 1))
    lines = [f"== Form {code}. {title} ==", *numbered, *(f"Order = {each}" for each in orders)]
    return "\n".join([*lines, "Order =", f"Ask me about = {ask_about}".strip(), _END])


@dataclass
class Copy:
    """One copy of a form. What is written outside any makes a copy with no code."""

    code: str = ""
    depth: int = 0  # of quoting
    answers: list[tuple[int, Line]] = field(default_factory=list)  # that are not blank, by number
    blanks: list[tuple[int, Line]] = field(default_factory=list)  # all that is before the =
    orders: list[Line] = field(default_factory=list)
    lists_orders: bool = False  # if not, it is too short to say that there are none
    ask_about: Line | None = None
    strays: list[Line] = field(default_factory=list)
    signature: list[Line] = field(default_factory=list)  # or what seems to be one


def read_reply(text: str) -> tuple[Copy, list[Copy]]:
    """What its author wrote outside any form, and each copy of one. Raises `Mistake`."""
    lines = text.splitlines() if len(text) <= LONGEST_REPLY else None
    if lines is None or len(lines) > MOST_LINES:
        raise Mistake(f"it is over {LONGEST_REPLY:,} characters or {MOST_LINES:,} lines.")
    outside: list[Quoted] = []
    blocks: list[list[Quoted]] = []
    is_in_form = is_in_digest = False
    for each in _unjoined(with_depths(lines, _LAST_WORDS)):
        if _HEAD.search(each.line.text):
            blocks.append([])
            is_in_form, is_in_digest = True, False
        is_in_digest |= not each.depth and each.line.text.lstrip("# ").startswith(DIGEST)
        if is_in_form or not is_in_digest:
            (blocks[-1] if is_in_form else outside).append(each)
        is_in_form &= not _is_end(each)
    for block in (block for block in blocks if not _is_end(block[-1])):
        # A form that has lost its end may run on into a signature.
        last = max(n for n, each in enumerate(block) if not n or _starts_something(each.line.text))
        outside += block[last + 1 :]
        del block[last + 1 :]
    outside.sort(key=lambda each: each.line.number)
    return _read_loose(outside, bool(blocks)), list(map(_read_copy, blocks))


def _is_end(each: Quoted) -> bool:
    return _LAST_WORDS in each.line.text.lower()


def _unjoined(lines: Iterable[Quoted]) -> Iterator[Quoted]:
    """Outlook removes line breaks that it takes to be extra, and a web page all of them."""
    for (number, text), depth in lines:
        start, first = 0, _NUMBERED.match(text)
        last, equals = int(first[1]) if first else 0, text.find("=")
        for found in _NEXT_ITEM.finditer(text):
            if 0 <= equals < found.start() and (not found[1] or int(found[1]) == last + 1):
                yield Quoted(Line(number, text[start : found.start()]), depth)
                start, last, equals = found.end(), last + 1, text.find("=", found.end())
        yield Quoted(Line(number, _SMILEY.sub("", text[start:])), depth)


def _read_loose(lines: list[Quoted], has_form: bool) -> Copy:
    """Its author may quote single lines of the form, and answer on them or beneath them."""
    loose, is_signing = Copy(), False
    question = ""  # the quoted one that came last
    for line, depth in (each for each in lines if not _is_end(each)):
        if depth:
            question = line.text if _starts_something(line.text) else f"{question} {line.text}"
            question, is_signing = question[-LONGEST_LINE:], False
            is_filled = "=" in line.text and _starts_something(question) and question[-1] != "="
            if is_filled and depth == 1 and not has_form:
                _take(loose, Line(line.number, question))
            continue
        if is_signing := is_signing or bool(_SIGNATURE.fullmatch(line.text)):
            loose.signature.append(line)
        elif _NUMBERED.match(question) and question[-1] == "=" and not _starts_something(line.text):
            _take(loose, Line(line.number, f"{question} {line.text}"))
        else:
            _take(loose, line)
        question = ""
    return loose


def _read_copy(block: list[Quoted]) -> Copy:
    """A line that starts nothing goes on from the last: a mailer has wrapped that, or the answer
    is written beneath it."""
    found = _HEAD.search(block[0].line.text)
    assert found
    depth = min(each.depth for each in block)
    copy = Copy(found[1].lower(), depth, lists_orders=_is_end(block[-1]))
    items: list[list[Line]] = []
    for line in (each.line for each in block[1:] if not _is_end(each)):
        order = items and _ORDER.match(items[-1][0].text)
        if _starts_something(line.text) or not items:
            items.append([line])
        elif ":" in line.text and order and ":" in order[1]:
            items.append([Line(line.number, f"Order = {line.text}")])
        else:
            items[-1].append(line)
    for parts in items:
        _take(copy, Line(parts[0].number, " ".join(part.text for part in parts)))
    return copy


def undecorated(answer: str) -> str:
    """Without stress, quotation marks, a full stop, or the [name] that Outlook puts first."""
    return re.sub(r"^\[[^\]]{1,40}\] (?=\S)", "", answer).strip(
        "*_\"'\u201c\u201d\u2018\u2019()[].! "
    )


def _starts_something(text: str) -> bool:
    return any(pattern.match(text) for pattern in (_NUMBERED, _ORDER, _ASK))


def _take(copy: Copy, line: Line) -> None:
    if found := _NUMBERED.match(line.text):
        question, _, answer = found[2].partition("=") if "=" in found[2] else ("", "", found[2])
        if answer.strip(" -\u2013\u2014"):
            copy.answers.append((int(found[1]), Line(line.number, answer.strip())))
        else:
            copy.blanks.append((int(found[1]), Line(line.number, question.strip())))
    elif found := _ORDER.match(line.text):
        copy.lists_orders = True
        copy.orders += [] if _NOTHING.fullmatch(found[1]) else [Line(line.number, found[1])]
    elif found := _ASK.match(line.text):
        copy.ask_about = Line(line.number, "" if _NOTHING.fullmatch(found[1]) else found[1])
    elif not line.text.endswith("=="):
        copy.strays.append(line)
