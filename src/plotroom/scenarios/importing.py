"""Other programs' files: made into scenarios, or named by them."""

import dataclasses
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self

from plotroom.formats.importer import Assumed, Data, FileText, Importer, Reading
from plotroom.formats.lines import Unreadable
from plotroom.games import find_game, game_names, optional_part
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.game import AnyGame
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import Mistake, Model
from plotroom.scenarios.catalogue import find_file, on_shelf
from plotroom.scenarios.document import Document
from plotroom.scenarios.draft import Draft
from plotroom.scenarios.house_draft import without_house
from plotroom.scenarios.rulebook import default_rules, rulebook_of, rules_model, spell

_LONGEST_SOURCE = 200  # characters of a line that are shown

FilePath = str | PathLike[str]


@dataclass(frozen=True)
class Understood:
    """A ship, a world or the like, beside the line that it was read from."""

    file: str
    line: int  # or 0, if it is the whole file
    source: str
    name: str
    meaning: str


@dataclass(frozen=True)
class Import:
    kind: str
    game: str
    items: list[Data]
    warnings: list[str]
    toml: str  # a scenario that uses them
    understood: list[Understood] = field(default_factory=list)
    summary: str = ""
    fault: str = ""  # why the scenario cannot be played as it is. It is the last warning too.

    def sound(self) -> Self:
        if self.fault:
            raise InputError(self.fault)
        return self

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"understood": [vars(each) for each in self.understood]}


class Units(NamedTuple):
    """What a file has for a side or a library."""

    units: list[Data]
    warnings: list[str]
    understood: list[Understood]


class _Reader(NamedTuple):
    game: AnyGame
    importer: Importer
    rules: Model


class _Claim(NamedTuple):
    """What one reader makes of one text."""

    reader: _Reader
    text: FileText
    outcome: Reading | Mistake

    @property
    def lines(self) -> set[int] | None:
        """Those that it explains. None is all of them."""
        lines = self.outcome.lines if isinstance(self.outcome, Reading | Unreadable) else None
        return None if lines is None else set(lines)

    @property
    def weight(self) -> float:
        if self.lines is None or not isinstance(self.outcome, Reading | Unreadable):
            return math.inf
        return len(self.lines) if self.outcome.weight is None else self.outcome.weight


class _Read(NamedTuple):
    reader: _Reader
    text: FileText
    reading: Reading
    more: Sequence["_Read"] = ()
    """Of a workbook's other sheets."""
    rivals: Sequence[str] = ()
    """The other games that make as much of it."""

    @property
    def warnings(self) -> list[str]:
        return [
            f"{(self.reading.source or self.text).name}: {warning}"
            for warning in self.reading.warnings
        ]

    @property
    def understood(self) -> list[Understood]:
        text = self.reading.source or self.text
        lines = ["", *text.split("\n")]
        return [
            Understood(text.name, line, _shortened(lines[line]), *map(_printable, words))
            for line, *words in self.reading.findings
        ]


def import_file(
    file: FilePath, *more: FilePath, game: str | None = None, folder: FilePath = "."
) -> Import:
    """Read another program's file, of whichever kind explains the most of it.

    Maps may be several, and may come with their XML. The scenario is for `game`, or else for the
    game that the file suits best, and is to be kept in `folder`. Raises `InputError`.
    """
    files = [Path(each) for each in (file, *more)]
    games = [find_game(name) for name in ([game] if game else game_names())]
    readers = [reader for each in games for reader in _readers_of(each)]
    if not readers:
        raise InputError(f"{files[0]}: {game} reads no other program's files.")
    reads = [_read_best(file, readers) for file in files]
    if len(reads) > 1 and (odd := [read for read in reads if not read.reader.importer.propose]):
        raise InputError(f"{odd[0].text.name}: only maps can be opened together. Open it alone.")
    return _as_import([each for read in reads for each in (read, *read.more)], Path(folder))


def import_units(file: Path, game: AnyGame) -> Units:
    """Only the units that a file describes: a spreadsheet, or another program's file.

    Every sheet of a workbook may have some.
    """
    readers, texts = _unit_readers_of(game), FileText.read_all(file)
    found = Units([], [], [])
    for text in texts:
        try:
            read = _best_of([text], readers, text.name)
        except InputError as error:
            found.warnings.append(str(error))
            continue
        units = read.reading.units or read.reading.scenario["side"][0]["unit"]
        found.units.extend(_without_assumptions(units))
        found.warnings.extend(read.warnings)
        found.understood.extend(read.understood)
    if not found.units:
        raise InputError("\n".join(found.warnings) or f"{file}: is empty.")
    return found


