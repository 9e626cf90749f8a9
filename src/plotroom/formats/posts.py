"""Text from a forum, a wiki or a mail, without its markup."""

import html
import re
import unicodedata

from plotroom.formats.lines import PLAIN_DASHES, Line, Unreadable

MOST_LINES = 20_000
LONGEST_LINE = 2_000  # that is searched for names and figures

_TAGS = "b|i|u|code|pre|font|size|color|quote|url|indent|tt|table|t[rdh]|list|\\*|center|spoiler"
_BBCODE = rf"\[/?(?:{_TAGS})(?:[= ][^\]\n]{{0,200}})?\]"
_COLOR = r"\x1b\[[\d;]{0,20}m"  # of a terminal
_QUOTING = re.compile(rf"^(?:> ?)+|{_BBCODE}|</?(?:pre|code)>|```|{_COLOR}", re.IGNORECASE)
_MARKUP = re.compile(
    rf"{_BBCODE}|{_COLOR}"
    r"|</?[a-z][a-z0-9]{0,9}(?:\s[^<>\n]{0,200})?/?>|\*\*|'''|`+|[\u200b\u00ad\ufeff]"
    r"|\{\{|\}\}|\[\[(?:[^\[\]|]{0,100}\|)?|\]\]",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<br\s?/?>|</(?:p|div|tr|li)>|\[/tr\]", re.IGNORECASE)
_NEXT_CELL = re.compile(r"[<\[]/t[dh][>\]]", re.IGNORECASE)
_MARGIN = re.compile(r"^[\s>#*:|=\N{BULLET}]+")
_NEXT_FIELD = re.compile(r"\|(?= ?\w{1,20} ?=)")  # of a wiki's template


def unquoted(line: str) -> str:
    """Without what a forum or a mail puts round a table. Its cells are left as they are."""
    return _QUOTING.sub("", re.sub(r"(?i)\[/t[dh]\] *\[t[dh]\]", "\t", line))


def tidy_lines(text: str) -> list[Line]:
    """A line that markup breaks gives several, all with its number. Blank lines in a row are one.

    Raises `Unreadable` for more text than any post has.
    """
    lines: list[Line] = []
    for number, line in enumerate(text.split("\n"), 1):
        if lines and not (line or lines[-1].text):
            continue
        if len(lines) >= MOST_LINES:
            raise Unreadable(f"it is over the limit of {MOST_LINES:,} lines.", ())
        *broken, last = _BREAK.split(line)
        parts = broken if broken and not last.strip() else [*broken, last]
        lines += [Line(number, _tidy(part)) for part in parts]
    return lines


def _tidy(line: str) -> str:
    """Plain text, in the columns that it was shown in."""
    if not line:
        return line
    line = html.unescape(_MARKUP.sub("", _NEXT_CELL.sub("  ", line)))
    line = unicodedata.normalize("NFKC", line).translate(PLAIN_DASHES).expandtabs()
    line = _MARGIN.sub(lambda margin: " " * len(margin[0]), line)
    line = _NEXT_FIELD.sub(";", line).replace("|", " ")
    return line.rstrip() if line.isprintable() else "".join(filter(str.isprintable, line)).rstrip()
