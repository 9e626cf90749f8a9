"""The table from above, a card for each ship, and what it takes to play with miniatures."""

from collections.abc import Iterable, Iterator

from plotroom.games.joust import courses
from plotroom.games.joust import events as e
from plotroom.games.joust.board import on_the_table
from plotroom.games.joust.geometry import INCH, ZERO, Motion, Vector, hundredths, spell
from plotroom.games.joust.layout import dice_table, gravity_table, layout_table
from plotroom.games.joust.movement import next_contact, thrust_left
from plotroom.games.joust.records import Battle, Unit
from plotroom.games.joust.space import delta_between, enters_star, next_turn
from plotroom.kernel.picture import MM, Figure, Panel, Picture, Scene, svg
from plotroom.kernel.picture.cards import Card, Hull, deal, record_sheet
from plotroom.kernel.picture.svg import Point, Svg, circle, group, line, text
from plotroom.kernel.records import NOBODY

_SCALE = 16 / INCH  # units of the drawing
_MARGIN = 3 * INCH
_FARTHEST_STRAY = 20 * INCH  # beyond the routes, for a strike group to be drawn
_CELLS = 12  # of thrust to drop a marker on, from none to full
_TURNS_PREVIEWED = 3
_PAGE = (180 * MM, 200 * MM)
_COLUMN, _ROW = 82, 17
_SIGNS = {"ship": "\N{BLACK STAR}", "inertia": "\N{MULTIPLICATION SIGN}"}
_KEY = "A cross is an inertia marker. Numbers on a route are turns, and on a ring, its pull."


def board(scene: Scene[Battle]) -> Iterator[Panel]:
    battle, mover = scene.battle, _mover(scene)
    pieces = [_piece(scene, unit) for unit in reversed(on_the_table(battle))]
    ahead = slice(battle.clock.round - 1, None)
    points = [stop for ship in _ships(battle) for stop in _stops(battle, ship)[ahead]]
    limit = max((point.length for point in points), default=0) + _FARTHEST_STRAY
    ends = (end for unit in on_the_table(battle) for end in (unit.position, unit.motion.marker))
    points += (end for end in ends if end.length <= limit or not _ships(battle))
    note, helm = _KEY, None
    if mover:
        points += [mover.position, *_corners(mover.motion.marker, battle.thrust_of(mover.side))]
        note, helm = (
            "Drag the inertia marker within its circle, or tap a target.",
            _helm(scene, mover),
        )
    yield Panel("The table", [_map(points, battle, pieces, helm)], note=note)
    for fleet in battle.fleets:
        units = (battle.units[number] for number in fleet.units)
        cards = [_card(scene, unit) for unit in units if unit.is_ship or unit.fighters]
        yield Panel(scene.cast.sides[fleet.side], deal(cards), fleet.side)


def paper(scene: Scene[Battle]) -> Iterator[Panel]:
    battle, cast, table = scene.battle, scene.cast, scene.battle.rules.table
    corner = Vector(hundredths(table.width / 2), hundredths(table.depth / 2))
    left, top = _at(corner._replace(x=-corner.x))
    edge = svg.rect(left, top, -2 * left, -2 * top, "track")
    points = [corner, corner.times(-1), *(p for s in _ships(battle) for p in _stops(battle, s))]
    pieces = [_piece(scene, unit) for unit in on_the_table(battle)]
    note = f'{table.width:g}" by {table.depth:g}", with the near edge at the bottom. {_KEY}'
    yield Panel("The table", [_map(points, battle, edge, pieces)], note=note)
    note = "Inches to the centre of each base, after that turn's movement. The star is mid-table."
    sheets = [_sheet(cast.name(ship.number), layout_table(battle, ship)) for ship in _ships(battle)]
    yield Panel("Layout sheet", sheets, note=note)
    dice = _sheet(f"One d{battle.rules.die.sides}", dice_table(battle.rules))
    yield Panel("Tables", [_sheet("Gravity", gravity_table(battle)), dice])
    for side, name in enumerate(cast.sides):
        cards = [_card(scene, ship) for ship in _ships(battle) if ship.side == side]
        yield record_sheet(cast.sides, side, cards)
        note = "Each piece has an inertia marker. Fighters have an armed counter and a spent one."
        yield Panel(f"{name}: counters", list(_counters(scene, side)), side, note)


def _ships(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.units if unit.hull_left]


def _stops(battle: Battle, ship: Unit) -> list[Vector]:
    return [stop.position for stop in ship.route[: battle.clock.last_round + 1]]


def _at(point: Vector) -> Point:
    return point.x * _SCALE, -point.y * _SCALE


def _corners(centre: Vector, half: int) -> list[Vector]:
    return [centre.plus(Vector(half, half)), centre.minus(Vector(half, half))]


