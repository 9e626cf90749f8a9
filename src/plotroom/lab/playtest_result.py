"""The result of `playtest`: as figures, as a page, and as one flat table."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Self

from plotroom.kernel.prose import counted, listed
from plotroom.lab.cases import Range
from plotroom.lab.intervals import Share
from plotroom.lab.study import Study
from plotroom.lab.summary import Length
from plotroom.lab.suspense import DECIDED, DESPERATE, PAUSES, PLAYOUTS, Suspense
from plotroom.lab.verdict import verdict
from plotroom.players.tactics import WeightedPlan
from plotroom.reports.figures import Estimate, in_points, points, span, with_range
from plotroom.reports.page import Bullets, DataTable, Section, note
from plotroom.reports.plots import Curves

NOTHING = 0.02  # of a score: a worth that nobody would notice
ROUT = 0.1  # from a score of 0 or 1, where a worth cannot show


@dataclass(frozen=True)
class Work:
    """Of one kind, in a battle."""

    mean: float
    long: int  # nine battles in ten need no more

    @classmethod
    def of(cls, counts: Sequence[int]) -> Self:
        return cls(fmean(counts), sorted(counts)[math.ceil(0.9 * len(counts)) - 1])


@dataclass(frozen=True)
class UnitWorth:
    side: str
    unit: str
    count: int
    price: int | None  # of them all, if the game has prices
    worth: Estimate  # the score that its side loses without them
    for_price: Estimate | None = None  # the same, if it has their price in more of its others


@dataclass(frozen=True)
class OptionWorth:
    side: str
    question: str
    option: str
    about: str  # the question
    offered: int  # times, in the watched battles
    taken: int
    change: Estimate | None  # if it never was: in its side's score, when it always is

    @property
    def name(self) -> str:
        return f"{self.question} {self.option}"


@dataclass(frozen=True, kw_only=True)
class Playtest(Study):
    """The intervals of the units' and options' worths hold together at 95%."""

    scenario: str
    round_name: str
    scores: dict[str, Estimate]
    ranges: dict[str, Range] | None
    tactics: dict[str, list[WeightedPlan]] | None
    draws: Share
    timed_out: Share  # those that reached the last round
    length: Length
    watched: int  # battles, from which come the work, the suspense and the options
    work: dict[str, Work]  # throws, dice and choices
    suspense: Suspense | None  # if any had a winner
    units: list[UnitWorth]
    options: list[OptionWorth]

    def sample_point(self) -> list[str] | None:
        return []

    def heading(self) -> str:
        return f"{self.title}: is it a good game?"

    def findings(self) -> Iterator[str]:
        first, score = next(iter(self.scores.items()))
        if self.ranges:
            ranged = {s: own.around(self.scores[s].value) for s, own in self.ranges.items()}
            first = first if first in ranged else next(iter(ranged))
            yield f"{verdict(ranged)} The score is {with_range(ranged[first])} for {first}."
        else:
            yield f"With no practice, the score is {points(score.value)} for {first}."
        yield (
            f"Draws: {points(self.draws.share)}. Battles that reach the {self.round_name} limit: "
            f"{points(self.timed_out.share)}."
        )
        throws, choices = (round(self.work[kind].mean) for kind in ("throws", "choices"))
        yield (
            f"A battle takes about {counted(round(self.length.mean), self.round_name)}, with "
            f"{counted(throws, 'throw')} and {counted(choices, 'choice')} in all."
        )
        yield from self._of_suspense(self.suspense) if self.suspense else ()
        yield from self._of_use()

    def _of_suspense(self, suspense: Suspense) -> Iterator[str]:
        yield (
            f"It is decided after {suspense.decided_after:,.1f} {self.round_name}s on average, and "
            f"{points(suspense.foregone)} of all play comes after that."
        )
        if suspense.comebacks:
            yield f"A side that is behind at half way comes back in {_share(suspense.comebacks)}."

    def _of_use(self) -> Iterator[str]:
        fair = {side for side, score in self.scores.items() if ROUT <= score.value <= 1 - ROUT}
        if not fair:
            yield "So uneven a battle cannot show what is worth using. Balance it first."
            return
        units = [each for each in self.units if each.side in fair]
        tried = [(each, each.change) for each in self.options if each.side in fair and each.change]
        idle = [(u.unit, u.side) for u in units if u.worth.high < NOTHING]
        dear = [(u.unit, u.side) for u in units if u.for_price and u.for_price.high < -NOTHING]
        remarks = {
            "Units that add nothing": idle,
            "Units that are not worth their price": [each for each in dear if each not in idle],
            "Options that practice never found worth taking": [
                (f'"{each.name}"', each.side) for each, change in tried if change.high < NOTHING
            ],
            "Options that were never taken, though they would have helped": [
                (f'"{each.name}"', each.side) for each, change in tried if change.low >= NOTHING
            ],
        }
        for remark, names in remarks.items():
            if names:
                remark = remark if self.has_practised else remark.replace("practice", "doctrine")
                yield f"{remark}: {_with_sides(names)}."
        if (units or self.options) and not any(remarks.values()):
            yield "No unit or option is shown to be never worth using."

    def sections(self) -> Iterator[Section]:
        yield self._work()
        if self.suspense:
            yield self._suspense(self.suspense)
        if self.units:
            yield self._units()
        if self.options:
            yield self._options()
        if self.play:
            yield from self.play.details({"As given": self.tactics})

    def _work(self) -> Section:
        length = self.length
        totals = zip(length.counts, itertools.accumulate(length.counts.values()), strict=True)
        long = next(
            rounds for rounds, total in totals if total >= 0.9 * sum(length.counts.values())
        )
        work = {f"{self.round_name}s": Work(length.mean, long)} | self.work
        rows = [["", "mean", "9 in 10 within"]]
        rows += ([kind, f"{each.mean:,.1f}", f"{each.long:,}"] for kind, each in work.items())
        key = note(
            f"For all the sides together, in {counted(self.watched, 'watched battle')}. "
            "A throw is one handful of dice. A choice has more than one option."
        )
        return Section("At the table", [key, DataTable(rows, "<>>")])

    def _suspense(self, suspense: Suspense) -> Section:
        key = note(
            f"Each watched battle was played on {PLAYOUTS} times from up to {PAUSES - 1} points "
            f"along its way, to find each side's chance. It is decided once the winner's stays at "
            f"{DECIDED:.0%} or more. Draws are left out."
        )
        plot = Curves(
            title="The winner's chance as the battle goes on",
            measure="the winner's chance",
            is_share=True,
            even=DECIDED,
            axis="per cent of the battle played",
            values=[round(100 * part / PAUSES) for part in range(PAUSES)],
            series={"mean": [Estimate(each, each, each) for each in suspense.winners_chance]},
        )
        rows = [["", "battles", "95% interval"]]
        for label, share in _shares(suspense).items():
            rows.append([label, points(share.share), span(_estimate(share))])
        return Section("Suspense", [key, plot, DataTable(rows, "<>>")])

    def _units(self) -> Section:
        rows = [["side", "unit", "worth", "interval", "price", "for that price", "interval"]]
        for each in self.units:
            rows.append([each.side, f"{each.count:,} x {each.unit}", *in_points(each.worth)])
            rows[-1].append("" if each.price is None else f"{each.price:,}")
            rows[-1] += in_points(each.for_price) if each.for_price else ("", "")
        key = "Worth is the points of score that a side loses without them, with the same tactics."
        if any(each.for_price for each in self.units):
            key += " For that price is the same, when it spends their price on more of its others."
        else:
            rows = [row[:4] for row in rows]
        return Section("Units", [note(key), DataTable(rows, "<<>>>>>")])

    def _options(self) -> Section:
        rows = [["side", "option", "offered", "taken", "if always taken", "interval"]]
        for each in self.options:
            taken = points(each.taken / each.offered) if each.taken else "never"
            change = in_points(each.change) if each.change else ("", "")
            rows.append([each.side, each.name, f"{each.offered:,}", taken, *change])
        key = note(
            "Each option that has a name, in the watched battles. One that was never taken was "
            "then ordered whenever it could be, which changed its side's score by so many points."
        )
        terms = {
            each.question: each.about for each in self.options if each.about and not each.taken
        }
        meanings = [Bullets([f"{name}: {about}" for name, about in terms.items()])] * bool(terms)
        return Section("Options", [key, DataTable(rows, "<<>>>>"), *meanings])

    def rows(self) -> Iterator[dict[str, Any]]:
        def row(
            measure: str, found: Estimate | float, side: str = "", name: str = ""
        ) -> dict[str, Any]:
            figures = (
                vars(found)
                if isinstance(found, Estimate)
                else {"value": found, "low": "", "high": ""}
            )
            return {"measure": measure, "side": side, "name": name} | figures

        yield from (row("score", score, side) for side, score in self.scores.items())
        yield row("draws", _estimate(self.draws))
        yield row("reach the limit", _estimate(self.timed_out))
        yield row("rounds", Estimate(self.length.mean, self.length.low, self.length.high))
        yield from (row(kind, work.mean) for kind, work in self.work.items())
        if self.suspense:
            yield row("rounds until decided", self.suspense.decided_after)
            yield row("share of play after that", self.suspense.foregone)
            yield from (row(k, _estimate(share)) for k, share in _shares(self.suspense).items())
        for unit in self.units:
            yield row("worth", unit.worth, unit.side, unit.unit)
            if unit.for_price:
                yield row("worth for its price", unit.for_price, unit.side, unit.unit)
        for each in self.options:
            yield row("share taken", each.taken / each.offered, each.side, each.name)
            if each.change:
                yield row("change if always taken", each.change, each.side, each.name)


def _with_sides(pairs: Sequence[tuple[str, str]]) -> str:
    """`Picket (Blue and Red)`."""
    names = dict.fromkeys(name for name, _ in pairs)
    return ", ".join(f"{name} ({listed(s for n, s in pairs if n == name)})" for name in names)


def _shares(suspense: Suspense) -> dict[str, Share]:
    shares = {
        "open until near the end": suspense.open_to_the_end,
        "won from behind at half way": suspense.comebacks,
        f"won from a chance of {DESPERATE:.0%} or less": suspense.great_comebacks,
    }
    return {label: share for label, share in shares.items() if share}


def _estimate(share: Share) -> Estimate:
    return Estimate(share.share, share.low, share.high)


def _share(share: Share) -> str:
    return f"{points(share.share)} of battles ({span(_estimate(share))})"
