"""What it takes to play with miniatures: a plan of the table, tables, records and counters."""

from collections.abc import Iterator

from plotroom.games.joust.display.board import on_the_table
from plotroom.games.joust.display.drawing import (
    KEY,
    card_of,
    draw_piece,
    map_of,
    point_at,
    ships_of,
    stops_of,
)
from plotroom.games.joust.display.layout import dice_table, gravity_table, layout_table
from plotroom.games.joust.geometry import Vector, hundredths
from plotroom.games.joust.records import Battle
from plotroom.kernel.picture import MM, Figure, Panel, Scene, svg
from plotroom.kernel.picture.cards import record_sheet
from plotroom.kernel.picture.svg import group, text

_COLUMN, _ROW = 82, 17
_SIGNS = {"ship": "\N{BLACK STAR}", "inertia": "\N{MULTIPLICATION SIGN}"}


def printed_sheets(scene: Scene[Battle]) -> Iterator[Panel]:
    battle, cast, table = scene.battle, scene.cast, scene.battle.rules.table
    corner = Vector(hundredths(table.width / 2), hundredths(table.depth / 2))
    left, top = point_at(corner._replace(x=-corner.x))
    edge = svg.rect(left, top, -2 * left, -2 * top, "track")
    points = [corner, corner.times(-1), *(p for s in ships_of(battle) for p in stops_of(battle, s))]
    pieces = [draw_piece(scene, unit) for unit in on_the_table(battle)]
    note = f'{table.width:g}" by {table.depth:g}", with the near edge at the bottom. {KEY}'
    yield Panel("The table", [map_of(points, battle, edge, pieces)], note=note)
    note = "Inches to the centre of each base, after that turn's movement. The star is mid-table."
    sheets = [
        _sheet(cast.name(ship.number), layout_table(battle, ship)) for ship in ships_of(battle)
    ]
    yield Panel("Layout sheet", sheets, note=note)
    dice = _sheet(f"One d{battle.rules.die.sides}", dice_table(battle.rules))
    yield Panel("Tables", [_sheet("Gravity", gravity_table(battle)), dice])
    for side, name in enumerate(cast.sides):
        cards = [card_of(scene, ship) for ship in ships_of(battle) if ship.side == side]
        yield record_sheet(cast.sides, side, cards)
        note = "Each piece has an inertia marker. Fighters have an armed counter and a spent one."
        yield Panel(f"{name}: counters", list(_counters(scene, side)), side, note)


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
    named = [unit for unit in own if not unit.is_spare and unit.is_present]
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
