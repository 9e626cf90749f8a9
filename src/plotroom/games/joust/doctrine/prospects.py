"""What a fight is likely to be worth, in points. All of it comes from what is on the table."""

from plotroom.games.joust.groups import armed_fighters
from plotroom.games.joust.options import Objective, Rules
from plotroom.games.joust.records import Battle, Doctrine, Phase, Unit
from plotroom.games.joust.scoring import could_land
from plotroom.games.joust.space import hit_chance

TURNS_TO_REARM = 3  # for a strike group: to stop, to come home, and to be rearmed


def exchange(rules: Rules, ship: Unit, attackers: float, screen: float, chance: float) -> float:
    """The attackers' gain less their loss, from one attack on a ship with such a patrol."""
    met = min(attackers, screen, float(rules.most_interceptors))
    shot_down = min(attackers - met, ship.point_defense * chance)
    hull = min((attackers - met - shot_down) * chance, float(ship.hull_left))
    return hull * rules.points.hull - (met * chance * chance + shot_down) * rules.points.fighter


def raid_worth(
    battle: Battle, ship: Unit, attackers: int, turns: int, delta: int, share_away: float = 0.0
) -> float:
    """Of attacking a ship on the last of so many moves, if a share of its fighters has left."""
    side, screen = 1 - ship.side, float(ship.armed)
    launches = turns - (battle.clock.phase != Phase.LAUNCH)
    screen += min(ship.hangar, launches * battle.rules.launches)
    screen *= 1 - share_away
    met = min(attackers, int(screen), battle.rules.most_interceptors)
    if battle.fleet(side).doctrine == Doctrine.RECKLESS:
        screen = 0.0
    worth = exchange(battle.rules, ship, float(attackers), screen, hit_chance(battle.rules, delta))
    turns_after = battle.turns_left - turns
    if turns_after >= TURNS_TO_REARM:
        return worth
    return worth + landing_worth(battle, side, attackers, 0 if turns_after else met)


def joust_worth(battle: Battle, firer: Unit, target: Unit, delta: int) -> float:
    """Of the losses on both sides, from firing first on a strike group now."""
    points, chance = battle.rules.points, hit_chance(battle.rules, delta)
    size = min(firer.armed, target.armed or target.spent)
    worth = size * chance * points.fighter
    if target.armed:
        worth *= chance  # what is left after the survivors' reply
    if battle.turns_left > TURNS_TO_REARM:
        return worth
    return worth + landing_worth(battle, firer.side, size, min(size, target.armed))


def landing_worth(battle: Battle, side: int, own_spent: int, enemy_spent: int) -> int:
    """What a side gains at the landing, if so many fighters of each side are disarmed for good."""
    if battle.rules.objective != Objective.LANDING:
        return 0
    attackers = armed_fighters(battle, battle.first)
    defenders = armed_fighters(battle, battle.second)
    swing = -int(could_land(battle, attackers, defenders))
    attackers -= enemy_spent if side else own_spent
    defenders -= own_spent if side else enemy_spent
    swing += could_land(battle, attackers, defenders)
    return (-2 if side else 2) * swing * battle.rules.landing.points


def is_repeat(battle: Battle, ship: Unit) -> bool:
    """Whether the ship listed before it is of its class, on its route and in its state. If so,
    whatever doctrine has worked out for that one holds for this one too."""
    if ship.number == 0 or not ship.hull_left:
        return False
    other = battle.units[ship.number - 1]
    return other.entry == ship.entry and other.condition == ship.condition
