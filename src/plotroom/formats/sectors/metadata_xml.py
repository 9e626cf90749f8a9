"""Metadata XML: one `Sector`, or an index of `Sectors`."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from plotroom.formats.sectors.coordinates import SUBSECTORS
from plotroom.formats.sectors.metadata import Allegiance, Metadata, Route
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

_ROOTS = ("Sector", "Sectors")


def read_metadata(text: str) -> tuple[Metadata, ...] | None:
    """`None` if the text is not metadata XML. Raises `Mistake` if it is, but is malformed."""
    root = _parse(text)
    if root is None:
        return None
    return tuple(map(_read_entry, [root] if root.tag == "Sector" else root.findall("Sector")))


def _parse(text: str) -> Element | None:
    builder, parser = TreeBuilder(), expat.ParserCreate()
    root = ""

    def start_root(tag: str, attributes: dict[str, str]) -> None:
        nonlocal root
        root = tag
        builder.start(tag, attributes)
        parser.StartElementHandler = builder.start

    def start_doctype(tag: str, _system: str | None, _public: str | None, defines: bool) -> None:
        nonlocal root
        root = tag
        if defines:  # stop before any entity can be expanded
            raise expat.ExpatError("a DOCTYPE with definitions is not allowed. Remove it")

    parser.StartDoctypeDeclHandler = start_doctype
    parser.StartElementHandler = start_root
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(text.lstrip("\ufeff \t\r\n"), True)
    except expat.ExpatError as error:
        if root in _ROOTS:
            raise Mistake(f"its XML cannot be read: {error}.") from None
        return None
    return builder.close() if root in _ROOTS else None


def _read_entry(sector: Element) -> Metadata:
    warnings = []
    position = None
    x, y = _text(sector.find("X")), _text(sector.find("Y"))
    try:
        position = (_whole(x), _whole(y)) if x or y else None
    except Mistake as mistake:
        warnings.append(f"the position is left out: {mistake}")
    routes = []
    for number, route in enumerate(sector.iterfind("Routes/Route"), 1):
        try:
            routes.append(_read_route(route))
        except Mistake as mistake:
            warnings.append(f"route {number} is left out: {mistake}")
    subsectors = {
        subsector.get("Index", "").strip().upper(): _text(subsector)
        for subsector in sector.iterfind("Subsectors/Subsector")
    }
    return Metadata(
        name=_text(sector.find("Name")),
        position=position,
        data_file=_text(sector.find("DataFile")),
        metadata_file=_text(sector.find("MetadataFile")),
        subsectors={letter: name for letter in SUBSECTORS if (name := subsectors.get(letter))},
        allegiances={
            code: Allegiance(_text(allegiance), allegiance.get("Base", "").strip())
            for allegiance in sector.iterfind("Allegiances/Allegiance")
            if (code := allegiance.get("Code", "").strip())
        },
        labels=_read_labels(sector),
        routes=tuple(routes),
        warnings=tuple(warnings),
    )


def _read_labels(sector: Element) -> dict[str, str]:
    """Where borders of one allegiance differ, the longest border has the say."""
    borders = sorted(sector.iterfind("Borders/Border"), key=lambda border: len(_text(border)))
    return {
        code: label
        for border in borders
        if (code := border.get("Allegiance", "").strip())
        and (label := " ".join(border.get("Label", "").split()))
    }


def _read_route(route: Element) -> Route:
    def hex(end: str) -> str:
        name = route.get(end, "").strip()
        if not re.fullmatch("[0-9]{3,4}", name):
            raise Mistake(f"{quote(name)} is not a hex.")
        return name.zfill(4)

    def offset(end: str) -> tuple[int, int]:
        return _whole(route.get(f"{end}OffsetX", "0")), _whole(route.get(f"{end}OffsetY", "0"))

    return Route(hex("Start"), hex("End"), offset("Start"), offset("End"))


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join((element.text or "").split())


def _whole(text: str) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,6}", text.strip()):
        raise Mistake(f"{quote(text)} is not a whole number of sectors.")
    return int(text)
