"""The battle formation step: line and reserve, then launch and recovery."""

from plotroom.games.highguard.doctrine import stations
from plotroom.games.highguard.events.movement import Deployed, Landed, Launched, TakesStation
from plotroom.games.highguard.legality import may_use_deck
from plotroom.games.highguard.muster import rebuild_rosters
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.questions import WhetherToLand, WhetherToLaunch, WhichStation
from plotroom.games.highguard.records import Battle, Fleet, Station, Unit
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table, whether


def form_battle_lines(table: Table, battle: Battle) -> None:
    battle.quiet_rounds += 1
    for fleet in battle.fleets:
        give_orders(table, battle, fleet)
        if not battle.rules.secret_formation:
            form_up(table, battle, fleet)
    for fleet in battle.fleets:
        if fleet.is_sealed:
            form_up(table, battle, fleet)
    for fleet in battle.fleets:
        work_the_decks(table, battle, fleet)
    rebuild_rosters(table, battle)
    for fleet in battle.fleets:
        table.tell(Deployed(fleet.side, len(fleet.line), len(fleet.reserve)))


def give_orders(table: Table, battle: Battle, fleet: Fleet) -> None:
    fleet.is_sealed = True
    stations.plan_formation(table, battle, fleet)
    for number in fleet.present:
        unit = battle.units[number]
        unit.order = unit.station
        if not unit.design.is_objective:
            question = WhichStation(number)
            if table.asking(fleet.side, question):
                table.offer(Station.LINE)
                table.offer(Station.RESERVE)
            pick = stations.station(battle, fleet, unit)
            unit.order = table.choose(fleet.side, question, pick)


def form_up(table: Table, battle: Battle, fleet: Fleet) -> None:
    fleet.is_sealed = False
    for number in fleet.present:
        unit = battle.units[number]
        if unit.order != unit.station:
            unit.station = unit.order
            table.tell(TakesStation(number, unit.station))
        if unit.station == Station.LINE:
            unit.rounds_in_reserve = 0
        if unit.design.capacity:
            open_deck(battle.rules, unit)


def open_deck(rules: Rules, carrier: Unit) -> None:
    """A deck too slow to handle a squadron in one round works at it over several."""
    rate = launch_rate(rules, carrier)
    largest_unit = rules.squadron.size if rules.squadrons else 1
    carrier.deck = min(carrier.deck + rate, max(rate, largest_unit))
    carrier.is_recovering = False


def launch_rate(rules: Rules, carrier: Unit) -> int:
    launch, design = rules.launch, carrier.design
    is_dispersed = carrier.factors[System.CONFIGURATION] == launch.dispersed_configuration
    if is_dispersed and launch.dispersed_launches_all:
        return design.capacity
    if design.launch_tubes:
        return design.launch_tubes * launch.per_tube
    by_tonnage = int(design.tons / launch.tons_per_craft) if launch.by_tonnage else 0
    return max(launch.without_tubes, by_tonnage)


def work_the_decks(table: Table, battle: Battle, fleet: Fleet) -> None:
    for number in fleet.units:
        unit = battle.units[number]
        if unit.carrier == NOBODY or unit.is_destroyed:
            continue
        carrier = battle.units[unit.carrier]
        if unit.station == Station.ABOARD and may_use_deck(carrier, unit):
            launch(table, battle, fleet, unit, carrier)
        elif unit.station == Station.RESERVE and may_use_deck(carrier, unit):
            recover(table, battle, fleet, unit, carrier)


def launch(table: Table, battle: Battle, fleet: Fleet, unit: Unit, carrier: Unit) -> None:
    question = WhetherToLaunch(unit.number)
    if table.asking(fleet.side, question):
        for station in (Station.LINE, Station.RESERVE, Station.ABOARD):
            table.offer(station)
    pick = stations.launch(battle, fleet, unit)
    unit.station = table.choose(fleet.side, question, pick)
    if unit.station != Station.ABOARD:
        carrier.deck -= unit.craft
        unit.has_run = carrier.has_run
        battle.quiet_rounds = 0
        table.tell(Launched(unit.number, carrier.number, unit.station))


def recover(table: Table, battle: Battle, fleet: Fleet, unit: Unit, carrier: Unit) -> None:
    question = WhetherToLand(unit.number, carrier.number)
    if whether(table, fleet.side, question, stations.lands(battle, fleet, unit)):
        unit.station = Station.ABOARD
        carrier.deck -= unit.craft
        carrier.is_recovering = True
        table.tell(Landed(unit.number, carrier.number))
