"""The table from above, its pieces, and a card for each."""

from collections.abc import Iterable

from plotroom.games.joust.geometry import INCH, ZERO, Vector
from plotroom.games.joust.questions import WhichCourse
from plotroom.games.joust.records import Battle, Unit
from plotroom.kernel.picture import MM, Figure, Scene, svg
from plotroom.kernel.picture.cards import Card, Hull
from plotroom.kernel.picture.svg import Point, Svg, circle, group, line, text

SCALE = 16 / INCH  # units of the drawing
_MARGIN = 3 * INCH
_PAGE = (180 * MM, 200 * MM)
KEY = "A cross is an inertia marker. Numbers on a route are turns, and on a ring, its pull."


def ships_of(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.units if unit.hull_left]


def stops_of(battle: Battle, ship: Unit) -> list[Vector]:
    return [stop.position for stop in ship.route[: battle.clock.last_round + 1]]


def point_at(point: Vector) -> Point:
    return point.x * SCALE, -point.y * SCALE


def corners(centre: Vector, half: int) -> list[Vector]:
    return [centre.plus(Vector(half, half)), centre.minus(Vector(half, half))]


def map_of(points: Iterable[Vector], battle: Battle, *content: svg.Content) -> Figure:
    star = corners(ZERO, battle.space.star_radius)
    framed = (corner for point in (*points, *star) for corner in corners(point, _MARGIN))
    across, down = zip(*map(point_at, framed), strict=True)
    left, top = min(across), min(down)
    width, height = max(across) - left, max(down) - top
    routes = (_route(battle, ship) for ship in ships_of(battle))
    body = group(_star(battle), routes, content)
    scale = min(_PAGE[0] / width, _PAGE[1] / height)
    return Figure("map", "The table", width, height, body, left, top, scale)


def _star(battle: Battle) -> Svg:
    rings = (
        group(
            circle((0, 0), band.radius * SCALE, "shaded"),
            text(f"{band.pull / INCH:g}", (0, band.radius * SCALE - 4), 10, "middle soft"),
        )
        for band in reversed(battle.space.bands)
    )
    return group(rings, circle((0, 0), battle.space.star_radius * SCALE, "star"))


def _route(battle: Battle, ship: Unit) -> Svg:
    stops = [point_at(stop) for stop in stops_of(battle, ship)]
    marks = (
        group(
            circle((0, 0), 2.5, "emblem"),
            text(f"{turn}{' burn' * ship.route[turn].is_burn}", (5, -5 if ship.side else 13), 10),
            at=stops[turn],
        )
        for turn in range(1, len(stops))
    )
    return group(line(stops, "track faint"), marks, look=svg.side_look(ship.side))


def _cross() -> Svg:
    return svg.tag("path", d="M-5-5 5 5M-5 5 5-5", look="track bold")


def _chit(side: int, words: object, is_armed: bool) -> Svg:
    square = svg.rect(-9, -9, 18, 18, "chit", 9 if side else 1)
    label = text(words, (0, 4), 11, "middle on-band strong", room=20)
    return group(square, label, look=None if is_armed else "pale")


def draw_piece(scene: Scene[Battle], unit: Unit) -> Svg:
    name, reach = scene.cast.units[unit.number].name, scene.battle.reach_of(unit) * SCALE
    if unit.is_ship:
        face = group(circle((0, 0), reach, "track"), svg.emblem(unit.side))
        name += f" +{unit.armed}" * bool(unit.armed)
    else:
        face = _chit(unit.side, unit.fighters, unit.armed > 0)
    rise = max(reach, 9) if unit.is_ship else 9
    caption = text(name, (0, -rise - 4 if unit.side else rise + 11), 10.5, "middle strong")
    target = circle((0, 0), 13, "unseen"), circle((0, 0), 13, "ring")
    body = group(face, target, caption, at=point_at(unit.position))
    facts = (f"{label} {value}" for label, value in scene.facts_of(unit.number).items() if value)
    body = svg.piece(", ".join([scene.cast.name(unit.number), *facts]), body)
    if scene.is_asked(unit.number) and not mover_in(scene):
        body = svg.handle(body)
    inertia = line(map(point_at, (unit.position, unit.motion.marker)), "track")
    token = svg.spot(scene.answers_picking(unit.number), name, body)
    return group(
        inertia,
        group(_cross(), at=point_at(unit.motion.marker)),
        token,
        look=svg.side_look(unit.side),
    )


def card_of(scene: Scene[Battle], unit: Unit) -> Card:
    facts = scene.facts_of(unit.number)
    remarks = [f"{key} {facts[key]}" for key in ("at", "marker") if key in facts]
    remarks += [f"fighter rating {unit.fighter_rating}"] if unit.is_carrier else []
    remarks += filter(None, [*facts.remarks(), str(facts.get("state", ""))])
    return Card(
        name=scene.cast.units[unit.number].name,
        series=scene.cast.groups[unit.entry].name,
        side=unit.side,
        hull=Hull.CAPITAL if unit.bays else Hull.SHIP if unit.is_ship else Hull.CRAFT,
        ratings=facts.ratings(),
        boxes=unit.hull,
        marked=unit.damage,
        remarks=tuple(remarks),
        is_out=unit.is_ship and not unit.hull_left,
        is_asked=scene.is_asked(unit.number),
        answers=scene.answers_picking(unit.number),
    )


def mover_in(scene: Scene[Battle]) -> Unit | None:
    question = scene.question
    return scene.battle.units[question.group] if isinstance(question, WhichCourse) else None
