"""The table from above, and a card for each ship and strike group."""

from collections.abc import Iterator

from plotroom.games.joust.display.board import on_the_table
from plotroom.games.joust.display.drawing import (
    KEY,
    card_of,
    corners,
    draw_piece,
    map_of,
    mover_in,
    ships_of,
    stops_of,
)
from plotroom.games.joust.display.paper import printed_sheets
from plotroom.games.joust.display.steering import draw_helm, draw_thrusts
from plotroom.games.joust.geometry import INCH
from plotroom.games.joust.records import Battle
from plotroom.kernel.picture import Panel, Picture, Scene
from plotroom.kernel.picture.cards import deal

_FARTHEST_STRAY = 20 * INCH  # beyond the routes, for a strike group to be drawn


def board(scene: Scene[Battle]) -> Iterator[Panel]:
    battle, mover = scene.battle, mover_in(scene)
    pieces = [draw_piece(scene, unit) for unit in reversed(on_the_table(battle))]
    ahead = slice(battle.clock.round - 1, None)
    points = [stop for ship in ships_of(battle) for stop in stops_of(battle, ship)[ahead]]
    limit = max((point.length for point in points), default=0) + _FARTHEST_STRAY
    ends = (end for unit in on_the_table(battle) for end in (unit.position, unit.motion.marker))
    points += (end for end in ends if end.length <= limit or not ships_of(battle))
    note, layers = KEY, [pieces]
    if mover:
        points += [mover.position, *corners(mover.motion.marker, battle.thrust_of(mover.side))]
        note = "Drag the ringed marker within its circle, or tap a target."
        layers = [[draw_thrusts(scene, mover)], pieces, [draw_helm(scene, mover)]]
    yield Panel("The table", [map_of(points, battle, layers)], note=note)
    for fleet in battle.fleets:
        units = (battle.units[number] for number in fleet.units)
        cards = [card_of(scene, unit) for unit in units if unit.is_ship or unit.fighters]
        yield Panel(scene.cast.sides[fleet.side], deal(cards), fleet.side)


PICTURE = Picture(board=board, paper=printed_sheets)
