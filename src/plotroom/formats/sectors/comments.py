"""The metadata that Traveller Map writes as comments at the top of a download."""

import re

from plotroom.formats.sectors.metadata import Allegiance, Metadata
from plotroom.formats.sectors.tables import SEPARATORS

_NAME = re.compile(r"(?:Name|Sector) *:\s*+(.+?)(?: \([a-z]{2}\))?", re.IGNORECASE)
_POSITION = re.compile(r"(-?[0-9]{1,4})[,;] ?(-?[0-9]{1,4})")
_TIMESTAMP = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}T\S+")
_SUBSECTOR = re.compile(r"Subsector +([A-P]) *[:=]\s*+(.+)")
_ALLEGIANCE = re.compile(
    r"Alleg(?:iance)? *:\s*+(?:[0-9]+: (?=\S{2,4} *:))?(\S{1,4}?)\s*+[:=]\s*+(.+)"
)
_Y_INVERTED_FROM = "2020-06-30"  # since when downloads count Y to coreward, unlike the XML


def read_comments(lines: list[str]) -> Metadata:
    comments = [_unwrap(line) for line in lines]

    def matching(pattern: re.Pattern[str]) -> list[re.Match[str]]:
        return [found for comment in comments if (found := pattern.fullmatch(comment))]

    names, positions, timestamps = matching(_NAME), matching(_POSITION), matching(_TIMESTAMP)
    position = None
    if positions:
        is_inverted = bool(timestamps) and timestamps[0][0] >= _Y_INVERTED_FROM
        x, y = map(int, positions[0].groups())
        position = (x, -y if is_inverted else y)
    return Metadata(
        name=names[0][1] if names else "",
        position=position,
        subsectors={found[1]: found[2] for found in matching(_SUBSECTOR)},
        allegiances={found[1]: Allegiance(found[2].strip('"')) for found in matching(_ALLEGIANCE)},
    )


def _unwrap(line: str) -> str:
    """A comment's words, without the quotes and empty cells that a spreadsheet adds."""
    line = line.rstrip(SEPARATORS + " ").strip()
    if line.startswith('"'):
        line = line[1:].removesuffix('"').replace('""', '"')
    return line.lstrip("# \t")
