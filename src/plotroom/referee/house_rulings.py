"""Whether a house rule, changed in mid-battle, would do what it says."""

from typing import Any

from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import InputError
from plotroom.kernel.native.program import Reach
from plotroom.kernel.records import fields, is_mutable_record
from plotroom.kernel.schema import Model, as_input_error, fold
from plotroom.kernel.view import REFEREE
from plotroom.scenarios.rulebook import rulebook_of
from plotroom.scenarios.scenario import Scenario


def require_effect(old: Scenario, new: Scenario) -> str:
    """Refuse a rule that another leaves idle, or whose work was all done at set-up. If only some
    of it was, return a sentence that says so."""
    for name, stat in old.house.stats.items():
        if new.house.stats[name].start != stat.start:
            advice = f"Change each {stat.of}, as in `set NAME.{name}=VALUE`."
            raise InputError(f"house stats.{name}: its start counts only at set-up. {advice}")
    rulebook, rules = rulebook_of(old.game), new.outline.rules
    for name, case in rulebook.idle(rules, old.outline.rules):
        raise InputError(f"house {name}: it does nothing while {case}. Change that first.")
    if not (names := rulebook.changed(rules, old.outline.rules)):
        return ""
    ruled, fresh = _set_up(old, under=new), _set_up(new, under=new)
    if ruled[0] == fresh[0]:
        return ""
    is_adopted = _apart_from_rules(ruled[0]) != _apart_from_rules(_set_up(old, under=old)[0])
    if is_adopted or _is_read_in_play(names, new, ruled[0]):
        return "What the old rule settled at set-up stays as it is."
    ways = [*_settings(new, ruled, fresh)[:1], f"begin a new game with --set {names[0]}=VALUE"]
    raise InputError(f"house {names[0]}: it counts only at set-up. Instead, {', or '.join(ways)}.")


def _set_up(scenario: Scenario, under: Scenario) -> tuple[Any, Cast]:
    battle, cast = scenario.set_up()
    battle.clock.house = under.set_up()[0].clock.house
    with as_input_error("house"):
        scenario.game.amend(battle, under.outline.rules)
    return battle, cast


def _apart_from_rules(value: object) -> object:
    if is_mutable_record(type(value)):
        return [_apart_from_rules(getattr(value, name)) for name in fields(type(value))]
    return None if isinstance(value, Model) else value


def _settings(scenario: Scenario, ruled: tuple[Any, Cast], fresh: tuple[Any, Cast]) -> list[str]:
    """How to give units the values that the new rule would have."""
    game = scenario.game
    views = game.view(*ruled, REFEREE), game.view(*fresh, REFEREE)
    pieces = ([piece for force in view.forces for piece in force.pieces] for view in views)
    return [
        f"change each unit, as in `set {was.name}.{fold(key)}=N`"
        for was, would_be in zip(*pieces, strict=False)
        for key, value in would_be.facts.items()
        if was.facts.get(key) != value and fold(key) in game.settable.model_fields
    ]


def _is_read_in_play(names: list[str], scenario: Scenario, battle: object) -> bool:
    functions = Reach(scenario.game.step, (type(battle),)).functions
    read = {word for function in functions for word in function.__code__.co_names}
    return any(read.issuperset(name.split(".")) for name in names)
