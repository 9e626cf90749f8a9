"""Jousts, and attacks on ships."""

from plotroom.games.joust.events.fighting import Ambush, Damaged, Hits, Joust, Shot, Weapon, Wrecked
from plotroom.games.joust.options import Rules
from plotroom.games.joust.records import Unit
from plotroom.games.joust.space import face_needed
from plotroom.kernel.table import Table


def fire(
    table: Table, rules: Rules, firer: Unit, target: Unit, weapon: Weapon, dice: int, delta: int
) -> int:
    if dice == 0:
        return 0
    hits, needs = 0, face_needed(rules, delta, 0)
    for die in range(1, dice + 1):
        shot = Shot(firer.number, target.number, weapon, die, dice)
        hits += table.roll(firer.side, shot, 1, rules.die.sides, 0, needs) >= needs
    return table.result(Hits(firer.number, target.number, weapon), hits, dice)


def joust(table: Table, rules: Rules, first: Unit, second: Unit, delta: int) -> None:
    """One pass. `first` is armed, and is a strike group or a ship's patrol. A `second` without
    ammunition cannot reply."""
    size = min(first.armed, second.armed or second.spent)
    size = min(size, rules.most_interceptors) if first.is_ship else size
    if second.armed:
        table.tell(Joust(first.number, second.number, size, delta, first.is_ship))
    else:
        table.tell(Ambush(first.number, second.number, size, delta))
    weapon = Weapon.PATROL if first.is_ship else Weapon.STRIKE_GROUP
    kills = fire(table, rules, first, second, weapon, size, delta)
    losses = 0
    if second.armed:
        losses = fire(table, rules, second, first, Weapon.STRIKE_GROUP, size - kills, delta)
        expend(second, size)
    expend(first, size)
    lose_spent(second, kills)
    lose_spent(first, losses)


def attack_ship(
    table: Table, rules: Rules, group: Unit, ship: Unit, delta: int, is_intercepted: bool
) -> None:
    """The patrol fires first, then point defense, and then whoever is still armed."""
    ship.was_attacked = True
    if is_intercepted:
        joust(table, rules, ship, group, delta)
    attackers = group.armed
    if attackers == 0:
        return
    kills = fire(table, rules, ship, group, Weapon.POINT_DEFENSE, ship.point_defense, delta)
    kills = min(kills, attackers)
    hits = fire(table, rules, group, ship, Weapon.STRIKE_GROUP, attackers - kills, delta)
    expend(group, attackers)
    lose_spent(group, kills)
    if hits:
        take_damage(table, ship, hits)


def take_damage(table: Table, ship: Unit, hits: int) -> None:
    ship.damage += min(hits, ship.hull_left)
    if ship.hull_left:
        table.tell(Damaged(ship.number, ship.hull_left, ship.fighter_rating))
    else:
        table.tell(Wrecked(ship.number, ship.aboard))
        lose_those_aboard(ship)


def lose_those_aboard(wreck: Unit) -> None:
    wreck.fighters_lost += wreck.aboard
    wreck.hangar = wreck.rearming = 0


def expend(unit: Unit, count: int) -> None:
    unit.armed -= count
    unit.spent += count


def lose_spent(unit: Unit, count: int) -> None:
    unit.spent -= count
    unit.fighters_lost += count
