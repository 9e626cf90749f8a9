"""The maps and counters for a table. They show only what every side knew before the war."""

from collections.abc import Iterable, Iterator

from plotroom.games.war.display.outlook import Outlook
from plotroom.games.war.display.starmap import StarMap
from plotroom.games.war.records import War
from plotroom.kernel.picture import MM, Figure, Panel, Scene, svg

_KEY = (
    "The borders are those before the war. Larger dots have more people. A ring is a capital, a "
    "triangle a naval base, and a grey name has no fuel."
)
_MARKERS = {"Holds": 12, "Garrison": 8, "Siege": 4}  # of each side
_COUNTER = 14 * MM


def printed_maps(scene: Scene[War]) -> Iterator[Panel]:
    """The whole, and then each subsector."""
    war, chart = scene.battle, StarMap(scene.battle.systems, scene.cast)
    capitals = [faction.charter.capital for faction in war.factions]
    capitals = [world for world in capitals if world >= 0]
    whole = chart.territories(war.natives), chart.worlds(war.natives, capitals), chart.headings()
    yield Panel("Star map", [chart.figure("Star map", *whole)], note=_KEY)
    pages = chart.subsectors(war.natives, capitals)
    for region, page in zip(scene.cast.regions, pages, strict=True):
        yield Panel(f"{region.part_of}: {region.name}", [page], note=_KEY)


def counters(scene: Scene[War]) -> Iterator[Panel]:
    """One for every number that a fleet could have, so that they do not tell which are in use."""
    for faction in scene.battle.factions:
        side, name = faction.side, scene.cast.sides[faction.side]
        labels = [scene.cast.units[command.fleet].name for command in faction.commands]
        labels += [label for label, count in _MARKERS.items() for _ in range(count)]
        yield Panel(f"{name}: counters", [_counter(side, name, label) for label in labels], side)


def _counter(side: int, name: str, label: str) -> Figure:
    face = svg.group(
        svg.rect(-20, -20, 40, 40, "chit", 3),
        svg.text(name, (0, -11), 7, "on-band middle", room=37),
        svg.emblem(side, (0, -1), "on-band"),
        svg.text(label, (0, 15), 8.5, "on-band strong middle", room=37),
        look=svg.side_look(side) + " pale" * (label in _MARKERS),
    )
    return Figure("counter", f"{name} {label}", 44, 44, face, -22, -22, _COUNTER / 40)


def where_markers_go(scene: Scene[War], outlook: Outlook, side: int) -> str:
    """For a side's own sheet."""
    natives, holders, places = scene.battle.natives, outlook.holders, scene.cast.places

    def named(worlds: Iterable[int]) -> str:
        return ", ".join(places[world] for world in worlds)

    changed = [world for world, native in enumerate(natives) if holders[world] != native]
    garrisons = outlook.garrisons.items()
    lists = {
        "Garrisons": ", ".join(
            f"{places[n]} {guns}" for n, guns in garrisons if holders[n] == side
        ),
        "Worlds won": named(world for world in changed if holders[world] == side),
        "Worlds lost": named(world for world in changed if natives[world] == side),
        "Under siege": named(world for world in outlook.besieged if holders[world] == side),
    }
    return " ".join(f"{heading}: {listed}." for heading, listed in lists.items() if listed)
