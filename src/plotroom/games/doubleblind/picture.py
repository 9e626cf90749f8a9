"""The system boards and the jump board, with counters faced as the author describes: jump top left,
maneuver top right, and along the bottom sensors, attack, range and defense."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence

from plotroom.games.doubleblind import events as e
from plotroom.games.doubleblind.charts import describe, is_in_sight, is_seen_in_jump
from plotroom.games.doubleblind.narration import initial_of, label_of, name_place
from plotroom.games.doubleblind.records import (
    FIRST_JUMP,
    HOLD,
    TAGS_A_SIDE,
    Battle,
    Condition,
    Counter,
    Fleet,
    Squadron,
    Status,
    tag_of,
)
from plotroom.games.doubleblind.starmap import System, hex_of, place_at, system_of
from plotroom.kernel import hexes
from plotroom.kernel.picture import MM, Figure, Panel, Picture, Scene, svg
from plotroom.kernel.picture.cards import Card, Hull, record_sheet
from plotroom.kernel.picture.svg import Svg, group, hex_centre, hexagons, text
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import may_know

_HALF = 17  # of a counter's width
_MOST_FANNED = 3
_PAPER_SCALE = 12.5 * MM / (2 * _HALF)  # for half-inch counters
_FACTORS = ("jump", "man", "sens", "att", "rng", "def")
_KEY = "Jump top left, maneuver top right; along the bottom sensors, attack, range and defense."


def board(scene: Scene[Battle]) -> Iterator[Panel]:
    battle, places = scene.battle, _answers_by_place(scene)
    counters = [counter for fleet in battle.fleets for counter in fleet.counters]
    present: dict[int, list[Counter]] = defaultdict(list)
    for counter in counters:
        if is_in_sight(battle, counter, scene.viewer):
            present[counter.system].append(counter)
    asked = {system_of(place) for place in places}
    asked |= {number for number, here in present.items() if any(_is_asked(scene, c) for c in here)}

    def interest(number: int) -> tuple[bool, int, bool]:
        sides = {counter.side for counter in present[number]}
        return number in asked, len(sides), scene.viewer in sides

    shown = sorted(sorted(asked | set(present)) or [0], key=interest, reverse=True)
    for rank, number in enumerate(shown):
        system, here = battle.systems[number], present[number]
        figures = [_system_board(scene, system, here, places), *_tray(scene, here)]
        title, _, note = describe(battle, system, scene.cast).rpartition(": ")
        yield Panel(title, figures, battle.holders[number], note, is_folded=rank > 0)
    if in_jump := [counter for counter in counters if is_seen_in_jump(counter, scene.viewer)]:
        yield Panel("In jump", _tray(scene, in_jump))
    if len(battle.systems) > 1:
        yield Panel("Jump board", [_jump_board(scene, present)])


def paper(scene: Scene[Battle]) -> Iterator[Panel]:
    battle, cast = scene.battle, scene.cast
    for fleet in (fleet for fleet in battle.fleets if may_know(scene.viewer, fleet.side)):
        side, name = fleet.side, cast.sides[fleet.side]
        squadrons = [battle.squadrons[number] for number in fleet.squadrons]
        squadrons = [squadron for squadron in squadrons if not squadron.is_destroyed]
        cards = [_record(scene, squadron) for squadron in squadrons]
        note = "Mark a box for each hit, and lower the factor that takes it."
        yield record_sheet(cast.sides, side, cards, note)
        faces = [_face(scene, squadron, squadron.now, "") for squadron in squadrons]
        faces += (_cover(side, label_of(counter.tag, cast)) for counter in _covers(battle, fleet))
        yield Panel(f"{name}: counters", [_loose("Counter", face) for face in faces], side, _KEY)
    if len(battle.systems) > 1:
        yield Panel("Jump board", [_jump_board(scene, {})])
    if any(squadron.design.jump for squadron in battle.squadrons):
        note = (
            "A counter that jumps goes in box 1. It arrives from the last, in that day's transit."
        )
        yield Panel(
            "Transit board", list(map(_transit_box, range(battle.rules.jump_days))), note=note
        )
    for system in battle.systems:
        yield _printed_board(scene, system)


def _covers(battle: Battle, fleet: Fleet) -> list[Counter]:
    """As many as the side could have in play at once, since it always takes the lowest spare."""
    to_come = (battle.clock.last_round - battle.clock.round) * battle.rules.counters_a_day
    most = len(fleet.squadrons) + fleet.blanks + to_come
    return [each for each in fleet.counters if each.number < most or each.status != Status.SPARE]


def _transit_box(day: int) -> Figure:
    box = group(svg.rect(1, 1, 68, 68, "face", 4), text(day + 1, (35, 43), 22, "middle soft"))
    return Figure("counter", f"Day {day + 1}", 70, 70, box, scale=_PAPER_SCALE)


def _printed_board(scene: Scene[Battle], system: System) -> Panel:
    """Both sides will see it, so it has no counters: only the starting hexes, which both know."""
    battle, cast = scene.battle, scene.cast
    title, _, note = describe(battle, system, cast).rpartition(": ")
    area, marks = hexes.area(system.star, system.radius), []
    for fleet in battle.fleets:
        starts = [hex_of(start) for start in fleet.starts if system_of(start) == system.number]
        for start in starts:
            near = set(hexes.area(start, battle.rules.deployment_spread)).intersection(area)
            x, y = hex_centre(start)
            dots = (svg.circle(hex_centre(hex), 2.5, "emblem") for hex in sorted(near - {start}))
            emblem = svg.emblem(fleet.side, (x + (17 if fleet.side else -17), y))
            marks.append(group(dots, emblem, look=svg.side_look(fleet.side)))
        if starts:
            around = f"{battle.rules.deployment_spread} of {', '.join(map(hexes.name_of, starts))}"
            note += f". {cast.sides[fleet.side]} sets up within {around}"
    return Panel(title, [_map(title, area, group(_terrain(system), marks))], note=note)


# What the open question lets a person tap.


def _is_asked(scene: Scene[Battle], counter: Counter) -> bool:
    return getattr(scene.question, "counter", None) == counter.tag


def _answers_by_place(scene: Scene[Battle]) -> dict[int, str]:
    answers = scene.answers.items()
    match scene.question:
        case e.WhereToMove(_, _, system, start):
            moves = ((start if hex == HOLD else hex, answer) for hex, answer in answers)
            return {place_at(system, hex): answer for hex, answer in moves if hex < FIRST_JUMP}
        case e.WhereToDeploy(_, _, system) | e.WhereToArrive(_, _, system):
            return {place_at(system, hex): answer for hex, answer in answers}
        case e.WhichStart() | e.WhereToPlaceCounter():
            return {place: answer for place, answer in answers if place >= TAGS_A_SIDE}
    return {}


def _answers_of(scene: Scene[Battle], counter: Counter) -> list[str]:
    match scene.question:
        case e.WhichTarget(tag):
            side = 1 - tag // TAGS_A_SIDE
        case e.WhereToPlaceCounter(side):
            pass
        case _:
            return []
    return [a for n, a in scene.answers.items() if n >= 0 and tag_of(side, n) == counter.tag]


# Counters.


def _counter(scene: Scene[Battle], counter: Counter) -> Svg:
    label, is_own = label_of(counter.tag, scene.cast), may_know(scene.viewer, counter.side)
    if counter.is_covered and not is_own:
        face = _cover(counter.side, label)
    elif counter.is_blank:
        face = _cover(counter.side, f"{label} blank", "pale")
    else:
        squadron = scene.battle.squadrons[counter.squadron]
        condition = squadron.now if is_own else squadron.seen
        face = _face(scene, squadron, condition, label + "?" * counter.is_covered)
    ring = svg.rect(-_HALF - 1, -_HALF - 1, 2 * _HALF + 2, 2 * _HALF + 2, "ring", 4)
    return svg.handle(face, ring) if _is_asked(scene, counter) else group(face, ring)


def _cardboard(side: int, *printing: svg.Content, look: str = "") -> Svg:
    """The second side's counters have round corners."""
    square = svg.rect(-_HALF, -_HALF, 2 * _HALF, 2 * _HALF, "chit", 7 if side else 1)
    return group(square, printing, look=f"{svg.side_look(side)} {look}")


