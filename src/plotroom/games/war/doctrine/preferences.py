"""What draws a faction's staff and its admirals to one world more than another."""

import math
from collections.abc import Sequence

from plotroom.games.war.allegiance import is_friend
from plotroom.games.war.options import Rules
from plotroom.games.war.records import Faction, System, War
from plotroom.games.war.ties import TIE_BREAKS, tie_break

MOST_BIAS = 1.5
_NEARBY = 3  # parsecs
_WEEKS_TO_COME = 4


def appeal_of(rules: Rules, systems: Sequence[System], incomes: Sequence[float]) -> list[float]:
    """Each world's worth and some of its neighbours', for each week's work in taking it."""
    worth = [
        math.sqrt(paid) + system.tech_level / 50 + system.has_base / 4 + system.is_capital / 2
        for system, paid in zip(systems, incomes, strict=True)
    ]
    appeal = []
    for own, system, paid in zip(worth, systems, incomes, strict=True):
        nearby = math.fsum(map(worth.__getitem__, system.neighbours[: system.within[_NEARBY]]))
        weeks = _WEEKS_TO_COME + rules.siege.length(system.population_digit)
        appeal.append((0.2 + own + nearby / 24 + rules.staff.income_weight * paid) / weeks)
    return appeal


def bias(faction: Faction, world: int) -> float:
    """From a half to one and a half, so that no two wars are planned alike."""
    return MOST_BIAS - 1 + tie_break(faction, world) / TIE_BREAKS


def support(war: War, faction: Faction, world: int) -> float:
    """Up to 1, the more that a world's neighbours are believed to be friendly. To favour such
    worlds is to keep a front, and not to run ahead of it."""
    system, friends = war.systems[world], 1
    for place in range(system.within[_NEARBY]):
        friends += is_friend(war, faction.side, faction.holders[system.neighbours[place]])
    share = friends / (1 + system.within[_NEARBY])
    return share * share * share
