"""Record sheets, counters and boards, for printing."""

from collections.abc import Iterator

from plotroom.games.doubleblind.display.cardboard import (
    PAPER_SCALE,
    draw_cover,
    draw_face,
    loose_counter,
)
from plotroom.games.doubleblind.display.charts import describe
from plotroom.games.doubleblind.display.maps import draw_terrain, jump_board, map_of
from plotroom.games.doubleblind.records import Battle, Counter, Fleet, Squadron, Status
from plotroom.games.doubleblind.starmap import System, hex_of, system_of
from plotroom.games.doubleblind.words import label_of, name_place
from plotroom.kernel import hexes
from plotroom.kernel.picture import Figure, Panel, Scene, svg
from plotroom.kernel.picture.cards import Card, Hull, record_sheet
from plotroom.kernel.picture.svg import group, hex_centre, text
from plotroom.kernel.view import may_know
from plotroom.kernel.vocabulary import facts_of

_KEY = "Jump top left, maneuver top right; along the bottom sensors, attack, range and defense."


def sheets(scene: Scene[Battle]) -> Iterator[Panel]:
    battle, cast = scene.battle, scene.cast
    for fleet in (fleet for fleet in battle.fleets if may_know(scene.viewer, fleet.side)):
        side, name = fleet.side, cast.sides[fleet.side]
        squadrons = [battle.squadrons[number] for number in fleet.squadrons]
        squadrons = [squadron for squadron in squadrons if not squadron.is_destroyed]
        cards = [_record(scene, squadron) for squadron in squadrons]
        note = "Mark a box for each hit, and lower the factor that takes it."
        yield record_sheet(cast.sides, side, cards, note)
        faces = [draw_face(scene, squadron, "") for squadron in squadrons]
        faces += (
            draw_cover(side, label_of(counter.tag, cast)) for counter in _covers(battle, fleet)
        )
        yield Panel(
            f"{name}: counters", [loose_counter("Counter", face) for face in faces], side, _KEY
        )
    if len(battle.systems) > 1:
        yield Panel("Jump board", [jump_board(scene, {})])
    if any(squadron.design.jump for squadron in battle.squadrons):
        note = (
            "A counter that jumps goes in box 1. It arrives from the last, in that day's transit."
        )
        yield Panel(
            "Transit board", list(map(_transit_box, range(battle.rules.jump_days))), note=note
        )
    for system in battle.systems:
        yield _printed_board(scene, system)


def _record(scene: Scene[Battle], squadron: Squadron) -> Card:
    now, boxes = squadron.now, squadron.design.hits_left
    facts = facts_of(squadron, scene.battle.rules, scene.viewer, is_owner=True)
    remarks = [*facts.remarks(), f"Starts at {name_place(squadron.start, scene.cast)}"]
    remarks += ["Starts face up"] * (not squadron.starts_covered)
    return Card(
        name=scene.cast.units[squadron.number].name,
        series=scene.cast.groups[squadron.group].name,
        side=squadron.side,
        hull=Hull.SHIP,
        ratings=facts.ratings(),
        boxes=boxes,
        marked=boxes - now.hits_left,
        remarks=tuple(remarks),
    )


def _covers(battle: Battle, fleet: Fleet) -> list[Counter]:
    """As many as the side could have in play at once, since it always takes the lowest spare."""
    to_come = (battle.clock.last_round - battle.clock.round) * battle.rules.counters_a_day
    most = len(fleet.squadrons) + fleet.blanks + to_come
    return [each for each in fleet.counters if each.number < most or each.status != Status.SPARE]


def _transit_box(day: int) -> Figure:
    box = group(svg.rect(1, 1, 68, 68, "face", 4), text(day + 1, (35, 43), 22, "middle soft"))
    return Figure("counter", f"Day {day + 1}", 70, 70, box, scale=PAPER_SCALE)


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
    return Panel(title, [map_of(title, area, group(draw_terrain(system), marks))], note=note)
