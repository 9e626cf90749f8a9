"""Which counters the enemy can see, where a side sees only the systems in which it is present.

Both sides still know which counters are in play. One that is out of sight is covered, and could be
anything else that is, so that nothing which it does unseen can show in its suspects.
"""

from plotroom.games.doubleblind.events.concealment import LostToSight, Sighted
from plotroom.games.doubleblind.options import Sight
from plotroom.games.doubleblind.records import Battle, Counter, Fleet, enemy_of
from plotroom.kernel.table import EVERYONE, Table


def sees(battle: Battle, fleet: Fleet, system: int) -> bool:
    """A blank is presence enough: otherwise the enemy could tell that it was one."""
    if battle.rules.sight == Sight.EVERYWHERE:
        return True
    return len(fleet.present[system]) > 0 or battle.holders[system] == fleet.side


def is_visible(battle: Battle, fleet: Fleet, counter: Counter) -> bool:
    """Whether the enemy should have a counter in sight. One that was seen to jump stays so."""
    if counter.is_on_board:
        return sees(battle, enemy_of(battle, fleet), counter.system)
    return counter.is_sighted or battle.rules.sight == Sight.EVERYWHERE


def witnesses(counter: Counter) -> int:
    """Who may know where a counter goes."""
    return EVERYONE if counter.is_sighted else counter.side


def hide(fleet: Fleet, counter: Counter, last_seen: int) -> None:
    counter.is_sighted, counter.last_seen = False, last_seen
    counter.is_covered, counter.is_spotted = True, False
    suspects = 0
    for other in fleet.counters:
        suspects |= 0 if other.is_sighted else other.suspects
    for other in fleet.counters:
        other.suspects = other.suspects if other.is_sighted else suspects


def update_sight(table: Table, battle: Battle) -> None:
    """Sight is won and lost between phases."""
    for fleet in battle.fleets:
        for counter in fleet.counters:
            if not counter.is_sighted and is_visible(battle, fleet, counter):
                counter.come_into_sight()
                table.tell(Sighted(counter.tag, counter.system, counter.hex))
        for counter in fleet.counters:
            if counter.is_sighted and not is_visible(battle, fleet, counter):
                table.tell(LostToSight(counter.tag, counter.face, counter.system))
                hide(fleet, counter, counter.system)
