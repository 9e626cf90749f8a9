"""A people that is not kept in order may rise."""

from plotroom.games.invasion.cover import reveal
from plotroom.games.invasion.damage import report_and_survey, restore
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import RevoltRoll
from plotroom.games.invasion.events.world import Garrison
from plotroom.games.invasion.garrisons import garrison, garrison_needed
from plotroom.games.invasion.geography import middle_of, put
from plotroom.games.invasion.kinds import DEFENDER, INVADER, Status
from plotroom.games.invasion.records import Battle
from plotroom.kernel.table import Table


def check_garrison(table: Table, battle: Battle) -> bool:
    """A revolt brings a company for each that is missing, where the most people are held."""
    needed, present = garrison_needed(battle), garrison(battle)
    if needed:
        table.tell(Garrison(present, needed))
    if present >= needed:
        return False
    chance = 100 * (needed - present) // needed
    if table.roll(DEFENDER, RevoltRoll(chance), 1, 100) > chance:
        return False
    rebels = battle.unit(battle.rebels)
    reveal(table, battle, rebels)
    if not rebels.is_ready:
        most = 0
        for facing in battle.world.facings:
            if facing.holder == INVADER and facing.people > most:
                most = facing.people
                put(battle.rules.map, rebels, middle_of(battle.rules.map, facing.number))
        rebels.status, rebels.grade = Status.READY, battle.rules.people.rebel_grade
    restore(rebels, needed - present)
    report(table, rebels, News.RISES, rebels.place)
    report_and_survey(table, battle, rebels)
    return True
