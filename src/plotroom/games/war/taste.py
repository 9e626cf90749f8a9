"""What draws a faction's staff and its admirals to one world more than another."""

from plotroom.games.war.allegiance import is_friend
from plotroom.games.war.records import Faction, War

WHIMS = 10_006


def fancy(faction: Faction, world: int) -> float:
    """From a half to one and a half, so that no two wars are planned alike."""
    return 0.5 + faction.whim * (world + 1) * 7919 % (WHIMS + 1) / WHIMS


def leaning(faction: Faction, world: int) -> int:
    """From 0 to 7, to settle ties by something other than the lie of the map."""
    return faction.whim * (world + 1) * 7919 >> 8 & 7


def footing(war: War, faction: Faction, world: int) -> float:
    """Up to 1, the more that a world's neighbours are believed to be friendly. To favour such
    worlds is to keep a front, and not to run ahead of it."""
    system, friends = war.systems[world], 1
    for place in range(system.within[3]):
        friends += is_friend(war, faction.side, faction.holders[system.neighbours[place]])
    share = friends / (1 + system.within[3])
    return share * share * share
