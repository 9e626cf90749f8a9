"""Turn a scenario into the records of a battle."""

from typing import Any

from plotroom.games.joust.geometry import INCH, hundredths, spell
from plotroom.games.joust.groups import rebuild_rosters
from plotroom.games.joust.records import Battle, Fleet, Phase, Unit
from plotroom.games.joust.sequence import set_course
from plotroom.games.joust.setup import schema
from plotroom.games.joust.space import space_of
from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.records import Roster
from plotroom.kernel.schema import within
from plotroom.kernel.vocabulary import given

SPARE_COUNTERS = "Strike"


def set_up(scenario: schema.Scenario) -> tuple[Battle, Cast]:
    rules, names = scenario.rules, [side.name for side in scenario.side]
    first, second = (_fleet(number, side) for number, side in enumerate(scenario.side))
    momentum = scenario.side_with_momentum()
    clock = Clock(scenario.rounds, phase=scenario.begin.value)
    battle = Battle(rules, space_of(rules), clock, first, second, momentum, momentum)
    cast = Cast(names)
    for number, side in enumerate(scenario.side):
        cast.notes[number].append(f'Fighter thrust: {battle.thrust_of(number) / INCH:g}"')
        reinforce(battle, cast, number, side)
    return battle, cast


def _fleet(number: int, side: schema.Side) -> Fleet:
    thrust = side.fighter_thrust
    return Fleet(number, side.doctrine, -1 if thrust is None else hundredths(thrust))


def reinforce(battle: Battle, cast: Cast, side: int, units: schema.Units) -> None:
    """A ship joins at this turn's point of its route. Each fighter brings a spare counter."""
    own = [unit for unit in battle.units if unit.side == side]
    spares = sum(unit.is_spare for unit in own)
    pieces = len(own) - spares + sum(unit.count for unit in units.unit)
    schema.check_size(pieces, spares + units.fighters)
    for index, listed in enumerate(units.unit):
        enter = _enter_ships if listed.kind == schema.Kind.SHIP else _enter_strike_groups
        with within("unit", index):
            enter(battle, cast, side, listed)
    if units.fighters:
        summary = "counters for strike groups, one for each fighter"
        _enlist(battle, cast, Group(SPARE_COUNTERS, side, units.fighters, summary), is_spare=True)
    fleet = battle.fleet(side)
    numbers = [unit.number for unit in battle.units if unit.side == side]
    fleet.units = Roster(len(numbers), numbers)
    fleet.ships, fleet.groups = Roster(len(numbers)), Roster(len(numbers))
    rebuild_rosters(battle, fleet)


def _enlist(battle: Battle, cast: Cast, group: Group, **stats: Any) -> list[Unit]:
    numbers = cast.enlist(group)
    units = [Unit(number, group.side, cast.units[number].group, **stats) for number in numbers]
    battle.units += units
    return units


def _enter_strike_groups(battle: Battle, cast: Cast, side: int, listed: schema.Unit) -> None:
    motion = listed.motion(battle.rules)
    state = "spent" if listed.spent else "armed"
    summary = f"strike group, {listed.fighters} {state}, at {spell(*motion.position)}"
    entry = Group(listed.name, side, listed.count, summary, names=listed.names)
    for group in _enlist(battle, cast, entry, **given(listed), **{state: listed.fighters}):
        group.place(motion)


def _enter_ships(battle: Battle, cast: Cast, side: int, listed: schema.Unit) -> None:
    route = listed.waypoints(battle.rules, battle.clock.last_round)
    working = tuple(
        f"{f'turn {turn}' if turn else 'set-up'}: {spell(stop.x, stop.y)}{', burn' * stop.is_burn}"
        for turn, stop in enumerate(route[: battle.clock.last_round + 1])
    )
    entry = Group(listed.name, side, listed.count, _summary(listed), working, listed.names)
    stats = given(listed) | {"bays": listed.fighters, "hangar": listed.aboard}
    stats["spent" if listed.spent else "armed"] = listed.patrol
    for ship in _enlist(battle, cast, entry, **stats):
        ship.route, ship.old_damage, ship.was_attacked = route, ship.damage, listed.attacked
        put_on_route(battle, ship)


def put_on_route(battle: Battle, ship: Unit) -> None:
    if battle.clock.phase > Phase.MOVEMENT or battle.clock.is_over:
        ship.place(ship.motion_on(battle.clock.round))
    else:
        set_course(ship, battle.clock.round)


def _summary(ship: schema.Unit) -> str:
    parts = [f"Hull {ship.hull}", f"Shields {ship.shields}", f"PD {ship.point_defense}"]
    parts += [f"Armor {ship.armor}", f"Fighters {ship.fighters}"]
    remarks = {"on patrol": ship.patrol, "damage": ship.damage, "points": ship.points}
    return ", ".join(parts + [f"{count} {what}" for what, count in remarks.items() if count])
