"""The launch phase: both sides give orders unseen, and then carry them out."""

from plotroom.games.joust.doctrine import strikes
from plotroom.games.joust.events.deck import Launched
from plotroom.games.joust.groups import detach, rebuild_rosters
from plotroom.games.joust.legality import may_form_group
from plotroom.games.joust.questions import HowManyLaunch, HowManySpentLeave, HowManyStrike
from plotroom.games.joust.records import Battle, Fleet
from plotroom.kernel.table import Table


def launch(table: Table, battle: Battle) -> None:
    for fleet in battle.fleets:
        give_orders(table, battle, fleet)
    for fleet in battle.fleets:
        carry_out_orders(table, battle, fleet)


def give_orders(table: Table, battle: Battle, fleet: Fleet) -> None:
    side, groups = fleet.side, 0
    fleet.is_sealed = True
    for number in fleet.ships:
        ship = battle.units[number]
        ship.to_launch = ship.armed_to_send = ship.spent_to_send = 0
        most = min(ship.hangar, battle.rules.launches)
        if most:
            size = strikes.launch_size(ship, most)
            ship.to_launch = table.measure(side, HowManyLaunch(number), 0, most, size)
        most = ship.armed + ship.to_launch
        if most and may_form_group(battle, side, groups):
            size = strikes.strike_size(battle, ship, most)
            ship.armed_to_send = table.measure(side, HowManyStrike(number), 0, most, size)
            groups += ship.armed_to_send > 0
        if ship.spent and may_form_group(battle, side, groups):
            size = strikes.spent_to_send(ship)
            ship.spent_to_send = table.measure(side, HowManySpentLeave(number), 0, ship.spent, size)
            groups += ship.spent_to_send > 0


def carry_out_orders(table: Table, battle: Battle, fleet: Fleet) -> None:
    for number in fleet.ships:
        ship = battle.units[number]
        if ship.to_launch:
            ship.hangar -= ship.to_launch
            ship.armed += ship.to_launch
            table.tell(Launched(number, ship.to_launch, ship.armed))
        detach(table, battle, ship, ship.armed_to_send, ship.spent_to_send)
        ship.to_launch = ship.armed_to_send = ship.spent_to_send = 0
    fleet.is_sealed = False
    rebuild_rosters(battle, fleet)
