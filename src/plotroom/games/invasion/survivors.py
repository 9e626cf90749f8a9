"""A side's units as they stand, for its next battle."""

from typing import Any

from plotroom.formats.control_sheets import spell
from plotroom.games.invasion.designs import codes_of
from plotroom.games.invasion.kinds import GRADE_NAMES, Kind, Status
from plotroom.games.invasion.records import FACINGS, Battle, Unit
from plotroom.kernel.cast import Cast
from plotroom.kernel.hexes import name_of

_STORED = (Status.MOTHBALLED, Status.REACTIVATING)
_UNBUILT = (Status.PLANNED, Status.BUILDING)


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    left = (unit for unit in battle.force(side).units if unit.status < Status.GONE)
    return [{"name": cast.units[unit.number].name} | _entry(unit) for unit in left]


def _entry(unit: Unit) -> dict[str, Any]:
    entry: dict[str, Any] = {"sheet": spell(codes_of(unit.design)), "kind": unit.kind.key}
    lost = [number for number, is_lost in enumerate(unit.is_lost, 1) if is_lost]
    if unit.kind == Kind.SILOS:
        entry = {"silos": unit.boxes, "missile": unit.design.missile.key}
    elif lost and unit.status not in _UNBUILT:
        entry["lost"] = lost
    is_placed = unit.is_present or not unit.papers.is_shipped
    is_placed = is_placed and unit.status not in (Status.ABOARD, Status.COMING)
    remarks = {
        "grade": GRADE_NAMES[unit.grade],
        "facing": is_placed and unit.facing + 1,
        "hex": is_placed and unit.place >= FACINGS and name_of(unit.place),
        "cover": unit.is_present and unit.kind != Kind.SHIP and unit.cover.key,
        "station": unit.kind == Kind.SHIP and unit.station.key,
        "readiness": unit.readiness and unit.readiness.key,
        "status": "mothballed" * (unit.status in _STORED) or "planned" * (unit.status in _UNBUILT),
        "reserve": unit.is_reserve,
        "months_away": unit.is_reserve and unit.months_away,
    }
    entry |= {key: value for key, value in remarks.items() if value}
    return entry | ({"leader": unit.leader} if unit.has_leader else {})
