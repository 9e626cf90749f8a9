"""A referee's changes to an invasion under way."""

import dataclasses

from plotroom.games.invasion import designs
from plotroom.games.invasion.damage import is_finished, mark, strike_off
from plotroom.games.invasion.geography import facing_of, is_place, middle_of, put
from plotroom.games.invasion.kinds import Cover, Form, Kind, Order, Status
from plotroom.games.invasion.muster import survey, take_stock
from plotroom.games.invasion.options import Amount, Rules
from plotroom.games.invasion.records import Battle, Unit
from plotroom.games.invasion.schema import FacingNumber, Grade, UnitGrade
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
    """Less damage brings back a unit that was destroyed. A facing lands one that is aboard."""
    unit, chart = battle.unit(number), battle.rules.map
    for key in ("grade", "leader", "ammunition", "is_supplied"):
        if (value := getattr(values, key)) is not None:
            setattr(unit, key, value)
    if values.damage is not None:
        unit.is_lost = [False] * unit.size
        mark(unit, values.damage, False)
        unit.status = Status.READY if unit.status == Status.DESTROYED else unit.status
    if values.hex and not (chart.hexes_across > 1 and is_place(chart, values.hex)):
        raise Mistake("that is not on the map.", "hex")
    if values.hex or values.facing:
        put(chart, unit, values.hex or middle_of(chart, (values.facing or 1) - 1))
        unit.status = Status.READY if unit.status == Status.ABOARD else unit.status
        unit.seen_place, unit.must_deploy = NOBODY, False
        _stop(unit)
    if values.cover is not None:
        is_silos = unit.kind == Kind.SILOS and values.cover == Cover.CONCEALED
        if not unit.is_present or unit.kind == Kind.SHIP or is_silos:
            raise Mistake("it cannot take that cover where it is.", "cover")
        if unit.is_open:
            unit.seen_place, unit.seen_boxes = unit.place, unit.boxes
        unit.cover, unit.must_deploy = values.cover, False
        _stop(unit)


def _stop(unit: Unit) -> None:
    unit.order, unit.goal, unit.craft = Order.HOLD, NOBODY, 0
    unit.quarry, unit.raid_round, unit.is_evading = NOBODY, 0, False


def amend(battle: Battle, rules: Rules) -> None:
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
