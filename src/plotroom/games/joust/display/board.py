"""What each seat sees of a battle. Only sealed launch orders are secret, and no view has them."""

from plotroom.games.joust.geometry import INCH, Vector, spell
from plotroom.games.joust.groups import armed_fighters
from plotroom.games.joust.legality import is_overthrusting
from plotroom.games.joust.options import Objective
from plotroom.games.joust.records import STATS_OF_SHIPS, Battle, Fleet, Unit
from plotroom.games.joust.scoring import score
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import which_hold
from plotroom.kernel.view import Chart, Force, Piece, View
from plotroom.kernel.vocabulary import Facts, facts_of

_COLUMNS, _ROWS = 61, 21  # at most
_CELL_HEIGHT = 2  # in widths
_SHIPS, _GROUPS = "AB", "ab"


def view(battle: Battle, cast: Cast, viewer: int) -> View:
    forces = tuple(_force(battle, cast, fleet, viewer) for fleet in battle.fleets)
    return View(forces, tuple(_notes(battle, cast)), (_chart(battle, cast),))


def on_the_table(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.units if unit.is_present]


def _notes(battle: Battle, cast: Cast) -> list[str]:
    notes = [f"The last turn is {battle.clock.last_round}."]
    if battle.rules.objective == Objective.LANDING:
        landing = battle.rules.landing
        notes.append(
            f"The landing needs {landing.least_attackers} or more armed fighters for "
            f"{cast.sides[0]}, and {landing.most_defenders} or fewer for {cast.sides[1]}."
        )
    return notes


def _force(battle: Battle, cast: Cast, fleet: Fleet, viewer: int) -> Force:
    own = (battle.units[number] for number in fleet.units)
    shown = (unit for unit in own if unit.is_ship or unit.fighters)
    pieces = tuple(Piece(cast.name(unit.number), _facts(battle, unit, viewer)) for unit in shown)
    notes = [
        f"Score: {score(battle, fleet.side)}",
        f"Armed fighters: {armed_fighters(battle, fleet)}",
        f'Fighter thrust: {battle.thrust_of(fleet.side) / INCH:g}"',
        *["Has Momentum"] * (battle.momentum == fleet.side),
    ]
    return Force(cast.sides[fleet.side], pieces, tuple(notes))


def _facts(battle: Battle, unit: Unit, viewer: int) -> Facts:
    if unit.is_ship and not unit.hull_left:
        return Facts({"hull": "destroyed"})
    facts = facts_of(unit, battle.rules, viewer, viewer == unit.side)
    for label, (stat, _) in facts.stats.items():
        if stat.key in STATS_OF_SHIPS and not unit.is_ship:
            del facts[label]
    states = {
        "moved": unit.has_moved and not unit.is_ship,
        "overthrusting": unit.is_ship and is_overthrusting(battle, unit),
        "attacked": unit.was_attacked,
    }
    facts["at"], facts["marker"] = spell(*unit.position), spell(*unit.motion.marker)
    facts["state"] = ", ".join(which_hold(states))
    return facts


def _chart(battle: Battle, cast: Cast) -> Chart:
    radius, clock = battle.space.star_radius, battle.clock
    units = on_the_table(battle)
    ahead = slice(clock.round, clock.last_round + 1)
    marks = [(stop.position, ".") for unit in units for stop in unit.route[ahead]]
    marks += [(unit.motion.marker, "+") for unit in units]
    for unit in sorted(units, key=lambda unit: unit.is_ship):
        marks.append((unit.position, (_SHIPS if unit.is_ship else _GROUPS)[unit.side]))
    points = [Vector(-radius, -radius), Vector(radius, radius), *(point for point, _ in marks)]
    across, along = zip(*points, strict=True)
    left, top, width, depth = min(across), max(along), _span(across), _span(along)
    cell = max(width / (_COLUMNS - 1), depth / (_ROWS - 1) / _CELL_HEIGHT, INCH / 2)
    tall = cell * _CELL_HEIGHT
    grid = [
        [
            "*" if Vector(int(left + c * cell), int(top - r * tall)).is_within(radius) else " "
            for c in range(round(width / cell) + 1)
        ]
        for r in range(round(depth / tall) + 1)
    ]
    for (x, y), sign in marks:
        grid[round((top - y) / tall)][round((x - left) / cell)] = sign
    key = [f"{_SHIPS[n]} ship, {_GROUPS[n]} strike group: {cast.sides[n]}" for n in range(2)]
    key.append(f'* star, + inertia marker, . waypoint. A column is {cell / INCH:.1f}".')
    return Chart("The table", (*("".join(row).rstrip() for row in grid), *key))


def _span(values: tuple[int, ...]) -> int:
    return max(values) - min(values)
