"""Everyone fires. Orders are given unseen, and no hit counts until all have been made."""

from plotroom.games.doubleblind.counters import expose, list_by_system
from plotroom.games.doubleblind.doctrine import gunnery, intelligence
from plotroom.games.doubleblind.events.combat import AttackDice, Fired, HitsOn
from plotroom.games.doubleblind.legality import is_target, may_fire, might_fire
from plotroom.games.doubleblind.options import Hits, Rules
from plotroom.games.doubleblind.questions import WhichTarget
from plotroom.games.doubleblind.records import HOLD, SHOW, Battle, Counter, Fleet, enemy_of
from plotroom.kernel.hexes import distance
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def exchange_fire(table: Table, battle: Battle, first_side: int) -> None:
    for fleet in battle.in_turn(first_side):
        give_fire_orders(table, battle, fleet)
    for fleet in battle.fleets:
        fleet.is_sealed = False
        for counter in fleet.counters:
            if counter.order != HOLD and not counter.is_blank:
                expose(table, battle, fleet, counter)
    for fleet in battle.fleets:
        for counter in fleet.counters:
            if counter.face != NOBODY and battle.squadrons[counter.face].has_admiral:
                direct_fire(battle, fleet, counter)
        for counter in fleet.counters:
            if is_firing(counter):
                fire(table, battle, fleet, counter)
    for fleet in battle.fleets:
        for counter in fleet.counters:
            if counter.hits or counter.order == SHOW:
                expose(table, battle, fleet, counter)
            counter.order, counter.bonus = HOLD, 0
        list_by_system(fleet)


def is_firing(counter: Counter) -> bool:
    return counter.order >= 0


def give_fire_orders(table: Table, battle: Battle, fleet: Fleet) -> None:
    fleet.is_sealed = True
    fleet.memo.forget()
    is_first = True
    for counter in fleet.counters:
        if counter.is_on_board and _has_orders_to_give(battle, fleet, counter):
            if is_first:
                intelligence.assess(battle, fleet)
                is_first = False
            counter.order = pick_target(table, battle, fleet, counter)
            gunnery.note_order(battle, fleet, counter)


def _has_orders_to_give(battle: Battle, fleet: Fleet, counter: Counter) -> bool:
    """The range to the nearest target rules out most counters, and is found once for each hex."""
    if not fleet.memo.knows(counter.place):
        fleet.memo.note(counter.place, float(_shortest_range(battle, fleet, counter)))
    gap = int(fleet.memo.recall(counter.place))
    is_in_range = gap < len(fleet.able_to_fire) and counter.suspects & fleet.able_to_fire[gap] != 0
    return is_in_range and might_fire(battle, fleet, counter)


def _shortest_range(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    """Wider than any board, if there is no target."""
    enemy, shortest = enemy_of(battle, fleet), len(fleet.able_to_fire)
    for number in enemy.present[counter.system]:
        if is_target(battle.rules, enemy.counters[number]):
            shortest = min(shortest, distance(counter.hex, enemy.counters[number].hex))
    return shortest


def pick_target(table: Table, battle: Battle, fleet: Fleet, counter: Counter) -> int:
    """Any covered counter may show itself, so even a blank has an order to give."""
    question = WhichTarget(counter.tag, counter.squadron)
    if table.asking(fleet.side, question):
        enemy = enemy_of(battle, fleet)
        table.offer(HOLD)
        for number in enemy.present[counter.system]:
            if may_fire(battle, counter, enemy.counters[number]):
                table.offer(number)
        if counter.is_covered:
            table.offer(SHOW)
    return table.choose(fleet.side, question, gunnery.target(battle, fleet, counter))


def fire(table: Table, battle: Battle, fleet: Fleet, firer: Counter) -> None:
    target = enemy_of(battle, fleet).counters[firer.order]
    factor, bonus = battle.squadrons[firer.squadron].now.attack, firer.bonus
    gap = distance(firer.hex, target.hex)
    table.tell(Fired(firer.tag, firer.face, target.tag, target.face, gap, factor, bonus))
    target.hits += attack(table, battle.rules, firer, target, factor, bonus)


def attack(
    table: Table, rules: Rules, firer: Counter, target: Counter, factor: int, bonus: int
) -> int:
    """One squadron's attack. Return its hits."""
    hits = factor
    if rules.hits == Hits.DICE:
        dice = table.pool(firer.side, AttackDice(firer.tag, firer.face), factor, 0, rules.hit_needs)
        hits = dice.scores().at_least(rules.hit_needs)
    return table.result(HitsOn(target.tag, target.face), hits + bonus, factor + bonus)


def direct_fire(battle: Battle, fleet: Fleet, flagship: Counter) -> None:
    """A face-up admiral directs his own squadron's fire, or else the first from his hex."""
    directed = flagship
    for number in fleet.present[flagship.system]:
        if not is_firing(directed) and fleet.counters[number].hex == flagship.hex:
            directed = fleet.counters[number]
    directed.bonus += battle.rules.admiral_hits
