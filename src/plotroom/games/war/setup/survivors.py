"""The navies and the borders, carried into the next war."""

from collections import Counter
from collections.abc import Iterable
from statistics import mode
from typing import Any

from plotroom.games.squadrons import records as squadrons
from plotroom.games.war.allegiance import off_map_income, throne_of
from plotroom.games.war.muster import navy_of
from plotroom.games.war.records import Design, Faction, Status, War
from plotroom.kernel.cast import Cast

# A side's keys that were true only of the war that is over.
_PAST = {"allegiances", "regions", "worlds", "capital", "regional_capitals", "off_map_income"}
_PAST |= {"ally_of", "pretender_to", "will", "recall"}


def survivors(war: War, cast: Cast, side: int) -> list[dict[str, Any]]:
    """By class, and repaired. Like classes that it has inherited are counted with its own."""
    faction, serving = war.factions[side], list(navy_of(war, side))
    counts, laid_up = Counter(squadron.design for squadron in serving), Counter[int]()
    for reserve, count in zip(faction.charter.reserves, faction.mothballed, strict=True):
        laid_up[reserve.design] += count * (war.worlds[reserve.world].holder == side)
    classes: dict[str, dict[str, Any]] = {}
    for number, design in enumerate(war.designs):
        if design.side == side or counts[number] or laid_up[number]:
            unit = {"name": cast.groups[number].name} | ratings_of(design) | {"price": design.price}
            unit = classes.setdefault(repr(unit), unit | {"share": design.share, "count": 0})
            unit["count"] += counts[number]
            if laid_up[number]:
                unit["mothballed"] = unit.get("mothballed", 0) + laid_up[number]
            if levels := [s.tech_level for s in serving if s.design == number]:
                unit["tech_level"] = mode(levels)
    return list(classes.values())[:100]


def aftermath(war: War, cast: Cast, sides: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each side has the worlds that it holds now. One that has none is left out, unless it is a
    pretender who still waits, or there would be no war without it."""
    held = {world.holder for world in war.worlds}
    kept = [
        faction
        for faction in war.factions
        if faction.side in held
        or (war.standings[faction.side].status == Status.LOYAL and _ruler(war, faction) in held)
    ]
    if len({faction.charter.camp for faction in kept}) < 2:
        kept = war.factions
    principals = {faction.charter.camp: faction.side for faction in reversed(kept)}
    principals |= {faction.side: faction.side for faction in kept if faction.side in principals}
    tables = []
    for faction in kept:
        table = {key: value for key, value in sides[faction.side].items() if key not in _PAST}
        if war.standings[faction.side].status == Status.LOYAL:
            table["pretender_to"] = cast.sides[_ruler(war, faction)]
        elif (principal := principals[faction.charter.camp]) != faction.side:
            table["ally_of"] = cast.sides[principal]
        tables.append(table | _realm(war, cast, faction))
    return tables


def _ruler(war: War, faction: Faction) -> int:
    return war.standings[faction.charter.nation].ruler


def _realm(war: War, cast: Cast, faction: Faction) -> dict[str, Any]:
    def held(worlds: Iterable[int]) -> list[str]:
        return [cast.places[n] for n in worlds if war.worlds[n].holder == faction.side]

    if not (worlds := held(range(len(war.worlds)))):
        return {}
    realm = {
        "capital": next(iter(held([throne_of(war, faction), faction.capital])), None),
        "regional_capitals": held(faction.charter.seats),
        "off_map_income": off_map_income(war, faction),
        "worlds": worlds,
    }
    return {key: value for key, value in realm.items() if value}


def ratings_of(rated: Design | squadrons.Squadron) -> dict[str, Any]:
    ratings = {key: getattr(rated, key) for key in ("jump", "attack", "defense", "modifier")}
    roles = {"rider": rated.is_rider, "capacity": rated.capacity}
    return ratings | {"type": rated.type.key} | {key: role for key, role in roles.items() if role}
