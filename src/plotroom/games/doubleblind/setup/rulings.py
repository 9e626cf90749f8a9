"""A referee's changes to a game under way."""

from typing import Annotated, Any

from plotroom.games.doubleblind.counters import counter_of, remove, turn_face_up, update_face
from plotroom.games.doubleblind.options import Capability, Rules, SideOne
from plotroom.games.doubleblind.records import Battle, Counter, Phase, Squadron, Status, enemy_of
from plotroom.games.doubleblind.sequence import see_who_has_won
from plotroom.games.doubleblind.setup.pricing import STAT
from plotroom.games.doubleblind.setup.schema import require_on_board
from plotroom.games.doubleblind.setup.set_up import give_counter, rebuild_rosters
from plotroom.games.doubleblind.sight import is_visible, update_sight
from plotroom.kernel.errors import unknown
from plotroom.kernel.game import Fate
from plotroom.kernel.hexes import NOWHERE, Hex, name_of
from plotroom.kernel.schema import Mistake, Model, about
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.vocabulary import assign


class UnitValues(Model):
    """Factors, whose points follow the price list, and what belongs to the squadron's counter."""

    jump: Annotated[int | None, STAT] = None
    maneuver: Annotated[int | None, STAT] = None
    sensors: Annotated[int | None, STAT] = None
    attack: Annotated[int | None, STAT] = None
    range: Annotated[int | None, STAT] = None
    defense: Annotated[int | None, STAT] = None
    supply: Annotated[int | None, STAT] = None
    system: Annotated[Hex | None, about("The system that it is in, by its jump board hex.")] = None
    hex: Annotated[Hex | None, about("Where it is on that system's board.")] = None
    covered: Annotated[bool | None, about('Whether it is under a "?".')] = None


def fate(battle: Battle, number: int) -> Fate:
    is_destroyed = battle.squadrons[number].is_destroyed
    return Fate(is_destroyed, {"destroyed": not is_destroyed})


def set_values(battle: Battle, number: int, values: UnitValues) -> None:
    """A squadron that is brought back appears face up on its starting hex, as it was before the
    volley that destroyed it."""
    squadron, fleet = battle.squadrons[number], battle.fleets[battle.squadrons[number].side]
    was_destroyed, had_admiral = squadron.is_destroyed, squadron.has_admiral
    ruled = assign(squadron, values)
    if was_destroyed and squadron.is_destroyed:
        raise Mistake("it has been destroyed. To bring it back, set destroyed=false.")
    if ruled.get("fuel") is False and not battle.rules.needs_fuel:
        raise Mistake("this game has no fuel. First rule: house needs_fuel=true", "fuel")
    counter = _revive(battle, squadron) if was_destroyed else counter_of(battle, squadron)
    squadron.is_granted |= squadron.has_admiral and not had_admiral
    _set_factors(battle.rules, squadron, ruled)
    if values.system or values.hex:
        _relocate(battle, counter, values)
    if values.covered is False:
        _require_in_sight(battle, counter)
    if values.covered is False or squadron.is_destroyed:
        turn_face_up(battle, fleet, counter)
    update_face(battle, counter)
    counter.is_covered |= bool(values.covered)
    if squadron.is_destroyed:
        enemy_of(battle, fleet).score += squadron.worth
        remove(counter)


def _set_factors(rules: Rules, squadron: Squadron, ruled: dict[str, Any]) -> None:
    """A factor above the design raises the design."""
    now, design, had_points = squadron.now, squadron.design, squadron.now.hits_left > 0
    sensors = ruled.get("sensors", now.sensors)
    if rules.needs_own_sensors and ruled.get("range", 0) > max(design.range, sensors):
        raise Mistake(f"it fires only as far as its sensors, {sensors}. Set those first.", "range")
    for capability in Capability:
        if (factor := ruled.get(capability.key)) is not None:
            now.set_factor(rules, capability, factor)
            squadron.is_granted |= factor > design.factors[capability]
            if factor >= design.factors[capability]:
                design.set_factor(rules, capability, factor)
    if had_points and not now.hits_left and not squadron.is_destroyed:
        raise Mistake("that would leave it no points. To destroy it, set destroyed=true.")


def _require_in_sight(battle: Battle, counter: Counter) -> None:
    if counter.status == Status.IN_JUMP:
        raise Mistake("a squadron in jump is always covered. First set its system.", "covered")
    is_deployed = battle.clock.phase != Phase.DEPLOYMENT
    if is_deployed and not is_visible(battle, battle.fleets[counter.side], counter):
        advice = "First set its system to one where the enemy has a counter."
        raise Mistake(f"a squadron is always covered out of the enemy's sight. {advice}", "covered")


def _revive(battle: Battle, squadron: Squadron) -> Counter:
    battle.fleets[1 - squadron.side].score -= squadron.worth
    counter = give_counter(battle, squadron)
    counter.is_covered = False
    return counter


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
    settled = {"board": "the boards were laid out when the game began. Change the scenario."}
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
    rebuild_rosters(battle)
    if battle.clock.phase != Phase.DEPLOYMENT:
        update_sight(Simulation(), battle)
    battle.clock.resume()
    see_who_has_won(Simulation(), battle)
