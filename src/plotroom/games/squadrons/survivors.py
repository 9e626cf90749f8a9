"""A side's losses, carried into its next battle."""

from typing import Any

from plotroom.games.squadrons.options import Type
from plotroom.games.squadrons.records import Battle, Squadron
from plotroom.games.squadrons.schema import USUAL_TECH_LEVEL
from plotroom.kernel.cast import Cast
from plotroom.kernel.units import gather_alike


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    """Those that escaped too. Riders go back aboard as far as there is room."""
    left = [s for s in battle.squadrons if s.side == side and not s.is_destroyed]
    berths = iter([_class_of(tender, cast) for tender in left for _ in range(tender.capacity)])
    units = []
    for squadron in left:
        unit: dict[str, object] = {"name": _class_of(squadron, cast)}
        unit |= {key: getattr(squadron, key) for key in ("jump", "attack", "defense", "modifier")}
        unit |= {key: value for key in ("damage", "capacity") if (value := getattr(squadron, key))}
        if squadron.type != Type.BALANCED:
            unit["type"] = squadron.type.key
        if squadron.tech_level != USUAL_TECH_LEVEL:
            unit["tech_level"] = squadron.tech_level
        if squadron.is_rider:
            tender = next(berths, None)
            unit |= {"carried_by": tender} if tender else {"rider": True}
        units.append(unit)
    return gather_alike(units)


def _class_of(squadron: Squadron, cast: Cast) -> str:
    return cast.groups[squadron.group].name
