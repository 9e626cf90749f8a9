"""Squadrons laid up before the war, which are cheaper and quicker to have than new ones."""

from plotroom.games.war.allegiance import is_working
from plotroom.games.war.events.government import LosesReserve
from plotroom.games.war.records import MIX, Faction, Slip, War
from plotroom.kernel.table import Table


def keep_reserves(table: Table, war: War, faction: Faction) -> float:
    """They are lost with their world. Return a quarter's upkeep of the rest."""
    worth = 0
    for place in range(len(faction.mothballed)):
        reserve, count = faction.charter.reserves[place], faction.mothballed[place]
        if count and faction.holders[reserve.world] != faction.side:
            table.tell(LosesReserve(reserve.design, reserve.world, count), to=faction.side)
            faction.mothballed[place] = 0
        worth += faction.mothballed[place] * war.designs[reserve.design].price
    return worth * war.rules.mothballs.upkeep_percent / 400


def find_reserve(war: War, faction: Faction, slip: Slip) -> bool:
    """Put on the slip one that the yards' orders allow."""
    for place in range(len(faction.mothballed)):
        reserve = faction.charter.reserves[place]
        is_wanted = faction.building in (MIX, reserve.design)
        if faction.mothballed[place] and is_wanted and is_working(war, faction, reserve.world):
            slip.world, slip.design = reserve.world, reserve.design
            slip.weeks, slip.reserve = war.rules.mothballs.weeks, place
            return True
    return False
