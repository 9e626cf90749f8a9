"""A referee's changes to an invasion under way."""

import dataclasses
from typing import Annotated, Any

from plotroom.games.invasion.damage import is_finished, remove_from_play
from plotroom.games.invasion.fronts import survey
from plotroom.games.invasion.geography import facing_of, is_place, middle_of, put
from plotroom.games.invasion.kinds import Cover, Form, Kind, Order, Station, Status
from plotroom.games.invasion.leaders import may_carry_leader
from plotroom.games.invasion.options import FacingNumber, Rules
from plotroom.games.invasion.records import Battle, Unit
from plotroom.games.invasion.sequence import move_on
from plotroom.games.invasion.setup import designs
from plotroom.games.invasion.setup.schema import check_population
from plotroom.games.invasion.setup.set_up import usual_range
from plotroom.games.invasion.sheets import magazine, update_totals
from plotroom.kernel.game import Fate
from plotroom.kernel.hexes import Hex
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, Model, about
from plotroom.kernel.vocabulary import assign


class Whereabouts(Model):
    facing: Annotated[
        FacingNumber | None, about("Puts it there at once, even from aboard its transport.")
    ] = None
    hex: Annotated[Hex | None, about("The same, on the detailed map.")] = None


def fate(battle: Battle, number: int) -> Fate | None:
    unit = battle.unit(number)
    if unit.status in (Status.GONE, Status.PLANNED):
        return None
    is_destroyed = unit.status == Status.DESTROYED
    return Fate(is_destroyed, {"damage": 0 if is_destroyed else unit.size})


def set_values(battle: Battle, number: int, values: Whereabouts) -> None:
    unit, rules = battle.unit(number), battle.rules
    before = dataclasses.replace(unit)
    ruled = assign(unit, values)
    update_totals(rules, unit)
    for key, value in ruled.items():
        if fault := _out_of_play(before, unit, key) or _unsuited(battle, before, key, value):
            raise Mistake(fault, key)
    if unit.status == Status.DESTROYED:
        unit.status = Status.READY
    if values.hex or values.facing:
        put(rules.map, unit, values.hex or middle_of(rules.map, (values.facing or 1) - 1))
        unit.seen_place = NOBODY
        if unit.status in (Status.ABOARD, Status.COMING):
            unit.status = Status.READY
    if "cover" in ruled and before.is_open:
        unit.seen_place, unit.seen_boxes = unit.place, unit.boxes
    if "station" in ruled:
        unit.range = usual_range(rules, unit)
    if ruled.keys() & {"facing", "hex", "cover"}:
        unit.must_deploy = False
    if ruled.keys() & {"facing", "hex", "cover", "station", "status"}:
        _stop(unit)


def _out_of_play(before: Unit, unit: Unit, key: str) -> str:
    """Less damage brings back a unit that was destroyed, and nothing else does."""
    if before.status == Status.GONE:
        return "it is not in the battle. To bring a unit in, use reinforce."
    if before.status == Status.DESTROYED and key != "damage":
        return "it is destroyed. To bring it back, first set its damage to 0."
    if before.status == Status.DESTROYED and is_finished(unit):
        most = max(unit.design.ranked, default=unit.size - 1)
        return f"it would stay destroyed. Give it {most} or less."
    is_nowhere = unit.papers.is_shipped and key in ("facing", "hex")
    if before.status == Status.PLANNED and (is_nowhere or key in ("damage", "cover", "status")):
        return "it has yet to be built. To bring one in now, use reinforce."
    return ""


def _unsuited(battle: Battle, unit: Unit, key: str, value: Any) -> str:
    rules, is_ship = battle.rules, unit.kind == Kind.SHIP
    match key:
        case "leader" if not may_carry_leader(rules, unit):
            return "give the leader to a regiment, a fort or a walker."
        case "ammunition" if value > magazine(rules, unit):
            return f"its launchers and magazines hold at most {magazine(rules, unit)}."
        case "hex" if rules.map.hexes_across == 1 or not is_place(rules.map, value):
            return "that is not on the map."
        case "cover" if is_ship:
            return "a ship takes no cover."
        case "cover" if unit.kind == Kind.SILOS and value == Cover.CONCEALED:
            return "silos are either hidden or in the open."
        case "cover" | "status" if not unit.is_present:
            return "it is not on the planet. First set its facing."
        case "status" if value not in (Status.READY, Status.MOTHBALLED):
            return "it may be ready or mothballed. To destroy it, set its damage."
        case "reserve" | "status" if value and unit.kind != Kind.REGIMENT:
            return "only a regiment can be in the reserves, or in mothballs."
        case "months_away" if not unit.is_reserve:
            return "it matters only to reserves. First set reserve."
        case "station" | "field_down" if not is_ship:
            return "that is only for a ship."
        case "station" if value == Station.ATMOSPHERE and not battle.setting.has_atmosphere:
            return "this planet has no atmosphere."
        case "arrives" if unit.status != Status.COMING:
            return "it is not on its way. To bring in a unit later, use reinforce."
    return ""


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
        update_totals(rules, unit)
        if is_finished(unit) and unit.status < Status.GONE:
            unit.cover = Cover.OPEN
            remove_from_play(battle, unit, Status.DESTROYED)
    battle.rules = rules
    survey(battle)
    if battle.clock.is_over:
        battle.clock.resume()
        move_on(battle)


def _redesign(rules: Rules, unit: Unit, tech_level: int) -> None:
    old = unit.papers.designs[Form.AS_RAISED]
    new = designs.design(rules, old.kind, designs.codes_of(old), old.tech_level, old.missile)
    unit.papers = dataclasses.replace(unit.papers, designs=designs.forms(rules, new, tech_level))
