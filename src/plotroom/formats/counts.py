"""How a post says that there are several of a thing: `x4`, `4 ships` or `Seventy-five`."""

import re

from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

_SMALL = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ADDENDS = {word: value for value, word in enumerate(_SMALL, 1)}
_ADDENDS |= {word: 10 * value for value, word in enumerate(_TENS, 2)} | {"a": 1, "an": 1, "and": 0}
_MULTIPLIERS = {"pair": 2, "dozen": 12, "hundred": 100, "thousand": 1000}

_WORD = rf"(?:{'|'.join([*_ADDENDS, *_MULTIPLIERS])})\b"
_DIGITS = r"\d{1,3}(?:,\d{3})+|\d{1,9}"
COUNT = rf"(?<![\w.-])(?P<count>{_DIGITS}|(?!and\b){_WORD}(?:[ -]{_WORD}){{0,8}})"
TIMES = "[x\N{MULTIPLICATION SIGN}]"
_THINGS = (
    r"(?:ships?|craft|hulls?|vessels?|boats?|units?|built|completed|commissioned|off"
    r"|of (?:these|them)|in (?:service|commission|class|all|total))\b"
)

TIMES_AFTER = re.compile(
    rf"(?i)(?:^|(?<=[\s(\[,])){TIMES} ?(?P<count>{_DIGITS})(?=[)\]]|$|[,:;]? )"
)
_MARKED = (
    re.compile(rf"(?i)(?:^|(?<=[\s(\[,])){COUNT} ?{TIMES}(?![\w-])"),
    TIMES_AFTER,
    re.compile(rf"(?i){COUNT} {_THINGS}(?: of(?: the)?\b)?(?! class\b)"),
    re.compile(rf"(?i)^{COUNT} of(?: the)?\b"),
    re.compile(rf"(?i)\b(?:count|qty|quantity)[.:= ]{{1,3}}{COUNT}"),
)


def find_marked(text: str) -> re.Match[str] | None:
    """A `count` that is called one, and so is no year or hull number."""
    return next(filter(None, (form.search(text) for form in _MARKED)), None)


def without(found: re.Match[str]) -> str:
    """The text round a count, without the brackets that held it."""
    rest = f"{found.string[: found.start()]} {found.string[found.end() :]}"
    return re.sub(r"[(\[][\s\d]*[)\]]", " ", rest)


def read_count(text: str) -> int:
    """Raises `Mistake` if it is none."""
    total = group = 0
    for word in re.split("[ -]", text.lower().replace(",", "")):
        if word in _MULTIPLIERS:
            group = max(group, 1) * _MULTIPLIERS[word]
        else:
            group += int(word) if word.isdecimal() else _ADDENDS[word]
        if word == "thousand":
            total, group = total + group, 0
    if total + group == 0:
        raise Mistake(f"its count is {quote(text)}. Leave the class out, or give it ships.")
    return total + group
