"""What ammunition is worth: the raid that a group could fly with it, or the one it could spoil."""

from plotroom.games.joust.courses import HORIZON, Aim
from plotroom.games.joust.doctrine.navigation import Departure, Meeting, departure_of, plan_meeting
from plotroom.games.joust.doctrine.plotting import plot_from
from plotroom.games.joust.doctrine.prospects import is_repeat, joust_worth, raid_worth
from plotroom.games.joust.legality import may_joust
from plotroom.games.joust.records import Battle, Unit

TRUST_IN_PLANS = 0.8  # what a gain that is still to come is worth, against one in hand
_WORTH_OF_A_SHOT = 0.25  # in points, for a fighter that keeps it for another turn


def raid_share(battle: Battle, start: Departure, armed: int, share: int) -> float:
    """What so many of a group's armed fighters add to its best raid."""
    whole = rest = 0.0
    for number in battle.enemy_of(start.side).ships:
        ship = battle.units[number]
        if is_repeat(battle, ship):
            continue
        plan = plot_from(battle, start, armed, ship, Aim.STRIKE, HORIZON if share else 0)
        if plan.turns:
            whole = max(whole, raid_worth(battle, ship, armed, plan.turns, plan.delta))
            rest = max(rest, raid_worth(battle, ship, armed - share, plan.turns, plan.delta))
    return whole - rest


def spoiling_worth(battle: Battle, raiders: Unit, disarmed: int) -> float:
    return raid_share(battle, departure_of(battle, raiders), raiders.armed, disarmed)


def firing_worth(battle: Battle, firer: Unit, target: Unit, delta: int) -> float:
    """Of firing first on a strike group: the kills, and the harm that it can no longer do."""
    spoiled = spoiling_worth(battle, target, min(firer.armed, target.armed))
    shots = min(firer.armed, target.armed or target.spent)
    return joust_worth(battle, firer, target, delta) + spoiled - ammunition_worth(battle, shots)


def ammunition_worth(battle: Battle, shots: int) -> float:
    return shots * _WORTH_OF_A_SHOT if battle.turns_left > 1 else 0.0


def lying_in_wait(battle: Battle, ship: Unit) -> int:
    """The most fighters that could joust with a strike from a ship before it has moved."""
    enemy, most = battle.enemy_of(ship.side), 0
    if battle.first_mover == ship.side:
        return most
    meeting = Meeting(ship.motion, 1, battle.space.group_reach, False, 0, 1.0)
    for number in enemy.groups:
        group = battle.units[number]
        if group.armed > most:
            plan = plan_meeting(battle, group.motion, battle.thrust_of(enemy.side), meeting)
            if plan.turns and may_joust(battle, plan.delta):
                most = group.armed
    return most


def will_close(battle: Battle, ship: Unit, target: Unit) -> bool:
    """Whether on some later turn a raid could go from one ship to the other in a single move."""
    reach = battle.thrust_of(ship.side) + battle.space.ship_reach
    for turn in range(battle.clock.round + 1, battle.clock.last_round + 1):
        if ship.route[turn].position.minus(target.route[turn].position).is_within(reach):
            return True
    return False
