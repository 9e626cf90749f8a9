"""The thrusts that a person can drag an inertia marker to, each with a preview of its move."""

from collections.abc import Iterator

from plotroom.games.joust.courses import Aim, aim_of, plan_of
from plotroom.games.joust.display.drawing import SCALE, point_at
from plotroom.games.joust.geometry import INCH, Motion, Vector, spell
from plotroom.games.joust.helm import thrust_left
from plotroom.games.joust.movement import NO_CONTACT, next_contact
from plotroom.games.joust.records import Battle, Unit
from plotroom.games.joust.space import delta_between, enters_star, next_turn
from plotroom.kernel.picture import Scene, svg
from plotroom.kernel.picture.svg import Svg, circle, group, line, text

_CELLS = 12  # of thrust to drop a marker on, from none to full
_TURNS_PREVIEWED = 3


def draw_thrusts(scene: Scene[Battle], mover: Unit) -> Svg:
    """A cell for each thrust, on which to drop the inertia marker."""
    most, marker = scene.battle.thrust_of(mover.side), point_at(mover.motion.marker)
    pitch = max(1, most // _CELLS)
    steps = range(-(most // pitch) * pitch, most + 1, pitch)
    thrusts = (Vector(x, y) for x in steps for y in steps)
    cells = (_cell(scene, mover, thrust, pitch) for thrust in thrusts if thrust.is_within(most))
    return group(circle(marker, most * SCALE, "offer"), cells)


def draw_helm(scene: Scene[Battle], mover: Unit) -> Svg:
    """The grip on the inertia marker, and a preview of each course that is listed."""
    grip = group(circle((0, 0), 12, "unseen"), circle((0, 0), 12, "ring"))
    flown = (each for each in scene.answers if aim_of(each) not in (Aim.THRUST, Aim.SPLIT))
    previews = (
        svg.preview_of(scene.answers[course], _preview(scene, mover, plan_of(course).thrust)[1])
        for course in flown
    )
    return group(previews, svg.handle(group(grip, at=point_at(mover.motion.marker))))


def _cell(scene: Scene[Battle], mover: Unit, thrust: Vector, pitch: int) -> Svg:
    path, size = mover.motion.thrusting(thrust), pitch * SCALE
    (x, y), most = point_at(path.marker), scene.battle.thrust_of(mover.side)
    answer = f"{Aim.THRUST.key}, {thrust.x}"
    if thrust_left(most, thrust.x):
        answer += f", {thrust.y}"
    words, preview = _preview(scene, mover, thrust)
    cell = svg.rect(x - size / 2, y - size / 2, size, size, "unseen")
    return svg.spot([answer], words, cell, preview=preview)


def _preview(scene: Scene[Battle], mover: Unit, thrust: Vector) -> tuple[str, list[Svg]]:
    """In words, and drawn."""
    path, most = mover.motion.thrusting(thrust), scene.battle.thrust_of(mover.side)
    drift, warning = _drift(scene.battle, path)
    words = ", ".join([f"thrust {spell(*thrust)}", *_contacts(scene, mover, path), *warning])
    return words, [
        line(map(point_at, drift), "track"),
        line(map(point_at, (path.position, path.marker)), "course"),
        group(_plate(words), at=point_at(mover.motion.marker.plus(Vector(0, -most - INCH)))),
    ]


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
    battle, contact = scene.battle, NO_CONTACT
    while (contact := next_contact(battle, mover, path, contact)) != NO_CONTACT:
        other = battle.units[contact.unit]
        delta = delta_between(battle.rules, path.nearest(other.position), other.motion)
        yield f"meets {scene.cast.units[other.number].name} at delta {delta}"
    for ship in (battle.units[number] for number in battle.fleet(mover.side).ships):
        if path.marker.minus(ship.position).is_within(battle.space.ship_reach):
            delta = delta_between(battle.rules, path.after(1.0), ship.motion)
            yield f"reaches {scene.cast.units[ship.number].name} at delta {delta}"
