"""What a squadron may do. Both the offers to a player and doctrine ask here."""

from plotroom.games.squadrons.records import Battle, Fleet, Squadron, Station, enemy_of


def has_range_to_leave(fleet: Fleet, squadron: Squadron) -> bool:
    return squadron.current_jump >= fleet.haven


def may_take(fleet: Fleet, squadron: Squadron, station: Station) -> bool:
    if station == Station.LINE:
        return not (fleet.must_leave and has_range_to_leave(fleet, squadron))
    return station == Station.RESERVE or squadron.is_rider


def is_unengaged(squadron: Squadron) -> bool:
    return squadron.station == Station.LINE and squadron.incoming == 0


def may_target(battle: Battle, fleet: Fleet, target: Squadron) -> bool:
    """A firer may double up, or pass the line, if those after it can still engage all of it."""
    if is_unengaged(target):
        return True
    return fleet.firers_left > enemy_of(battle, fleet).unengaged or not battle.rules.engage_everyone


def may_fire_back(squadron: Squadron, enemy: Squadron) -> bool:
    return enemy.target == squadron.number


def can_repair(battle: Battle, squadron: Squadron) -> bool:
    """Whether damage control could help it, were it in reserve."""
    return squadron.damage > 0 and squadron.current_defense > 0 and battle.rules.repair_needs <= 6


def may_recover(tender: Squadron) -> bool:
    return tender.in_reserve and tender.has_room


def may_jump(fleet: Fleet, squadron: Squadron) -> bool:
    return squadron.in_reserve and squadron.incoming == 0 and has_range_to_leave(fleet, squadron)


def is_past_damage_limit(battle: Battle, fleet: Fleet) -> bool:
    percent = battle.rules.break_off_percent * fleet.aggressiveness
    return 100 * fleet.damage >= percent * fleet.hit_points