def _map(points: Iterable[Vector], battle: Battle, *content: svg.Content) -> Figure:
    star = _corners(ZERO, battle.space.star_radius)
    framed = (corner for point in (*points, *star) for corner in _corners(point, _MARGIN))
    across, down = zip(*map(_at, framed), strict=True)
    left, top = min(across), min(down)
    width, height = max(across) - left, max(down) - top
    routes = (_route(battle, ship) for ship in _ships(battle))
    body = group(_star(battle), routes, content)
    scale = min(_PAGE[0] / width, _PAGE[1] / height)
    return Figure("map", "The table", width, height, body, left, top, scale)


def _star(battle: Battle) -> Svg:
    rings = (
        group(
            circle((0, 0), band.radius * _SCALE, "shaded"),
            text(f"{band.pull / INCH:g}", (0, band.radius * _SCALE - 4), 10, "middle soft"),
        )
        for band in reversed(battle.space.bands)
    )
    return group(rings, circle((0, 0), battle.space.star_radius * _SCALE, "star"))


def _route(battle: Battle, ship: Unit) -> Svg:
    stops = [_at(stop) for stop in _stops(battle, ship)]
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


def _piece(scene: Scene[Battle], unit: Unit) -> Svg:
    name, reach = scene.cast.units[unit.number].name, scene.battle.reach_of(unit) * _SCALE
    if unit.is_ship:
        face = group(circle((0, 0), reach, "track"), svg.emblem(unit.side))
        name += f" +{unit.armed}" * bool(unit.armed)
    else:
        face = _chit(unit.side, unit.fighters, unit.armed > 0)
    rise = max(reach, 9) if unit.is_ship else 9
    caption = text(name, (0, -rise - 4 if unit.side else rise + 11), 10.5, "middle strong")
    body = group(face, svg.circle((0, 0), 13, "ring"), caption, at=_at(unit.position))
    if _is_asked(scene, unit) and not _mover(scene):
        body = svg.handle(body)
    inertia = line(map(_at, (unit.position, unit.motion.marker)), "track")
    token = svg.spot(_answers(scene, unit), name, body, preview=_course_to(scene, unit))
    return group(
        inertia, group(_cross(), at=_at(unit.motion.marker)), token, look=svg.side_look(unit.side)
    )


def _card(scene: Scene[Battle], unit: Unit) -> Card:
    facts = scene.facts_of(unit.number)
    ratings = {"armed": unit.armed, "spent": unit.spent}
    if unit.is_ship:
        ratings |= {"aboard": unit.aboard, "PD": unit.point_defense}
    remarks = [f"{key.capitalize()} {facts[key]}" for key in ("at", "marker") if key in facts]
    remarks += [f"Fighter rating {unit.fighter_rating}"] if unit.is_carrier else []
    remarks += [str(facts["state"]).capitalize()] if facts.get("state") else []
    return Card(
        name=scene.cast.units[unit.number].name,
        series=scene.cast.groups[unit.entry].name,
        side=unit.side,
        hull=Hull.CAPITAL if unit.bays else Hull.SHIP if unit.is_ship else Hull.CRAFT,
        ratings=tuple(ratings.items()),
        boxes=unit.hull,
        marked=unit.damage,
        remarks=tuple(remarks),
        is_out=unit.is_ship and not unit.hull_left,
        is_asked=_is_asked(scene, unit),
        answers=tuple(_answers(scene, unit)),
    )


# What the open question lets a person tap or drag.


def _is_asked(scene: Scene[Battle], unit: Unit) -> bool:
    is_about_a_side = isinstance(scene.question, e.WhoMovesFirst | e.WhichGroup)
    return scene.is_asked(unit.number) and not is_about_a_side


def _mover(scene: Scene[Battle]) -> Unit | None:
    question = scene.question
    return scene.battle.units[question.group] if isinstance(question, e.WhichCourse) else None


def _meetings(scene: Scene[Battle], target: Unit) -> list[int]:
    return [
        course
        for course in (scene.answers if _mover(scene) else ())
        if courses.aim_of(course) in courses.MEETINGS and courses.target_of(course) == target.number
    ]


def _answers(scene: Scene[Battle], unit: Unit) -> list[str]:
    meetings = (scene.answers[course] for course in _meetings(scene, unit))
    return [*scene.answers_naming(unit.number, e.WhichGroup), *meetings]


def _course_to(scene: Scene[Battle], target: Unit) -> list[Svg]:
    """The first move of each course that leads to it."""
    if not (mover := _mover(scene)):
        return []
    paths = (mover.motion.thrusting(courses.plan_of(c).thrust) for c in _meetings(scene, target))
    return [line(map(_at, (path.position, path.marker)), "course") for path in paths]


