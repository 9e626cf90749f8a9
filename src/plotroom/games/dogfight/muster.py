"""Keep each flight's roster true as craft are lost or leave."""

from plotroom.games.dogfight.events.flight import TakesTheLead
from plotroom.games.dogfight.records import Battle, Flight, Status, leader_of
from plotroom.games.dogfight.strain import bail_out
from plotroom.games.dogfight.wounds import put_out
from plotroom.kernel.records import retain
from plotroom.kernel.table import Table


def withdraw(table: Table, battle: Battle, flight: Flight, status: Status) -> None:
    for number in flight.flying:
        put_out(table, battle.craft[number], status)


def close_ranks(table: Table, battle: Battle, flight: Flight) -> None:
    """The pilots of craft lost in this phase try to bail out, and a lost leader is replaced."""
    leader = leader_of(battle, flight)
    for number in flight.flying:
        if battle.craft[number].is_lost:
            bail_out(table, battle.rules, battle.craft[number])
    retain(flight.flying, is_flying, battle)
    if flight.flying and not leader.is_flying:
        table.tell(TakesTheLead(flight.flying[0]))


def is_flying(battle: Battle, number: int) -> bool:
    return battle.craft[number].is_flying
