"""Numbers as people of any country write them: `1,234.5`, `1.234,5` and `1 234,5`."""

import re

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[\s'\N{RIGHT SINGLE QUOTATION MARK}]\d{3})+(?!\d)")
_STYLES = tuple(
    re.compile(rf"(\d{{1,15}}|[1-9]\d{{0,2}}(?:{group}\d{{3}}){{1,4}})(?:{point}(\d{{1,20}}))?")
    for group, point in ((",", r"\."), (r"\.", ","))
)


def readings_of(text: str) -> list[float]:
    """What it could mean: nothing, one number, or two, as `1,234` can. English usage is first."""
    if grouped := _GROUPED.match(text):
        text = _digits(grouped[0]) + text[grouped.end() :]
    matches = filter(None, (style.fullmatch(text) for style in _STYLES))
    numbers = (float(f"{_digits(found[1])}.{found[2] or 0}") for found in matches)
    return list(dict.fromkeys(map(plain, numbers)))


def plain(number: float) -> float:
    """A whole number as an `int`, so that it is printed without a point."""
    return int(number) if float(number).is_integer() else number


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
