"""Settling ties between worlds, by the seed that each faction throws every quarter."""

from plotroom.games.war.records import Faction

SEEDS = 10_000
TIE_BREAKS = 1024
_MIXER, _WORD = 0x45D9F3B, 2**32 - 1


def tie_break(faction: Faction, world: int) -> int:
    """A hash below `TIE_BREAKS`. It goes by neither the lie of the map nor a file's order."""
    mixed = (faction.whim << 17 ^ world) * _MIXER & _WORD
    mixed = (mixed ^ mixed >> 16) * _MIXER & _WORD
    return (mixed ^ mixed >> 16) % TIE_BREAKS
