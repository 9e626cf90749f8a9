"""A referee's changes to a game under way."""

from plotroom.games.doubleblind.counters import remove, turn_face_up, update_face
from plotroom.games.doubleblind.options import Capability, Drive, Factor, Rules, SideOne
from plotroom.games.doubleblind.records import Battle, Counter, Phase, Squadron, Status
from plotroom.games.doubleblind.schema import require_on_board
from plotroom.games.doubleblind.sequence import see_who_has_won
from plotroom.games.doubleblind.set_up import call_the_roll, give_counter
from plotroom.games.doubleblind.sight import is_visible, keep_watch
from plotroom.kernel.errors import unknown
from plotroom.kernel.hexes import NOWHERE, Hex, name_of
from plotroom.kernel.schema import Mistake, Model
from plotroom.kernel.simulation import Simulation


class UnitValues(Model):
    jump: Drive | None = None
    maneuver: Drive | None = None
    sensors: Factor | None = None
    attack: Factor | None = None
    range: Factor | None = None
    defense: Factor | None = None
    supply: Factor | None = None
    admiral: bool | None = None
    fuel: bool | None = None
    system: Hex | None = None  # by its hex on the jump board
    hex: Hex | None = None
    covered: bool | None = None
    destroyed: bool | None = None


def set_values(battle: Battle, number: int, values: UnitValues) -> None:
    """A factor above the design raises the design. A squadron that is brought back appears face
    up on its starting hex, as it was before the volley that destroyed it."""
    squadron = battle.squadrons[number]
    if squadron.is_destroyed and values.destroyed is not False:
        raise Mistake("it has been destroyed. To bring it back, set destroyed=false.")
    counter = _revive(battle, squadron) if squadron.is_destroyed else _counter_of(battle, squadron)
    _set_condition(battle.rules, squadron, values)
    if values.system or values.hex:
        _relocate(battle, counter, values)
    if values.covered is False and counter.status == Status.IN_JUMP:
        raise Mistake("a squadron in jump is always covered. First set its system.", "covered")
    if values.covered is False and _is_out_of_sight(battle, counter):
        advice = "First set its system to one where the enemy has a counter."
        raise Mistake(f"a squadron is always covered out of the enemy's sight. {advice}", "covered")
    if values.covered is False or values.destroyed:
        turn_face_up(battle, battle.fleets[squadron.side], counter)
    update_face(battle, counter)
    counter.is_covered |= bool(values.covered)
    if values.destroyed:
        battle.fleets[1 - squadron.side].score += squadron.worth
        squadron.is_destroyed = True
        remove(counter)


def _is_out_of_sight(battle: Battle, counter: Counter) -> bool:
    is_deployed = battle.clock.phase != Phase.DEPLOYMENT
    return is_deployed and not is_visible(battle, battle.fleets[counter.side], counter)


def _counter_of(battle: Battle, squadron: Squadron) -> Counter:
    counters = battle.fleets[squadron.side].counters
    return next(counter for counter in counters if counter.squadron == squadron.number)


def _revive(battle: Battle, squadron: Squadron) -> Counter:
    battle.fleets[1 - squadron.side].score -= squadron.worth
    squadron.is_destroyed = False
    counter = give_counter(battle, squadron)
    counter.is_covered = False
    return counter


def _set_condition(rules: Rules, squadron: Squadron, values: UnitValues) -> None:
    now, had_points = squadron.now, squadron.now.hits_left > 0
    if rules.needs_own_sensors and (values.range or 0) > max(
        squadron.design.range, values.sensors or now.sensors
    ):
        raise Mistake(
            f"it fires only as far as its sensors, {now.sensors}. Set those first.", "range"
        )
    if values.fuel is False and not rules.needs_fuel:
        raise Mistake("this game has no fuel. First rule: house needs_fuel=true", "fuel")
    for capability in Capability:
        if (factor := getattr(values, capability.key)) is not None:
            squadron.now.set_factor(rules, capability, factor)
            squadron.is_granted |= factor > squadron.design.factors[capability]
            if factor >= squadron.design.factors[capability]:
                squadron.design.set_factor(rules, capability, factor)
    if had_points and not now.hits_left and not values.destroyed:
        raise Mistake("that would leave it no points. To destroy it, set destroyed=true.")
    if values.admiral is not None:
        squadron.is_granted |= values.admiral > squadron.has_admiral
        squadron.has_admiral = values.admiral
    if values.fuel is not None:
        squadron.now.has_fuel = values.fuel


def _relocate(battle: Battle, counter: Counter, values: UnitValues) -> None:
    """This also brings a squadron out of jump."""
    if battle.clock.phase == Phase.DEPLOYMENT:
        raise Mistake("nothing can be moved until both sides have deployed.")
    systems = {system.hex: system for system in battle.systems}
    if values.system and values.system not in systems:
        raise Mistake(unknown("system", name_of(values.system), map(name_of, systems)), "system")
    system = systems[values.system] if values.system else battle.systems[counter.system]
    hex = values.hex or system.world
    require_on_board(system, hex, "hex")
    counter.status, counter.system, counter.hex = Status.ON_BOARD, system.number, hex
    counter.destination, counter.days_left = NOWHERE, 0


def _refuse_what_is_settled(battle: Battle, rules: Rules) -> None:
    settled = dict.fromkeys(
        ("board", "fuel_starport"),
        "the boards were laid out when the game began. Change this in the scenario.",
    )
    if battle.clock.phase != Phase.DEPLOYMENT:
        settled["deployment_spread"] = "both sides have deployed. To move a squadron, set its hex."
        rolled = 'that has been rolled. To change it, rule: house side_one="first", or "second"'
        settled["side_one_needs"] = rolled
    for key, reason in settled.items():
        if getattr(rules, key) != getattr(battle.rules, key):
            raise Mistake(reason, key)


def amend(battle: Battle, rules: Rules) -> None:
    """Under new prices squadrons keep their factors, and their points follow."""
    _refuse_what_is_settled(battle, rules)
    if rules.side_one not in (battle.rules.side_one, SideOne.BY_ROLL):
        battle.side_one = int(rules.side_one == SideOne.SECOND)
    for capability in Capability:
        if rules.tariff.of(capability) != battle.rules.tariff.of(capability):
            for squadron in battle.squadrons:
                for condition in (squadron.design, squadron.seen, squadron.now):
                    condition.set_factor(rules, capability, condition.factors[capability])
    battle.rules = rules
    call_the_roll(battle)
    if battle.clock.phase != Phase.DEPLOYMENT:
        keep_watch(Simulation(), battle)
    battle.clock.resume()
    see_who_has_won(Simulation(), battle)
