"""Keep each fleet's rosters true as squadrons are lost or leave."""

from plotroom.games.squadrons.events import LostAboard
from plotroom.games.squadrons.records import Battle, Fleet, Station
from plotroom.kernel.records import retain
from plotroom.kernel.table import Table


def is_present(battle: Battle, number: int) -> bool:
    return battle.squadrons[number].is_present


def is_aboard(battle: Battle, number: int) -> bool:
    rider = battle.squadrons[number]
    return rider.station == Station.ABOARD and not rider.is_destroyed


def drop_absent(table: Table, battle: Battle, fleet: Fleet) -> None:
    retain(fleet.present, is_present, battle)
    if fleet.aboard:
        follow_tenders(table, battle, fleet)


def follow_tenders(table: Table, battle: Battle, fleet: Fleet) -> None:
    """Riders aboard share their tender's fate."""
    for number in fleet.aboard:
        rider = battle.squadrons[number]
        tender = battle.squadrons[rider.tender]
        if tender.is_destroyed:
            fleet.damage += rider.hits_left
            rider.damage += rider.hits_left
            table.tell(LostAboard(number, tender.number))
        elif not tender.is_present:
            rider.station = Station.ESCAPED
    retain(fleet.aboard, is_aboard, battle)
