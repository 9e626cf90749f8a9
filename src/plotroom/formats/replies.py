"""A turn's form, as it is sent out and as it comes back from a forum or a mail.

    == Form 1-5c07e2. Blue: round 1, deployment ==
    1. Where does Tigress stand? (line) = reserve
    Order = Cruiser: target Dreadnought
    Ask me about = Tigress
    == End of form ==

A reply may hold several copies, quoted or not, and of earlier turns too.
"""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from plotroom.formats.lines import Line
from plotroom.formats.posts import MOST_LINES, unquoted
from plotroom.kernel.schema import Mistake

LONGEST_REPLY = 1_000_000
DIGEST = "Plotroom digest"
"""Begins the message that leads up to a form."""

_END = "== End of form =="
_HEAD = re.compile(r"(?i)\bform (\d{1,2}-[0-9a-f]{6})\b")
_NUMBERED = re.compile(r"(\d{1,4})\\?(?:[.):](?!\d)|(?= ?=)) ?(.*)")
_ORDER = re.compile(r"(?i)orders? ?[=:] ?(.*)")
_ASK = re.compile(r"(?i)ask me(?: about)? ?[=:] ?(.*)")
_QUOTE_TAG = re.compile(r"(?i)\[(/?)quote\b")
_OLD_MAIL = re.compile(r"(?i)[-_ ]*(original message[-_ ]*|from: .*)|_{20,}")
_MAIL_HEADING = re.compile(r"(?i)(from|to|cc|reply-to|subject|date|sent): ")
_SIGNATURE = re.compile(r"--|sent from my .*", re.IGNORECASE)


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
    orders: list[Line] = field(default_factory=list)
    lists_orders: bool = False  # if not, it is too short to say that there are none
    ask_about: Line | None = None
    strays: list[Line] = field(default_factory=list)


class _Quoted(NamedTuple):
    line: Line
    depth: int


def read_reply(text: str) -> tuple[Copy, list[Copy]]:
    """What its author wrote outside any form, and each copy of one. Raises `Mistake`."""
    lines = text.splitlines() if len(text) <= LONGEST_REPLY else None
    if lines is None or len(lines) > MOST_LINES:
        raise Mistake(f"it is over {LONGEST_REPLY:,} characters or {MOST_LINES:,} lines.")
    outside: list[_Quoted] = []
    blocks: list[list[_Quoted]] = []
    is_in_form = is_in_digest = False
    for each in _without_quoting(lines):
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
    loose = Copy()
    for line in sorted(each.line for each in outside if not (each.depth or _is_end(each))):
        if _SIGNATURE.fullmatch(line.text):
            break
        _take(loose, line)
    return loose, list(map(_read_copy, blocks))


def _is_end(each: _Quoted) -> bool:
    return "end of form" in each.line.text.lower()


def _without_quoting(lines: Iterable[str]) -> Iterator[_Quoted]:
    """A mail's own headings are left out. All that follows those of an earlier one is quoted."""
    tags, mails, has_begun = 0, 0, False
    for number, raw in enumerate(lines, 1):
        raw = html.unescape(raw).strip()
        slashes, bare = _QUOTE_TAG.findall(raw), raw.lstrip("> ")
        tags += slashes.count("")
        marks, text = raw.removesuffix(bare).count(">"), " ".join(unquoted(bare).split())
        mails += has_begun and not marks and bool(_OLD_MAIL.fullmatch(text))
        text = "".join(filter(str.isprintable, text))
        if text and (has_begun := has_begun or not _MAIL_HEADING.match(text)):
            yield _Quoted(Line(number, text), tags + mails + marks)
        tags = max(0, tags - slashes.count("/"))


def _read_copy(block: list[_Quoted]) -> Copy:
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


def _starts_something(text: str) -> bool:
    return any(pattern.match(text) for pattern in (_NUMBERED, _ORDER, _ASK))


def _take(copy: Copy, line: Line) -> None:
    if found := _NUMBERED.match(line.text):
        if answer := found[2].split("=", 1)[-1].strip():
            copy.answers.append((int(found[1]), Line(line.number, answer)))
    elif found := _ORDER.match(line.text):
        copy.lists_orders = True
        copy.orders += [Line(line.number, found[1])] if found[1] else []
    elif found := _ASK.match(line.text):
        copy.ask_about = Line(line.number, found[1])
    elif not line.text.endswith("=="):
        copy.strays.append(line)
