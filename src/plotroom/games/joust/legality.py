"""What may be done. Offers and doctrine both ask here."""

from plotroom.games.joust.records import Battle, Berth, Unit


def may_form_group(battle: Battle, side: int, already_ordered: int) -> bool:
    return len(battle.fleet(side).groups) + already_ordered < battle.rules.most_groups


def may_split(battle: Battle, group: Unit) -> bool:
    can_part = group.fighters > 1 and battle.thrust_of(group.side) > 0
    return can_part and may_form_group(battle, group.side, 0)


def may_joust(battle: Battle, delta: int) -> bool:
    """Whether two strike groups that touch take any notice of each other."""
    return not battle.rules.rational or delta <= battle.rules.matched_delta


def is_overthrusting(battle: Battle, ship: Unit) -> bool:
    return ship.route[battle.clock.round].is_burn


def may_berth(battle: Battle, unit: Unit, ship: Unit, berth: Berth, delta: int, dice: int) -> bool:
    """`unit` is a strike group in touch, or the ship's own patrol. `dice` are left for recovery."""
    if berth == Berth.LAND:
        return dice > 0
    if berth == Berth.PATROL:
        is_welcome = not unit.is_ship and (unit.armed > 0 or ship.is_carrier)
        return is_welcome and delta <= battle.rules.matched_delta
    return True
