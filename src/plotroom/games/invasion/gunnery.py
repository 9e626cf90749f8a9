"""What one shot needs to hit, and the damage that it does."""

from plotroom.games.invasion.kinds import Kind, Munition
from plotroom.games.invasion.legality import facing_under, is_in_flight, range_to
from plotroom.games.invasion.records import Battle, Unit
from plotroom.games.invasion.sheets import weapon


def is_missile(munition: Munition) -> bool:
    return munition.value <= Munition.SPRINT.value


def needs_care(battle: Battle, munition: Munition, target: int) -> bool:
    """Whether more than one volley a round would be hasty."""
    is_among_friends = battle.is_contested(facing_under(battle, target))
    return is_among_friends and is_missile(munition) and not is_in_flight(battle, target)


def hit_needs(battle: Battle, firer: Unit, target: int) -> int:
    rules = battle.rules.fire
    is_close = range_to(battle, firer, target) <= rules.close_range
    is_dispersed = target < 0 or battle.unit(target).kind == Kind.REGIMENT
    needs = (rules.hit_close if is_close else rules.hit_far) + firer.grade
    return min(max(needs - rules.dispersal * is_dispersed, rules.sure_hit), rules.sure_miss - 1)


def damage_a_hit(battle: Battle, firer: Unit, munition: Munition) -> int:
    is_doubled = is_missile(munition) and battle.force(firer.side).nation.has_antimatter
    warhead = battle.rules.missiles.antimatter if is_doubled else 1
    return weapon(battle.rules, munition).damage * warhead
