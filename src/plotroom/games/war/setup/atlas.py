"""A scenario's sectors as one map: its worlds, their names, and which lie near which."""

import functools
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from plotroom.formats import sectors
from plotroom.formats.sectors.coordinates import SUBSECTORS
from plotroom.formats.starports import Starport
from plotroom.games.war.options import LONGEST_JUMP
from plotroom.games.war.records import System
from plotroom.kernel.cast import Region
from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.schema import (
    LONGEST_NAME,
    Mistake,
    Model,
    Name,
    Whole,
    about,
    between,
    fold,
    within,
)

MOST_SECTORS = 100
CAPITAL_CODES = ("Cx", "Cs", "Cp")  # of a state, a sector and a subsector
_NAVAL_BASES = set("NKD")
_COLUMNS = ("hex", "name", "uwp", "base_codes", "remarks", "zone", "pbg", "allegiance")
_HEADINGS = "Hex\tName\tUWP\tBases\tRemarks\tZone\tPBG\tAllegiance"

Position = Annotated[Whole, between(-9999, 9999)]


class Sector(Model):
    """A `[[sector]]` table."""

    name: Annotated[Name, about("What the sector is called.")]
    x: Annotated[Position, about("Its place on the map, in sectors to trailing.")] = 0
    y: Annotated[Position, about("Its place on the map, in sectors to rimward.")] = 0
    subsectors: Annotated[
        tuple[Name, ...], Field(max_length=len(SUBSECTORS)), about("Their names, from A to P.")
    ] = ()
    worlds: Annotated[
        str,
        Field(max_length=500_000),
        AfterValidator(str.rstrip),
        about("The text of a sector file."),
    ]

    @model_validator(mode="after")
    def _check_worlds(self) -> Self:
        with within("worlds"):
            read_worlds(self.worlds)
        return self

    def subsector_name(self, letter: str) -> str:
        return dict(zip(SUBSECTORS, self.subsectors, strict=False)).get(letter, letter)


@functools.lru_cache(maxsize=2 * MOST_SECTORS)
def read_worlds(text: str) -> sectors.Sector:
    if (sector := sectors.read_sector(text)) is None:
        raise Mistake("no worlds recognised. Expected the text of a sector file.")
    return sector


def write_worlds(worlds: Iterable[sectors.World]) -> str:
    """As a tab-delimited file, with only what a war needs. It may be trimmed after any PBG."""
    filled = (replace(world, pbg=world.pbg or "???") for world in worlds)
    rows = ("\t".join(clean(getattr(world, key)) for key in _COLUMNS) for world in filled)
    return "\n".join([_HEADINGS, *rows])


def clean(text: str) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


@dataclass(frozen=True)
class Site:
    sector: Sector
    world: sectors.World

    @property
    def location(self) -> tuple[int, int]:
        return sectors.locate((self.sector.x, self.sector.y), self.world.hex)

    @property
    def rank(self) -> int:
        """3 for the capital of a state, and 0 for that of nothing."""
        codes = self.world.codes
        return max((3 - n for n, code in enumerate(CAPITAL_CODES) if code in codes), default=0)


