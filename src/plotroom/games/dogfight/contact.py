"""Before the first round: who finds whom, and who may fire."""

from plotroom.games.dogfight.chase import pick_range, set_pursuer
from plotroom.games.dogfight.events.flight import Ambushes, DetectsFirst, Freezes
from plotroom.games.dogfight.events.throws import Check
from plotroom.games.dogfight.legality import nearest_band
from plotroom.games.dogfight.options import Detection, FirstFire
from plotroom.games.dogfight.records import Battle, Craft, Flight, enemy_of, leader_of
from plotroom.games.dogfight.rolls import roll_for
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def make_contact(table: Table, battle: Battle) -> None:
    if battle.pursuer != NOBODY:
        return
    rules, (first, second) = battle.rules, battle.flights
    if rules.detection == Detection.CONTEST and (first.hides or second.hides):
        _hunt(table, battle, first if first.hides else second)
        return
    lead = 0
    if rules.detection != Detection.NONE:
        lead = _best_radar(battle, first) - _best_radar(battle, second)
    if lead == 0 and rules.first_fire == FirstFire.ROLL_OFF:
        lead = _search(table, battle, leader_of(battle, first), 0)
        lead -= _search(table, battle, leader_of(battle, second), 0)
    if lead:
        finder = first if lead > 0 else second
        table.tell(DetectsFirst(finder.flying[0]))
        set_pursuer(battle, finder)
    else:
        first.may_fire = second.may_fire = rules.first_fire == FirstFire.ANYONE


def _best_radar(battle: Battle, flight: Flight) -> int:
    miles = 0
    for number in flight.flying:
        miles = max(miles, battle.craft[number].frame.radar)
    return miles


def _search(table: Table, battle: Battle, craft: Craft, ecm: int) -> int:
    target = table.modifier("Sensors", craft.pilot.sensors) + table.modifier("ECM", ecm)
    return roll_for(table, battle.rules, craft, Check.SENSORS, target).margin


def _hunt(table: Table, battle: Battle, hiders: Flight) -> None:
    """The winner pursues, from a range of its choice. Hiders may slip past instead."""
    searchers, hider = enemy_of(battle, hiders), leader_of(battle, hiders)
    found_by = _search(table, battle, leader_of(battle, searchers), hider.frame.ecm)
    skill = table.modifier("Electronic Warfare", hider.pilot.electronic_warfare)
    is_unseen = roll_for(table, battle.rules, hider, Check.JAMMING, skill).margin > found_by
    winners = hiders if is_unseen else searchers
    if is_unseen:
        table.tell(Ambushes(hider.number))
    else:
        table.tell(DetectsFirst(searchers.flying[0]))
    set_pursuer(battle, winners)
    pick_range(table, battle, winners, nearest_band(battle), battle.band, is_unseen)
    if is_unseen and hider.is_flying:
        for number in searchers.flying:
            _surprise(table, battle, battle.craft[number])


def _surprise(table: Table, battle: Battle, craft: Craft) -> None:
    target = table.modifier("IQ", craft.pilot.iq)
    target += table.modifier("reflexes", craft.pilot.combat_reflexes * battle.rules.ambush_reflexes)
    craft.is_surprised = True
    if not roll_for(table, battle.rules, craft, Check.AMBUSH, target).is_made:
        craft.is_helpless = True
        table.tell(Freezes(craft.number))
