"""Pictures of the planet: its six facings under their orbit, and the detailed map."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from plotroom.games.invasion.display.board import in_sight, remarks, whereabouts
from plotroom.games.invasion.geography import place_at, places
from plotroom.games.invasion.kinds import FACINGS, Cover, Kind, Station
from plotroom.games.invasion.questions.commands import WhichStation
from plotroom.games.invasion.records import Battle, Facing, Unit
from plotroom.games.invasion.targets import concealed_on, people_of
from plotroom.games.invasion.words import STATIONS, figure, place_name, planet_name
from plotroom.kernel.hexes import name_of
from plotroom.kernel.picture import Figure, Scene
from plotroom.kernel.picture.svg import (
    Point,
    Svg,
    circle,
    emblem,
    group,
    handle,
    hex_bounds,
    hex_centre,
    hexagons,
    line,
    piece,
    rect,
    side_look,
    spot,
    tag,
    text,
)
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import may_know

_SURFACE = 250  # the radius of the planet
_RINGS = {Station.ATMOSPHERE: 272, Station.ORBIT: 318, Station.STANDING_OFF: 364}
_EDGE = 410
_CHIT_WIDTH, _CHIT_HEIGHT = 70, 24
_MOST_CHITS = 8  # on a facing; the rest are counted
_MOST_SHIPS = 3  # at a station


def _answers_aimed_at(scene: Scene[Battle], target: int) -> list[str]:
    """For a target that is not a unit. No other question has such an option."""
    return [scene.answers[target]] if target in scene.answers else []


def _at(facing: float, radius: float) -> Point:
    """Facing 1 is at the top, and the rest follow clockwise."""
    angle = facing * 2 * math.pi / FACINGS
    return radius * math.sin(angle), -radius * math.cos(angle)


def _units_on_the_map(scene: Scene[Battle]) -> Iterator[Unit]:
    for force in scene.battle.forces:
        for unit in in_sight(scene.battle, force, scene.viewer):
            if unit.is_present and not unit.must_deploy:
                yield unit


def _posts(scene: Scene[Battle]) -> dict[tuple[int, Station], list[Svg]]:
    battle = scene.battle
    posts: dict[tuple[int, Station], list[Svg]] = defaultdict(list)
    for unit in _units_on_the_map(scene):
        posts[unit.facing, unit.station].append(_unit_chit(scene, unit))
    for force in (force for force in battle.forces if not may_know(scene.viewer, force.side)):
        for facing, front in enumerate(force.fronts):
            if front.concealed:
                chit = _chit(
                    force.side, f"? \N{MULTIPLICATION SIGN} {front.concealed}", "concealed", True
                )
                answers = _answers_aimed_at(scene, concealed_on(facing))
                posts[facing, Station.GROUNDED].insert(0, spot(answers, "Concealed units", chit))
    return posts


def globe(scene: Scene[Battle], is_bare: bool) -> Figure:
    battle, posts = scene.battle, {} if is_bare else _posts(scene)
    stations = [s for s in _RINGS if s != Station.ATMOSPHERE or battle.setting.has_atmosphere]
    body = group(
        group((circle((0, 0), _RINGS[s], "track faint") for s in stations), look="neutral"),
        (text(s.words, _at(2.42, _RINGS[s]), 10, "middle soft") for s in stations),
        (_sector(scene, facing) for facing in battle.world.facings),
        _stations_offered(scene),
        (_post(facing, station, chits) for (facing, station), chits in posts.items()),
    )
    label = f"{planet_name(scene.cast)}, its facings and its orbit"
    return Figure("map", label, 2 * _EDGE, 2 * _EDGE, body, -_EDGE, -_EDGE, scale=0.8)


def _sector(scene: Scene[Battle], facing: Facing) -> Svg:
    number, is_contested = facing.number, scene.battle.is_contested(facing.number)
    start, end = _at(number - 0.5, _SURFACE), _at(number + 0.5, _SURFACE)
    arc = (
        f"M0 0L{start[0]:.1f} {start[1]:.1f}A{_SURFACE} {_SURFACE} 0 0 1 {end[0]:.1f} {end[1]:.1f}z"
    )
    answers = _answers_aimed_at(scene, people_of(number)) or scene.answers_at(number)
    x, y = _at(number, 68)
    holder = NOBODY if is_contested else facing.holder
    shape = group(
        tag("path", d=arc, look="hex"),
        tag("path", d=arc, look="shaded") if is_contested else None,
        tag("path", d=arc, look="offer") if answers else None,
        None if is_contested else emblem(holder, (x + 10, y - 11)),
        text(number + 1, (x - 7 * (not is_contested), y - 5), 17, "middle strong"),
        text(f"{facing.people} PU", (x, y + 8), 9.5, "middle soft"),
        text(f"{facing.industry} IU", (x, y + 19), 9.5, "middle soft"),
        look=side_look(holder),
    )
    return spot(answers, place_name(number), shape)


def _stations_offered(scene: Scene[Battle]) -> Iterator[Svg]:
    if not isinstance(scene.question, WhichStation):
        return
    for option, answer in scene.answers.items():
        station, facing = Station(option // FACINGS), option % FACINGS
        mark = circle(_at(facing - 0.4, _RINGS[station]), 14, "offer")
        yield spot([answer], f"{STATIONS[station]} {place_name(facing)}", mark)


def _post(facing: int, station: Station, chits: Sequence[Svg]) -> Iterator[Svg]:
    """Two abreast on the ground, and along the ring in flight."""
    is_ground = station == Station.GROUNDED
    most = _MOST_CHITS if is_ground else _MOST_SHIPS
    if len(chits) > most:
        chits = [*chits[: most - 1], _chit(NOBODY, f"+ {len(chits) - most + 1}", "more", True)]
    x, y = _at(facing, 168)
    for index, chit in enumerate(chits):
        if is_ground:
            row, column = divmod(index, 2)
            across = (column - 0.5) * (len(chits) > 1) * (_CHIT_WIDTH + 2)
            down = (row - (len(chits) - 1) // 2 / 2) * (_CHIT_HEIGHT + 2)
            yield group(chit, at=(x + across, y + down))
        else:
            along = (index - (len(chits) - 1) / 2) * (_CHIT_WIDTH + 4) / _RINGS[station]
            yield group(chit, at=_at(facing + along, _RINGS[station]))


def _chit(side: int, name: str, detail: str, is_pale: bool, width: float = _CHIT_WIDTH) -> Svg:
    corner = (-width / 2, -_CHIT_HEIGHT / 2)
    return group(
        rect(*corner, width, _CHIT_HEIGHT, "chit", 3),
        emblem(side, (8 - width / 2, 5), "on-band hull") if side >= 0 else None,
        text(name, (0, -2), 9.5, "on-band middle strong", room=width - 3),
        text(detail, (7, 8.5), 8.5, "on-band middle", room=width - 17),
        rect(*corner, width, _CHIT_HEIGHT, "ring", 3),
        look=side_look(side) + " pale" * is_pale,
    )


def _unit_chit(scene: Scene[Battle], unit: Unit, width: float = _CHIT_WIDTH) -> Svg:
    name = scene.cast.units[unit.number].name
    strength = (
        f"\N{MULTIPLICATION SIGN}{unit.boxes}" if unit.kind == Kind.SILOS else figure(unit.cfp)
    )
    detail = strength + " hidden" * (unit.cover == Cover.HIDDEN)
    chit = _chit(unit.side, name, detail, not unit.is_open, width)
    label = f"{name}, {whereabouts(unit)}"
    chit = piece(", ".join([label, f"CFP {figure(unit.cfp)}", *remarks(unit)]), chit)
    return spot(
        scene.answers_picking(unit.number),
        label,
        handle(chit) if scene.is_asked(unit.number) else chit,
    )


def detailed_map(scene: Scene[Battle], is_bare: bool) -> Figure:
    """The enemy's concealed units have no hex that the viewer knows, so only the globe has them."""
    chart = scene.battle.rules.map
    hexes = [place_at(chart, index) for index in range(places(chart))]
    left, top, width, height = hex_bounds(hexes)
    each = len(hexes) // FACINGS
    stacks: dict[int, list[Unit]] = defaultdict(list)
    for unit in () if is_bare else _units_on_the_map(scene):
        if not unit.is_aloft:
            stacks[unit.place].append(unit)
    body = group(
        hexagons(hexes, "hex"),
        (hexagons(hexes[n * each : (n + 1) * each], "shaded") for n in range(1, FACINGS, 2)),
        (
            text(name_of(h), (hex_centre(h)[0], hex_centre(h)[1] - 14), 7, "middle hex-number")
            for h in hexes
        ),
        (
            text(place_name(n), (left + (n + 0.5) * width / FACINGS, top - 4), 13, "middle strong")
            for n in range(FACINGS)
        ),
        (_stack(scene, hex, units) for hex, units in stacks.items()),
        (
            spot(answers, place_name(hex), hexagons([hex], "offer"))
            for hex in hexes
            if (answers := scene.answers_at(hex))
        ),
    )
    return Figure("map", "The detailed map", width, height + 20, body, left, top - 20, scale=1.2)


def _stack(scene: Scene[Battle], hex: int, units: Sequence[Unit]) -> Iterator[Svg]:
    x, y = hex_centre(hex)
    for index, unit in enumerate(sorted(units, key=lambda unit: scene.is_asked(unit.number))):
        if unit.goal >= FACINGS and abs(hex_centre(unit.goal)[0] - x) < _EDGE:
            yield group(line([(x, y), hex_centre(unit.goal)], "track"), look=side_look(unit.side))
        shift = (index - (len(units) - 1) / 2) * min(12, 30 / len(units))
        yield group(_unit_chit(scene, unit, 46), at=(x, y + 3 + shift))
