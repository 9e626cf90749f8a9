"""The words that name a class and count its ships: `Seventy-five Eurisko class:`."""

import re
from dataclasses import dataclass, field

from plotroom.formats.counts import COUNT, TIMES, TIMES_AFTER, find_marked, read_count, without
from plotroom.formats.lines import Line, Note
from plotroom.formats.ships import figures
from plotroom.formats.ships.blocks import Block
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import fold

_BARE_COUNTS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (rf"^{COUNT}(?= (?!class\b))", rf"[(\[]{COUNT}[)\]]", rf"(?:[:,]| -) {COUNT}$")
)
_CLASS = re.compile(r"(?:the )?(?P<name>[^\W_][^:;=]{0,80}?)[ -]class\b[^.]{0,60}", re.IGNORECASE)
_FIELD = r"(?i)(?:^|;)\s*(?:{})\s*[:=]\s*([^;]+)"
_CLASS_FIELD = re.compile(_FIELD.format("class|class name"))
_NAME_FIELD = re.compile(_FIELD.format("name|ship|ship name"))
_ASIDES = re.compile(
    r"(?<![\d,])\d[\d,]{0,10}[ -]?[kd]?tons?\b|\bTL[ =:-]?\w\w?\b|\bUSP\b|^\s*\d+[.)] ", re.I
)
_LOOSE_NUMBER = re.compile(r"(?:^|  |[(\[;] ?|, )([2-9]|[1-9]\d)(?=$|[)\]]|,? )")
_LONGEST_NAME = 4  # words, unless it is called a class
_NEAREST_LINES = 3  # in which a class and its count are sought
_DOUBTFUL_FROM, _YEARS_FROM = 100, 1000


@dataclass
class Heading:
    """What is not stated is empty."""

    name: str = ""
    count: int | None = None
    is_class: bool = False
    """Whether the name is called that of a class, and is not just the words on a line."""
    is_marked: bool = False
    """Whether the count is called one, as in `x4` or `4 ships`."""
    is_guessed: bool = False
    """Whether the name is only what stands on the line above."""
    notes: list[Note] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)


def read_heading(block: Block, kind: str, tons: float | None) -> Heading:
    """The string's own line has the first word. `kind` is the type that begins the string."""
    before = re.sub(rf"(?i)^\s*(?:\d+[.)] )?{kind}-(?:\d+\b)?", "", block.before) if kind else None
    own = _read(Line(block.line, block.before if before is None else before), tons, is_own=True)
    if times := TIMES_AFTER.search(block.after):
        own.count, own.is_marked = read_count(times["count"]), True
    if card := _read_card([*block.lead, Line(block.line, block.before)], tons):
        card.count = card.count or own.count
        return card
    lead = [line for line in block.lead if not figures.is_only_figures(line.text)]
    for place, line in enumerate(reversed(lead[-_NEAREST_LINES:])):
        above = _read(line, tons)
        is_plain = above.is_class and (above.count or _agree(own.name, above.name))
        is_plain = is_plain or (above.is_class and not own.name)
        if is_plain or (place == 0 and (above.name or above.count or above.notes)):
            return _combine(own, above, line)
    return own


def unused_counts(block: Block, heading: Heading) -> list[Note]:
    """Numbers that might have been the count of a ship that has none."""
    lines = [line for line in block.lead if line.number in heading.lines]
    lines += (Line(block.line, text) for text in (block.before, block.after))
    loose = ((n, _LOOSE_NUMBER.search(figures.without(text).strip())) for n, text in lines)
    return [
        Note(number, f"{found[1]} is not taken as its count. If it is, write x{found[1]}.")
        for number, found in loose
        if found and not heading.notes
    ][:1]


def _read_card(lines: list[Line], tons: float | None) -> Heading | None:
    """`Class: Bream`, or failing that `Name: Bream`."""
    for pattern in (_CLASS_FIELD, _NAME_FIELD):
        for number, text in reversed(lines):
            if found := pattern.search(text):
                heading = _read(Line(number, found[1]), tons, may_lead=False)
                heading.name, heading.is_class = heading.name or _trim(found[1]), True
                return heading
    return None


