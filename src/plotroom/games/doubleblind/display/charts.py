"""The boards, drawn in text."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence

from plotroom.games.doubleblind.records import Battle, Counter, Phase, Status
from plotroom.games.doubleblind.starmap import System, system_of
from plotroom.games.doubleblind.words import initial_of, label_of
from plotroom.kernel import hexes
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import ONLOOKER, Chart, may_know

KEY = (
    "Key: * star, : its 100-diameter limit, (W) main world, (G) gas giant, (o) planet. "
    "{0}1 is face up, {0}1? covered, {1}1 a blank, 3x{0} a stack, and {0}+{2} both sides. "
    "A hex is named by its column, then its row. "
    "A row's number is level with its odd columns; its even columns are on the line below."
)


def key(cast: Cast, viewer: int) -> str:
    own = max(viewer, 0)
    return KEY.format(
        initial_of(own, cast), initial_of(own, cast).lower(), initial_of(1 - own, cast)
    )


def is_in_sight(battle: Battle, counter: Counter, viewer: int) -> bool:
    """Whether a viewer knows which hex a counter is in."""
    is_placed = counter.is_on_board and counter.hex != hexes.NOWHERE
    is_public = counter.is_sighted and battle.clock.phase != Phase.DEPLOYMENT
    return is_placed and (is_public or may_know(viewer, counter.side))


def is_seen_in_jump(counter: Counter, viewer: int) -> bool:
    is_known = counter.is_sighted or may_know(viewer, counter.side)
    return is_known and counter.status == Status.IN_JUMP


def charts(battle: Battle, cast: Cast, viewer: int) -> Iterator[Chart]:
    """The jump board, and the board of each system where the viewer has a counter or will start."""
    if len(battle.systems) > 1:
        yield _jump_board(battle, cast)
    stacks: list[dict[int, list[Counter]]] = [defaultdict(list) for _ in battle.systems]
    wanted = {0} if len(battle.systems) == 1 else set()
    for fleet in battle.fleets:
        is_followed = viewer == ONLOOKER or may_know(viewer, fleet.side)
        if is_followed and battle.clock.phase == Phase.DEPLOYMENT:
            wanted.update(map(system_of, fleet.starts))
        for counter in fleet.counters:
            if is_in_sight(battle, counter, viewer):
                stacks[counter.system][counter.hex].append(counter)
                wanted.update([counter.system] * is_followed)
    for number in sorted(wanted):
        system = battle.systems[number]
        marks = dict(_terrain(system))
        for hex, stack in stacks[number].items():
            marks[hex] = _mark(stack, hex in system.planets, cast, viewer)
        yield Chart(describe(battle, system, cast), hexes.draw(marks))


def describe(battle: Battle, system: System, cast: Cast) -> str:
    holder = battle.holders[system.number]
    facts = [
        f"world {hexes.name_of(system.world)}",
        f"worth {system.tech_level}",
        "neutral" if holder == NOBODY else f"held by {cast.sides[holder]}",
        *["fuel"] * (system.sells_fuel and battle.rules.needs_fuel),
        *["base"] * system.has_base,
        *[f"gas giant {hexes.name_of(system.gas_giant)}"] * bool(system.gas_giant),
    ]
    return f"{cast.places[system.number]}: {', '.join(facts)}"


@functools.lru_cache(maxsize=256)
def _terrain(system: System) -> dict[int, str]:
    marks = dict.fromkeys(hexes.area(system.star, system.radius), ".")
    marks |= dict.fromkeys(hexes.area(system.star, system.limit), ":")
    for planet in system.planets:
        marks[planet] = {system.world: "(W)", system.gas_giant: "(G)"}.get(planet, "(o)")
    return marks | {system.star: "*"}


def _mark(stack: Sequence[Counter], is_planet: bool, cast: Cast, viewer: int) -> str:
    top = stack[0]
    if top.side != stack[-1].side:
        mark = f"{initial_of(0, cast)}+{initial_of(1, cast)}"
    elif len(stack) > 1:
        mark = f"{len(stack)}x{initial_of(top.side, cast)}"
    elif may_know(viewer, top.side) and top.is_blank:
        mark = label_of(top.tag, cast).lower()
    else:
        mark = label_of(top.tag, cast) + "?" * top.is_covered
    return f"({mark}"[: hexes.WIDEST_MARK - 1] + ")" if is_planet else mark


def _jump_board(battle: Battle, cast: Cast) -> Chart:
    marks = dict.fromkeys(hexes.rectangle([system.hex for system in battle.systems]), ".")
    legend = []
    for system in battle.systems:
        name = cast.places[system.number][: hexes.WIDEST_MARK]
        marks[system.hex] = name if name.isascii() else "o"
        legend.append(f"{hexes.name_of(system.hex)} {describe(battle, system, cast)}")
    return Chart("Jump board", (*hexes.draw(marks), *legend))
