"""The planet with its six facings and its orbit, and a card with each unit's control sheet."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from plotroom.games.invasion.display.board import in_sight, remarks, whereabouts
from plotroom.games.invasion.display.planet import detailed_map, globe
from plotroom.games.invasion.kinds import Role, Status
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.setup.designs import code_of
from plotroom.games.invasion.words import place_name, planet_name
from plotroom.kernel.picture import MM, Figure, Panel, Picture, Scene
from plotroom.kernel.picture.svg import (
    Svg,
    emblem,
    group,
    handle,
    line,
    rect,
    side_look,
    spot,
    text,
)
from plotroom.kernel.view import may_know
from plotroom.kernel.vocabulary import Refers
from plotroom.kernel.vocabulary.subjects import question_of

_WIDTH, _MARGIN, _BAND = 250, 9, 27
_BOX_HEIGHT, _ROW, _LINE = 18, 21, 13
_LETTERS_A_LINE = 42
_MOST_BOXES = 120  # drawn one by one, on the screen
_COUNTER = 14 * MM
_COUNTERS_NOTE = (
    'Set each unit out where its sheet says. Put a "?" in place of a concealed one. '
    "Keep a hidden one off the map, and write its facing on its sheet."
)


def board(scene: Scene[Battle]) -> Iterator[Panel]:
    yield from _maps(scene, scene.view.notes, is_bare=False)
    for force in scene.battle.forces:
        units, name = in_sight(scene.battle, force, scene.viewer), scene.cast.sides[force.side]
        serving = [_card(scene, unit, _MOST_BOXES) for unit in units if unit.status < Status.GONE]
        gone = [_card(scene, unit, _MOST_BOXES) for unit in units if unit.status >= Status.GONE]
        if serving:
            yield Panel(f"{name}: control sheets", serving, force.side)
        if gone:
            yield Panel(f"{name}: out of the battle", gone, force.side, f"{len(gone)}", True)


def paper(scene: Scene[Battle]) -> Iterator[Panel]:
    """Both sides look at the maps, so those are bare, and the units go on them as counters."""
    note = "Cross out a box for each hit, from the left. A regiment dies with its last company."
    for force in scene.battle.forces:
        units, name = in_sight(scene.battle, force, scene.viewer), scene.cast.sides[force.side]
        if cards := [_card(scene, unit, unit.size) for unit in units]:
            yield Panel(f"{name}: control sheets", cards, force.side, note)
        if counters := list(_counters(scene, force, units)):
            yield Panel(f"{name}: counters", counters, force.side, _COUNTERS_NOTE)
    concealed = [
        f"{scene.cast.sides[force.side]} has {front.concealed} concealed on {place_name(facing)}"
        for force in scene.battle.forces
        for facing, front in enumerate(force.fronts)
        if front.concealed
    ]
    yield from _maps(scene, [*scene.view.notes, *concealed], is_bare=True)


def _counters(scene: Scene[Battle], force: Force, units: Sequence[Unit]) -> Iterator[Figure]:
    """One for each unit, and a "?" for each that could be concealed."""
    serving = [unit for unit in units if unit.status < Status.GONE]
    for unit in serving:
        yield _counter(force.side, scene.cast.units[unit.number].name, 7.5)
    if may_know(scene.viewer, force.side):
        marks = sum(unit.can_hold_ground for unit in serving)
    else:
        marks = sum(front.concealed for front in force.fronts)
    yield from [_counter(force.side, "?", 20)] * marks


def _counter(side: int, name: str, size: float) -> Figure:
    lines = textwrap.wrap(name, 11, max_lines=3, placeholder="...", break_long_words=False)
    middle = 5 + size * (0.85 - len(lines) / 2)
    face = group(
        rect(-22, -22, 44, 44, "chit", 3),
        emblem(side, (0, -14), "on-band"),
        (
            text(words, (0, middle + size * n), size, "on-band middle strong", room=41)
            for n, words in enumerate(lines)
        ),
        look=side_look(side),
    )
    return Figure("counter", name, 46, 46, face, -23, -23, _COUNTER / 44)


def _maps(scene: Scene[Battle], notes: Sequence[str], is_bare: bool) -> Iterator[Panel]:
    planet = planet_name(scene.cast)
    if scene.battle.rules.map.hexes_across > 1:
        note = "The right edge meets the left."
        yield Panel(f"The surface of {planet}", [detailed_map(scene, is_bare)], note=note)
    yield Panel(f"The facings of {planet}", [globe(scene, is_bare)], note=". ".join(notes))


def _card(scene: Scene[Battle], unit: Unit, most_boxes: int) -> Figure:
    name, total = scene.cast.units[unit.number].name, unit.size
    facts = scene.facts_of(unit.number)
    ratings = " ".join(f"{label} {value}" for label, value in facts.ratings())
    count = [f"{unit.boxes} of {total} boxes"] * (total > most_boxes)
    summary = ", ".join([whereabouts(unit), *facts.remarks(), *remarks(unit), *count])
    lines = textwrap.wrap(summary[0].upper() + summary[1:], _LETTERS_A_LINE)
    top = _BAND + _LINE * len(lines) + _MARGIN
    boxes, bottom = _boxes(unit, top) if total <= most_boxes else ([], top)
    height = bottom + _MARGIN
    face = group(
        rect(1, 1, _WIDTH - 2, height - 2, "face", 7),
        rect(1, 1, _WIDTH - 2, _BAND - 2, "band", 7),
        emblem(unit.side, (14, 14), "on-band"),
        text(name, (25, 18.5), 12.5, "on-band strong", room=_WIDTH - 95),
        text(ratings, (_WIDTH - 36, 18), 11, "on-band middle", room=62),
        (
            text(words, (_MARGIN, _BAND + _LINE * n), 10.5, "soft")
            for n, words in enumerate(lines, 1)
        ),
        boxes,
        rect(1, 1, _WIDTH - 2, height - 2, "ring", 7),
        look=side_look(unit.side) + " out" * (unit.status >= Status.GONE),
    )
    is_subject = scene.is_asked(unit.number) and not _asks_for_a_place(scene)
    body = spot(scene.answers_picking(unit.number), name, handle(face) if is_subject else face)
    label = f"{name}, {summary}, {unit.damage} of {total} boxes marked"
    return Figure("card", label, _WIDTH + 4, height + 4, body, left=-2, top=-2)


def _asks_for_a_place(scene: Scene[Battle]) -> bool:
    """The map, and not the unit's card, is then what must be kept in sight."""
    question = question_of(scene.question or ())
    return question is not None and question.refers == (Refers.PLACE,)


def _boxes(unit: Unit, top: float) -> tuple[Sequence[Svg], float]:
    """Lettered boxes that run on like words, and where they end."""
    drawn, x, y = [], float(_MARGIN), top
    for index, box in enumerate(unit.design.boxes):
        code, is_lost = code_of(box), unit.is_lost[index]
        width = max(_BOX_HEIGHT, math.ceil(6.2 * len(code)) + 5)
        if x + width > _WIDTH - _MARGIN:
            x, y = _MARGIN, y + _ROW
        look = "middle strong" if box.role == Role.COMPANY else "middle"
        drawn.append(
            group(
                rect(x, y, width, _BOX_HEIGHT, "box marked" if is_lost else "box", 2),
                text(code, (x + width / 2, y + 12.5), 9.5, "middle soft" if is_lost else look),
                line([(x, y + _BOX_HEIGHT), (x + width, y)], "marked") if is_lost else None,
            )
        )
        x += width + 2
    return drawn, y + _BOX_HEIGHT


PICTURE = Picture(board=board, paper=paper)
