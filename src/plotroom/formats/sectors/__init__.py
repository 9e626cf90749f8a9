"""Star maps as Traveller Map keeps them: a sector's worlds in one file, and its metadata in XML."""

from plotroom.formats.sectors.allegiances import name_of, patron_of, state_of
from plotroom.formats.sectors.coordinates import locate, parsecs
from plotroom.formats.sectors.folder import find_metadata
from plotroom.formats.sectors.metadata import Allegiance, Metadata, Route
from plotroom.formats.sectors.metadata_xml import read_metadata
from plotroom.formats.sectors.sector import Sector, read_sector
from plotroom.formats.sectors.world import World

__all__ = [
    "Allegiance",
    "Metadata",
    "Route",
    "Sector",
    "World",
    "find_metadata",
    "locate",
    "name_of",
    "parsecs",
    "patron_of",
    "read_metadata",
    "read_sector",
    "state_of",
]