def _combine(own: Heading, above: Heading, line: Line) -> Heading:
    """A line above counts the ships only if it is about this class, and is not a mere title."""
    begins_it = own.name and _agree(own.name, _trim(line.text), from_start=True)
    if begins_it and not (above.is_marked or _agree(own.name, above.name, from_start=True)):
        own.is_class = True
        return own  # the number is part of the name, as in `Seven Sisters`
    is_about_it = not (own.name and above.name) or _agree(own.name, above.name)
    is_about_it |= (above.is_class or above.is_marked) and not own.is_class
    if not is_about_it or (own.count and above.count not in (None, own.count)):
        if above.count and above.count > 1:
            note = f"{quote(line.text.strip())} is taken as a title, and not as a count."
            own.notes.append(Note(line.number, note))
        return own
    is_named = above.is_class or (above.count is not None and not own.name)
    is_guessed = not (is_named or own.name) and _is_title_case(above.name)
    is_named |= is_guessed
    return Heading(
        name=above.name if is_named and not own.is_class else own.name,
        is_guessed=is_guessed,
        count=own.count or above.count,
        is_class=own.is_class or above.is_class,
        is_marked=own.is_marked or above.is_marked or bool(own.name),
        notes=own.notes + above.notes,
        lines={line.number} if is_named or above.count else set(),
    )


def _is_title_case(name: str) -> bool:
    """`Type 42 destroyer` may be a name, but not `Comments welcome!`."""
    return bool(re.fullmatch(r"[^\W_a-z][\w' -]*", name))


def _agree(name: str, other: str, from_start: bool = False) -> bool:
    first, second = fold(name), fold(other)
    if from_start:
        return second.startswith(first)
    return bool(first and second) and (first in second or second in first)


def _read(line: Line, tons: float | None, is_own: bool = False, may_lead: bool = True) -> Heading:
    """Take out the count, and what is left is the name, unless it is prose."""
    text = _trim(_ASIDES.sub(" ", line.text))
    heading = Heading(lines={line.number})
    marked = find_marked(text)
    bare = next(filter(None, (form.search(text) for form in _BARE_COUNTS[not may_lead :])), None)
    found = marked or bare
    rest = _trim(without(found) if found else re.sub(r"[(\[][\s\d]*[)\]]", " ", text))
    if named := _CLASS.fullmatch(rest):
        heading.name = _trim(named["name"])
        heading.is_class = len(heading.name.split()) <= _LONGEST_NAME
    words = rest.split()
    is_surely_a_name = is_own or (marked and re.search(TIMES, marked[0], re.IGNORECASE))
    is_name = len(words) <= _LONGEST_NAME and (is_surely_a_name or not _is_prose(words))
    if not heading.is_class:
        heading.name = rest if is_name else ""
    if found and (heading.is_class or is_name):
        count, heading.is_marked = read_count(found["count"]), bool(marked)
        heading.count, doubt = (count, "") if marked else _weigh(count, found, tons)
        heading.notes += [Note(line.number, doubt)] if doubt else []
    elif marked and read_count(marked["count"]) > 1:
        heading.notes.append(Note(line.number, f"{quote(marked[0])} is not taken as its count."))
    return heading


def _is_prose(words: list[str]) -> bool:
    return bool(words) and (words[0].islower() or words[0] in ("I", "We", "My", "Here"))


def _weigh(count: int, found: re.Match[str], tons: float | None) -> tuple[int | None, str]:
    """A bare number may be a year or a tonnage. Return the count, and any doubt about it."""
    written = found["count"]
    if not written[0].isdecimal() or count < _DOUBTFUL_FROM:
        return count, ""
    is_odd_aside = found.start() and count >= _YEARS_FROM // 2 and count % 50
    if count == tons or is_odd_aside or (count >= _YEARS_FROM and written.isdecimal()):
        what = "its tonnage" if count == tons else "a year"
        return None, f"{written} is taken as {what}. If it counts the ships, write x{written}."
    return count, f"{written} is taken as the number of ships." if found.start() else ""


def _trim(text: str) -> str:
    text = " ".join(text.split()).strip(" :;.,=-*_").removesuffix("(").strip()
    return re.sub(r"""^["'\u201c\u2018](.*)["'\u201d\u2019]$""", r"\1", text)
