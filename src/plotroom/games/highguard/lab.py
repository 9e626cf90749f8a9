"""For the lab: one volley at one target, and fleets picked by the ton."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from typing import Any

from plotroom.formats.ehex import DIGITS
from plotroom.games.highguard.attack import attack, name_salvo, ready_batteries
from plotroom.games.highguard.legality import may_fire, split_salvo_option
from plotroom.games.highguard.muster import reassess
from plotroom.games.highguard.notes import BattleNotes, FleetNotes
from plotroom.games.highguard.profile import MOST_UNITS, OFFENSIVE, System
from plotroom.games.highguard.questions import HowManyFire, WhoFires
from plotroom.games.highguard.records import Battle, Fleet, Range, Salvo, Unit, Volley, fleet_of
from plotroom.games.highguard.setup.schema import Scenario
from plotroom.games.highguard.setup.ships import Ship
from plotroom.games.highguard.setup.shipyard import Blueprint
from plotroom.kernel.cast import Cast
from plotroom.kernel.playtest import Attack, Design, Effect, Force, Lab
from plotroom.kernel.primitives import clone
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import Subject, Table


def resolve_volley(table: Table, battle: Battle) -> tuple[int, int, int, int, int]:
    """In a battle that has been cut down to the target, which comes first, and its attackers."""
    target = battle.units[0]
    was_armed, craft = target.is_armed, target.craft
    target.is_damaged = False
    attack(table, battle, target)
    reassess(battle, fleet_of(battle, target.side), target)
    hits = 0
    for salvo in battle.volley.salvos:
        hits += salvo.hits
    is_disarmed = was_armed and not target.is_armed
    is_damaged = target.is_damaged or target.is_destroyed
    return hits, int(is_damaged), int(is_disarmed), int(target.is_destroyed), craft - target.craft


def attacks(battle: Battle, cast: Cast, firers: Sequence[int], target: int) -> Iterator[Attack]:
    """Every battery of each weapon, at each range, with all the target's defenses ready."""
    for weapon in OFFENSIVE:
        for distance in Range:
            small = _cut_down(battle, target, firers)
            small.range = distance
            for fleet in small.fleets:
                ready_batteries(small, fleet, fleet.units)
            victim, *others = small.units
            able = [unit for unit in others if may_fire(small, unit, weapon, victim)]
            if able:
                found = _attack(
                    small, weapon, [(unit, unit.weapons[weapon].ready) for unit in able]
                )
                whole = dataclasses.replace(battle, range=distance)
                yield dataclasses.replace(found, units=(target, *firers), battle=whole)


def attack_of(battle: Battle, cast: Cast, question: Subject, option: int) -> Attack | None:
    """That salvo alone, with the bonus of the squadrons named so far."""
    if isinstance(question, WhoFires) and option != NOBODY:
        firer, weapon = split_salvo_option(option)
        batteries = battle.units[firer].weapons[weapon].ready
    elif isinstance(question, HowManyFire):
        firer, weapon, batteries = question.firer, question.weapon, option
    else:
        return None
    small = _cut_down(battle, question.target, [firer])
    small.volley.full_squadrons = battle.volley.full_squadrons
    found = _attack(small, weapon, [(small.units[1], batteries)])
    return dataclasses.replace(found, units=(question.target, firer))


def _cut_down(battle: Battle, target: int, firers: Sequence[int]) -> Battle:
    """A battle of only these units, renumbered, and with no trace of doctrine's plans."""
    units: list[Unit] = [clone(battle.units[number]) for number in (target, *firers)]
    for number, unit in enumerate(units):
        unit.number, unit.combines_on = number, 0 if unit.combines_on == target else NOBODY
        for armament in unit.weapons:
            armament.promised, armament.target = 0, NOBODY

    def cut(fleet: Fleet) -> Fleet:
        rosters: dict[str, Any] = {
            key: Roster() for key in ("present", "line", "reserve", "adrift")
        }
        own = [unit.number for unit in units if unit.side == fleet.side]
        return dataclasses.replace(fleet, units=own, notes=FleetNotes(), **rosters)

    volley = Volley(defenses=Roster(sum(armament.bearing for armament in units[0].weapons)))
    first, second = map(cut, battle.fleets)
    return dataclasses.replace(
        battle,
        first=first,
        second=second,
        units=units,
        volley=volley,
        notes=BattleNotes(battle.notes.average_rolls),
    )


def _attack(battle: Battle, weapon: System, salvos: list[tuple[Unit, int]]) -> Attack:
    target = battle.units[0]
    for firer, batteries in salvos:
        battle.volley.salvos.append(Salvo())
        name_salvo(Simulation(), battle, firer, weapon, batteries, target)
    count = sum(batteries for _, batteries in salvos)
    factors = "/".join(dict.fromkeys(DIGITS[firer.effective[weapon]] for firer, _ in salvos))
    effects = [
        Effect("hits", most=count),
        *(Effect(fate, is_yes_or_no=True) for fate in ("damaged", "disarmed", "destroyed")),
    ]
    if target.design.has_boxes:
        effects.append(Effect("boxes lost", most=target.craft))
    batteries_named = counted(count, "battery", "batteries")
    title = f"{batteries_named} of {weapon.words} {factors} at {battle.range.words} range"
    return Attack(title, tuple(effects), resolve_volley, battle, is_pass_fail=True)


class TonnageYard:
    """Designing ships is not part of this game, so a design is one of the scenario's classes.

    It costs its tonnage. Small craft come by the squadron's worth, and fly from a base.
    """

    def __init__(self, scenario: Scenario, side: int) -> None:
        self._scenario = scenario
        ships = {ship.name: ship for each in scenario.side[::-1] for ship in each.unit}
        self._classes = sorted((s for s in ships.values() if not s.objective), key=self._lot_price)
        self.factors = {"class": range(len(self._classes))}
        self.most_units = MOST_UNITS // scenario.rules.squadron.size - 1
        own = (ship for ship in scenario.side[side].unit if not ship.objective)
        self.spent = sum(ship.count * self._tons(ship) for ship in own)
        self._prices = list(map(self._lot_price, self._classes))

    def price(self, design: Design) -> int:
        return self._prices[design[0]]

    def describe(self, design: Design) -> str:
        ship = self._classes[design[0]]
        return ship.name if self._lot(ship) == 1 else f"{self._lot(ship)} {ship.name}"

    def muster(self, force: Force, side: int) -> dict[str, Any]:
        """The side keeps any objective that it defends."""
        ships = [ship for ship in self._scenario.side[side].unit if ship.objective]
        for (number,), count in force:
            ship = self._classes[number]
            loose: dict[str, Any] = {"names": [], "carried_by": None, "capacity": None}
            ships.append(ship.model_copy(update=loose | {"count": count * self._lot(ship)}))
        return {"unit": [ship.model_dump(mode="json", exclude_defaults=True) for ship in ships]}

    def _lot(self, ship: Ship) -> int:
        rules = self._scenario.rules
        return rules.squadron.size if Blueprint(ship, rules).is_squadron else 1

    def _lot_price(self, ship: Ship) -> int:
        return self._lot(ship) * self._tons(ship)

    def _tons(self, ship: Ship) -> int:
        return math.ceil(ship.tons or ship.assumed(self._scenario.rules.unstated)["tons"])


LAB = Lab(attacks=attacks, attack_of=attack_of, yard=TonnageYard)
