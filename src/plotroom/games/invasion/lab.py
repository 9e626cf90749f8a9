"""For the lab: one ground attack, and regiments bought with MCr."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.formats.control_sheets import TROOPS, company_code, spell
from plotroom.games.invasion.kinds import FACINGS, INVADER, Kind, Munition, Order
from plotroom.games.invasion.legality import is_attacking, may_assault, may_join
from plotroom.games.invasion.options import Combat
from plotroom.games.invasion.questions.aiming import WhomToAttack, WhomToRaid
from plotroom.games.invasion.questions.commands import WhichOrder
from plotroom.games.invasion.records import Battle, Design, Unit
from plotroom.games.invasion.resolution import odds_row, throw_for_hits
from plotroom.games.invasion.setup import designs
from plotroom.games.invasion.setup.schema import MOST_UNITS, Scenario
from plotroom.games.invasion.words import figure
from plotroom.kernel import playtest
from plotroom.kernel.cast import Cast
from plotroom.kernel.playtest import Attack, Effect, Lab
from plotroom.kernel.table import Subject, Table

MOST_COMPANIES = 30


@dataclass(slots=True)
class Assault:
    rules: Combat
    side: int
    attack: float
    defense: float
    attack_boxes: int
    defense_boxes: int


def throw_assault(table: Table, state: Assault) -> tuple[int, int, int]:
    ours, theirs = state.attack_boxes, state.defense_boxes
    taken, dealt = throw_for_hits(
        table, state.rules, state.side, state.attack, state.defense, ours, theirs, False, 0
    )
    return dealt, taken, int(dealt >= theirs)


def _assault(battle: Battle, ours: Sequence[Unit], theirs: Sequence[Unit], times: int) -> Attack:
    """Before leaders, surprise and support, none of which is known in advance."""
    rules = battle.rules.combat
    attack, defense = times * sum(u.cfp for u in ours), sum(u.cfp for u in theirs)
    boxes = [sum(unit.boxes for unit in units) for units in (ours, theirs)]
    row = rules.odds[max(0, odds_row(rules, attack, defense))]
    return Attack(
        title=f"CFP {figure(attack)} against {figure(defense)}, at {row.attack}:{row.defense}",
        effects=(
            Effect("hits dealt", most=boxes[1]),
            Effect("hits taken", most=boxes[0]),
            Effect("wiped out", is_yes_or_no=True),
        ),
        rule=throw_assault,
        state=Assault(rules, ours[0].side if ours else 0, attack, defense, *boxes),
        is_pass_fail=True,
    )


def attacks(battle: Battle, cast: Cast, firers: Sequence[int], target: int) -> Iterator[Attack]:
    ours = [unit for unit in map(battle.unit, firers) if unit.cfp]
    if ours:
        yield _assault(battle, ours, [battle.unit(target)], 1)


def attack_of(battle: Battle, cast: Cast, question: Subject, option: int) -> Attack | None:
    """Every enemy in the open that could join is supposed to."""
    match question:
        case WhomToRaid(number) if option >= 0:
            times = battle.rules.commandos.raid[0]
            return _assault(battle, [battle.unit(number)], [battle.unit(option)], times)
        case WhomToAttack(facing, side, True) if option >= 0:
            ours = [unit for unit in battle.force(side).units if is_attacking(unit, facing)]
            return _against(battle, ours, battle.unit(option))
        case WhichOrder(number) if option == Order.ATTACK:
            unit = battle.unit(number)
            ours = [u for u in battle.force(unit.side).units if is_attacking(u, unit.facing)]
            for target in battle.enemy(unit.side).units:
                if may_assault(battle, unit, target):
                    return _against(battle, [*ours, unit], target)
    return None


def _against(battle: Battle, attackers: Sequence[Unit], target: Unit) -> Attack:
    others = (
        unit for unit in battle.force(target.side).units if unit.is_open and unit is not target
    )
    theirs = [target, *(unit for unit in others if may_join(battle, unit, target))]
    return _assault(battle, [u for u in attackers if may_assault(battle, u, target)], theirs, 1)


def _price(plan: Design) -> int:
    return max(1, round(plan.cost))


class Barracks:
    """A design is a troop type and a number of companies, at the side's tech level. The side keeps
    all its units but its regiments, and a defender's are spread over the facings."""

    most_units = MOST_UNITS // 2

    def __init__(self, scenario: Scenario, side: int) -> None:
        self._rules, self._tech_level = scenario.rules, scenario.side[side].tech_level
        self.factors = {"troops": range(len(TROOPS)), "companies": range(1, MOST_COMPANIES + 1)}
        units = scenario.side[side].unit
        regiments = [unit for unit in units if unit.sort() == Kind.REGIMENT]
        self._others = [
            unit.model_dump(mode="json", exclude_defaults=True)
            for unit in units
            if unit not in regiments
        ]
        self.spent = sum(_price(plan) for unit in regiments for plan in unit.plans(self._rules, 0))

    def _codes(self, design: playtest.Design) -> list[str]:
        return [company_code(TROOPS[design[0]], self._tech_level)] * design[1]

    def _plan(self, design: playtest.Design) -> Design:
        return designs.design(self._rules, Kind.REGIMENT, self._codes(design), 0, Munition.SM)

    def price(self, design: playtest.Design) -> int | None:
        is_known = (
            designs.troop_rules(self._rules, TROOPS[design[0]]).tech_level <= self._tech_level
        )
        return _price(self._plan(design)) if is_known else None

    def describe(self, design: playtest.Design) -> str:
        return spell(self._codes(design))

    def muster(self, force: playtest.Force, side: int) -> dict[str, Any]:
        sheets = [self.describe(design) for design, count in force for _ in range(count)]
        units: list[dict[str, Any]] = [{"name": sheet, "sheet": sheet} for sheet in sheets]
        for index, unit in enumerate(units if side != INVADER else ()):
            unit["facing"] = index % FACINGS + 1
        return {"unit": units + self._others}


LAB = Lab(attacks=attacks, attack_of=attack_of, yard=Barracks)
