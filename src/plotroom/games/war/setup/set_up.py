"""Turn a scenario into the records of a war."""

from collections import Counter

from plotroom.games.squadrons import records as squadrons
from plotroom.games.squadrons.options import MOST_SQUADRONS as MOST_IN_A_LINE
from plotroom.games.war.economy import assess
from plotroom.games.war.letters import Report
from plotroom.games.war.muster import (
    rebuild_rosters,
)
from plotroom.games.war.options import QUARTER, YEAR
from plotroom.games.war.outset import clear_the_field, form_government, new_faction, station
from plotroom.games.war.politics import note_annals
from plotroom.games.war.post import scaled_lag
from plotroom.games.war.records import (
    Arena,
    Charter,
    Design,
    Faction,
    Post,
    Slip,
    Squadron,
    Standing,
    Status,
    Survey,
    War,
)
from plotroom.games.war.setup.schema import Scenario
from plotroom.games.war.setup.sides import MOST_SQUADRONS, Unit
from plotroom.games.war.treasury import income_of
from plotroom.games.war.words import remarks_on
from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.chains import push
from plotroom.kernel.clock import Clock
from plotroom.kernel.heap import Heap
from plotroom.kernel.prose import counted, which_hold
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.simulation import Simulation

_MOST_SLIPS = 400


def set_up(scenario: Scenario) -> tuple[War, Cast]:
    outset, systems = scenario.outset, scenario.atlas.systems
    sides, worlds = len(outset.charters), len(systems)
    war = War(
        rules=scenario.rules,
        clock=Clock(scenario.rounds),
        systems=systems,
        natives=tuple(outset.natives),
        designs=tuple(outset.designs),
        postings=tuple(outset.postings),
        standings=[_standing(side, charter) for side, charter in enumerate(outset.charters)],
        factions=[],
        post=Post(len(Report._fields)),
        points=[0] * sides,
        arena=_arena(scenario, sides),
        survey=Survey([0] * worlds, [0] * worlds, Roster(worlds), Heap(Roster(worlds))),
    )
    war.factions = [new_faction(war, n, charter, 0) for n, charter in enumerate(outset.charters)]
    assess(war)
    _make_room(war)
    make_room_for_letters(war)
    clear_the_field(war, outset.natives)
    for posting in war.postings:
        station(war, posting)
    rebuild_rosters(war)
    for faction in war.factions:
        if not faction.charter.is_pretender:
            form_government(war, faction, faction.charter.capital)
            note_annals(faction)
    return war, _cast(scenario, war)


def _standing(side: int, charter: Charter) -> Standing:
    if charter.is_pretender:
        return Standing(Status.LOYAL, NOBODY)
    return Standing(Status.WILLING, charter.camp, seat=charter.capital, ruler=side)


def _arena(scenario: Scenario, sides: int) -> Arena:
    first, second = (
        squadrons.Fleet(n, squadrons.Doctrine.PRUDENT, False, 0, 1, 1) for n in range(2)
    )
    battle = squadrons.Battle(
        scenario.rules.battle, Clock(scenario.rules.battle_rounds), first, second
    )
    return Arena(battle, Simulation(), Roster(), [0] * sides, [0] * sides)


def _make_room(war: War) -> None:
    """For all that could be built: no navy outgrows the income that keeps it up."""
    economy, spare = war.rules.economy, 0.0
    years = min(war.clock.last_round / YEAR, 100 / (economy.upkeep_percent or 0.1))
    incomes = {}
    for faction in war.factions:
        if not faction.charter.is_pretender:
            faction.capital = faction.charter.capital
            incomes[faction.side] = max(income_of(war, faction, mode) for mode in (False, True))
    for faction in war.factions:
        cheapest = min(design.price for design in war.designs if design.side == faction.side)
        yearly = incomes[faction.charter.nation] / cheapest
        reserves = sum(reserve.count for reserve in faction.charter.reserves)
        faction.slips = [Slip() for _ in range(min(int(2 * yearly) + 4 + reserves, _MOST_SLIPS))]
        spare += sum(faction.mothballed)
        spare += 8 + (0 if faction.charter.is_pretender else yearly * years)
    prewar = sum(posting.count for posting in war.postings)
    add_squadrons(war, prewar + min(int(spare), MOST_SQUADRONS))


