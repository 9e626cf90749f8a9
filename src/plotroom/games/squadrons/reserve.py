"""The reserve phase: damage control, recovery, then jumping out."""

from plotroom.games.squadrons.doctrine import stations
from plotroom.games.squadrons.events import DamageControl, Jumped, Recovered, Repaired, Repairs
from plotroom.games.squadrons.legality import can_repair, may_jump, may_recover
from plotroom.games.squadrons.muster import drop_absent
from plotroom.games.squadrons.questions import WhetherToJump, WhichTender
from plotroom.games.squadrons.records import Battle, Fleet, Squadron, Station
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def use_reserve(table: Table, battle: Battle, fleet: Fleet) -> None:
    for number in fleet.reserve:
        control_damage(table, battle, fleet, battle.squadrons[number])
    stations.prepare_recovery(fleet)
    for number in fleet.reserve:
        rider = battle.squadrons[number]
        if rider.station == Station.RECOVERY and not rider.is_destroyed:
            await_recovery(table, battle, fleet, rider)
    stations.count_riders(battle, fleet)
    for number in fleet.reserve:
        if may_jump(fleet, battle.squadrons[number]):
            offer_jump(table, battle, fleet, battle.squadrons[number])
    drop_absent(table, battle, fleet)


def control_damage(table: Table, battle: Battle, fleet: Fleet, squadron: Squadron) -> None:
    rules = battle.rules
    if not (squadron.in_reserve and can_repair(battle, squadron)):
        return
    if squadron.target != NOBODY and not rules.repair_after_firing:
        return
    if squadron.incoming and not rules.repair_under_fire:
        return
    battle.is_idle = False
    purpose = DamageControl(squadron.number)
    dice = table.pool(fleet.side, purpose, squadron.current_defense, needs=rules.repair_needs)
    repairs = min(dice.scores().at_least(rules.repair_needs), squadron.damage)
    repairs = table.result(Repairs(squadron.number), repairs, squadron.damage)
    if repairs:
        squadron.damage -= repairs
        fleet.damage -= repairs
        table.tell(Repaired(squadron.number, squadron.damage, *squadron.ratings))


def await_recovery(table: Table, battle: Battle, fleet: Fleet, rider: Squadron) -> None:
    rider.rounds_waited += 1
    if rider.target != NOBODY or rider.rounds_waited < battle.rules.recovery_rounds:
        return
    question = WhichTender(rider.number)
    if table.asking(fleet.side, question):
        table.offer(NOBODY)
        for number in fleet.reserve:
            if may_recover(battle.squadrons[number]):
                table.offer(number)
    tender = table.choose(fleet.side, question, stations.pick_tender(battle, fleet))
    if tender != NOBODY:
        rider.station = Station.ABOARD
        rider.tender = tender
        battle.squadrons[tender].load += 1
        fleet.aboard.append(rider.number)
        battle.is_idle = False
        table.tell(Recovered(rider.number, tender))


def offer_jump(table: Table, battle: Battle, fleet: Fleet, squadron: Squadron) -> None:
    """Under orders to break off, only a tender with room may wait for its riders."""
    is_bound = fleet.must_leave and not squadron.has_room
    question = WhetherToJump(squadron.number)
    if table.asking(fleet.side, question):
        table.offer(True)
        if not is_bound:
            table.offer(False)
    pick = is_bound or stations.jumps(battle, fleet, squadron)
    if table.choose(fleet.side, question, pick):
        squadron.station = Station.ESCAPED
        fleet.has_escapees = True
        battle.is_idle = False
        table.tell(Jumped(squadron.number, squadron.current_jump, squadron.load))
