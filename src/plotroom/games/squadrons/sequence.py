"""The sequence of play, and how a battle ends."""

from plotroom.games.squadrons.deployment import deploy
from plotroom.games.squadrons.muster import reassess
from plotroom.games.squadrons.records import Battle, Ending, Loss, Phase, Station
from plotroom.games.squadrons.reserve import use_reserve
from plotroom.games.squadrons.targeting import assign_fire
from plotroom.games.squadrons.volleys import suffer_fire
from plotroom.kernel.batch import Losses
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def step(table: Table, battle: Battle) -> None:
    clock = battle.clock
    if clock.phase == Phase.DEPLOYMENT:
        deploy(table, battle)
        clock.phase = Phase.FIRE
    elif clock.phase == Phase.FIRE:
        assign_fire(table, battle)
        for fleet in battle.fleets:
            suffer_fire(table, battle, fleet)
        clock.phase = Phase.RESERVE
        see_who_holds_the_field(battle)
    else:
        for fleet in battle.fleets:
            if fleet.reserve:
                use_reserve(table, battle, fleet)
        end_round(battle)


def see_who_holds_the_field(battle: Battle) -> None:
    first, second = battle.fleets
    if first.present and second.present:
        return
    if first.present or second.present:
        loser = second if first.present else first
        ending = Ending.ENEMY_WITHDREW if loser.has_escapees else Ending.ENEMY_DESTROYED
        battle.clock.end(ending, 1 - loser.side)
    elif first.has_escapees or second.has_escapees:
        battle.clock.end(Ending.NOBODY_LEFT, NOBODY)
    else:
        battle.clock.end(Ending.BOTH_DESTROYED, NOBODY)


def end_round(battle: Battle) -> None:
    clock = battle.clock
    clock.phase = Phase.DEPLOYMENT
    see_who_holds_the_field(battle)
    if clock.is_over:
        return
    if battle.is_idle and not has_armed_rider_aboard(battle):
        clock.end(Ending.STALEMATE, NOBODY)
    elif clock.round >= clock.last_round:
        clock.end(Ending.ROUND_LIMIT, NOBODY)
    else:
        clock.round += 1
        battle.is_idle = True


def has_armed_rider_aboard(battle: Battle) -> bool:
    for fleet in battle.fleets:
        for number in fleet.aboard:
            if battle.squadrons[number].is_armed:
                return True
    return False


def recount(table: Table, battle: Battle) -> None:
    for fleet in battle.fleets:
        reassess(table, battle, fleet)
    see_who_holds_the_field(battle)


def count_losses(battle: Battle, losses: Losses) -> None:
    for squadron in battle.squadrons:
        losses.add(squadron.group, Loss.DESTROYED, squadron.is_destroyed)
        losses.add(squadron.group, Loss.DAMAGED, 0 < squadron.damage <= squadron.endurance)
        losses.add(squadron.group, Loss.ESCAPED, squadron.station == Station.ESCAPED)
    for fleet in battle.fleets:
        if not fleet.has_riders:
            continue
        berths = 0
        for number in fleet.present:
            berths += battle.squadrons[number].capacity - battle.squadrons[number].load
        for number in fleet.present:
            if battle.squadrons[number].is_rider:
                berths -= 1
                losses.add(battle.squadrons[number].group, Loss.STRANDED, berths < 0)
