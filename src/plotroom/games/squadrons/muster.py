"""Keep each fleet's rosters true as squadrons are lost or leave."""

from plotroom.games.squadrons.events import Destroyed, LostAboard
from plotroom.games.squadrons.records import Battle, Fleet, Station, endurance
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


def reassess(table: Table, battle: Battle, fleet: Fleet) -> None:
    """After a house rule has changed the ratings or the damage of squadrons that were present."""
    for number in fleet.present:
        squadron = battle.squadrons[number]
        squadron.jump *= not squadron.is_rider
        squadron.endurance = endurance(squadron.defense, battle.rules)
        if squadron.is_destroyed:
            squadron.damage = squadron.endurance + 1
            table.tell(Destroyed(number))
    drop_absent(table, battle, fleet)
    retain(fleet.line, is_present, battle)
    retain(fleet.reserve, is_present, battle)
    fleet.damage = fleet.hit_points = fleet.firers_left = 0
    for squadron in battle.squadrons:
        if squadron.side == fleet.side:
            fleet.damage += squadron.damage
            fleet.hit_points += squadron.endurance + 1
    for number in fleet.line:
        fleet.firers_left += battle.squadrons[number].is_armed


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
