"""The star map as a drawing: hexes in their holders' colours, borders, worlds and fleets.

Worlds and their names show from near, and each subsector's totals from far.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from plotroom.formats.sectors.coordinates import COLUMNS, ROWS
from plotroom.games.war.records import System
from plotroom.kernel.cast import Cast, Region
from plotroom.kernel.picture import MM, Figure
from plotroom.kernel.picture.svg import (
    HEX_HEIGHT,
    HEX_RADIUS,
    Content,
    Point,
    Svg,
    emblem,
    group,
    hexagons_at,
    rect,
    side_look,
    tag,
    text,
)
from plotroom.kernel.records import NOBODY

Cell = tuple[int, int]

_ACROSS, _DOWN = COLUMNS // 4, ROWS // 4  # hexes in a subsector
_WIDTH, _HEIGHT = 1.5 * HEX_RADIUS * _ACROSS, HEX_HEIGHT * _DOWN
_CORNERS = [(-0.5, -0.5), (0.5, -0.5), (1, 0), (0.5, 0.5), (-0.5, 0.5), (-1, 0), (-0.5, -0.5)]
_MOST_TOTALS = 4
_PAGE_WIDTH, _PAGE_HEIGHT = 186 * MM, 228 * MM
_HEX_ON_PAPER = 21 * MM / HEX_HEIGHT


def centre(cell: Cell) -> Point:
    x, y = cell
    return 1.5 * HEX_RADIUS * x, HEX_HEIGHT * (y + x % 2 / 2)


def _subsector(cell: Cell) -> tuple[int, int]:
    return cell[0] // _ACROSS, cell[1] // _DOWN


def _around(cell: Cell) -> list[Cell]:
    """Clockwise from the top."""
    x, y = cell
    up = y - 1 + x % 2
    return [(x, y - 1), (x + 1, up), (x + 1, up + 1), (x, y + 1), (x - 1, up + 1), (x - 1, up)]


@dataclass(frozen=True)
class StarMap:
    systems: Sequence[System]
    cast: Cast

    def cell(self, world: int) -> Cell:
        """Counted from the first world's sector, so that the numbers in a drawing are small."""
        first, system = self.systems[0], self.systems[world]
        return system.x - first.x // COLUMNS * COLUMNS, system.y - 1 - (first.y - 1) // ROWS * ROWS

    def at(self, world: int) -> Point:
        return centre(self.cell(world))

    def corner(self, region: Region) -> Point:
        across, down = _subsector(self.cell(region.places[0]))
        return across * _WIDTH - 0.75 * HEX_RADIUS, down * _HEIGHT - HEX_HEIGHT / 4

    def figure(self, label: str, *content: Content) -> Figure:
        across, down = zip(*map(self.corner, self.cast.regions), strict=True)
        left, top = min(across) - HEX_RADIUS, min(down) - HEX_RADIUS
        width = max(across) + _WIDTH + HEX_RADIUS - left
        height = max(down) + _HEIGHT + HEX_RADIUS - top
        frames = (rect(*self.corner(each), _WIDTH, _HEIGHT, "frame") for each in self.cast.regions)
        body = group(rect(left, top, width, height, "space"), frames, content)
        scale = min(_PAGE_WIDTH / width, _PAGE_HEIGHT / height)
        return Figure("map", label, width, height, body, left, top, scale)

    def subsectors(self, holders: Sequence[int], capitals: Collection[int]) -> Iterator[Figure]:
        """Each to fill a page, with numbered hexes that are large enough for counters."""
        held = self._claims(holders)
        for region in self.cast.regions:
            (left, top), (across, down) = (
                self.corner(region),
                _subsector(self.cell(region.places[0])),
            )
            columns = range(across * _ACROSS, (across + 1) * _ACROSS)
            cells = list(itertools.product(columns, range(down * _DOWN, (down + 1) * _DOWN)))
            body = group(
                hexagons_at(map(centre, cells), "hex"),
                _territories(cells, held),
                group(map(_hex_number, cells), look="middle"),
                self.worlds(holders, (n for n in region.places if n in capitals), region.places),
                group(map(self._name, region.places), look="middle"),
            )
            width, height = _WIDTH + HEX_RADIUS, _HEIGHT + 0.6 * HEX_HEIGHT
            corner = left - HEX_RADIUS / 2, top - 0.3 * HEX_HEIGHT
            yield Figure("map", region.name, width, height, body, *corner, _HEX_ON_PAPER)

    def territories(self, holders: Sequence[int]) -> Iterator[Svg]:
        held = self._claims(holders)
        return _territories(held, held)

    def _claims(self, holders: Sequence[int]) -> dict[Cell, int]:
        """An empty hex goes with the worlds next to it, and then small holes are filled."""
        held = {self.cell(world): holder for world, holder in enumerate(holders)}
        charted = set(map(_subsector, held))
        spread = _spread(_spread(held, 1), 4)
        return {cell: holder for cell, holder in spread.items() if _subsector(cell) in charted}

    def worlds(
        self, holders: Sequence[int], capitals: Iterable[int], only: Sequence[int] = ()
    ) -> Iterator[Svg]:
        """The more people, the larger the dot. A ring is a capital, and a tick a naval base."""
        dots: dict[int, list[str]] = defaultdict(list)
        for world in only or range(len(self.systems)):
            system = self.systems[world]
            (x, y), r = self.at(world), 2 + max(0, min(system.population_digit, 11) - 5) * 1.1
            dots[holders[world]].append(f"M{x - r:.0f} {y:.0f}a{r:.1f} {r:.1f} 0 1 0 0-.1z")
            dots[holders[world]].append(f"M{x - 16:.0f} {y - 3:.0f}l3-6 3 6z" * system.has_base)
        for side, shapes in sorted(dots.items()):
            yield group(tag("path", d="".join(shapes), look="emblem"), look=side_look(side))
        for world in capitals:
            x, y = self.at(world)
            yield group(
                tag("circle", cx=x, cy=y, r=12, look="track bold"), look=side_look(holders[world])
            )

    def _name(self, world: int) -> Svg:
        (x, y), system = self.at(world), self.systems[world]
        look = "strong" if system.population_digit >= 9 else "soft" if system.is_dry else ""
        return text(self.cast.places[world], (x, y + 18), 9.5, look, room=52)

    def names(self) -> Svg:
        headings = (
            text(region.name, (x + 8, y + 16), 13, "soft strong start")
            for region in self.cast.regions
            for x, y in [self.corner(region)]
        )
        return group(headings, map(self._name, range(len(self.systems))), look="near middle")

    def headings(self) -> Svg:
        """The subsectors' names, to be read from far."""
        return group(
            text(region.name, (x + _WIDTH / 2, y + _HEIGHT / 2), 44, "strong halo middle", _WIDTH)
            for region in self.cast.regions
            for x, y in [self.corner(region)]
        )

    def totals(self, holders: Sequence[int], strengths: Mapping[tuple[int, int], int]) -> Svg:
        """Each side's worlds, and the strength of its fleets, given by side and world."""
        afloat: dict[int, Counter[int]] = defaultdict(Counter)
        for (side, world), strength in strengths.items():
            afloat[world][side] += strength
        cards = []
        for region in self.cast.regions:
            held = Counter(holders[world] for world in region.places)
            fleets = sum(
                (afloat[world] for world in region.places if world in afloat), Counter[int]()
            )
            sides = sorted((held + fleets).keys() - {NOBODY}, key=lambda side: -held[side])
            rows = (
                _total(side, held[side], fleets[side], 120 + 74 * row)
                for row, side in enumerate(sides[:_MOST_TOTALS])
            )
            name = text(region.name, (16, 52), 44, "strong halo", room=_WIDTH - 24)
            cards.append(group(name, rows, at=self.corner(region)))
        return group(cards, look="far")