def units_expected(game: AnyGame) -> str:
    """What `import_units` reads, in words."""
    return _expected(_unit_readers_of(game))


def propose(game: AnyGame, files: Sequence[Path], folder: Path) -> Import:
    """One scenario for several maps, to be kept in `folder`. It is valid, or else `InputError`."""
    readers = [reader for reader in _readers_of(game) if reader.importer.propose]
    if not readers:
        raise InputError(f"--sector: {game.name} is not played on sector maps.")
    reads = [_read_best(find_file(file, game, "maps"), readers) for file in files]
    return _as_import(reads, folder).sound()


def importer_of(game: AnyGame) -> Importer | None:
    importer: Importer | None = optional_part(game, "importing", "IMPORTER")
    return importer


def _readers_of(game: AnyGame) -> list[_Reader]:
    from plotroom.scenarios.library import library_importer  # most commands need no spreadsheets

    importers = filter(None, (importer_of(game), library_importer(game)))
    return [_Reader(game, importer, default_rules(game)) for importer in importers]


def _unit_readers_of(game: AnyGame) -> list[_Reader]:
    """One that proposes scenarios reads maps, and not units."""
    return [reader for reader in _readers_of(game) if not reader.importer.propose]


def _expected(readers: Sequence[_Reader]) -> str:
    return "; or ".join(dict.fromkeys(reader.importer.expects for reader in readers))


def _read_best(path: Path, readers: Sequence[_Reader], name: str = "") -> _Read:
    return _best_of(FileText.read_all(path, name), readers, name or str(path))


def _best_of(texts: Sequence[FileText], readers: Sequence[_Reader], name: str) -> _Read:
    """The reading that explains most of a file. Of equals, it is the first that is sound."""
    claims = []
    for claim in filter(None, (_claim(reader, text) for text in texts for reader in readers)):
        claims.append(claim)
        if claim.lines is None:  # no other can explain more
            break
    if not any(text.strip() for text in texts):
        raise InputError(f"{name}: is empty, and so holds nothing to import.")
    if not claims:
        raise InputError(f"{name}: holds nothing to import. Expected {_expected(readers)}.")
    best = max(claims, key=lambda claim: (claim.weight, isinstance(claim.outcome, Reading)))
    if isinstance(best.outcome, Mistake):
        raise InputError(f"{best.text.name}: {best.outcome}")
    if best.lines is not None:
        best.outcome.warnings.extend(_passed_over(best, claims))
    sound = [
        (c, _Read(c.reader, c.text, c.outcome)) for c in claims if isinstance(c.outcome, Reading)
    ]
    siblings = (read for claim, read in sound if claim is not best and read.reader is best.reader)
    more = list(siblings) if best.reader.importer.join else []
    used = {best.text.sheet, *(read.text.sheet for read in more)}
    unused = (text.sheet for text in texts if text.sheet not in used)
    best.outcome.warnings.extend(f"the sheet {quote(sheet)} is not used." for sheet in unused)
    equals = {claim.reader.game.name for claim, _ in sound if best.weight - claim.weight < 0.5}
    rivals = sorted(equals - {best.reader.game.name})
    return _Read(best.reader, best.text, best.outcome, more, rivals)


def _claim(reader: _Reader, text: FileText) -> _Claim | None:
    try:
        reading = reader.importer.read(text, reader.rules)
    except Mistake as mistake:
        return _Claim(reader, text, mistake)
    return _Claim(reader, text, reading) if reading else None


def _passed_over(best: _Claim, claims: Iterable[_Claim]) -> Iterator[str]:
    """What other readers find in the lines that the best one leaves."""
    kinds = {best.reader.importer.kind}
    for claim in claims:
        kind = claim.reader.importer.kind
        if claim.text is not best.text or kind in kinds or isinstance(claim.outcome, Mistake):
            continue
        kinds.add(kind)
        if lines := sorted({each.line for each in claim.outcome.findings} - (best.lines or set())):
            more = f", and {counted(len(lines) - 1, 'more line')}," if len(lines) > 1 else ""
            game = claim.reader.game.name
            yield f"line {lines[0]}: this{more} is not used. It may be data for {game}."


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).strip()