def _cover(side: int, label: str, look: str = "") -> Svg:
    mark = text("?", (0, 4), 20, "middle on-band strong")
    return _cardboard(side, mark, text(label, (0, 13.5), 7, "middle on-band", room=30), look=look)


def _face(scene: Scene[Battle], squadron: Squadron, now: Condition, label: str) -> Svg:
    figures = "middle on-band strong"
    bottom = (now.sensors, now.attack, now.range, now.defense)
    name = "\N{BLACK STAR}" * squadron.has_admiral + scene.cast.units[squadron.number].name
    return _cardboard(
        squadron.side,
        text(now.jump, (-11.5, -7.5), 9, figures, room=9),
        text(now.maneuver, (11.5, -7.5), 9, figures, room=9),
        text(label, (0, -8.5), 6, "middle on-band", room=14) if label else None,
        (svg.rect(x, 6, 0.4, 7.5, "on-band hull") for x in (-8, -0.2, 7.6)),
        text(name, (0, 2.5), 6.5, "middle on-band", room=32),
        (_factor(factor, -11.7 + 7.8 * place, figures) for place, factor in enumerate(bottom)),
    )


def _factor(factor: int, x: float, look: str) -> Svg:
    """A factor is never cut short, however small that makes it."""
    return text(factor, (x, 12.5), min(8.5, 10.5 / len(str(factor))), look)


