"""A battle's result, taken on to the rosters."""

import contextlib

from plotroom.campaign import muster, recruits
from plotroom.campaign.condition import undamaged, wear
from plotroom.campaign.entries import Single, keys_of, sides_after, survivors_of
from plotroom.campaign.naming import side_named
from plotroom.campaign.records import Battle, Data, Member, Side, State
from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import fold
from plotroom.referee.stage import Stage


def take_in(state: State, battle: Battle, stage: Stage, outcome: str | None) -> None:
    """From the battle as it stands. One with no `outcome` was broken off."""
    game, tables = stage.scenario.game, sides_after(stage)
    battle.outcome = outcome
    battle.result = (
        game.word_ending(stage.battle, stage.cast)
        if outcome
        else f"Broken off in {game.round_name} {stage.round}."
    )
    after = {table["name"]: table for table in tables}
    state.setting = _setting_after(state, stage, tables)
    for number, name in enumerate(stage.scenario.sides):
        side, table = side_named(state, name), after.get(name)
        fought = _take_in_side(state, side, stage, number, table)
        battle.losses[name] = [member.name for member in fought if member.status == "lost"]
        if table:
            orders = {key: value for key, value in side.table.items() if key == "orders"}
            side.table = {k: v for k, v in table.items() if k not in ("unit", "orders")} | orders
    for name in after:
        # Failing that, they keep their old ratings, and the next battle says what is wrong.
        with contextlib.suppress(InputError):
            muster.survey(state, side := side_named(state, name), side.picked)


def _setting_after(state: State, stage: Stage, tables: list[Data]) -> Data:
    """House rules made in the battle last. A clause that it had to do without is in force again."""
    data = stage.scenario.to_data()
    had = {table["name"]: table.get("unit", []) for table in data["side"]}
    data["side"] = [table | {"unit": table["unit"] or had[table["name"]]} for table in tables]
    data["description"] = ""
    if clauses := state.setting["rules"].get("clause"):
        data["rules"]["clause"] = clauses
    for table in data["side"]:
        table.pop("orders", None)
    return data


def _take_in_side(
    state: State, side: Side, stage: Stage, number: int, table: Data | None
) -> list[Member]:
    """Return those that fought. A side that has no `table` is out of the war."""
    left, fought = survivors_of(stage, table) if table else {}, side.picked
    heading, refit = f"Battle {len(state.battles)}", state.game.refit
    fates = {
        unit.name: stage.scenario.game.fate(stage.battle, each)
        for each, unit in enumerate(stage.cast.units)
        if unit.side == number
    }
    own = dict(keys_of(fought))
    newcomers = _enrol(state, side, [each for name, each in left.items() if name not in own])
    batches = {single.place: state.next_serial() for single in left.values()}
    for key, member in own.items():
        if single := left.get(key):
            harm = wear(refit, member.now, single.entry)
            member.entry, member.now = single.entry, single.entry
            member.batch = batches[single.place]
            what = f"came through; {', '.join(map(str, harm))}" if harm else "came through"
        elif member.is_class and member.kind in left:
            side.members.remove(member)  # it is now counted with the rest of its class
            continue
        else:
            member.status, fate = "lost", fates.get(member.name)
            what = "destroyed" if fate and fate.is_destroyed else "did not return"
        member.history.append(f"{heading}: {what}.")
    for member in newcomers:
        member.history.append(f"{heading}: joined in the battle.")
    return fought


def _enrol(state: State, side: Side, singles: list[Single]) -> list[Member]:
    """Reinforcements are sound as the rest of their class is. One may have been given the name of
    a unit that was not there."""
    old = list(side.members)
    sound = {fold(member.kind): member.sound for member in reversed(old)}
    members = recruits.enrol(state, side, singles)
    for member in members:
        member.now = member.entry
        member.sound = sound.get(fold(member.kind)) or undamaged(state.refit, member.entry)
    recruits.name_apart(old, members, set())
    return members
