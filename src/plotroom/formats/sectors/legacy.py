"""Listings with no header, such as legacy SEC. Each program has its own order and widths.

A world is found by its UWP. The words that follow are known by their shapes and, where two fields
look alike, by the columns in which the rest of the file has them.
"""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from plotroom.formats.lines import Line
from plotroom.formats.sectors.layout import DASH, WRITTEN_UWP, Cells, Layout
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

_UWP = re.compile(rf"(?<![^\s|,;])({WRITTEN_UWP})(?![^\s|,;])", re.IGNORECASE)
_IN_A_CELL = re.compile(rf'([,;]) ?"?{WRITTEN_UWP}"?(?:\1|$)', re.IGNORECASE)
_HEX_LAST = re.compile(r"(?P<name>.*)(?P<hex>[0-9]{4})[\s,;|]+")
_HEX_FIRST = re.compile(r"[\s|]*(?P<hex>[0-9]{4})(?![^\s,;|:])(?P<name>.*)")
_HEX_AFTER = re.compile(r"\s+(?P<hex>[0-3][0-9][0-4][0-9])(?!\S)")
_HEX = re.compile(r"\b[0-3][0-9][0-4][0-9](?!\S)\s*+\S{0,12}")
_DAMAGED = re.compile(
    rf"[0-9]{{4}}\s++[A-HXY?](?=[A-Z]{{0,3}}[0-9?])[0-9A-Z?]{{4,8}}(?![a-z])"
    rf"(?:{DASH}\S{{0,4}}| \S\b)?"
    rf"|(?<![\w-])[A-HXY?](?=[A-Z]{{0,3}}[0-9?])[0-9A-Z?]{{5,7}}{DASH}[0-9A-Z?]{{1,2}}(?!\S)"
)
_BOOK_STYLE = re.compile(r"[0-9]{4}\s++[A-EX][0-9A-F]{6}(?![\w-])")  # of 1981, which is refused
_FEWEST_WORLDS = 3  # to make a sector of a file that is mostly prose

_WORD = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|[^\s|])+")
_PBG = re.compile(r"([ABDFGHORU-]?)([0-9X?][0-9A-FX?]{2})([A-Za-z]\S{1,3})?")  # may be run together
_EXTENSION = re.compile(r"\{ ?[-+]?[0-9] ?\}|\([0-9A-Z]{3}[-+][0-9]\)|\[[0-9A-Z]{4}\]")
_STAR = re.compile(r"[OBAFGKM][0-9] ?(?:[IV]|D\b)")
_ALLEGIANCE = re.compile(r"(?![0-9]{3})[\w?\u2013-]\S{1,3}")
_BASES = re.compile(r"[^\s,;]|[CDEGKMNPRSTVW](?:[,/+&]?[CDEGKMNPRSTVW]){1,3}|ns|sn")
_ZONES = "ABDFGHORU-"
_ZONE_WORDS = ("amber", "red")
_TRADE_CODES = frozenset(
    (
        *("ab", "ag", "an", "as", "ba", "co", "cp", "cs", "cx", "cy", "da", "de", "di", "fa", "fl"),
        *("fo", "fr", "ga", "he", "hi", "ho", "ht", "ic", "in", "lk", "lo", "lt", "mi", "mr", "na"),
        *("ni", "oc", "pa", "pe", "ph", "pi", "po", "pr", "px", "pz", "re", "ri", "rs", "sa", "tr"),
        *("tu", "tz", "va", "wa"),
    )
)


class _Word(NamedTuple):
    column: int  # from the start of the UWP
    text: str


