"""For the lab: one joust, one attack on a ship, or one recovery."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plotroom.games.joust.combat import attack_ship, joust
from plotroom.games.joust.options import Rules
from plotroom.games.joust.questions import (
    WhetherToAttack,
    WhetherToFire,
    WhetherToIntercept,
    WhichBerth,
)
from plotroom.games.joust.records import Battle, Berth, Unit
from plotroom.games.joust.recovery import dice_for, land
from plotroom.games.joust.space import delta_between
from plotroom.kernel.cast import Cast
from plotroom.kernel.playtest import AnyLab, Attack, Effect, Lab
from plotroom.kernel.table import Subject, Table

USUAL_DELTAS = (2, 4, 6, 8, 10)


@dataclass(slots=True)
class Pass:
    rules: Rules
    fighters: Unit
    target: Unit
    delta: int
    is_intercepted: bool = False
    dice: int = 0  # of a recovery


def play_pass(table: Table, state: Pass) -> tuple[int, int, int]:
    fighters, target, hull = state.fighters, state.target, state.target.hull_left
    if target.side == fighters.side:
        aboard = target.aboard
        land(table, state.rules, fighters, target, state.delta, state.dice)
        return target.aboard - aboard, 0, 0
    if target.is_ship:
        attack_ship(table, state.rules, fighters, target, state.delta, state.is_intercepted)
    else:
        joust(table, state.rules, fighters, target, state.delta)
    return target.fighters_lost, fighters.fighters_lost, hull - target.hull_left


def attacks(battle: Battle, cast: Cast, firers: Sequence[int], target: int) -> Iterator[Attack]:
    """Strike groups meet at the delta that they have. A ship sends all that it has, at several."""
    units, enemy = [battle.units[number] for number in firers], battle.units[target]
    armed = sum(unit.armed + unit.hangar for unit in units)
    if not armed or not (enemy.is_ship or enemy.fighters):
        return
    group = Unit(firers[0], units[0].side, units[0].entry, armed=armed)
    deltas: Sequence[int] = USUAL_DELTAS
    if battle.rules.fixed_delta or not units[0].is_ship:
        contact = units[0].motion._replace(position=enemy.position)
        deltas = [delta_between(battle.rules, contact, enemy.motion)]
    for delta in deltas:
        yield _fight(battle.rules, group, enemy, delta, is_intercepted=True)


def attack_of(battle: Battle, cast: Cast, question: Subject, option: int) -> Attack | None:
    rules, units = battle.rules, battle.units
    match question:
        case WhetherToFire(firer, target, delta) | WhetherToAttack(firer, target, delta):
            return _fight(rules, units[firer], units[target], delta, True) if option else None
        case WhetherToIntercept(ship, group, delta):
            return _fight(rules, units[group], units[ship], delta, bool(option))
        case WhichBerth(unit, ship, delta) if option == Berth.LAND:
            dice = dice_for(units[unit], units[ship])
            state = Pass(rules, _copy(units[unit]), _copy(units[ship]), delta, dice=dice)
            effects = (Effect("recovered", dice),)
            return Attack(f"{dice} at delta {delta}", effects, play_pass, state, is_pass_fail=True)
    return None


def _fight(rules: Rules, group: Unit, target: Unit, delta: int, is_intercepted: bool) -> Attack:
    is_intercepted &= target.armed > 0
    effects = [
        Effect("defenders lost", target.fighters + target.aboard),
        Effect("attackers lost", group.armed),
    ]
    if target.is_ship:
        effects.append(Effect("hull lost", target.hull_left))
        defense = f"a patrol of {target.armed * is_intercepted} and PD {target.point_defense}"
    else:
        defense = f"{target.armed} armed" if target.armed else f"{target.spent} spent"
    title = f"{group.armed} against {defense} at delta {delta}"
    state = Pass(rules, _copy(group), _copy(target), delta, is_intercepted)
    return Attack(title, tuple(effects), play_pass, state, is_pass_fail=True)


def _copy(unit: Unit) -> Unit:
    return dataclasses.replace(unit, fighters_lost=0, route=())


LAB: AnyLab = Lab(attacks=attacks, attack_of=attack_of)
