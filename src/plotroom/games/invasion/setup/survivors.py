"""A side's units as they stand, for its next battle."""

from typing import Any

from plotroom.formats.control_sheets import spell
from plotroom.games.invasion.kinds import FACINGS, GRADE_NAMES, Kind, Status
from plotroom.games.invasion.records import Battle, Unit
from plotroom.games.invasion.setup import schema
from plotroom.games.invasion.setup.designs import codes_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.hexes import name_of
from plotroom.kernel.refit import Refit
from plotroom.kernel.units import gather_alike, survivor
from plotroom.kernel.vocabulary import carried

_STATUSES = {
    Status.MOTHBALLED: "mothballed",
    Status.REACTIVATING: "mothballed",
    Status.PLANNED: "planned",
    Status.BUILDING: "planned",
}


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    left = (unit for unit in battle.force(side).units if unit.status < Status.GONE)
    return gather_alike(survivor(cast, unit.number) | _sheet(unit) | _state(unit) for unit in left)


def _sheet(unit: Unit) -> dict[str, Any]:
    if unit.kind == Kind.SILOS:
        return {"silos": unit.boxes, "missile": unit.design.missile.key}
    entry: dict[str, Any] = {"sheet": spell(codes_of(unit.design)), "kind": unit.kind.key}
    if unit.damage and _STATUSES.get(unit.status) != "planned":
        entry["lost"] = [number for number, is_lost in enumerate(unit.is_lost, 1) if is_lost]
    return entry


def _state(unit: Unit) -> dict[str, Any]:
    """Its stats, less those that do not apply to it. Whatever was on its way has arrived."""
    is_ship = unit.kind == Kind.SHIP
    is_placed = unit.is_present or (unit.status == Status.PLANNED and not unit.papers.is_shipped)
    state = carried(unit, schema.Unit) | {
        "grade": GRADE_NAMES[unit.grade],
        "leader": unit.leader if unit.has_leader else None,
        "facing": unit.facing + 1 if is_placed else None,
        "hex": name_of(unit.place) if is_placed and unit.place >= FACINGS else None,
        "cover": unit.cover.key if unit.is_present and not is_ship else None,
        "station": unit.station.key if is_ship else None,
        "status": _STATUSES.get(unit.status),
        "arrives": None,
    }
    return {key: value for key, value in state.items() if value is not None}


_WHEREABOUTS = ("facing", "hex", "cover", "station", "readiness", "field_down", "months_away")
REFIT = Refit(
    damage=("lost",),
    lasting=(*_WHEREABOUTS, "sheet", "kind", "grade", "leader", "status", "reserve"),
)
