"""The start of a round: fire, crippled craft and exhausted pilots."""

from plotroom.games.dogfight.doctrine import flying
from plotroom.games.dogfight.events.throws import Check, FireDamage, Injury
from plotroom.games.dogfight.options import Rules
from plotroom.games.dogfight.questions import WhetherToBailOut
from plotroom.games.dogfight.records import Battle, Craft, Flight, Status
from plotroom.games.dogfight.rolls import roll_for
from plotroom.games.dogfight.strain import pass_out
from plotroom.games.dogfight.wounds import hold_together, injure, put_out
from plotroom.kernel.table import Table, whether


def upkeep(table: Table, battle: Battle, flight: Flight) -> None:
    for number in flight.flying:
        craft = battle.craft[number]
        if craft.is_burning or craft.hp <= 0:
            _offer_to_bail_out(table, flight, craft)
        if craft.is_flying and craft.is_burning and battle.rules.fire_damage:
            _burn(table, battle.rules, craft)
        if craft.is_flying and craft.hp <= 0:
            hold_together(table, battle.rules, craft)
        if craft.is_flying and craft.fp <= 0:
            will = table.modifier("Will", craft.pilot.will)
            if not roll_for(table, battle.rules, craft, Check.WILL, will).is_made:
                pass_out(table, craft)


def _offer_to_bail_out(table: Table, flight: Flight, craft: Craft) -> None:
    pick = flying.bails_out(flight, craft)
    if whether(table, flight.side, WhetherToBailOut(craft.number), pick, False):
        put_out(table, craft, Status.ABANDONED)


def _burn(table: Table, rules: Rules, craft: Craft) -> None:
    """Armor is no help."""
    adds = table.modifier("damage", rules.fire_adds)
    die = table.roll(craft.side, FireDamage(craft.number), 1, 6, adds)
    injury = max(0, die) * rules.fire_damage
    most = max(injury, craft.frame.hp)
    injure(table, rules, craft, table.result(Injury(craft.number, injury, 0), injury, most))
