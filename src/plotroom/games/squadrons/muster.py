"""Keep each fleet's rosters true as squadrons are lost or leave."""

from plotroom.games.squadrons.events import LostAboard
from plotroom.games.squadrons.records import Battle, Fleet, Station
from plotroom.kernel.table import Table


def drop_absent(battle: Battle, fleet: Fleet) -> None:
    kept = 0
    for number in fleet.present:
        fleet.present[kept] = number
        kept += battle.squadrons[number].is_present
    fleet.present.truncate(kept)


def follow_tenders(table: Table, battle: Battle, fleet: Fleet) -> None:
    """Riders aboard share their tender's fate."""
    kept = 0
    for number in fleet.aboard:
        rider = battle.squadrons[number]
        tender = battle.squadrons[rider.tender]
        if tender.is_present:
            fleet.aboard[kept] = number
            kept += 1
        elif tender.is_destroyed:
            fleet.damage += rider.hits_left
            rider.damage += rider.hits_left
            table.tell(LostAboard(number, tender.number))
        else:
            rider.station = Station.ESCAPED
    fleet.aboard.truncate(kept)
