"""What each seat sees of an invasion."""

from collections.abc import Iterator

from plotroom.games.invasion import records
from plotroom.games.invasion.environment import craters, population_cap
from plotroom.games.invasion.garrisons import garrison, garrison_needed
from plotroom.games.invasion.kinds import ENVIRONMENTS, MISSIONS, Alert, Kind, Order, Status
from plotroom.games.invasion.records import Battle, Unit
from plotroom.games.invasion.setup.designs import sheet_of
from plotroom.games.invasion.words import STATIONS, figure, place_name, planet_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import aligned, counted, which_hold
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import Chart, Force, Piece, View, may_know
from plotroom.kernel.vocabulary import Facts, facts_of


def view(battle: Battle, cast: Cast, viewer: int) -> View:
    forces = tuple(_force(battle, cast, force, viewer) for force in battle.forces)
    return View(forces, tuple(_notes(battle, cast)), (_facings(battle, cast),))


def in_sight(battle: Battle, force: records.Force, viewer: int) -> list[Unit]:
    """The units whose sheets the viewer may read."""
    is_own = may_know(viewer, force.side)
    units = (unit for unit in force.units if is_own or unit.is_open)
    return [unit for unit in units if unit.number != battle.rebels or unit.status != Status.GONE]


def _force(battle: Battle, cast: Cast, force: records.Force, viewer: int) -> Force:
    seen = in_sight(battle, force, viewer)
    pieces = [Piece(cast.name(unit.number), _facts(battle, unit, viewer)) for unit in seen]
    if not may_know(viewer, force.side):
        for unit in force.units:
            if not unit.is_open and unit.seen_place != NOBODY:
                where = f"under cover on {place_name(unit.seen_place)}"
                pieces.append(Piece(cast.name(unit.number), {"where": where}))
    return Force(cast.sides[force.side], tuple(pieces), tuple(_stores(battle, cast, force, viewer)))


def _stores(battle: Battle, cast: Cast, force: records.Force, viewer: int) -> Iterator[str]:
    aim, bill = cast.notes[force.side]
    yield aim
    craft = {"shuttle": force.shuttles, "fighter": force.fighters, "sled": force.sleds}
    craft |= {"decoy": force.decoys, "boat bay point": force.nation.bays}
    if stores := [counted(count, noun) for noun, count in craft.items() if count]:
        yield ", ".join(stores)
    if battle.initiative != NOBODY and force.idle_shuttles < force.shuttles:
        yield f"Shuttles yet to fly this round: {force.idle_shuttles}"
    if done := [mission.words for mission in MISSIONS if force.deeds >> mission & 1]:
        yield f"Missions accomplished: {', '.join(done)}"
    if force.prisoners:
        yield f"Communication: +{force.prisoners * battle.rules.commandos.prisoner_percent}%"
    if may_know(viewer, force.side):
        yield f"Funds: {figure(force.funds)} MCr" if battle.setting.rounds_a_month else bill


def whereabouts(unit: Unit) -> str:
    if unit.must_deploy:
        *others, last = (str(site + 1) for site in unit.papers.sites)
        sites = f"{', '.join(others)} or {last}" if others else last
        return f"to be {'built' if unit.status == Status.PLANNED else 'hidden'} on facing {sites}"
    if unit.status == Status.COMING:
        return f"arrives in round {unit.arrives}"
    if unit.status == Status.PLANNED and not unit.papers.is_shipped:
        return f"planned for {place_name(unit.place)}"
    if not unit.is_present:
        return unit.status.words
    if unit.kind == Kind.SHIP:
        how_far = f" at {unit.range}" * (unit.range > 1)
        return f"{STATIONS[unit.station]} {place_name(unit.facing)}{how_far}"
    return place_name(unit.place)


def remarks(unit: Unit) -> list[str]:
    order = unit.order.words + f": {place_name(unit.goal)}" * (unit.goal != NOBODY)
    is_down = unit.is_present and unit.order in (Order.LAND, Order.DROP, Order.SLED)
    known = {
        unit.cover.words: unit.is_present and not unit.is_open,
        unit.status.words: unit.is_present and not unit.is_ready,
        "inactive": unit.alert == Alert.INACTIVE,
        "reserve": unit.is_reserve,
        "out of maintenance": not unit.is_supplied,
        f"leader {unit.leader:+}": unit.has_leader,
        "hunted": unit.is_evading,
        order: unit.order != Order.HOLD and not is_down,
    }
    return which_hold(known)


def _facts(battle: Battle, unit: Unit, viewer: int) -> Facts:
    facts = Facts({"where": whereabouts(unit)})
    if unit.status < Status.GONE:
        stats = facts_of(unit, battle.rules, viewer, viewer == unit.side)
        facts |= stats | {"sheet": sheet_of(unit)}
        facts.stats = stats.stats
        if state := ", ".join(remarks(unit)):
            facts["state"] = state
    return facts


def _facings(battle: Battle, cast: Cast) -> Chart:
    rows: list[list[object]] = [["Facing", "PU", "IU", "Held by", *cast.sides]]
    for facing in battle.world.facings:
        number = facing.number
        holder = "contested" if battle.is_contested(number) else cast.sides[facing.holder]
        fronts = (_presence(force.fronts[number]) for force in battle.forces)
        rows.append([number + 1, facing.people, facing.industry, holder, *fronts])
    return Chart(f"The facings of {planet_name(cast)}", tuple(aligned(rows, ">>>")))


def _presence(front: records.Front) -> str:
    parts = [f"{front.units} in the open"] * bool(front.units)
    return ", ".join(parts + [f"{front.concealed} concealed"] * bool(front.concealed))


def _notes(battle: Battle, cast: Cast) -> Iterator[str]:
    world, setting = battle.world, battle.setting
    if battle.initiative != NOBODY:
        yield f"Initiative: {cast.sides[battle.initiative]}"
    if setting.rounds_a_month:
        environment = ENVIRONMENTS[max(world.taint, setting.environment)]
        yield (
            f"Month {(battle.clock.round - 1) // setting.rounds_a_month + 1}. Taint {world.taint}, "
            f"{environment}, with {counted(craters(battle), 'crater')}: room for "
            f"{population_cap(battle):,} PU"
        )
        if world.fallout:
            yield f"Nuclear damage this month: {world.fallout:,}"
        if world.taint:
            goal = battle.rules.taint.caps[world.taint - 1]
            yield f"Rebuilt to {world.rebuilt:,} of the {goal:,} that would lower the taint"
        if needed := garrison_needed(battle):
            yield f"Garrison: {garrison(battle)}, with {needed} needed"
