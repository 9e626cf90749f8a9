"""The sequence of play."""

from plotroom.games.joust.doctrine import flights
from plotroom.games.joust.events.deck import Rearmed
from plotroom.games.joust.events.flight import InitiativeRoll, MomentumPasses, MovesFirst, Pulled
from plotroom.games.joust.geometry import Motion
from plotroom.games.joust.launch import launch
from plotroom.games.joust.movement import move_everyone
from plotroom.games.joust.questions import WhoMovesFirst
from plotroom.games.joust.records import Battle, Loss, Phase, Unit
from plotroom.games.joust.recovery import recover_fighters
from plotroom.games.joust.scoring import end_battle
from plotroom.games.joust.space import pull_at, pull_strength
from plotroom.kernel.batch import Losses
from plotroom.kernel.table import Table


def step(table: Table, battle: Battle) -> None:
    clock = battle.clock
    if clock.phase == Phase.GRAVITY:
        apply_gravity(table, battle)
    elif clock.phase == Phase.INITIATIVE:
        roll_initiative(table, battle)
    elif clock.phase == Phase.LAUNCH:
        launch(table, battle)
    elif clock.phase == Phase.MOVEMENT:
        move_everyone(table, battle)
    elif clock.phase == Phase.RECOVERY:
        for fleet in battle.fleets:
            recover_fighters(table, battle, fleet)
    else:
        end_turn(table, battle)
        return
    clock.phase += 1


def apply_gravity(table: Table, battle: Battle) -> None:
    """Only strike groups feel it. A ship's route already allows for it."""
    for fleet in battle.fleets:
        for number in fleet.groups:
            group = battle.units[number]
            strength = pull_strength(battle.space, group.position)
            if strength:
                group.place(group.motion.thrusting(pull_at(battle.space, group.position)))
                table.tell(Pulled(number, strength))


def roll_initiative(table: Table, battle: Battle) -> None:
    first = table.roll(0, InitiativeRoll(0), 1, battle.rules.die.sides)
    second = table.roll(1, InitiativeRoll(1), 1, battle.rules.die.sides)
    battle.first.initiative, battle.second.initiative = first, second
    winner = int(second > first)
    if first == second:
        winner, battle.momentum = battle.momentum, 1 - battle.momentum
        table.tell(MomentumPasses(winner))
    question = WhoMovesFirst(winner)
    if table.asking(winner, question):
        table.offer(winner)
        table.offer(1 - winner)
    battle.first_mover = table.choose(winner, question, flights.first_mover(battle, winner))
    table.tell(MovesFirst(winner, battle.first_mover))


def end_turn(table: Table, battle: Battle) -> None:
    """There is no time to rearm after the last turn."""
    battle.clock.phase = Phase.GRAVITY
    if battle.turns_left <= 1:
        end_battle(table, battle)
        return
    battle.clock.round += 1
    for fleet in battle.fleets:
        for number in fleet.groups:
            battle.units[number].has_moved = False
        for number in fleet.ships:
            ship = battle.units[number]
            if ship.rearming:
                table.tell(Rearmed(number, ship.rearming))
            ship.hangar, ship.rearming = ship.aboard, 0
            ship.has_moved = ship.was_attacked = False
            set_course(ship, battle.clock.round)


def set_course(ship: Unit, turn: int) -> None:
    """Put a ship where it starts a turn, with its inertia marker on the next waypoint."""
    ship.place(Motion(ship.route[turn - 1].position, ship.motion_on(turn).velocity))


def count_losses(battle: Battle, losses: Losses) -> None:
    for unit in battle.units:
        losses.add(unit.entry, Loss.FIGHTERS, unit.fighters_lost)
        losses.add(unit.entry, Loss.STRANDED, unit.spent)
        if unit.is_ship:
            losses.add(unit.entry, Loss.HULL, unit.hull_lost)
            losses.add(unit.entry, Loss.WRECKED, unit.hull_left == 0)
