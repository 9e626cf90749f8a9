"""The system boards and the jump board, drawn without counters."""

import functools
from collections.abc import Sequence

from plotroom.games.doubleblind.display.cardboard import PAPER_SCALE
from plotroom.games.doubleblind.records import Battle, Counter
from plotroom.games.doubleblind.starmap import System
from plotroom.games.doubleblind.words import initial_of
from plotroom.kernel import hexes
from plotroom.kernel.picture import Figure, Scene, svg
from plotroom.kernel.picture.svg import Svg, group, hex_centre, hexagons, text
from plotroom.kernel.records import NOBODY


def _grid(area: Sequence[int]) -> Svg:
    centres = zip(area, map(hex_centre, area), strict=True)
    numbers = (text(hexes.name_of(hex), (x, y - 14), 7.5) for hex, (x, y) in centres)
    return group(hexagons(area, "hex"), group(numbers, look="middle hex-number"))


@functools.lru_cache(maxsize=64)
def draw_terrain(system: System) -> Svg:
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


def map_of(label: str, area: Sequence[int], body: Svg, enlarged: float = 1) -> Figure:
    left, top, width, height = svg.hex_bounds(area)
    return Figure("map", label, width, height, body, left, top, enlarged * PAPER_SCALE)


def jump_board(scene: Scene[Battle], present: dict[int, list[Counter]]) -> Figure:
    systems = scene.battle.systems
    area = hexes.rectangle([system.hex for system in systems])
    worlds = (_world(scene, system, present.get(system.number, [])) for system in systems)
    return map_of("Jump board", area, group(_grid(area), worlds), enlarged=1.6)


def _world(scene: Scene[Battle], system: System, here: Sequence[Counter]) -> Svg:
    name, holder = scene.cast.places[system.number], scene.battle.holders[system.number]
    marks = [svg.circle((0, 0), 4.5, "planet") if holder == NOBODY else svg.emblem(holder)]
    for side, x in ((0, -15), (1, 15)):
        if count := sum(counter.side == side for counter in here):
            words = f"{count}{initial_of(side, scene.cast)}"
            marks.append(text(words, (x, 3), 7.5, "middle strong"))
    marks.append(text(name, (0, 15), 7, "middle strong", room=42))
    world = group(marks, at=hex_centre(system.hex), look=svg.side_look(holder))
    if answers := scene.answers_at(system.number):
        return svg.spot(answers, f"Jump to {name}", hexagons([system.hex], "offer"), world)
    return world
