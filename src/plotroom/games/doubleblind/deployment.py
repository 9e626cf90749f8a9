"""Before the first day: both sides set up their counters unseen."""

from plotroom.games.doubleblind.counters import list_by_system, shuffle
from plotroom.games.doubleblind.doctrine import covers
from plotroom.games.doubleblind.events.concealment import SecretShuffle
from plotroom.games.doubleblind.events.travel import Deployed, IsSideOne, SideOneRoll
from plotroom.games.doubleblind.movement import offer_hexes
from plotroom.games.doubleblind.options import SideOne
from plotroom.games.doubleblind.questions import WhereToDeploy, WhichStart
from plotroom.games.doubleblind.records import Battle, Counter, Fleet
from plotroom.games.doubleblind.sight import hide, is_visible, witnesses
from plotroom.games.doubleblind.starmap import hex_of, place_at, system_of
from plotroom.kernel.hexes import distance
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import NO_NUMBER, Table

SHUFFLES = 10**9  # the sides of the one secret die that seeds all of a side's shuffles


def deploy(table: Table, battle: Battle) -> None:
    for fleet in battle.fleets:
        side = fleet.side
        throw = table.roll(side, SecretShuffle(side), 1, SHUFFLES, 0, NO_NUMBER, side)
        fleet.whim = (throw - 1) % SHUFFLES + 1
        fleet.stack.clear()
        for counter in fleet.counters:
            if counter.is_covered:
                fleet.stack.append(counter.number)
        shuffle(table, fleet)
    for fleet in battle.fleets:
        set_out(table, battle, fleet)
    for fleet in battle.fleets:
        fleet.is_sealed = False
        list_by_system(fleet)
    for fleet in battle.fleets:
        for counter in fleet.counters:
            if counter.is_on_board:
                announce(table, battle, fleet, counter)
    battle.side_one = pick_side_one(table, battle)
    table.tell(IsSideOne(battle.side_one))


def set_out(table: Table, battle: Battle, fleet: Fleet) -> None:
    fleet.is_sealed = True
    for counter in fleet.counters:
        if counter.is_on_board:
            start = pick_start(table, battle, fleet, counter)
            system = battle.systems[system_of(start)]
            question = WhereToDeploy(counter.tag, counter.squadron, system.number)
            if table.asking(fleet.side, question):
                offer_hexes(table, system, hex_of(start), battle.rules.deployment_spread)
            hex = covers.deployment(battle, fleet, system, hex_of(start))
            counter.hex = table.choose(fleet.side, question, hex)
            counter.system = system.number


def pick_start(table: Table, battle: Battle, fleet: Fleet, counter: Counter) -> int:
    if not counter.is_blank:
        return battle.squadrons[counter.squadron].start
    question = WhichStart(counter.tag)
    if table.asking(fleet.side, question):
        for start in fleet.starts:
            table.offer(start)
    return table.choose(fleet.side, question, covers.blank_start(battle, fleet))


def announce(table: Table, battle: Battle, fleet: Fleet, counter: Counter) -> None:
    if is_visible(battle, fleet, counter):
        rule_out_distant_starters(battle, fleet, counter)
    else:
        hide(fleet, counter, NOBODY)
    table.tell(Deployed(counter.tag, counter.face, counter.system, counter.hex), witnesses(counter))


def rule_out_distant_starters(battle: Battle, fleet: Fleet, counter: Counter) -> None:
    for number in fleet.squadrons:
        start = battle.squadrons[number].start
        is_near = distance(hex_of(start), counter.hex) <= battle.rules.deployment_spread
        if not is_near or start != place_at(counter.system, hex_of(start)):
            counter.suspects &= ~battle.squadrons[number].bit


def pick_side_one(table: Table, battle: Battle) -> int:
    if battle.rules.side_one == SideOne.BY_ROLL:
        needs = battle.rules.side_one_needs
        return 0 if table.roll(0, SideOneRoll(0), 1, 6, 0, needs) >= needs else 1
    return 0 if battle.rules.side_one == SideOne.FIRST else 1
