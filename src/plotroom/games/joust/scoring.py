"""Points, the landing, and who has won."""

from plotroom.games.joust.events.fighting import Landed, LandingSucceeds, Score, TurnedBack
from plotroom.games.joust.groups import armed_fighters
from plotroom.games.joust.options import Objective
from plotroom.games.joust.records import Battle, Ending
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def score(battle: Battle, side: int) -> int:
    points = battle.rules.points
    total = battle.rules.landing.points if battle.landing_winner == side else 0
    for number in battle.enemy_of(side).units:
        unit = battle.units[number]
        total += unit.fighters_lost * points.fighter + unit.hull_lost * points.hull
    return total


def could_land(battle: Battle, attackers: int, defenders: int) -> bool:
    """Whether the first side would land, with these numbers of armed fighters left."""
    landing = battle.rules.landing
    has_cover = attackers >= landing.least_attackers and defenders <= landing.most_defenders
    return has_cover and len(battle.first.ships) > 0


def end_battle(table: Table, battle: Battle) -> None:
    if battle.rules.objective == Objective.LANDING:
        attempt_landing(table, battle)
    first, second = score(battle, 0), score(battle, 1)
    table.tell(Score(first, second))
    if first == second:
        battle.clock.end(Ending.LEVEL if first else Ending.NO_SCORE, NOBODY)
    else:
        is_decisive = abs(first - second) >= battle.rules.points.decisive
        ending = Ending.DECISIVE_VICTORY if is_decisive else Ending.VICTORY
        battle.clock.end(ending, int(second > first))


def attempt_landing(table: Table, battle: Battle) -> None:
    attackers = armed_fighters(battle, battle.first)
    defenders = armed_fighters(battle, battle.second)
    if table.result(LandingSucceeds(0), int(could_land(battle, attackers, defenders)), 1):
        battle.landing_winner = 0
        table.tell(Landed(0))
    else:
        battle.landing_winner = 1
        table.tell(TurnedBack(0))
