"""The deployment phase: line and reserve, then launches."""

from plotroom.games.squadrons.admirals import check_nerve, contest_tactics
from plotroom.games.squadrons.doctrine import stations
from plotroom.games.squadrons.events import Deployed, HeldBack, Launched
from plotroom.games.squadrons.legality import may_take
from plotroom.games.squadrons.muster import is_aboard
from plotroom.games.squadrons.options import Deployment
from plotroom.games.squadrons.questions import WhetherToLaunch, WhichStation
from plotroom.games.squadrons.records import Battle, Fleet, Squadron, Station
from plotroom.kernel.records import NOBODY, retain
from plotroom.kernel.table import Table


def deploy(table: Table, battle: Battle) -> None:
    contest_tactics(table, battle)
    is_open = battle.rules.deployment == Deployment.OPEN
    for fleet in battle.fleets:
        check_nerve(table, battle, fleet)
        give_orders(table, battle, fleet)
        if is_open:
            form_up(table, battle, fleet)
    if not is_open:
        for fleet in battle.fleets:
            form_up(table, battle, fleet)
    for fleet in battle.fleets:
        if fleet.aboard:
            launch_riders(table, battle, fleet)


def give_orders(table: Table, battle: Battle, fleet: Fleet) -> None:
    fleet.is_sealed = True
    stations.review_position(battle, fleet)
    for number in fleet.present:
        give_order(table, battle, fleet, battle.squadrons[number])


def give_order(table: Table, battle: Battle, fleet: Fleet, squadron: Squadron) -> None:
    question = WhichStation(squadron.number)
    if table.asking(fleet.side, question):
        for station in (Station.LINE, Station.RESERVE, Station.RECOVERY):
            if may_take(fleet, squadron, station):
                table.offer(station)
    squadron.order = table.choose(fleet.side, question, stations.station(battle, fleet, squadron))


def form_up(table: Table, battle: Battle, fleet: Fleet) -> None:
    fleet.line.clear()
    fleet.reserve.clear()
    fleet.firers_left = 0
    fleet.is_sealed = False
    for number in fleet.present:
        take_station(fleet, battle.squadrons[number])
    table.tell(Deployed(fleet.side, len(fleet.line), len(fleet.reserve)))
    for number in fleet.reserve:
        table.tell(HeldBack(number, battle.squadrons[number].station))


def take_station(fleet: Fleet, squadron: Squadron) -> None:
    """Carry out its order, and clear the last round's fire."""
    squadron.station = squadron.order
    squadron.target = NOBODY
    squadron.incoming = 0
    squadron.is_outclassed = False
    if squadron.station != Station.RECOVERY:
        squadron.rounds_waited = 0
    if squadron.station == Station.LINE:
        fleet.line.append(squadron.number)
        fleet.firers_left += squadron.is_armed
    else:
        fleet.reserve.append(squadron.number)


def launch_riders(table: Table, battle: Battle, fleet: Fleet) -> None:
    """Tenders in reserve may launch all that they carry, straight into the line."""
    for number in fleet.aboard:
        rider = battle.squadrons[number]
        tender = battle.squadrons[rider.tender]
        rider.order = launch_order(table, fleet, rider, tender)
        if rider.order != Station.ABOARD:
            table.tell(Launched(number, tender.number, rider.order))
            rider.tender = NOBODY
            tender.load -= 1
            fleet.present.append(number)
            take_station(fleet, rider)
    retain(fleet.aboard, is_aboard, battle)


def launch_order(table: Table, fleet: Fleet, rider: Squadron, tender: Squadron) -> Station:
    if not tender.in_reserve:
        return Station.ABOARD
    question = WhetherToLaunch(rider.number)
    if table.asking(fleet.side, question):
        for station in (Station.LINE, Station.RESERVE, Station.ABOARD):
            table.offer(station)
    return table.choose(fleet.side, question, stations.launch(fleet, tender))