def _loose(label: str, body: Svg) -> Figure:
    half = _HALF + 2
    return Figure("counter", label, 2 * half, 2 * half, body, -half, -half, _PAPER_SCALE)


def _tray(scene: Scene[Battle], counters: Sequence[Counter]) -> list[Figure]:
    """Each counter at a size that can be read, with what the view says of it."""
    figures = []
    for counter in counters:
        label = label_of(counter.tag, scene.cast)
        pieces = scene.view.forces[counter.side].pieces
        facts = next(piece.facts for piece in pieces if piece.name == label)
        words = ", ".join([label, *(str(fact) for fact in facts.values() if fact)])
        body = svg.spot(_answers_of(scene, counter), words, _counter(scene, counter))
        figures.append(_loose(words, body))
    return figures


def _record(scene: Scene[Battle], squadron: Squadron) -> Card:
    now, boxes = squadron.now, squadron.design.hits_left
    remarks = ["Admiral"] * squadron.has_admiral + [f"Supply {now.supply}"] * bool(now.supply)
    remarks += [f"Starts at {name_place(squadron.start, scene.cast)}"]
    remarks += ["Starts face up"] * (not squadron.starts_covered)
    return Card(
        name=scene.cast.units[squadron.number].name,
        series=scene.cast.groups[squadron.group].name,
        side=squadron.side,
        hull=Hull.SHIP,
        ratings=tuple(zip(_FACTORS, now.factors, strict=False)),
        boxes=boxes,
        marked=boxes - now.hits_left,
        remarks=tuple(remarks),
    )


# Boards.


def _grid(area: Sequence[int]) -> Svg:
    centres = zip(area, map(hex_centre, area), strict=True)
    numbers = (text(hexes.name_of(hex), (x, y - 14), 7.5) for hex, (x, y) in centres)
    return group(hexagons(area, "hex"), group(numbers, look="middle hex-number"))


@functools.lru_cache(maxsize=64)
def _terrain(system: System) -> Svg:
    star, bodies = hex_centre(system.star), []
    for planet in system.planets:
        name = {system.world: "world", system.gas_giant: "gas giant"}.get(planet, "planet")
        radius = {"world": 9, "gas giant": 11}.get(name, 6)
        caption = text(name, (0, 20), 6.5, "middle strong")
        disc = svg.circle((0, 0), radius, name.replace(" ", "-"))
        bodies.append(group(disc, caption, at=hex_centre(planet)))
    return group(
        _grid(hexes.area(system.star, system.radius)),
        hexagons(hexes.area(system.star, system.limit), "shaded"),
        [svg.circle(star, radius, "glow") for radius in (40, 28)],
        hexagons(system.planets, "orbit"),
        svg.circle(star, 17, "star"),
        bodies,
    )