def _hex_number(cell: Cell) -> Svg:
    x, y = centre(cell)
    return text(f"{cell[0] % COLUMNS + 1:02}{cell[1] % ROWS + 1:02}", (x, y - 14), 6, "hex-number")


def _territories(cells: Iterable[Cell], held: Mapping[Cell, int]) -> Iterator[Svg]:
    by_side: dict[int, list[Cell]] = defaultdict(list)
    for cell in cells:
        by_side[held.get(cell, NOBODY)].append(cell)
    for side in sorted(by_side.keys() - {NOBODY}):
        edges = "".join(edge for cell in by_side[side] for edge in _edges(cell, held))
        area = hexagons_at(map(centre, by_side[side]), "territory")
        yield group(area, tag("path", d=edges, look="border"), look=side_look(side))


def _total(side: int, worlds: int, strength: int, y: float) -> Svg:
    sign = tag("g", emblem(side), transform=f"translate(38 {y - 18}) scale(3.4)")
    fleets = text(f"\N{CROSSED SWORDS}\ufe0e{strength}", (146, y), 42, "halo") if strength else None
    return group(sign, text(worlds, (70, y), 52, "strong halo"), fleets, look=side_look(side))


def _spread(held: dict[Cell, int], least: int) -> dict[Cell, int]:
    """To each hex that touches at least so many of these."""
    claims: dict[Cell, list[int]] = defaultdict(list)
    for cell, holder in held.items():
        for other in _around(cell):
            if other not in held:
                claims[other].append(holder)
    return held | {c: max(near, key=near.count) for c, near in claims.items() if len(near) >= least}


def _edges(cell: Cell, held: Mapping[Cell, int]) -> Iterator[str]:
    """Those that it does not share with its own side, drawn a little inside it."""
    x, y = centre(cell)
    for place, other in enumerate(_around(cell)):
        if held.get(other) != held[cell]:
            ends = _CORNERS[place : place + 2]
            points = (
                f"{x + 0.94 * HEX_RADIUS * dx:.0f} {y + 0.94 * HEX_HEIGHT * dy:.0f}"
                for dx, dy in ends
            )
            yield "M" + " ".join(points)