@dataclass(frozen=True)
class _Habits:
    """What most lines of a file do."""

    is_hex_first: bool
    hex_column: int | None
    remarks_column: int | None
    allegiance_column: int | None
    """Of the lines with no PBG, if they have an allegiance."""
    has_bases_first: bool

    def split(self, text: str) -> Cells | None:
        text = text.expandtabs()
        uwp = _find_uwp(text)
        if not (uwp and (place := _find_place(text, uwp, self.is_hex_first))):
            in_column = None if self.hex_column is None else _HEX.match(text, self.hex_column)
            if uwp and not in_column:
                raise Mistake(f"{quote(uwp[1])} has no hex of four digits, such as 0712.")
            if damaged := _DAMAGED.search(text) or in_column:
                near = quote(damaged[0].strip())
                raise Mistake(f"{near} is not a hex and a UWP, such as '0712 B564789-A'.")
            return None
        cells = {"hex": place["hex"], "uwp": uwp[1]}
        name = place.groupdict().get("name", text[: uwp.start()])
        cells["name"] = _plain_name(name, place["hex"])
        words = _words_after(uwp)
        at = _place_of_pbg(words)
        if at is None:
            return cells | self._without_pbg(words, text, uwp.start())
        zone, cells["pbg"], allegiance = _PBG.findall(words[at].text)[0]
        column = words[at].column
        before = words[:at] + [_Word(column, zone)] * bool(zone)
        after = [_Word(column + 3, allegiance)] * bool(allegiance) + words[at + 1 :]
        cells |= self._before_pbg(before, column)
        late = _after_pbg(after, column + 3, text[uwp.start() :])
        return cells | {field: cell for field, cell in late.items() if not cells.get(field)}

    def _before_pbg(self, words: list[_Word], end: int) -> Cells:
        """Bases, remarks and a zone, of which any may be missing. Bases may follow the remarks."""
        cells = {"bases": "", "zone": ""}
        words = list(words)
        if words and _is_one_of(_ZONES + "ar", words[-1]) and self._is_zone(words, end):
            cells["zone"] = words.pop().text.upper()
            if not words and self.remarks_column is None and end <= 12:
                cells["doubt"] = f"{cells['zone']!r} is taken as its zone, and not as a base."
        while words and _is_bases(words[0].text) and self._is_before_remarks(words[0], cells):
            cells["bases"] += words.pop(0).text.strip("-")
        if colors := [word for word in words if word.text.casefold() in _ZONE_WORDS]:
            words.remove(colors[0])
            cells["zone"] = colors[0].text
        extensions = [n for n, word in enumerate(words) if _EXTENSION.fullmatch(word.text)]
        may_follow = len(extensions) == 3 or not (self.has_bases_first or cells["bases"])
        if may_follow and words and re.fullmatch("[CDEKMNRSTVW]{1,3}|-", words[-1].text):
            cells["bases"] = words.pop().text if _is_bases(words[-1].text) else ""
        remarks = words[: extensions[0]] if len(extensions) == 3 else words
        return cells | {"remarks": " ".join(word.text for word in remarks)}

    def _is_zone(self, words: list[_Word], end: int) -> bool:
        """A lone letter might be a base."""
        column, letter = words[-1]
        if len(words) > 1:
            return True
        if end > 14:  # there is room for remarks, so it is in a column of its own
            return column - 9 > end - column
        return letter in "AR"

    def _is_before_remarks(self, word: _Word, cells: Cells) -> bool:
        is_first = not cells["bases"]
        if word.text[0].isalpha() and (is_first or word.text in ("N", "S")):
            return True
        return word.column < (self.remarks_column or 13)

    def _without_pbg(self, words: list[_Word], text: str, start: int) -> Cells:
        stars = next((w.column for w in words if _STAR.match(text, start + w.column)), None)
        cells = {"stars": "" if stars is None else text[start + stars :]}
        words = [word for word in words if stars is None or word.column < stars]
        end = words[-1].column + 2 if words else 0
        if len(words) > 1 and words[-1].text == "G":  # the oldest listings mark a gas giant so
            cells["giants"] = "1"
            words.pop()
        if len(words) > 1 and _is_one_of("AR", words[-1]) and self._is_allegiance(words[-2], True):
            cells["zone"] = words.pop().text
        if words and self._is_allegiance(words[-1]):
            end, cells["allegiance"] = words.pop()
        before = self._before_pbg(words, end)
        return before | cells

    def _is_allegiance(self, word: _Word, must_be_sure: bool = False) -> bool:
        """`Na`, `Va` and `As` are trade codes too."""
        if not re.fullmatch(r"[A-Z][A-Za-z0-9-](?:[A-Z][A-Za-z])?|--", word.text):
            return False
        if self.allegiance_column is None:
            return False
        is_in_column = word.column == self.allegiance_column
        return is_in_column or not (must_be_sure or word.text.casefold() in _TRADE_CODES)


def find_legacy(lines: list[Line]) -> Layout | None:
    """The layout, unless the text only mentions a world in passing."""
    marks = ("$", "@")  # of routes and subsectors
    rows = [line for line in lines if not line.text.startswith(marks) or has_world(line.text)]
    rows = [Line(number, _in_columns(text)) for number, text in rows]
    found = filter(None, (_find_uwp(row.text.expandtabs()) for row in rows))
    uwps = [uwp for uwp in found if _find_place(uwp.string, uwp, False)]
    book_style = sum(bool(_BOOK_STYLE.search(row.text)) for row in rows)
    if len(uwps) >= _FEWEST_WORLDS or 2 * max(len(uwps), book_style) >= len(rows) > 0:
        return Layout(rows, _habits_of(uwps).split, legacy=True)
    return None


def has_world(text: str) -> bool:
    uwp = _find_uwp(text)
    return bool(uwp and _find_place(text, uwp, False))


def _in_columns(text: str) -> str:
    """A row from a spreadsheet gets tabs between its cells."""
    if not (found := _IN_A_CELL.search(text)):
        return text
    return "\t".join(next(csv.reader([text], delimiter=found[1], skipinitialspace=True)))


