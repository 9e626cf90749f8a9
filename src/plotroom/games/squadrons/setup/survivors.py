"""A side's losses, carried into its next battle."""

from typing import Any

from plotroom.games.squadrons.records import Battle, Station
from plotroom.games.squadrons.reserve import control_damage
from plotroom.games.squadrons.setup.schema import Unit
from plotroom.kernel.cast import Cast
from plotroom.kernel.refit import Refit, RepairRule
from plotroom.kernel.table import Table
from plotroom.kernel.units import gather_alike, survivor
from plotroom.kernel.vocabulary import carried


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    """Those that escaped too. Riders go back aboard as far as there is room."""
    left = [s for s in battle.squadrons if s.side == side and not s.is_destroyed]
    berths = (cast.groups[tender.group].name for tender in left for _ in range(tender.capacity))
    units = []
    for squadron in left:
        unit = survivor(cast, squadron.number) | carried(squadron, Unit)
        if squadron.is_rider:
            tender = next(berths, None)
            unit |= {"carried_by": tender} if tender else {"rider": True}
        units.append(unit)
    return gather_alike(units)


def _lie_in_reserve(table: Table, battle: Battle, number: int) -> None:
    squadron = battle.squadrons[number]
    squadron.station = Station.RESERVE
    control_damage(table, battle, battle.fleets[squadron.side], squadron)


REFIT = Refit(
    damage=("damage",),
    lasting=("carried_by", "rider"),
    rule=RepairRule(
        "round",
        "Each round, a squadron throws its current Defense for damage control, as in the reserve.",
        _lie_in_reserve,
    ),
)
