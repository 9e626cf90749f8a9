"""Squadron design: what a design costs, and whether it is legal."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, NamedTuple

from pydantic import model_validator

from plotroom.games.doubleblind.options import (
    HIGHEST_TECH_LEVEL,
    Capability,
    LowTech,
    Rules,
    Surcharge,
)
from plotroom.games.doubleblind.records import Squadron
from plotroom.kernel.schema import Mistake, Model
from plotroom.kernel.vocabulary import StatOf

STAT = StatOf(Squadron)


class Factors(Model):
    jump: Annotated[int, STAT] = 0
    maneuver: Annotated[int, STAT] = 0
    sensors: Annotated[int, STAT] = 0
    attack: Annotated[int, STAT] = 0
    range: Annotated[int, STAT] = 0
    defense: Annotated[int, STAT] = 0
    supply: Annotated[int, STAT] = 0

    @model_validator(mode="before")
    @classmethod
    def _refuse_offense(cls, data: Any) -> Any:
        """The author's first word for attack, to which the nearest key would be `defense`."""
        for key in ("offense", "offence"):
            if isinstance(data, dict) and key in data:
                raise Mistake(f"unknown key {key!r}. Did you mean 'attack'?", key)
        return data

    @property
    def factors(self) -> list[int]:
        """By `Capability`."""
        return [getattr(self, capability.key) for capability in Capability]


class Design(Factors):
    admiral: Annotated[bool, STAT] = False


class Item(NamedTuple):
    what: str
    points: int


class Fault(NamedTuple):
    capability: Capability
    problem: str


def itemise(design: Design, rules: Rules, tech_level: int = HIGHEST_TECH_LEVEL) -> list[Item]:
    """What a squadron pays for."""
    step = _steps_behind(tech_level)
    items = [Item("creation", rules.prices.squadron)]
    if design.admiral:
        items.append(Item("admiral", rules.prices.admiral))
    for capability, factor in zip(Capability, design.factors, strict=True):
        if factor:
            each = rules.tariff.of(capability)
            surcharge = each.surcharge[step] if rules.low_tech == LowTech.DEARER else 0
            surcharge *= factor if rules.surcharge == Surcharge.EACH_FACTOR else 1
            items.append(Item(f"{capability.key} {factor}", each.worth(factor) + surcharge))
    if rules.low_tech == LowTech.FEWER_POINTS:
        points = total(items)
        cost = -(-100 * points // rules.points_percent[step])  # rounded up
        if cost != points:
            items.append(Item(f"tech level {tech_level}", cost - points))
    return items


def price(design: Design, rules: Rules, tech_level: int = HIGHEST_TECH_LEVEL) -> int:
    return total(itemise(design, rules, tech_level))


def overhead(design: Design, rules: Rules) -> int:
    """What a squadron pays for besides its factors, at any tech level."""
    return rules.prices.squadron + rules.prices.admiral * design.admiral


def total(items: Iterable[Item]) -> int:
    return sum(item.points for item in items)


def spell(items: Iterable[Item]) -> str:
    """`creation (1) + jump 5 (9)`."""
    return " + ".join(f"{item.what} ({item.points:,})" for item in items)


def faults(design: Design, rules: Rules, tech_level: int = HIGHEST_TECH_LEVEL) -> Iterator[Fault]:
    """Each limit that a design breaks."""
    under = f"under {rules.price_list.words}"
    for capability, factor in zip(Capability, design.factors, strict=True):
        most = rules.tariff.of(capability).most[_steps_behind(tech_level)]
        if factor > most:
            limit = f"the limit at tech level {tech_level} {under}, which is {most}"
            yield Fault(capability, f"{capability.key} {factor} is over {limit}.")
    if rules.needs_own_sensors and design.range > design.sensors:
        problem = f"range {design.range} cannot be more than sensors {design.sensors} {under}."
        yield Fault(Capability.RANGE, problem)


def _steps_behind(tech_level: int) -> int:
    return max(0, HIGHEST_TECH_LEVEL - tech_level)
