"""A side's losses, carried into its next game."""

from typing import Any

from plotroom.games.doubleblind.options import Capability
from plotroom.games.doubleblind.records import Battle, Squadron
from plotroom.games.doubleblind.setup.schema import Unit
from plotroom.games.doubleblind.starmap import hex_of, system_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.hexes import name_of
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
