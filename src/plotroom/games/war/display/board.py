"""What each seat sees of a war, in text."""

from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase

from plotroom.formats.sectors.coordinates import COLUMNS, ROWS
from plotroom.games.war.display.outlook import Marker, Outlook, annals_of, outlook_of
from plotroom.games.war.options import QUARTER, YEAR
from plotroom.games.war.politics import why_it_stopped
from plotroom.games.war.records import Faction, Status, War
from plotroom.games.war.words import orders
from plotroom.kernel.cast import Cast, Region
from plotroom.kernel.prose import aligned, counted
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import Chart, Force, Piece, View, may_know
from plotroom.kernel.vocabulary import Facts, facts_of

MOST_SECTORS_DRAWN = 4
MOST_GARRISONS = 5  # named, of a side


def view(war: War, cast: Cast, viewer: int) -> View:
    outlook = outlook_of(war, viewer)
    last = max(n for n, standing in enumerate(war.standings) if standing.status != Status.LOYAL)
    sides = list(range(last + 1))
    forces = tuple(_force(war, cast, outlook, side, viewer) for side in sides)
    return View(forces, (), (*_maps(war, cast, outlook, sides), *_histories(war, cast, outlook)))


def _force(war: War, cast: Cast, outlook: Outlook, side: int, viewer: int) -> Force:
    notes = [_standing(war, cast, side, outlook.holders.count(side))]
    for faction in outlook.governments:
        if faction.side == side and war.standings[side].camp != NOBODY:
            notes += _papers(cast, faction)
    if garrisons := [n for n in outlook.garrisons if outlook.holders[n] == side]:
        garrisons.sort(key=lambda world: -outlook.garrisons[world])
        listed = [f"{cast.places[n]} {outlook.garrisons[n]}" for n in garrisons[:MOST_GARRISONS]]
        rest = len(garrisons) - len(listed)
        notes.append(f"Garrisons: {', '.join(listed)}" + f", and {rest} more" * bool(rest))
    pieces = tuple(_piece(war, cast, each, viewer) for each in outlook.markers if each.side == side)
    return Force(cast.sides[side], pieces, tuple(notes))


def _standing(war: War, cast: Cast, side: int, worlds: int) -> str:
    """What everyone knows of a faction."""
    known, camp = war.standings[side], war.factions[side].charter.camp
    if known.status == Status.LOYAL:
        return "Loyal so far"
    if known.status == Status.WILLING:
        return counted(worlds, "world") + (f", allied with {cast.sides[camp]}" * (camp != side))
    reason = why_it_stopped(war, side).word_reason(cast)
    return f"{counted(worlds, 'world')}. Out since week {known.since}: it {reason}"


def _papers(cast: Cast, faction: Faction) -> Iterator[str]:
    capital = cast.places[faction.capital]
    yield f"Will {faction.will:.0f}, policy {faction.policy.words}, capital {capital}"
    yield (
        f"Navy {faction.navy:,} RP, income {faction.income:,.0f} a year, "
        + ("upkeep in arrears" if faction.is_in_arrears else f"treasury {faction.treasury:,.1f}")
    )
    if slips := [slip for slip in faction.slips if slip.world != NOBODY]:
        classes = Counter(cast.groups[slip.design].name for slip in slips)
        soonest = -(-min(slip.weeks - slip.worked for slip in slips) // QUARTER)
        work = ", ".join(f"{count} x {name}" for name, count in classes.items())
        yield f"Building {work}, the next in {counted(soonest, 'quarter')}"
    reserves = zip(faction.charter.reserves, faction.mothballed, strict=True)
    if left := [f"{count} x {cast.groups[each.design].name}" for each, count in reserves if count]:
        yield f"Mothballed: {', '.join(left)}"
    if faction.besieged:
        yield f"Under siege: {', '.join(cast.places[world] for world in faction.besieged)}"


def _piece(war: War, cast: Cast, marker: Marker, viewer: int) -> Piece:
    command, facts = marker.command, Facts({"at": cast.places[marker.world]})
    if marker.age:
        facts["news"] = f"{counted(marker.age, 'week')} old"
    stats = facts_of(command, war.rules, viewer, viewer == marker.side)
    facts.update(stats)
    facts.stats = stats.stats
    if may_know(viewer, marker.side):
        task = orders(cast, command.mission, command.target)
        facts["orders"] = task + " (yours)" * command.is_personal
    return Piece(cast.name(marker.fleet), facts)


def _maps(war: War, cast: Cast, outlook: Outlook, sides: list[int]) -> Iterator[Chart]:
    sectors: dict[str, list[Region]] = {}
    for region in cast.regions:
        sectors.setdefault(region.part_of, []).append(region)
    letters = _letters(cast, sides)
    for name, subsectors in sectors.items():
        if len(sectors) <= MOST_SECTORS_DRAWN:
            key = ", ".join(f"{letters[side]} {cast.sides[side]}" for side in sides)
            lines = (*_grid(war, outlook, subsectors, letters), key, _KEY)
            yield Chart(f"{name}: who holds each world", lines)
        else:
            yield Chart(f"{name}: worlds by subsector", _totals(cast, outlook, subsectors))


_KEY = "A capital letter is a fleet, and a dot is neutral. Even columns lie half a hex lower."


def _letters(cast: Cast, sides: list[int]) -> dict[int, str]:
    """Its initial if that is free, or another letter of its name."""
    letters = {NOBODY: "."}
    for side in sides:
        spelt = (c for c in cast.sides[side].lower() + ascii_lowercase if c in ascii_lowercase)
        letters[side] = next((c for c in spelt if c not in letters.values()), "?")
    return letters


def _grid(
    war: War, outlook: Outlook, subsectors: list[Region], letters: dict[int, str]
) -> list[str]:
    fleets = {marker.world: marker.side for marker in outlook.markers}
    marks = {}
    for world in (world for subsector in subsectors for world in subsector.places):
        system = war.systems[world]
        mark = (
            letters[fleets[world]].upper() if world in fleets else letters[outlook.holders[world]]
        )
        marks[system.x % COLUMNS + 1, (system.y - 1) % ROWS + 1] = mark
    columns, rows = (range(1, max(each) + 1) for each in zip(*marks, strict=True))
    heading = "   " + "".join(f"{column:02}  " for column in columns[::2])
    lines = (
        f"{row:02} " + " ".join(marks.get((column, row), " ") for column in columns) for row in rows
    )
    return [line.rstrip() for line in (heading, *lines)]


def _totals(cast: Cast, outlook: Outlook, subsectors: list[Region]) -> tuple[str, ...]:
    rows = []
    for subsector in subsectors:
        held = Counter(outlook.holders[world] for world in subsector.places).most_common()
        totals = (f"{'neutral' if side == NOBODY else cast.sides[side]} {n}" for side, n in held)
        rows.append((subsector.name, ", ".join(totals)))
    return tuple(aligned(rows))


def _histories(war: War, cast: Cast, outlook: Outlook) -> Iterator[Chart]:
    for faction in outlook.governments:
        annals = annals_of(war, faction)
        quarters = [n for n in annals if n * QUARTER % YEAR == 0 or n == max(annals)]
        if len(quarters) > 1:
            years = [f"{quarter * QUARTER / YEAR:g}" for quarter in quarters]
            rows = zip(
                years, *zip(*(annals[quarter] for quarter in quarters), strict=True), strict=True
            )
            table = aligned([("years", "navy", "income", "Will", "worlds"), *rows], ">>>>>")
            yield Chart(f"{cast.sides[faction.side]}, year by year", tuple(table))
