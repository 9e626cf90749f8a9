"""What flying costs a pilot: high G, fatigue, wipeouts and bailing out."""

from plotroom.games.dogfight.events.combat import BailsOut, GoesDown
from plotroom.games.dogfight.events.flight import BlacksOut, CloseCall, PassesOut, Tires
from plotroom.games.dogfight.events.throws import Check, FatigueLost
from plotroom.games.dogfight.options import Rules
from plotroom.games.dogfight.records import Craft, Status
from plotroom.games.dogfight.rolls import Roll, roll_for
from plotroom.games.dogfight.target_numbers import handling_of
from plotroom.games.dogfight.wounds import put_out
from plotroom.kernel.table import Table


def endure_high_g(table: Table, rules: Rules, craft: Craft) -> None:
    target = table.modifier("HT", craft.pilot.ht)
    target += table.modifier("G-suit", craft.pilot.g_suit * rules.g_suit)
    roll = roll_for(table, rules, craft, Check.HIGH_G, target)
    if roll.is_made:
        return
    most = craft.fp + craft.pilot.full_fp  # that leaves the pilot unconscious
    lost = table.result(FatigueLost(craft.number), min(-roll.margin, most), most)
    if not lost:
        return
    craft.fatigue += lost
    table.tell(Tires(craft.number, craft.fp))
    if lost == most:
        pass_out(table, craft)
    elif roll.is_critical_failure:
        craft.is_helpless = craft.has_close_call = True
        craft.blackouts += 1
        table.tell(BlacksOut(craft.number))


def pass_out(table: Table, craft: Craft) -> None:
    craft.is_helpless = True
    table.tell(PassesOut(craft.number))
    put_out(table, craft, Status.WRECKED)


def keep_control(table: Table, rules: Rules, craft: Craft) -> None:
    target = table.modifier("Piloting", craft.pilot.piloting)
    target += table.modifier("Handling", handling_of(rules, craft))
    roll = roll_for(table, rules, craft, Check.CONTROL, target)
    if not roll.is_made:
        wipe_out(table, rules, craft, roll)


def wipe_out(table: Table, rules: Rules, craft: Craft, failed: Roll) -> None:
    is_disaster = rules.critical_stunt_wrecks and failed.is_critical_failure
    if is_disaster or -failed.margin > craft.frame.sr:
        put_out(table, craft, Status.WRECKED)
    else:
        craft.has_close_call, craft.lost_control_by = True, -failed.margin
        table.tell(CloseCall(craft.number))


def bail_out(table: Table, rules: Rules, craft: Craft) -> None:
    """The one try that the pilot of a lost craft has."""
    craft.is_pilot_lost = craft.is_helpless or craft.status == Status.EXPLODED
    if not craft.is_pilot_lost:
        target = table.modifier("DX", craft.pilot.dx) + table.modifier("bail-out", rules.bail_out)
        craft.is_pilot_lost = not roll_for(table, rules, craft, Check.BAIL_OUT, target).is_made
    if craft.is_pilot_lost:
        table.tell(GoesDown(craft.number))
    else:
        table.tell(BailsOut(craft.number))
