"""The star map with its fleets, each government's fortunes, and the chances of each world."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from plotroom.games.war.display.outlook import Marker, Outlook, annals_of, outlook_of
from plotroom.games.war.display.printouts import counters, printed_maps, where_markers_go
from plotroom.games.war.display.starmap import StarMap
from plotroom.games.war.options import QUARTER, YEAR
from plotroom.games.war.questions import WhetherAtTheTable
from plotroom.games.war.records import Fortune, Mission, War
from plotroom.games.war.words import orders, remarks_on
from plotroom.kernel.picture import Figure, Panel, Picture, Scene, svg
from plotroom.kernel.picture.cards import Card, Hull, deal
from plotroom.kernel.picture.graphs import graph
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY

_SERIES = ("Fleets, RP", "Income, RP a year", "Will", "Worlds")
_STALE = 4  # weeks
_MOST_COUNTERS = 3  # in a hex
_SHADES = 10


def board(scene: Scene[War]) -> Iterator[Panel]:
    outlook = outlook_of(scene.battle, scene.viewer)
    yield Panel("Star map", [_star_map(scene, outlook)], note="Tap it for a key")
    if graphs := list(_graphs(scene, outlook)):
        yield Panel("Fortunes of war", graphs, note="As each government knew them")
    for faction in outlook.governments:
        if cards := _fleets(scene, outlook, faction.side):
            is_folded = len(outlook.governments) > 1 and not any(c.answers for c in cards)
            title = f"{scene.cast.sides[faction.side]}: fleets"
            yield Panel(title, deal(cards, len(cards)), faction.side, str(len(cards)), is_folded)


def paper(scene: Scene[War]) -> Iterator[Panel]:
    """The maps and the counters are for the table. What a side knows is on its own sheet."""
    yield from printed_maps(scene)
    yield from counters(scene)
    outlook = outlook_of(scene.battle, scene.viewer)
    for faction in outlook.governments:
        side, own = faction.side, outlook_of(scene.battle, faction.side)
        cards = [*_fleets(scene, outlook, side), *_classes(scene, side)]
        title = f"{scene.cast.sides[side]}: fleets and classes"
        figures = [*deal(cards, len(cards)), *_graphs(scene, own)]
        yield Panel(title, figures, side, where_markers_go(scene, outlook, side))


def chances(scene: Scene[War], shares: Mapping[str, Sequence[float]]) -> Iterator[Panel]:
    war, chart = scene.battle, StarMap(scene.battle.systems, scene.cast)
    for fortune in Fortune:
        shaded: dict[int, list[svg.Point]] = defaultdict(list)
        figures = []
        for world, share in enumerate(shares[fortune.key]):
            if share >= 0.005:
                x, y = chart.at(world)
                shaded[max(1, round(share * _SHADES))].append((x, y))
                figures.append(svg.text(f"{share:.0%}", (x, y - 9), 11, "strong"))
        heat = (
            svg.tag("g", svg.hexagons_at(hexes, "heat"), opacity=shade / _SHADES)
            for shade, hexes in sorted(shaded.items())
        )
        title = f"The chance that each world {fortune.words}"
        figure = chart.figure(
            title,
            svg.group(chart.territories(war.natives), look="unfilled"),
            heat,
            chart.worlds(war.natives, outlook_of(war, scene.viewer).capitals),
            chart.names(),
            svg.group(figures, look="near middle"),
        )
        note = "The deeper the orange, the likelier. The borders are those before the war."
        yield Panel(title, [figure], note=note, is_folded=fortune != Fortune.CHANGES_HANDS)


def _star_map(scene: Scene[War], outlook: Outlook) -> Figure:
    chart = StarMap(scene.battle.systems, scene.cast)
    strengths: Counter[tuple[int, int]] = Counter()
    stacks: dict[int, list[Marker]] = defaultdict(list)
    for marker in sorted(outlook.markers, key=lambda marker: (marker.age, -marker.strength)):
        strengths[marker.side, marker.world] += marker.strength
        stacks[marker.world].append(marker)
    return chart.figure(
        "Star map",
        chart.territories(outlook.holders),
        chart.worlds(outlook.holders, outlook.capitals),
        (svg.circle(chart.at(world), 16, "course") for world in outlook.besieged),
        (_garrison(chart, outlook, world) for world in outlook.garrisons),
        chart.names(),
        svg.group(_courses(chart, outlook.markers), look="near"),
        _targets(scene, chart),
        (
            _counter(scene, chart, marker, place)
            for stack in stacks.values()
            for place, marker in enumerate(stack[:_MOST_COUNTERS])
        ),
        chart.totals(outlook.holders, strengths),
    )


def _garrison(chart: StarMap, outlook: Outlook, world: int) -> svg.Svg:
    (x, y), look = chart.at(world), svg.side_look(outlook.holders[world])
    title = svg.tag("title", f"Garrison of strength {outlook.garrisons[world]}")
    return svg.group(title, svg.rect(x + 10, y - 9, 6, 6, "emblem"), look=look)


def _courses(chart: StarMap, markers: list[Marker]) -> Iterator[svg.Svg]:
    for marker in markers:
        is_bound = marker.command.mission not in (Mission.JOIN, Mission.DIVIDE)
        if is_bound and marker.command.target not in (NOBODY, marker.world):
            ends = chart.at(marker.world), chart.at(marker.command.target)
            yield svg.group(svg.line(ends, "track bold faint"), look=svg.side_look(marker.side))


def _targets(scene: Scene[War], chart: StarMap) -> Iterator[svg.Svg]:
    for world in range(len(scene.battle.systems)):
        if answers := scene.answers_at(world):
            yield svg.spot(answers, answers[0], svg.circle(chart.at(world), 19, "offer"))


def _counter(scene: Scene[War], chart: StarMap, marker: Marker, place: int) -> svg.Svg:
    x, y = chart.at(marker.world)
    name = scene.cast.name(marker.fleet)
    face = svg.group(
        svg.text(f"{marker.age}w", (24, 4), 10, "strong halo") if marker.age else None,
        svg.rect(-21, -8, 42, 16, "chit", 3),
        svg.emblem(marker.side, (-13, 0), "on-band"),
        svg.text(marker.strength, (7, 4), 11, "on-band strong middle", room=26),
        svg.rect(-23, -10, 46, 20, "ring", 4),
        at=(x, y - 15 - 17 * place),
        look=svg.side_look(marker.side) + " pale" * (marker.age >= _STALE),
    )
    age = f"{counted(marker.age, 'week')} ago" if marker.age else "now"
    words = f"{name}, strength {marker.strength}, at {scene.cast.places[marker.world]} {age}"
    face = svg.piece(words, face)
    is_engaged = isinstance(question := scene.question, WhetherAtTheTable) and (
        question.world == marker.world
    )
    face = svg.handle(face) if is_engaged or scene.is_asked(marker.fleet) else face
    return svg.spot(scene.answers_picking(marker.fleet), name, face)


def _fleets(scene: Scene[War], outlook: Outlook, side: int) -> list[Card]:
    return [_card(scene, marker) for marker in outlook.markers if marker.side == side]


def _card(scene: Scene[War], marker: Marker) -> Card:
    cast, command, facts = scene.cast, marker.command, scene.facts_of(marker.fleet)
    age = f", {counted(marker.age, 'week')} ago" if marker.age else ""
    damage = [f"{command.muster.damage} damage"] * bool(command.muster.damage)
    return Card(
        name=cast.units[marker.fleet].name,
        series="Fleet",
        side=marker.side,
        hull=Hull.CAPITAL,
        ratings=facts.ratings(),
        remarks=(
            f"at {cast.places[marker.world]}{age}",
            _orders_of(scene, marker),
            ", ".join([*facts.remarks(), *damage]),
        ),
        is_asked=scene.is_asked(marker.fleet),
        answers=scene.answers_picking(marker.fleet),
    )


def _orders_of(scene: Scene[War], marker: Marker) -> str:
    """Of a player's own, also how far they are known to have got."""
    command = marker.command
    task = orders(scene.cast, command.mission, command.target)
    if not command.is_personal:
        return f"orders: {task}"
    news = "no word since"
    if command.week > command.ordered_in:
        is_there = command.at == command.target
        news = f"{'there by' if is_there else 'last heard from in'} week {command.week}"
    return f"your orders: {task}, sent in week {command.ordered_in}, {news}"


def _classes(scene: Scene[War], side: int) -> Iterator[Card]:
    for design, group in zip(scene.battle.designs, scene.cast.groups, strict=True):
        if design.side == side:
            defense = f"{design.defense}({design.modifier})"
            yield Card(
                name=group.name,
                series=group.name,
                side=side,
                hull=Hull.SHIP if design.jump else Hull.STATION,
                ratings=(("jump", design.jump), ("attack", design.attack), ("defense", defense)),
                boxes=design.endurance + 1,
                remarks=(", ".join(remarks_on(design)),),
            )


def _graphs(scene: Scene[War], outlook: Outlook) -> Iterator[Figure]:
    annals = {faction.side: annals_of(scene.battle, faction) for faction in outlook.governments}
    if any(len(quarters) > 1 for quarters in annals.values()):
        for place, title in enumerate(_SERIES):
            lines = {
                side: [(n * QUARTER / YEAR, noted[place]) for n, noted in quarters.items()]
                for side, quarters in annals.items()
            }
            yield graph(title, "years", lines)


PICTURE = Picture(board=board, paper=paper, chances=chances)
