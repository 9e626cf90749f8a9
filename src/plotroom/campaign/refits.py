"""Repair and resupply."""

import zlib
from collections.abc import Sequence

from plotroom.campaign import muster
from plotroom.campaign.condition import Difference, Need, wear, with_values
from plotroom.campaign.entries import gathered
from plotroom.campaign.naming import Chosen, in_words
from plotroom.campaign.records import Member, Side, State
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import fold
from plotroom.kernel.simulation import Simulation

MOST_PERIODS = 100

_DONE = {"repair": "repaired", "resupply": "resupplied"}


def needs_of(state: State, member: Member, need: Need) -> list[Difference]:
    refit = state.refit
    return [each for each in wear(refit, member.sound, member.now) if each.need(refit) == need]


def in_full(state: State, chosen: Chosen, need: Need, only: Sequence[str], note: str) -> str:
    """`only` names the keys to put back, if not all."""
    done: Chosen = []
    for side, members in chosen:
        served = []
        for member in members:
            wants = needs_of(state, member, need)
            if wants := [each for each in wants if not only or each.is_under(map(fold, only))]:
                member.entry = with_values(member.entry, ((w.place, w.was) for w in wants))
                state.note(member, f"{_DONE[need]}, from {', '.join(map(str, wants))}", note)
                served.append(member)
        muster.survey(state, side, served)
        done += [(side, served)] if served else []
    if not done:
        raise InputError(f"None of those needs {need}.")
    return f"{_DONE[need].capitalize()} {in_words(done)}."


def by_the_rules(state: State, chosen: Chosen, periods: int, note: str) -> str:
    game = state.game
    if not (rule := game.refit.rule):
        raise InputError(
            f"{game.name} has no rule for repair between battles. Repair in full, or use `set`."
        )
    require_between(f"{rule.period}s", periods, 1, MOST_PERIODS)
    span, done = counted(periods, rule.period), []
    for side, members in chosen:
        if worn := [m for m in members if wear(state.refit, m.sound, m.now)]:
            before = [member.now for member in worn]
            _spend(state, side, worn, periods)
            for member, was in zip(worn, before, strict=True):
                changes = wear(state.refit, was, member.now)
                member.entry = with_values(member.entry, ((c.place, c.now) for c in changes))
                told = ", ".join(map(str, changes))
                state.note(member, f"{span} of repair: {told or 'no change'}", note)
            muster.survey(state, side, worn)
            done.append((side, worn))
    if not done:
        raise InputError("None of those needs repair.")
    return f"Gave {span} of repair to {in_words(done)}."


def _spend(state: State, side: Side, members: list[Member], periods: int) -> None:
    """A unit's dice follow from its history, so that no undo throws them again."""
    stage, table = muster.on_trial(state, side, gathered(members)), Simulation()
    own, rule = stage.scenario.side_number(side.name), state.refit.rule
    numbers = {unit.name: n for n, unit in enumerate(stage.cast.units) if unit.side == own}
    assert rule
    for member in members:
        table.restart(zlib.crc32(f"{state.id} {len(member.history)}".encode()), member.number)
        for _ in range(periods):
            rule.apply(table, stage.battle, numbers[member.name])
    muster.read_off(stage, side, members)