def _system_board(
    scene: Scene[Battle], system: System, here: Sequence[Counter], places: dict[int, str]
) -> Figure:
    stacks: dict[int, list[Counter]] = defaultdict(list)
    for counter in here:
        stacks[counter.hex].append(counter)
    start = next((counter.hex for counter in here if _is_asked(scene, counter)), None)
    spots = (
        _hex_spot(hex_of(place), answer, start)
        for place, answer in places.items()
        if system_of(place) == system.number
    )
    piles = (_stack(scene, hex, stack) for hex, stack in stacks.items())
    body = group(_terrain(system), spots, piles)
    return _map(scene.cast.places[system.number], hexes.area(system.star, system.radius), body)


def _map(label: str, area: Sequence[int], body: Svg, enlarged: float = 1) -> Figure:
    left, top, width, height = svg.hex_bounds(area)
    return Figure("map", label, width, height, body, left, top, enlarged * _PAPER_SCALE)


def _hex_spot(hex: int, answer: str, start: int | None) -> Svg:
    course = svg.line(map(hex_centre, (start, hex)), "course") if start else None
    dot = svg.circle(hex_centre(hex), 2.5, "dot")
    return svg.spot([answer], hexes.name_of(hex), hexagons([hex], "offer"), dot, preview=course)


def _stack(scene: Scene[Battle], hex: int, stack: Sequence[Counter]) -> Svg:
    """The counter that is asked is on top, and each side in the hex shows."""
    tops = {counter.side: counter for counter in stack}.values()
    ordered = sorted(stack, key=lambda counter: (_is_asked(scene, counter), counter in tops))
    fanned = ordered[-_MOST_FANNED:]
    steps = (3.5 * (place - (len(fanned) - 1) / 2) for place in range(len(fanned)))
    pile = [group(_counter(scene, c), at=(s, s)) for c, s in zip(fanned, steps, strict=True)]
    if len(stack) > 1:
        count = text(len(stack), (19, -15), 9, "middle strong")
        pile += [svg.circle((19, -18), 7, "face"), count]
    answers = [answer for counter in stack for answer in _answers_of(scene, counter)]
    return group(svg.spot(answers, hexes.name_of(hex), pile), at=hex_centre(hex), look="piece")


def _jump_board(scene: Scene[Battle], present: dict[int, list[Counter]]) -> Figure:
    systems = scene.battle.systems
    area = hexes.rectangle([system.hex for system in systems])
    worlds = (_world(scene, system, present.get(system.number, [])) for system in systems)
    return _map("Jump board", area, group(_grid(area), worlds), enlarged=1.6)


def _world(scene: Scene[Battle], system: System, here: Sequence[Counter]) -> Svg:
    name, holder = scene.cast.places[system.number], scene.battle.holders[system.number]
    marks = [svg.circle((0, 0), 4.5, "planet") if holder == NOBODY else svg.emblem(holder)]
    for side, x in ((0, -15), (1, 15)):
        if count := sum(counter.side == side for counter in here):
            words = f"{count}{initial_of(side, scene.cast)}"
            marks.append(text(words, (x, 3), 7.5, "middle strong"))
    marks.append(text(name, (0, 15), 7, "middle strong", room=42))
    world = group(marks, at=hex_centre(system.hex), look=svg.side_look(holder))
    is_moving = isinstance(scene.question, e.WhereToMove)
    if answer := is_moving and scene.answers.get(FIRST_JUMP + system.number):
        return svg.spot([answer], f"Jump to {name}", hexagons([system.hex], "offer"), world)
    return world


PICTURE = Picture(board=board, paper=paper)
