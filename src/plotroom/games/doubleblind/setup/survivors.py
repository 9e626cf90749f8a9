"""A side's losses, carried into its next game."""

from typing import Any

from plotroom.games.doubleblind.options import Capability
from plotroom.games.doubleblind.records import Battle, Squadron
from plotroom.games.doubleblind.resupply import reload, repair
from plotroom.games.doubleblind.setup.schema import Unit
from plotroom.games.doubleblind.starmap import hex_of, system_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.hexes import name_of
from plotroom.kernel.refit import Refit, RepairRule
from plotroom.kernel.table import Table
from plotroom.kernel.units import gather_alike, survivor
from plotroom.kernel.vocabulary import carried


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    """They start where they did in this game. Points that make up no whole factor are lost."""
    squadrons = (battle.squadrons[number] for number in battle.fleets[side].squadrons)
    return gather_alike(_unit(battle, cast, each) for each in squadrons if not each.is_destroyed)


def _unit(battle: Battle, cast: Cast, squadron: Squadron) -> dict[str, Any]:
    design, now = squadron.design.factors, squadron.now.factors
    unit = survivor(cast, squadron.number) | carried(squadron, Unit)
    unit |= {each.key: design[each] for each in Capability if design[each]}
    if squadron.start != battle.fleets[squadron.side].home:
        unit["system"] = cast.places[system_of(squadron.start)]
        unit["start"] = name_of(hex_of(squadron.start))
    if lost := {
        each.key: design[each] - now[each] for each in Capability if design[each] > now[each]
    }:
        unit["lost"] = lost
    return unit


def _lie_at_a_base(table: Table, battle: Battle, number: int) -> None:
    squadron, points = battle.squadrons[number], battle.rules.base_repairs
    counter = next(c for c in battle.fleets[squadron.side].counters if c.squadron == number)
    repairs = min(points, squadron.damage)
    repair(table, battle, counter, repairs)
    reload(table, battle, counter, points - repairs)


REFIT = Refit(
    damage=("lost",),
    stores=("lost.supply",),
    lasting=("system", "start", "covered"),
    rule=RepairRule(
        "day", "Each day, a base repairs and then reloads a squadron, as in play.", _lie_at_a_base
    ),
)