def _habits_of(uwps: list[re.Match[str]]) -> _Habits:
    heads = [uwp.string[: uwp.start()] for uwp in uwps]
    first, last = (sum(bool(p.fullmatch(h)) for h in heads) for p in (_HEX_FIRST, _HEX_LAST))
    places = filter(None, (_find_place(uwp.string, uwp, first > last) for uwp in uwps))
    remarks, endings, bases_first = Counter[int](), list[_Word](), 0
    for uwp in uwps:
        words = _words_after(uwp)
        remarks.update([w.column for w in words if w.text.casefold() in _TRADE_CODES][:1])
        bases_first += bool(words) and _is_bases(words[0].text) and words[0].column <= 14
        if _place_of_pbg(words) is None:
            plain = [w for w in words if re.fullmatch("[A-Z][A-Za-z]{1,3}|--", w.text)]
            endings += [w for w in plain if not re.fullmatch("[IV]+|I[ab]|Red", w.text)][-1:]
    codes = Counter(word.column for word in endings if word.text.casefold() not in _TRADE_CODES)
    columns = codes if 10 * codes.total() >= len(endings) else Counter[int]()
    # Last words that line up, though the remarks before them differ, are not remarks.
    aligned = Counter(w.column for w in endings if w.column > (_commonest(remarks) or 0) + 12)
    aligned = aligned if 2 * max(aligned.values(), default=0) > len(endings) else Counter()
    return _Habits(
        is_hex_first=first > last,
        hex_column=_commonest(Counter(place.start("hex") for place in places)),
        remarks_column=_commonest(remarks),
        allegiance_column=_commonest(columns or aligned),
        has_bases_first=bases_first > 0,
    )


def _commonest(columns: Counter[int]) -> int | None:
    return max(sorted(columns), key=columns.__getitem__, default=None)


def _find_uwp(text: str) -> re.Match[str] | None:
    """A name such as `Gateway-2` has the same shape, but fewer digits."""
    found = (
        uwp for uwp in _UWP.finditer(text) if uwp[1].isupper() or re.search("[0-9?]", uwp[1][:7])
    )
    return max(found, key=lambda uwp: sum(map(str.isdecimal, uwp[1])), default=None)


def _find_place(text: str, uwp: re.Match[str], is_hex_first: bool) -> re.Match[str] | None:
    """Its hex, and its name if that is on the same side of the UWP."""
    patterns = (_HEX_FIRST, _HEX_LAST) if is_hex_first else (_HEX_LAST, _HEX_FIRST)
    found = filter(None, (pattern.fullmatch(text, 0, uwp.start()) for pattern in patterns))
    return next(found, None) or _HEX_AFTER.match(text, uwp.end())


def _plain_name(name: str, hex: str) -> str:
    """Without the marks that some programs add. A hex stands in for a name that is not known."""
    name = name.strip(" |,;:\xa0").rstrip("+")
    name = name if re.search(r"(?:\b[A-Z]\.){2}$", name) else name.rstrip(".")
    return "" if name == hex else name.strip()


def _words_after(uwp: re.Match[str]) -> list[_Word]:
    hex = _HEX_AFTER.match(uwp.string, uwp.end())
    found = _WORD.finditer(uwp.string, hex.end() if hex else uwp.end())
    words = (_Word(word.start() - uwp.start(), word[0]) for word in found)
    return [word for word in words if word.text.strip(",;")]


def _place_of_pbg(words: list[_Word]) -> int | None:
    """The first word of that shape that is followed as a PBG is."""
    for place, word in enumerate(words):
        if found := _PBG.fullmatch(word.text):
            following = words[place + 1].text if place + 1 < len(words) else ""
            if found[3] or len(following) < 2 or _ALLEGIANCE.fullmatch(following):
                return place
    return None


def _is_bases(word: str) -> bool:
    return bool(_BASES.fullmatch(word)) and word.casefold() not in _TRADE_CODES


def _after_pbg(words: list[_Word], start: int, text: str) -> Cells:
    """Perhaps a number of worlds or bases; then an allegiance, perhaps a zone, and the stars."""
    cells, words = {}, list(words)
    if len(words) > 1 and words[0].text.isdecimal() and len(words[1].text) == 4:
        start = words.pop(0).column
    is_followed = len(words) > 1 and re.fullmatch("[A-Z][a-z]|--|[A-Z][a-z][A-Z].", words[1].text)
    if words and _is_bases(words[0].text) and (len(words[0].text) == 1 or is_followed):
        start, cells["bases"] = words.pop(0)
    if words and _ALLEGIANCE.fullmatch(words[0].text):
        # Some allegiances look like stars, as `A5` does, but only a star has a size.
        is_star = _STAR.match(text, words[0].column) and words[0].column > start + 2
        if not is_star:
            cells["allegiance"] = words.pop(0).text
    if words and _is_one_of("ARUFGB", words[0]) and not _is_class_of_star(words[:2]):
        cells["zone"] = words.pop(0).text
    if len(words) > 1 and _is_one_of("AR", words[-1]) and "zone" not in cells:
        cells["zone"] = words[-1].text
        text = text[: words[-1].column]
    return cells | {"stars": text[words[0].column :].strip() if words else ""}


def _is_class_of_star(words: list[_Word]) -> bool:
    return len(words) > 1 and bool(re.fullmatch("[IV]+|D", words[1].text))


def _is_one_of(letters: str, word: _Word) -> bool:
    return len(word.text) == 1 and word.text in letters
