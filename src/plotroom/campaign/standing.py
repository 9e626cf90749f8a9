"""A campaign as its game master sees it."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plotroom.campaign.condition import wear
from plotroom.campaign.records import Member, Side, State, Status
from plotroom.kernel.prose import listed
from plotroom.reports.page import Block, Bullets, DataTable, Page, Paragraph, Section


@dataclass(frozen=True)
class Unit:
    number: int  # `#12` names it
    name: str
    kind: str  # its class
    count: int  # over 1 for a squadron of craft, or a whole class
    status: Status
    ratings: str
    condition: str  # empty if it is sound
    needs: tuple[str, ...]  # of repair, resupply and replacements
    history: tuple[str, ...]

    @property
    def label(self) -> str:
        return self.name if self.count == 1 else f"{self.name} ({self.count:,})"


@dataclass(frozen=True)
class Roster:
    side: str
    wins: int
    units: tuple[Unit, ...]

    def having(self, *statuses: Status) -> list[Unit]:
        return [unit for unit in self.units if unit.status in statuses]


@dataclass(frozen=True)
class Fought:
    title: str
    save: str  # from the campaign's folder
    outcome: str | None  # the winner's name or "draw"
    result: str  # empty while it is being fought
    losses: dict[str, list[str]]


@dataclass(frozen=True)
class Standing:
    title: str
    game: str
    revision: int  # another after each change
    last_change: str
    may_undo: bool
    may_redo: bool
    battles: tuple[Fought, ...]
    rosters: tuple[Roster, ...]
    next_sides: tuple[str, ...]  # none, unless the next battle can begin
    problem: str  # why it cannot, unless that is only that one is being fought
    remarks: tuple[str, ...]  # on what it has to do without

    @property
    def is_fighting(self) -> bool:
        return any(not battle.result for battle in self.battles)

    @property
    def state(self) -> str:
        if self.is_fighting:
            return f"Battle {len(self.battles)} is being fought."
        when = f"Battle {len(self.battles) + 1}"
        return f"{when} can begin." if self.next_sides else f"{when} cannot begin yet."

    def roster(self, side: str) -> Roster:
        return next(roster for roster in self.rosters if roster.side == side)

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)

    def page(self, history: bool = False) -> Page:
        blocks: list[Block] = [Paragraph(f"{self.state} {self.problem}".strip())]
        blocks += (Paragraph(remark, "note") for remark in self.remarks)
        if self.battles:
            blocks.append(Section("Battles", [Bullets(list(map(_in_a_line, self.battles)))]))
        blocks += (Section(each.side, list(_blocks(each, history))) for each in self.rosters)
        return Page(self.title, blocks)


def _in_a_line(battle: Fought) -> str:
    losses = (f"{side} lost {len(names):,}." for side, names in battle.losses.items() if names)
    return " ".join([f"{battle.save}:", battle.result or "In play.", *losses])


def _blocks(roster: Roster, history: bool) -> Iterator[Block]:
    if living := roster.having("fights", "sits out"):
        rows = [[unit.label, unit.status, unit.ratings, unit.condition] for unit in living]
        yield DataTable([["unit", "next battle", "ratings", "condition"], *rows])
    if lost := roster.having("lost"):
        yield Paragraph(f"Lost: {listed(unit.name for unit in lost)}.")
    if history:
        yield Bullets([" ".join([f"{unit.name}.", *unit.history]) for unit in roster.units])


def roster_of(state: State, side: Side) -> Roster:
    wins = sum(battle.outcome == side.name for battle in state.battles)
    return Roster(side.name, wins, tuple(_unit(state, member) for member in side.members))


def _unit(state: State, member: Member) -> Unit:
    worn = wear(state.game.refit, member.sound, member.now) if member.status != "lost" else []
    return Unit(
        number=member.number,
        name=member.name,
        kind=member.kind,
        count=(member.now or member.entry).get("count", 1),
        status=member.status,
        ratings=member.ratings,
        condition=", ".join(map(str, worn)),
        needs=tuple(dict.fromkeys(need for each in worn if (need := each.need(state.refit)))),
        history=tuple(member.history),
    )