def _shortened(line: str) -> str:
    """Without the padding that lines up its columns."""
    text = re.sub(r"\s{2,}|\t", "  ", line[: 10 * _LONGEST_SOURCE].strip())
    return _printable(text[:_LONGEST_SOURCE] + "..." * (len(text) > _LONGEST_SOURCE))


def _as_import(reads: Sequence[_Read], folder: Path) -> Import:
    game, importer, _ = reads[0].reader
    if importer.propose:
        found = [read.reading.found for read in reads]  # a map and its metadata give the same
        reads = [read for place, read in enumerate(reads) if found.index(found[place]) == place]
    whole, fault = Reading([], {}, []), ""
    try:
        whole = _as_one(reads, folder)
        data = {"game": game.name} | _without_assumptions(whole.scenario)
        _validate(Document("the scenario needs editing", data), game, folder)
    except (InputError, Mistake) as error:
        fault = str(error).partition("\n")[0]
    warnings = [*(warning for read in reads for warning in read.warnings), *whole.warnings, fault]
    items = [item for read in reads for item in read.reading.items]
    also = f" (it would suit {' or '.join(reads[0].rivals)} too)" if reads[0].rivals else ""
    tally = f"{counted(len(items), importer.item)} for {game.name}{also}."
    return Import(
        kind=importer.kind,
        game=game.name,
        items=items,
        warnings=list(filter(None, warnings)),
        toml="\n".join(_toml_lines({"game": game.name} | whole.scenario, "")) + "\n",
        understood=[each for read in reads for each in read.understood],
        summary=f"{tally} {whole.summary}".strip(),
        fault=fault,
    )


def _as_one(reads: Sequence[_Read], folder: Path) -> Reading:
    """Their one scenario. Its warnings are only those about the whole."""
    (_, importer, rules), readings = reads[0].reader, [read.reading for read in reads]
    if importer.propose:
        return importer.propose(readings, folder, rules)
    return Reading([], importer.join(readings) if importer.join else readings[0].scenario, [])


def _validate(document: Document, game: AnyGame, folder: Path) -> None:
    draft = Draft(game.schema, document)
    draft.data |= {"rules": rulebook_of(game).values()}
    if "rules" in document.data:
        draft.lay("rules", document, ("rules",))
    read_named_files(draft, game, folder)
    draft.validate()


def _without_assumptions(data: Any) -> Any:
    if isinstance(data, list):
        return [_without_assumptions(item) for item in data]
    if not isinstance(data, dict):
        return data
    return {k: _without_assumptions(v) for k, v in data.items() if not isinstance(v, Assumed)}


def _toml_lines(table: Data, prefix: str) -> Iterator[str]:
    def is_tables(value: Any) -> bool:
        return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)

    for key, value in table.items():
        if isinstance(value, Assumed):
            yield f"# {key} = {spell(value.value)}   (assumed)"
        elif not is_tables(value):
            yield f"{key} = {spell(value)}"
    for key, value in table.items():
        for inner in value if is_tables(value) else ():
            yield from ("", f"[[{prefix}{key}]]", *_toml_lines(inner, f"{prefix}{key}."))


def read_named_files(draft: Draft[Any], game: AnyGame, folder: Path | None) -> list[str]:
    """Replace each file that a draft names with what it holds. Return the warnings."""
    if not (importer := importer_of(game)):
        return []
    named: list[tuple[str, Reading]] = []

    def read(file: str) -> Reading:
        path = on_shelf(file, game, "maps")
        if folder is not None and (path is None or (folder / file).is_file()):
            path = folder / file
        if path is None:
            raise Mistake("this scenario is not in a folder, so it cannot name files.")
        try:
            reader = _Reader(game, importer, _rules_in(draft, game))
            reading = _read_best(path, [reader], file).reading
        except (InputError, ValueError) as error:  # a ValueError is an impossible name
            raise Mistake(str(error)) from None
        named.append((file, reading))
        return dataclasses.replace(reading, scenario=_without_assumptions(reading.scenario))

    with draft.citing():
        draft.data = importer.expand(draft.data, read)
    return list(dict.fromkeys(f"{file}: {doubt}" for file, got in named for doubt in got.warnings))


def _rules_in(draft: Draft[Any], game: AnyGame) -> Model:
    """Faulty rules are explained later, with the rest of the scenario."""
    try:
        return rules_model(game).model_validate(without_house(game, draft.data["rules"]))
    except (ValueError, AttributeError):
        return default_rules(game)
