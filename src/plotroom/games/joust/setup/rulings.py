"""A referee's changes to a battle under way."""

from typing import Annotated

from plotroom.games.joust.combat import lose_those_aboard
from plotroom.games.joust.geometry import ZERO, Motion, hundredths, vector_of
from plotroom.games.joust.groups import regroup
from plotroom.games.joust.options import Rules, Thrust
from plotroom.games.joust.records import STATS_OF_SHIPS, Battle, Phase, Unit
from plotroom.games.joust.sequence import end_turn
from plotroom.games.joust.setup.schema import Position, Velocity
from plotroom.games.joust.setup.set_up import put_on_route
from plotroom.games.joust.space import enters_star, space_of
from plotroom.kernel.game import Fate
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, Model, about
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.vocabulary import assign

_NEW_GROUP = 'rule: reinforce SIDE {name="Relief", kind="strike", fighters=3, at=[0, 20]}'


class UnitValues(Model):
    at: Annotated[Position | None, about("Where a strike group is, as [x, y] in inches.")] = None
    velocity: Annotated[Velocity | None, about("A strike group's inertia, in inches a turn.")] = (
        None
    )
    fighter_thrust: Annotated[Thrust | None, about("That of its whole side, in inches.")] = None


def fate(battle: Battle, number: int) -> Fate | None:
    """A strike group that has no fighters is only a spare counter."""
    unit = battle.units[number]
    if unit.is_ship:
        return Fate(not unit.hull_left, {"damage": unit.hull if unit.hull_left else 0})
    lost = {"armed": 0, "spent": 0, "fighters_lost": unit.fighters_lost + unit.fighters}
    return Fate(False, lost) if unit.fighters else None


def set_values(battle: Battle, number: int, values: UnitValues) -> None:
    """Fighters that are taken away score only if `fighters_lost` is raised too."""
    unit = battle.units[number]
    was_flying, is_ship = unit.fighters > 0, unit.is_ship
    ruled = assign(unit, values).keys() - {"fighter_thrust", "fighters_lost"}
    for key in ruled.intersection(("at", "velocity") if is_ship else STATS_OF_SHIPS):
        raise Mistake(f"only {'a strike group' if is_ship else 'a ship'} has this to set.", key)
    if values.fighter_thrust is not None:
        battle.fleet(unit.side).own_thrust = hundredths(values.fighter_thrust)
    position, velocity = unit.motion
    position = vector_of(values.at) if values.at else position
    unit.place(Motion(position, vector_of(values.velocity) if values.velocity else velocity))
    _check(battle, unit)
    if is_ship and not unit.hull_left and ruled - {"damage"}:
        raise Mistake(f"it has been destroyed. To bring it back, set damage below {unit.hull}.")
    if ruled and not is_ship:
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
