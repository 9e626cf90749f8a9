"""A referee's changes to an invasion under way."""

import dataclasses

from plotroom.games.invasion import designs
from plotroom.games.invasion.damage import is_finished, mark, strike_off
from plotroom.games.invasion.geography import facing_of, is_place, middle_of, put
from plotroom.games.invasion.kinds import Cover, Form, Kind, Order, Status
from plotroom.games.invasion.muster import magazine, may_carry_leader, survey, take_stock
from plotroom.games.invasion.options import Amount, Rules
from plotroom.games.invasion.records import Battle, Unit
from plotroom.games.invasion.schema import FacingNumber, Grade, UnitGrade, check_population
from plotroom.games.invasion.sequence import move_on
from plotroom.kernel.hexes import Hex
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, Model


class UnitValues(Model):
    damage: Amount | None = None  # boxes, from the left
    grade: UnitGrade | None = None
    leader: Grade | None = None
    facing: FacingNumber | None = None
    hex: Hex | None = None
    cover: Cover | None = None
    ammunition: Amount | None = None
    is_supplied: bool | None = None


def set_values(battle: Battle, number: int, values: UnitValues) -> None:
    unit, rules = battle.unit(number), battle.rules
    if unit.status == Status.GONE:
        raise Mistake("it is not in the battle. To bring a unit in, use reinforce.")
    if values.damage is not None:
        _set_damage(rules, unit, values.damage)
    elif unit.status == Status.DESTROYED:
        raise Mistake("it is destroyed. To bring it back, first set its damage to 0.")
    if values.leader is not None and not may_carry_leader(rules, unit):
        raise Mistake("give the leader to a regiment, a fort or a walker.", "leader")
    if (values.ammunition or 0) > (most := magazine(rules, unit)):
        raise Mistake(f"its launchers and magazines hold at most {most}.", "ammunition")
    for key in ("grade", "leader", "ammunition", "is_supplied"):
        if (value := getattr(values, key)) is not None:
            setattr(unit, key, value)
    if values.hex and not (rules.map.hexes_across > 1 and is_place(rules.map, values.hex)):
        raise Mistake("that is not on the map.", "hex")
    if values.hex or values.facing:
        _set_place(rules, unit, values.hex or middle_of(rules.map, (values.facing or 1) - 1))
    if values.cover is not None:
        _set_cover(unit, values.cover)


def _set_damage(rules: Rules, unit: Unit, damage: int) -> None:
    """Less damage brings back a unit that was destroyed."""
    if unit.status == Status.PLANNED:
        raise Mistake("it has yet to be built. To bring in a damaged one, use reinforce.", "damage")
    unit.is_lost = [False] * unit.size
    mark(unit, damage, False)
    take_stock(rules, unit)
    if unit.status == Status.DESTROYED:
        if is_finished(unit):
            most = max(unit.design.ranked, default=unit.size - 1)
            raise Mistake(f"it would stay destroyed. Give it {most} or less.", "damage")
        unit.status = Status.READY


def _set_place(rules: Rules, unit: Unit, place: int) -> None:
    """One that is aboard, or yet to arrive, is there at once."""
    if unit.status == Status.PLANNED and unit.papers.is_shipped:
        raise Mistake("it has yet to be built. To put one there now, use reinforce.")
    put(rules.map, unit, place)
    if unit.status in (Status.ABOARD, Status.COMING):
        unit.status = Status.READY
    unit.seen_place, unit.must_deploy = NOBODY, False
    _stop(unit)


def _set_cover(unit: Unit, cover: Cover) -> None:
    if unit.kind == Kind.SHIP:
        raise Mistake("a ship takes no cover.", "cover")
    if unit.kind == Kind.SILOS and cover == Cover.CONCEALED:
        raise Mistake("silos are either hidden or in the open.", "cover")
    if unit.status == Status.PLANNED:
        raise Mistake("its cover is chosen when it is built.", "cover")
    if not unit.is_present:
        raise Mistake("it is not on the planet. First set its facing.", "cover")
    if unit.is_open:
        unit.seen_place, unit.seen_boxes = unit.place, unit.boxes
    unit.cover, unit.must_deploy = cover, False
    _stop(unit)


def _stop(unit: Unit) -> None:
    unit.order, unit.goal, unit.craft = Order.HOLD, NOBODY, 0
    unit.quarry, unit.raid_round, unit.is_evading = NOBODY, 0, False


def amend(battle: Battle, rules: Rules) -> None:
    check_population(rules, ((facing.people, facing.industry) for facing in battle.world.facings))
    is_new_map = rules.map.hexes_across != battle.rules.map.hexes_across
    for unit in (unit for force in battle.forces for unit in force.units):
        if rules != battle.rules:
            _redesign(rules, unit, battle.force(unit.side).nation.tech_level)
        if is_new_map:
            put(rules.map, unit, middle_of(rules.map, unit.facing))
            if unit.seen_place != NOBODY:
                unit.seen_place = middle_of(rules.map, facing_of(battle.rules.map, unit.seen_place))
            _stop(unit)
        take_stock(rules, unit)
        if is_finished(unit) and unit.status < Status.GONE:
            unit.cover = Cover.OPEN
            strike_off(battle, unit, Status.DESTROYED)
    battle.rules = rules
    survey(battle)
    if battle.clock.is_over:
        battle.clock.resume()
        move_on(battle)


def _redesign(rules: Rules, unit: Unit, tech_level: int) -> None:
    old = unit.papers.designs[Form.AS_RAISED]
    new = designs.design(rules, old.kind, designs.codes_of(old), old.tech_level, old.missile)
    unit.papers = dataclasses.replace(unit.papers, designs=designs.forms(rules, new, tech_level))