class Atlas:
    def __init__(self, tables: tuple[Sector, ...]) -> None:
        self.sectors = tables
        self.sites = [
            Site(sector, world)
            for sector in tables
            for world in read_worlds(sector.worlds).worlds
            if not world.is_anomaly
        ]

    @functools.cached_property
    def names(self) -> list[str]:
        """Each world's, with its hex and then its sector if those are needed to tell it apart."""
        own = [clean(site.world.name.replace(",", " ").replace(";", " ")) for site in self.sites]
        names = [name[:LONGEST_NAME] for name in own]
        for endings in (
            [site.world.hex for site in self.sites],
            [site.sector.name for site in self.sites],
            [f"#{number + 1}" for number in range(len(names))],
        ):
            uses = Counter(map(fold, ["", *names]))
            pairs = zip(names, endings, strict=True)
            names = [
                f"{name} {end}".strip() if uses[fold(name)] > 1 else name for name, end in pairs
            ]
        return names

    @functools.cached_property
    def _numbers(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for number, site in enumerate(self.sites):
            world = site.world
            for name in {fold(world.name), world.hex, fold(f"{site.sector.name} {world.hex}")}:
                numbers.setdefault(name, []).append(number)
        return numbers | {fold(name): [number] for number, name in enumerate(self.names)}

    def find(self, name: str) -> int:
        """A world by its name, its hex, or its sector and hex."""
        found = self._numbers.get(fold(name.zfill(4) if name.isdecimal() else name), [])
        if not found:
            raise Mistake(unknown("world", name, self.names))
        if len(found) > 1:
            choices = ", ".join(repr(self.names[number]) for number in found[:5])
            raise Mistake(f"{quote(name)} could mean several worlds: {choices}.")
        return found[0]

    @functools.cached_property
    def _subsectors(self) -> dict[tuple[int, int, str], list[int]]:
        subsectors: dict[tuple[int, int, str], list[int]] = {}
        for number, site in enumerate(self.sites):
            key = (site.sector.x, site.sector.y, site.world.subsector)
            subsectors.setdefault(key, []).append(number)
        return subsectors

    @functools.cached_property
    def regions(self) -> list[Region]:
        """The subsectors that have worlds."""
        return [
            Region(sector.subsector_name(letter), sector.name, tuple(worlds))
            for sector in self.sectors
            for letter in SUBSECTORS
            if (worlds := self._subsectors.get((sector.x, sector.y, letter)))
        ]

    def in_region(self, name: str) -> list[int]:
        """The worlds of a sector, or of a subsector by its name or its letter."""
        found: list[int] = []
        for region in self.regions:
            letter = self.sites[region.places[0]].world.subsector
            spellings = [region.part_of, f"{region.part_of} {letter}"]
            spellings += [region.name] if region.name != letter else []
            spellings += [letter] if len(self.sectors) == 1 else []
            found += region.places if fold(name) in map(fold, spellings) else ()
        if not found:
            known = (each for region in self.regions for each in (region.part_of, region.name))
            raise Mistake(unknown("sector or subsector", name, known))
        return found

    @functools.cached_property
    def allegiances(self) -> dict[str, list[int]]:
        worlds: dict[str, list[int]] = {}
        for number, site in enumerate(self.sites):
            worlds.setdefault(site.world.allegiance, []).append(number)
        return worlds

    def of_allegiance(self, code: str) -> list[int]:
        """`Im*` is every code that begins so. Case matters only where two codes differ by it."""
        known = self.allegiances
        codes = [each for each in known if code.endswith("*") and each.startswith(code[:-1])]
        codes = codes or ([code] if code in known else [c for c in known if fold(c) == fold(code)])
        if not codes:
            raise Mistake(unknown("allegiance", code, known))
        return [world for each in codes for world in known[each]]

    @functools.cached_property
    def systems(self) -> tuple[System, ...]:
        slanted = [(x, y - x // 2) for x, y in (site.location for site in self.sites)]
        numbers = {x * _STRIDE + y: number for number, (x, y) in enumerate(slanted)}
        systems = []
        for (x, y), site, name in zip(slanted, self.sites, self.names, strict=True):
            neighbours: list[int] = []
            counts = [0]
            for ring in _RINGS:
                found = map(numbers.get, map((x * _STRIDE + y).__add__, ring))
                neighbours += [number for number in found if number is not None]
                counts.append(len(neighbours))
            systems.append(_system(site, name, tuple(neighbours), tuple(counts)))
        return tuple(systems)


_STRIDE = 2**24
_REACH = range(-LONGEST_JUMP, LONGEST_JUMP + 1)
_RINGS = [
    [x * _STRIDE + y for x in _REACH for y in _REACH if max(abs(x), abs(y), abs(x + y)) == parsecs]
    for parsecs in range(1, LONGEST_JUMP + 1)
]


@functools.lru_cache(maxsize=8)
def atlas_of(tables: tuple[Sector, ...]) -> Atlas:
    return Atlas(tables)


def label_of(name: str) -> int:
    return zlib.crc32(fold(name).encode())


def _system(site: Site, name: str, neighbours: tuple[int, ...], counts: tuple[int, ...]) -> System:
    world, (x, y) = site.world, site.location
    is_known = None not in (world.population, world.government, world.tech_level)
    starport = Starport.__members__.get(world.starport or "", Starport.X)
    has_base = not _NAVAL_BASES.isdisjoint(world.base_codes)
    has_wild_fuel = bool(world.gas_giants) or world.has_water
    return System(
        label=label_of(name),
        x=x,
        y=y,
        starport=starport,
        population=float(world.population or 0) if is_known else 0.0,
        population_digit=world.population_digit or 0,
        government=world.government or 0,
        tech_level=world.tech_level or 0,
        has_base=has_base,
        has_wild_fuel=has_wild_fuel,
        is_dry=not (has_wild_fuel or has_base or starport <= Starport.D),
        is_capital=site.rank > 0,
        neighbours=neighbours,
        within=counts,
    )