def make_room_for_letters(war: War) -> None:
    """For what the fleets, worlds and yards can send while the slowest letter is on its way."""
    across, down = zip(*((system.x, system.y) for system in war.systems), strict=True)
    parsecs, news = max(across) - min(across) + max(down) - min(down), war.rules.news
    weeks = scaled_lag(
        war, max(2 + news.deep_space_factor * parsecs // news.courier_jump, news.plot_weeks)
    )
    fleets = sum(faction.charter.fleets for faction in war.factions)
    slips = sum(len(faction.slips) for faction in war.factions)
    letters = 1000 + fleets * max(40, 2 * weeks) + 2 * slips * (1 + weeks // QUARTER)
    letters += len(war.systems) * max(min(len(war.factions), 8), 1 + weeks // QUARTER)
    war.post.make_room(letters)


def add_squadrons(war: War, count: int) -> None:
    """Records for that many more, and room for them in a battle."""
    for _ in range(count):
        war.squadrons.append(Squadron(len(war.squadrons)))
        war.spare_squadron = push(war.spare_squadron, war.squadrons[-1])
    battle, size = war.arena.battle, min(len(war.squadrons), 2 * MOST_IN_A_LINE)
    battle.squadrons = [squadrons.Squadron(number, 0, 0, 0, 0, 0, 0) for number in range(size)]
    for line in battle.fleets:
        line.present, line.aboard, line.line, line.reserve = (Roster(size) for _ in range(4))
    battle.firers, battle.targets, battle.ranking.entries = Roster(size), Roster(size), Roster(size)
    war.arena.enlisted = Roster(size)


def _cast(scenario: Scenario, war: War) -> Cast:
    atlas = scenario.atlas
    cast = Cast([side.name for side in scenario.side], places=list(atlas.names))
    counts: Counter[int] = Counter()
    for posting in war.postings:
        counts[posting.design] += posting.count
    units = (unit for side in scenario.side for unit in side.unit)
    for number, (unit, design) in enumerate(zip(units, war.designs, strict=True)):
        cast.add_group(group_of(war, unit, design, counts[number]))
    for fleet in war.fleets:
        place = fleet.number - war.factions[fleet.side].charter.first_fleet
        cast.appoint(f"Fleet {place + 1}", fleet.side)
    for faction in war.factions:
        cast.appoint("Government", faction.side)
        cast.notes[faction.side] = _notes(war, faction, cast)
    cast.regions = atlas.regions
    return cast


def group_of(war: War, unit: Unit, design: Design, count: int) -> Group:
    ratings, laid_up = (
        unit.under(war.rules).ratings(war.rules.battle),
        {f"and {unit.mothballed} mothballed": unit.mothballed},
    )
    summary = ", ".join([str(ratings), *remarks_on(design), *which_hold(laid_up)])
    return Group(unit.name, design.side, count, summary, ratings.working)


def _notes(war: War, faction: Faction, cast: Cast) -> list[str]:
    charter = faction.charter
    if charter.is_pretender:
        return [f"A pretender to the throne of {cast.sides[charter.nation]}"]
    fleets = ", ".join(cast.places[command.at] for command in faction.commands if command.exists)
    mobilised = income_of(war, faction, True)
    return [
        *([f"An ally of {cast.sides[charter.camp]}"] if charter.camp != faction.side else []),
        f"{counted(len(faction.realm), 'world')}, ruled from {cast.places[charter.capital]}",
        f"Income {faction.income:,.1f} RP a year in peace, {mobilised:,.1f} in war",
        f"Will {charter.will:g}, Aggressiveness {charter.aggressiveness}, TL {charter.tech_level}",
        f"A navy worth {faction.navy:,} RP" + (f", with fleets at {fleets}" if fleets else ""),
    ]
