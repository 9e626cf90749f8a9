"""For the lab: one volley's hits, and squadrons bought under the price list in force."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.games.doubleblind.options import (
    FASTEST,
    HIGHEST_FACTOR,
    MOST_SQUADRONS,
    Capability,
    Rules,
)
from plotroom.games.doubleblind.questions import WhichTarget
from plotroom.games.doubleblind.records import Battle, Counter, Squadron
from plotroom.games.doubleblind.setup import pricing
from plotroom.games.doubleblind.setup.schema import Scenario
from plotroom.games.doubleblind.volleys import attack
from plotroom.games.doubleblind.words import spell_face
from plotroom.kernel.cast import Cast
from plotroom.kernel.playtest import Attack, Design, Effect, Force, Lab
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject, Table


@dataclass(slots=True)
class Volley:
    rules: Rules
    firers: list[Counter]  # which the rule only names, as it does the target
    target: Counter
    factors: list[int]
    bonuses: list[int]
    hits_left: int


def fire_volley(table: Table, state: Volley) -> tuple[int, int]:
    hits, rules = 0, state.rules
    for n in range(len(state.firers)):
        hits += attack(
            table, rules, state.firers[n], state.target, state.factors[n], state.bonuses[n]
        )
    return hits, int(hits >= state.hits_left)


def attacks(battle: Battle, cast: Cast, firers: Sequence[int], target: int) -> Iterator[Attack]:
    if armed := [battle.squadrons[n] for n in firers if battle.squadrons[n].now.attack]:
        yield _attack(battle, armed, target)


def attack_of(battle: Battle, cast: Cast, question: Subject, option: int) -> Attack | None:
    """By itself. Nothing is said of what it would do to a counter that is still covered."""
    if not isinstance(question, WhichTarget) or option < 0:
        return None
    firer = battle.squadrons[question.squadron]
    return _attack(battle, [firer], battle.fleets[1 - firer.side].counters[option].face)


def _attack(battle: Battle, firers: list[Squadron], target: int) -> Attack:
    factors = [firer.now.attack for firer in firers]
    bonuses = [battle.rules.admiral_hits * firer.has_admiral for firer in firers]
    effects = [Effect("hits", most=sum(factors) + sum(bonuses))]
    title, hits_left = f"attack {sum(factors)}", 0
    if target != NOBODY:
        hits_left = battle.squadrons[target].now.hits_left
        title += f" against {hits_left} points"
        effects.append(Effect("destroyed", is_yes_or_no=True))
    counters = [Counter(firer.side, 0, squadron=firer.number) for firer in firers]
    enemy = Counter(1 - firers[0].side, 0, squadron=target)
    state = Volley(battle.rules, counters, enemy, factors, bonuses, hits_left)
    return Attack(title, tuple(effects), fire_volley, state, is_pass_fail=True)


class ListYard:
    """A design is a squadron's factors, then whether it has an admiral, and a cover."""

    most_units = MOST_SQUADRONS

    def __init__(self, scenario: Scenario, side: int) -> None:
        self._scenario, self._rules, own = scenario, scenario.rules, scenario.side[side]
        self._tech_level = own.tech_level
        self._prices: dict[Design, int | None] = {}
        drives = (Capability.JUMP, Capability.MANEUVER)
        self.factors = {
            capability.key: range(1 + (FASTEST if capability in drives else HIGHEST_FACTOR))
            for capability in Capability
        } | {"admiral": range(2), "covered": range(2)}
        self.spent = pricing.total(own.bill(self._rules)) - self._blanks(side)

    def price(self, design: Design) -> int | None:
        if design not in self._prices:
            squadron, level = pricing.Design(**self._keys(design[:-1])), self._tech_level
            is_legal = any(squadron.factors) and not any(
                pricing.faults(squadron, self._rules, level)
            )
            cover = design[-1] * self._rules.prices.counter
            price = pricing.price(squadron, self._rules, level) + cover
            self._prices[design] = price if is_legal else None
        return self._prices[design]

    def describe(self, design: Design) -> str:
        *factors, has_admiral, is_covered = design
        return spell_face(*factors) + ", admiral" * has_admiral + ", covered" * is_covered

    def muster(self, force: Force, side: int) -> dict[str, Any]:
        """The side keeps its blanks, and gets whatever budget it needs."""
        units = [
            {"name": f"Design {number}", "count": count, "tech_level": self._tech_level}
            | self._keys(design)
            for number, (design, count) in enumerate(force, 1)
        ]
        spent = sum(count * (self.price(design) or 0) for design, count in force)
        return {"budget": spent + self._blanks(side), "unit": units}

    def _keys(self, design: Design) -> dict[str, Any]:
        values = (*design[: len(Capability)], *map(bool, design[len(Capability) :]))
        return dict(zip(self.factors, values, strict=False))

    def _blanks(self, side: int) -> int:
        return self._scenario.side[side].blanks * self._rules.prices.counter


LAB = Lab(attacks=attacks, attack_of=attack_of, yard=ListYard)
