"""For the lab: one volley, and squadrons bought with points."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.games.squadrons.matchups import attack_dice
from plotroom.games.squadrons.options import HIGHEST_RATING, MOST_SQUADRONS, Rules
from plotroom.games.squadrons.questions import WhetherToFireBack, WhichTarget
from plotroom.games.squadrons.records import Battle, Squadron
from plotroom.games.squadrons.setup.ratings import Ratings
from plotroom.games.squadrons.setup.schema import Scenario
from plotroom.games.squadrons.volleys import volley
from plotroom.kernel.cast import Cast
from plotroom.kernel.playtest import Attack, Design, Effect, Force, Lab
from plotroom.kernel.prose import dice
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject, Table

HIGHEST_JUMP = 6
WORST_MODIFIER = -6  # from here on, a defense die stops nothing


@dataclass(slots=True)
class Volley:
    rules: Rules
    target: Squadron


def throw_volley(table: Table, state: Volley) -> tuple[int, int]:
    damage = volley(table, state.rules, state.target)
    return damage, int(damage >= state.target.hits_left)


def attacks(battle: Battle, cast: Cast, firers: Sequence[int], target: int) -> Iterator[Attack]:
    if armed := [battle.squadrons[firer] for firer in firers if battle.squadrons[firer].is_armed]:
        yield _attack(battle, armed, battle.squadrons[target], 0)


def attack_of(battle: Battle, cast: Cast, question: Subject, option: int) -> Attack | None:
    """Its dice join those that its side has already aimed at the target."""
    if not isinstance(question, WhichTarget | WhetherToFireBack) or option == NOBODY:
        return None
    target = battle.squadrons[option]
    return _attack(battle, [battle.squadrons[question.firer]], target, target.incoming)


def _attack(battle: Battle, firers: list[Squadron], target: Squadron, count: int) -> Attack:
    count += sum(attack_dice(battle.rules, firer, target) for firer in firers)
    is_outclassed = target.is_outclassed or any(s.tech_level > target.tech_level for s in firers)
    target = dataclasses.replace(target, incoming=count, is_outclassed=is_outclassed)
    return Attack(
        title=f"{dice(count)} against Defense {target.current_defense}({target.modifier})",
        effects=(
            Effect("damage", most=count * battle.rules.six_damage),
            Effect("destroyed", is_yes_or_no=True),
        ),
        rule=throw_volley,
        state=Volley(battle.rules, target),
    )


class PointYard:
    """A design is a squadron's ratings, up to the highest that ships could give it."""

    most_units = MOST_SQUADRONS

    def __init__(self, scenario: Scenario, side: int) -> None:
        limits, self._prices = scenario.rules.ratings, scenario.rules.prices
        most_attack = max(1, int(limits.most_capital_ships * limits.heavy_meson))
        self.factors = {
            "jump": range(HIGHEST_JUMP + 1),
            "attack": range(1, min(most_attack, HIGHEST_RATING) + 1),
            "defense": range(limits.most_defense + 1),
            "modifier": range(WORST_MODIFIER, 1),
        }
        self.spent = 0
        for unit in scenario.side[side].unit:
            ratings = dataclasses.astuple(unit.ratings(scenario.rules))
            self.spent += unit.count * self.price(ratings[: len(self.factors)])

    def price(self, design: Design) -> int:
        return self._prices.of(*design)

    def describe(self, design: Design) -> str:
        jump, attack, defense, modifier = design
        return str(Ratings(jump, attack, defense, modifier))

    def muster(self, force: Force, side: int) -> dict[str, Any]:
        units = [
            {"name": self.describe(design), "count": count}
            | dict(zip(self.factors, design, strict=True))
            for design, count in force
        ]
        return {"unit": units}


LAB = Lab(attacks=attacks, attack_of=attack_of, yard=PointYard)
