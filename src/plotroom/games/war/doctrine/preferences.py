"""What draws a faction's staff and its admirals to one world more than another."""

from plotroom.games.war.allegiance import is_friend
from plotroom.games.war.records import Faction, War

WHIMS = 10_000
LEANINGS = 1024
MOST_FANCY = 1.5
_MIXER, _WORD = 0x45D9F3B, 2**32 - 1


def leaning(faction: Faction, world: int) -> int:
    """A hash below `LEANINGS`, to settle ties by neither the lie of the map nor a file's order."""
    mixed = (faction.whim << 17 ^ world) * _MIXER & _WORD
    mixed = (mixed ^ mixed >> 16) * _MIXER & _WORD
    return (mixed ^ mixed >> 16) % LEANINGS


def fancy(faction: Faction, world: int) -> float:
    """From a half to one and a half, so that no two wars are planned alike."""
    return MOST_FANCY - 1 + leaning(faction, world) / LEANINGS


def footing(war: War, faction: Faction, world: int) -> float:
    """Up to 1, the more that a world's neighbours are believed to be friendly. To favour such
    worlds is to keep a front, and not to run ahead of it."""
    system, friends = war.systems[world], 1
    for place in range(system.within[3]):
        friends += is_friend(war, faction.side, faction.holders[system.neighbours[place]])
    share = friends / (1 + system.within[3])
    return share * share * share
