"""A referee's changes to a battle under way."""

from plotroom.games.joust.combat import lose_those_aboard
from plotroom.games.joust.geometry import ZERO, Motion, hundredths, vector_of
from plotroom.games.joust.muster import regroup
from plotroom.games.joust.options import Fighters, Rating, Rules, Thrust
from plotroom.games.joust.records import Battle, Phase, Unit
from plotroom.games.joust.schema import Damage, Position, Velocity
from plotroom.games.joust.sequence import end_turn
from plotroom.games.joust.set_up import put_on_route
from plotroom.games.joust.space import enters_star, space_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, Model, stated
from plotroom.kernel.simulation import Simulation

_OF_SHIPS = ("damage", "point_defense", "hangar", "coasts", "was_attacked")
_OF_STRIKE_GROUPS = ("at", "velocity")
_NEW_GROUP = 'rule: reinforce SIDE {name="Relief", kind="strike", fighters=3, at=[0, 20]}'


class UnitValues(Model):
    armed: Fighters | None = None  # in a strike group, or a ship's patrol
    spent: Fighters | None = None
    fighters_lost: Fighters | None = None
    at: Position | None = None
    velocity: Velocity | None = None
    damage: Damage | None = None
    point_defense: Rating | None = None
    hangar: Fighters | None = None
    coasts: bool | None = None
    was_attacked: bool | None = None
    fighter_thrust: Thrust | None = None  # of its whole side


def set_values(battle: Battle, number: int, values: UnitValues) -> None:
    """Fighters that are taken away score only if `fighters_lost` is raised too."""
    unit, changes = battle.units[number], stated(values)
    if (thrust := changes.pop("fighter_thrust", None)) is not None:
        battle.fleet(unit.side).own_thrust = hundredths(thrust)
    was_flying = unit.fighters > 0
    for key, value in changes.items():
        if key in (_OF_STRIKE_GROUPS if unit.is_ship else _OF_SHIPS):
            owner = "a strike group" if unit.is_ship else "a ship"
            raise Mistake(f"only {owner} has this to set.", key)
        if key not in _OF_STRIKE_GROUPS:
            setattr(unit, key, value)
    position, velocity = unit.motion
    position = vector_of(values.at) if values.at else position
    unit.place(Motion(position, vector_of(values.velocity) if values.velocity else velocity))
    _check(battle, unit)
    if changes.keys() - {"damage", "fighters_lost"} and unit.is_ship and not unit.hull_left:
        raise Mistake(f"it has been destroyed. To bring it back, set damage below {unit.hull}.")
    if not unit.is_ship and changes.keys() - {"fighters_lost"}:
        _check_strike_group(battle, unit, was_flying)
        unit.has_moved = unit.has_moved if was_flying else battle.clock.phase > Phase.MOVEMENT


def _check_strike_group(battle: Battle, group: Unit, was_flying: bool) -> None:
    if not (was_flying or group.fighters):
        raise Mistake(f"it has no fighters. Set armed or spent first, or {_NEW_GROUP}")
    if group.fighters and enters_star(battle.space, Motion(group.position, ZERO)):
        advice = "Give a place outside it." if was_flying else f"Instead, {_NEW_GROUP}"
        raise Mistake(f"that would put it inside the star. {advice}")


def _check(battle: Battle, unit: Unit) -> None:
    if unit.damage > unit.hull:
        raise Mistake(f"it has only {unit.hull} hull.", "damage")
    if unit.aboard > unit.bays:
        raise Mistake(f"it has bays for only {unit.bays} fighters.", "hangar")
    own = [other for other in battle.units if other.side == unit.side]
    most = sum(other.is_spare for other in own)
    if sum(other.fighters + other.aboard for other in own) > most:
        raise Mistake(f"its side has had only {most} fighters. Reinforce it to add more.")


def amend(battle: Battle, rules: Rules) -> None:
    """A finished battle is scored again, or goes on if it now has more turns."""
    if rules.star.mass != battle.rules.star.mass:
        reason = "the routes were laid when the battle began. Change this in the scenario."
        raise Mistake(reason, "star", "mass")
    has_own_thrust = all(fleet.own_thrust >= 0 for fleet in battle.fleets)
    if has_own_thrust and rules.fighter_thrust != battle.rules.fighter_thrust:
        reason = (
            "each side has its own. To change a side's, set fighter_thrust on any of its units."
        )
        raise Mistake(reason, "fighter_thrust")
    battle.rules, battle.space = rules, space_of(rules)
    for ship in (unit for unit in battle.units if unit.is_ship):
        if len(ship.route) <= battle.clock.last_round:
            raise Mistake(f"a ship's route ends with turn {len(ship.route) - 1}.")
        if ship.hull_left:
            put_on_route(battle, ship)
        else:
            lose_those_aboard(ship)
    for fleet in battle.fleets:
        regroup(Simulation(), battle, fleet)
    if battle.clock.is_over:
        battle.landing_winner = NOBODY
        battle.clock.resume()
        end_turn(Simulation(), battle)