def _helm(scene: Scene[Battle], mover: Unit) -> Svg:
    """A cell for each thrust, on which to drop the inertia marker."""
    most, marker = scene.battle.thrust_of(mover.side), _at(mover.motion.marker)
    pitch = max(1, most // _CELLS)
    steps = range(-(most // pitch) * pitch, most + 1, pitch)
    thrusts = (Vector(x, y) for x in steps for y in steps)
    cells = (_cell(scene, mover, thrust, pitch) for thrust in thrusts if thrust.is_within(most))
    grip = svg.handle(group(circle((0, 0), 10, "unseen"), circle((0, 0), 10, "ring"), at=marker))
    return group(circle(marker, most * _SCALE, "offer"), cells, grip)


def _cell(scene: Scene[Battle], mover: Unit, thrust: Vector, pitch: int) -> Svg:
    path, size = mover.motion.thrusting(thrust), pitch * _SCALE
    (x, y), most = _at(path.marker), scene.battle.thrust_of(mover.side)
    answer = f"{courses.Aim.THRUST.key}, {thrust.x}"
    if thrust_left(most, thrust.x):
        answer += f", {thrust.y}"
    drift, warning = _drift(scene.battle, path)
    words = ", ".join([f"thrust {spell(*thrust)}", *_contacts(scene, mover, path), *warning])
    preview = (
        line(map(_at, drift), "track"),
        line(map(_at, (path.position, path.marker)), "course"),
        group(_plate(words), at=_at(mover.motion.marker.plus(Vector(0, -most - INCH)))),
    )
    cell = svg.rect(x - size / 2, y - size / 2, size, size, "unseen")
    return svg.spot([answer], words, cell, preview=preview)


def _plate(words: str) -> Svg:
    half = 3.2 * len(words) + 6
    return group(svg.rect(-half, -12, 2 * half, 17, "face", 4), text(words, (0, 0), 11, "middle"))


def _drift(battle: Battle, path: Motion) -> tuple[list[Vector], list[str]]:
    """Where a group would coast on to, and a warning if that is the star."""
    ends = []
    for turn in range(min(_TURNS_PREVIEWED, battle.turns_left)):
        ends.append(path.marker)
        if enters_star(battle.space, path):
            return ends, ["then coasts into the star" if turn else "INTO THE STAR"]
        path = next_turn(battle.space, path)
    return ends, []


def _contacts(scene: Scene[Battle], mover: Unit, path: Motion) -> Iterator[str]:
    battle, contact = scene.battle, NOBODY
    while (contact := next_contact(battle, mover, path, contact)) != NOBODY:
        other = battle.units[contact % len(battle.units)]
        delta = delta_between(battle.rules, path.nearest(other.position), other.motion)
        yield f"meets {scene.cast.units[other.number].name} at delta {delta}"
    for ship in (battle.units[number] for number in battle.fleet(mover.side).ships):
        if path.marker.minus(ship.position).is_within(battle.space.ship_reach):
            delta = delta_between(battle.rules, path.after(1.0), ship.motion)
            yield f"reaches {scene.cast.units[ship.number].name} at delta {delta}"


# On paper only.


def _sheet(title: str, rows: list[list[str]]) -> Figure:
    cells = (
        text(
            cell, (_COLUMN * (column + 0.5), _ROW * (row + 2.3)), 11, "middle" + " soft" * (not row)
        )
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells)
    )
    width, height = _COLUMN * len(rows[0]), _ROW * (len(rows) + 2)
    heading = text(title, (9, _ROW + 1), 13, "strong", room=width - 18)
    body = group(svg.rect(1, 1, width - 2, height - 2, "face", 7), heading, cells)
    return Figure("map", title, width, height, body)


def _counters(scene: Scene[Battle], side: int) -> Iterator[Figure]:
    """Spares for twice as many groups as may be formed by choice, since a joust can part each."""
    battle, names = scene.battle, scene.cast.units
    own = [unit for unit in battle.units if unit.side == side]
    spares = [unit for unit in own if unit.is_spare]
    named = [unit for unit in own if not unit.is_spare and (unit.hull_left or unit.fighters)]
    most = 2 * battle.rules.most_groups + len(named)
    for unit in named + [unit for n, unit in enumerate(spares) if n < most or unit.fighters]:
        name = names[unit.number].name
        kinds = ("ship", "patrol", "spent") if unit.is_ship else ("armed", "spent")
        yield from (_loose(side, name, what) for what in (*kinds, "inertia"))
    if battle.momentum == side:
        yield _loose(side, "Momentum", "wins a tie")


def _loose(side: int, name: str, what: str) -> Figure:
    look = "middle on-band strong"
    face = group(
        svg.rect(-19, -19, 38, 38, "chit", 8 if side else 1),
        text(name, (0, -9), 7, look, room=32),
        text(_SIGNS.get(what, ""), (0, 6), 16, look),
        text(what, (0, 14), 6, look, room=32),
        look="pale" if what in ("spent", "inertia") else None,
    )
    body = group(face, look=svg.side_look(side))
    return Figure("counter", f"{name}, {what}", 42, 42, body, -21, -21, 16 * MM / 38)


PICTURE = Picture(board=board, paper=paper)
