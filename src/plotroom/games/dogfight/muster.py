"""Keep each flight's roster true as craft are lost or leave."""

from plotroom.games.dogfight import events as e
from plotroom.games.dogfight.records import Battle, Flight, Status, leader_of
from plotroom.games.dogfight.strain import bail_out
from plotroom.games.dogfight.wounds import put_out
from plotroom.kernel.table import Table


def withdraw(table: Table, battle: Battle, flight: Flight, status: Status) -> None:
    for number in flight.flying:
        put_out(table, battle.craft[number], status)


def close_ranks(table: Table, battle: Battle, flight: Flight) -> None:
    """The pilots of craft lost in this phase try to bail out, and a lost leader is replaced."""
    kept, leader = 0, leader_of(battle, flight)
    for number in flight.flying:
        craft = battle.craft[number]
        if craft.is_lost:
            bail_out(table, battle.rules, craft)
        flight.flying[kept] = number
        kept += craft.is_flying
    flight.flying.truncate(kept)
    if kept and not leader.is_flying:
        table.tell(e.TakesTheLead(flight.flying[0]))
