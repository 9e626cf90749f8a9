"""A game master's say: who fights, who is lost, what each is called, and any value."""

import contextlib

from plotroom.campaign import muster
from plotroom.campaign.condition import sound_after_ruling
from plotroom.campaign.entries import as_written
from plotroom.campaign.naming import choose, choose_one, in_words, is_known
from plotroom.campaign.records import Data, Member, Side, State, Status
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.schema import Model, as_input_error, check_prose, fold
from plotroom.kernel.units import Entry
from plotroom.scenarios.document import Document
from plotroom.scenarios.draft import Draft, read_value, split_path
from plotroom.scenarios.fields import as_typed, entry_model, fields_of, side_model
from plotroom.scenarios.scenario import load

LONGEST_TITLE = 200


def pick(state: State, only: list[str], also: list[str], out: list[str]) -> str:
    if not (only or also or out):
        raise InputError("Say who is to fight, or to sit out.")
    sides = {}
    for side, _ in choose(state, only):
        _give_status(side.living, "sits out")
    steps: list[tuple[list[str], Status]] = [([*only, *also], "fights"), (out, "sits out")]
    for who, status in steps:
        for side, members in choose(state, who):
            _give_status(members, status)
            sides[side.name] = side
    tallies = (f"{len(s.picked):,} of {len(s.living):,} for {name}" for name, s in sides.items())
    return f"Picked {', and '.join(tallies) or 'nothing'}."


def _give_status(members: list[Member], status: Status) -> None:
    for member in members:
        member.status = status


def settle_fate(state: State, who: list[str], is_lost: bool, note: str) -> str:
    """One that is brought back is as it was before its last battle."""
    if not (chosen := choose(state, who, are_lost=not is_lost)):
        raise InputError("That names no unit that could be changed.")
    what = "struck off" if is_lost else "brought back"
    for _, members in chosen:
        _give_status(members, "lost" if is_lost else "fights")
        for member in members:
            state.note(member, what, note)
    return f"{what.capitalize()} {in_words(chosen)}."


def rename(state: State, who: str, name: str) -> str:
    side, member = choose_one(state, who)
    name = Draft(Entry, Document("rename", {"name": name})).validate().name
    if member.is_class:
        raise InputError(f"{member.name} is a whole class. Its units have no names of their own.")
    if any(fold(each.name) == fold(name) for each in side.members if each is not member):
        raise InputError(f"The name {quote(name)} is taken.")
    old, member.name = member.name, name
    state.note(member, f"renamed from {old}")
    return f"Renamed {old} of {side.name} to {name}."


def set_value(state: State, path: str, value: object, note: str) -> str:
    """The path begins with some units, or a side, or is one of the scenario's or its rules'."""
    words, told = split_path(path), as_typed(value)
    owner = next((side for side in state.sides if fold(side.name) == fold(words[0])), None)
    length = 2 if owner else 1
    who, keys = " ".join(words[:length]), words[length:]
    if keys and (is_known(state, who) or _is_meant_for_units(state, who, keys[0])):
        chosen, label = choose(state, [who]), " ".join(keys)
        for side, members in chosen:
            _set_on_units(state, side, members, keys, value)
            for member in members:
                state.note(member, f"{label} set to {told}", note)
        return f"Set the {label} of {in_words(chosen)} to {told}."
    if owner and words[1:]:
        _set_on_side(state, owner, words[1:], value)
    elif fold(path) == "title":
        state.title = as_title(told)
    elif fold(words[0]) in ("side", "game"):
        raise InputError(f"{quote(path)}: begin with the name of a side, a unit or a rule.")
    else:
        state.setting = _setting_with(state.setting, path, value)
    return f"Set {path} to {told}."


def _is_meant_for_units(state: State, who: str, key: str) -> bool:
    """So that a unit's name that is misspelt is not taken for a rule's."""
    others = {*state.setting, *state.setting["rules"], *fields_of(side_model(state.game))}
    is_of_units = fold(key) in fields_of(entry_model(state.game))
    return is_of_units and not {fold(word) for word in (who, who.rpartition(" ")[2])} & others


def _setting_with(setting: Data, path: str, value: object) -> Data:
    """Its clauses may name units that are no longer in it."""
    with contextlib.suppress(InputError):
        return load(setting, set={path: value}).to_data()
    changed = load(muster.bare(setting), set={path: value}).to_data()
    changed["rules"] |= {key: each for key, each in setting["rules"].items() if key == "clause"}
    return changed


def as_title(title: str) -> str:
    if not title.strip():
        raise InputError("Give it a title.")
    if len(title) > LONGEST_TITLE:
        raise InputError(f"The title is over the limit of {LONGEST_TITLE} characters.")
    with as_input_error("title"):
        return " ".join(check_prose(title).split())


def _set_on_units(
    state: State, side: Side, members: list[Member], keys: list[str], value: object
) -> None:
    if fold(keys[0]) in ("name", "names"):
        raise InputError("Use `rename` to change a unit's name.")
    before = [member.now for member in members]
    for member in members:
        member.entry = _with_value(state, entry_model(state.game), member.entry, keys, value)
        if fold(keys[0]) == "count" and not member.is_class:
            _require_one_unit(state, side, member)
    muster.survey(state, side, members)
    for member, was in zip(members, before, strict=True):
        member.sound = sound_after_ruling(state.refit, member.sound, was, member.now)


def _require_one_unit(state: State, side: Side, member: Member) -> None:
    """A unit's `count` can be changed only where it is a strength, as of a squadron of craft."""
    stage = muster.on_trial(state, side, [member.entry])
    own = stage.scenario.side_number(side.name)
    if len(as_written(stage, own, {})) > 1:
        raise InputError("That would be more than one unit. Use `add` for the others.")
    member.batch = state.next_serial()


def _set_on_side(state: State, side: Side, keys: list[str], value: object) -> None:
    if fold(keys[0]) in ("name", "unit"):
        raise InputError(f"A side's {keys[0]} cannot be set.")
    side.table = _with_value(state, side_model(state.game), side.table, keys, value)
    muster.on_trial(state, side, [])
    if fold(keys[0]) == "orders":
        side.table["orders"] = muster.checked_orders(state, side)


def _with_value(
    state: State, model: type[Model], table: Data, keys: list[str], value: object
) -> Data:
    if (stat := fold(".".join(keys))) in state.setting["rules"].get("stats", ()):
        return table | {stat: read_value(value)}
    draft = Draft(model, Document("set", table))
    draft.set(".".join(f'"{key}"' if "." in key else key for key in keys), value)
    return draft.data
