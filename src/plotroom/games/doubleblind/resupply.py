"""Resupply and repair: first what worlds give freely, then what supply factors buy."""

from plotroom.games.doubleblind.counters import audience, expose, show_face, update_face
from plotroom.games.doubleblind.doctrine import strategy
from plotroom.games.doubleblind.events.supply import (
    Delivered,
    Refuelled,
    Reloaded,
    Repaired,
    SpentSupply,
)
from plotroom.games.doubleblind.legality import has_fuel, might_have_supply
from plotroom.games.doubleblind.options import Capability, Rules
from plotroom.games.doubleblind.questions import HowToSpendSupply
from plotroom.games.doubleblind.records import Battle, Counter, Fleet, Spending, Squadron
from plotroom.games.doubleblind.worlds import holds
from plotroom.kernel.table import Table

SPENDINGS = tuple(Spending)


def resupply(table: Table, battle: Battle, fleet: Fleet) -> None:
    spending = pick_spending(table, battle, fleet)
    for counter in fleet.counters:
        if counter.is_on_board and not counter.is_blank:
            use_planet(table, battle, fleet, counter)
    for counter in fleet.counters:
        if counter.is_on_board and not counter.is_blank and spending != Spending.NOTHING:
            use_supply(table, battle, fleet, counter, spending)


def pick_spending(table: Table, battle: Battle, fleet: Fleet) -> Spending:
    """One order for the whole fleet: a question for each squadron in need would give it away."""
    if not might_have_supply(battle, fleet):
        return Spending.NOTHING
    question = HowToSpendSupply(fleet.side)
    if table.asking(fleet.side, question):
        for spending in SPENDINGS:
            table.offer(spending)
    return table.choose(fleet.side, question, strategy.spending(battle, fleet))


def use_planet(table: Table, battle: Battle, fleet: Fleet, counter: Counter) -> None:
    system, squadron = battle.systems[counter.system], battle.squadrons[counter.squadron]
    is_in_port = counter.hex == system.world and holds(battle, fleet, system)
    finds_fuel = counter.hex == system.gas_giant or (is_in_port and system.sells_fuel)
    if finds_fuel and not has_fuel(battle, counter):
        refuel(table, battle, counter)
    is_depot = system.number == fleet.depot
    if is_depot and counter.hex == system.world and squadron.now.supply:
        deliver(table, battle, fleet, counter)
    if is_in_port and system.has_base:
        repairs = min(battle.rules.base_repairs, squadron.damage)
        repair(table, battle, counter, repairs)
        if not is_depot:
            reload(table, battle, counter, battle.rules.base_repairs - repairs)


def use_supply(
    table: Table, battle: Battle, fleet: Fleet, counter: Counter, spending: Spending
) -> None:
    needs_fuel = spending != Spending.REPAIRS and not has_fuel(battle, counter)
    if needs_fuel and draw_supply(table, battle, fleet, counter, 1):
        refuel(table, battle, counter)
    wanted = min(battle.rules.supply_repairs, battle.squadrons[counter.squadron].damage)
    if spending != Spending.FUEL and wanted:
        repair(table, battle, counter, draw_supply(table, battle, fleet, counter, wanted))


def draw_supply(table: Table, battle: Battle, fleet: Fleet, counter: Counter, wanted: int) -> int:
    """Spend supply factors from the squadrons in a counter's hex. Return how many there were."""
    drawn = 0
    for number in fleet.present[counter.system]:
        source = fleet.counters[number]
        if source.hex == counter.hex and not source.is_blank:
            now = battle.squadrons[source.squadron].now
            factors = min(wanted - drawn, now.supply)
            if factors:
                now.set_factor(battle.rules, Capability.SUPPLY, now.supply - factors)
                update_face(battle, source)
                table.tell(SpentSupply(source.squadron, factors, now.supply), audience(source))
                drawn += factors
    return drawn


def refuel(table: Table, battle: Battle, counter: Counter) -> None:
    battle.squadrons[counter.squadron].now.has_fuel = True
    update_face(battle, counter)
    table.tell(Refuelled(counter.squadron), audience(counter))


def repair(table: Table, battle: Battle, counter: Counter, points: int) -> None:
    if points == 0:
        return
    table.tell(Repaired(counter.squadron, points), audience(counter))
    for capability in battle.rules.repair_order:
        points -= restore(battle.rules, battle.squadrons[counter.squadron], capability, points)
    show_face(table, battle, counter)


def reload(table: Table, battle: Battle, counter: Counter, points: int) -> None:
    squadron = battle.squadrons[counter.squadron]
    if restore(battle.rules, squadron, Capability.SUPPLY, points):
        update_face(battle, counter)
        table.tell(Reloaded(squadron.number, squadron.now.supply), audience(counter))


def restore(rules: Rules, squadron: Squadron, capability: Capability, most: int) -> int:
    """Give a capability back up to `most` points. Return how many it took."""
    left = squadron.now.points[capability]
    points = min(most, squadron.design.points[capability] - left)
    squadron.now.set_points(rules, capability, left + points)
    return points


def deliver(table: Table, battle: Battle, fleet: Fleet, counter: Counter) -> None:
    expose(table, battle, fleet, counter)
    now = battle.squadrons[counter.squadron].now
    score = now.supply * battle.rules.delivery_score
    table.tell(Delivered(counter.squadron, counter.system, now.supply, score))
    fleet.score += score
    now.set_factor(battle.rules, Capability.SUPPLY, 0)
    update_face(battle, counter)
