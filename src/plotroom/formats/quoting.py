"""How deeply each line of a mail or a post is quoted."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from plotroom.formats.lines import Line
from plotroom.formats.posts import unquoted

_QUOTE_EDGE = re.compile(r"(?i)(?=\[quote\b)|(?<=\[/quote\])")
_QUOTE_TAG = re.compile(r"(?i)\[(/?)quote\b")
_LIST_TAG = re.compile(r"(?i)\[list=1\]|\[/list\]|\[\*\]")
_OLD_MAIL = re.compile(
    r"(?i)[-_ ]*(original message[-_ ]*|\*?(from|von):\*? .*|de ?: .*@.*)|_{20,}"
)
_MAIL_HEADING = re.compile(
    r"(?i)(from|to|cc|reply-to|subject|date|sent): |[- ]*(begin )?forwarded message"
)
_ATTRIBUTION = re.compile(r"(?i)(^|\s)wrote:( ?\N{UPWARDS ARROW}.*)?$")


class Quoted(NamedTuple):
    line: Line
    depth: int


def with_depths(lines: Iterable[str], last_words: str) -> Iterator[Quoted]:
    """A mail's own headings are left out. All that follows those of an earlier one is quoted.

    A quotation that is copied from the screen has lost its marks. It runs from `Bob wrote:` to the
    `last_words` of the message that was sent.
    """
    tags, mails = 0, 0
    has_begun = is_cited = is_unmarked = False
    for number, raw in _pieces(lines):
        slashes, bare = _QUOTE_TAG.findall(raw), raw.lstrip("> ")
        tags += slashes.count("")
        marks, text = raw.removesuffix(bare).count(">"), " ".join(unquoted(bare).split())
        mails += has_begun and not marks and bool(_OLD_MAIL.fullmatch(text))
        text = "".join(filter(str.isprintable, text)).strip()
        if text and (has_begun := has_begun or not _MAIL_HEADING.match(text)):
            is_unmarked |= is_cited and not (marks or tags)
            is_cited = not (marks or tags) and bool(_ATTRIBUTION.search(text))
            yield Quoted(Line(number, text), tags + mails + marks + (is_unmarked or is_cited))
            is_unmarked &= last_words not in text.lower()
        tags = max(0, tags - slashes.count("/"))


def _pieces(lines: Iterable[str]) -> Iterator[Line]:
    """Cut where a forum's quotation begins or ends, and with the numbers of its lists."""
    item = 0  # that is next, in a numbered list

    def numbered(tag: re.Match[str]) -> str:
        nonlocal item
        if tag[0] != "[*]":
            item = int("=" in tag[0])
        elif item:
            item += 1
            return f"\n{item - 1}. "
        return "\n"

    for number, raw in enumerate(lines, 1):
        cut = _QUOTE_EDGE.sub("\n", _LIST_TAG.sub(numbered, html.unescape(raw)))
        yield from (Line(number, piece.strip()) for piece in cut.split("\n"))
