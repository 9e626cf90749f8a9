"""The result of `odds`: as figures, as a page, and as one flat table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plotroom.experiments.order_counts import OrderUse
from plotroom.kernel.outline import DRAW
from plotroom.kernel.prose import listed
from plotroom.lab import summary
from plotroom.lab.cases import Range
from plotroom.lab.intervals import EVEN, Mean, Share
from plotroom.lab.measures import draw_counts
from plotroom.lab.study import Study
from plotroom.lab.verdict import DICE_ONLY, RANGE_MEANS, how_to_narrow, verdict
from plotroom.players.tactics import WeightedPlan
from plotroom.reports.figures import Estimate, interval, percent, points, span, with_range
from plotroom.reports.page import DataTable, Paragraph, Section, note
from plotroom.reports.plots import Intervals

MOST_PLACES = 10

_Found = Share | Mean | Estimate


@dataclass(frozen=True, kw_only=True)
class Odds(Study):
    """The result of battles 1 to `runs` of `seed`. Intervals are 95%, for the dice alone."""

    scenario: str
    round_name: str
    engine: str
    workers: int
    outcomes: dict[str, Share]
    allies: dict[str, str]  # each has no wins of its own, but shares those of this side
    scores: dict[str, Estimate]  # of each side that can be named as the winner
    tactics: (
        dict[str, list[WeightedPlan]] | None
    )  # this and the next three are None without practice
    range: Range | None  # of the first side's score
    ranges: dict[str, Range] | None  # of each of the `scores`
    by_doctrine: Estimate | None  # the first side's score, with no practised orders
    endings: list[summary.EndingShare]
    length: summary.Length
    losses: list[summary.UnitLosses]
    places: list[summary.PlaceChances]
    orders: list[OrderUse]
    doctrines: dict[str, str]
    players: dict[str, str]

    @property
    def possible_outcomes(self) -> dict[str, Share]:
        return {name: share for name, share in self.outcomes.items() if name not in self.allies}

    def title_of(self, outcome: str) -> str:
        """`Empire`, or `Empire, with Mirrovane`."""
        allies = [ally for ally, side in self.allies.items() if side == outcome]
        return f"{outcome}, with {', '.join(allies)}" if allies else outcome

    def sample_point(self) -> list[str] | None:
        """The plain engine practises less than `run` does."""
        return None if self.has_practised and self.engine == "plain" else []

    def heading(self) -> str:
        return self.title

    def findings(self) -> Iterator[str]:
        yield from self._verdict() if self.ranges else self._as_written()
        if self.outcomes[DRAW].share > EVEN:
            yield f"{points(self.outcomes[DRAW].share)} of the battles were draws."
        for use in (use for use in self.orders if not use.per_battle):
            yield (
                f"{use.side} never followed the order {use.order!r}. Either it never fitted, or "
                "an earlier order always answered first."
            )

    @property
    def ranged_scores(self) -> dict[str, Estimate]:
        return {
            side: own.around(self.scores[side].value) for side, own in (self.ranges or {}).items()
        }

    def _verdict(self) -> Iterator[str]:
        assert self.play
        ranged = self.ranged_scores
        shown = list(ranged) if len(ranged) > 2 else [self._first_side]
        scores = listed(f"{with_range(ranged[side])} for {side}" for side in shown)
        who = listed(self.play.practised) if self.play.as_written else "the sides"
        after = f"After {who} practised" if self.play.is_finished else "With practice unfinished"
        yield f"{verdict(ranged)} {after}, the score is {scores}."
        if self.play.is_finished:
            yield f"{RANGE_MEANS} {draw_counts([len(ranged)])}"
            widest = max(ranged, key=lambda side: ranged[side].high - ranged[side].low)
            yield from how_to_narrow(ranged[widest], self.scores[widest])

    def _as_written(self) -> Iterator[str]:
        shown = list(self.scores) if len(self.scores) > 2 else [self._first_side]
        scores = listed(f"{points(self.scores[side].value)} for {side}" for side in shown)
        yield f"With no practice, the score is {scores}. {draw_counts([len(self.scores)])}"

    @property
    def _first_side(self) -> str:
        first = next(iter(self.outcomes))
        return self.allies.get(first, first)

    def practice_sections(self) -> Iterator[Section]:
        """The tactics that practice found, and what doctrine gives without them."""
        if self.play and self.play.practised:
            yield from self.play.sections({"": self.tactics})
        if alone := self.by_doctrine:
            side = self._first_side
            text = (
                f"With no practised orders, the score is {points(alone.value)} for {side} "
                f"({span(alone)} by the dice alone). With them, it is "
                f"{points(self.scores[side].value)}."
            )
            yield Section("Doctrine alone", [Paragraph(text)])

    def sections(self) -> Iterator[Section]:
        yield from self.practice_sections()
        yield self._outcomes()
        endings = [[e.outcome, _words(e.ending), percent(e.share)] for e in self.endings]
        table = DataTable([["outcome", "ending", "share"], *endings], "<<>")
        yield Section("How they ended", [table])
        length = self.length
        figures = map("{:,}".format, (length.median, length.shortest, length.longest))
        rows = [["mean", "median", "shortest", "longest"], [f"{length.mean:,.2f}", *figures]]
        yield Section(f"Length in {self.round_name}s", [DataTable(rows, ">>>>")])
        yield self._losses()
        yield from self._orders()
        yield from self._places()

    def rows(self) -> Iterator[dict[str, Any]]:
        def row(table: str, side: str, name: str, measure: str, of: _Found) -> dict[str, Any]:
            labels = {"table": table, "side": side, "name": name, "measure": measure}
            return labels | vars(_estimate(of)) | {"runs": self.runs}

        for outcome, share in self.possible_outcomes.items():
            yield row("outcomes", outcome, "", "share", share)
        for side, score in self.ranged_scores.items():
            yield row("verdict", side, "", "score and range", score)
        if self.by_doctrine:
            yield row("verdict", self._first_side, "", "score by doctrine", self.by_doctrine)
        for side, plans in (self.tactics or {}).items():
            for plan in plans:
                weight = Estimate(plan.weight, plan.weight, plan.weight)
                yield row("tactics", side, "; ".join(plan.orders), "share of battles", weight)
        for each in self.endings:
            yield row("endings", each.outcome, each.ending, "share", each)
        yield row("length", "", "", "rounds", self.length)
        for unit in self.losses:
            for kind, mean in unit.per_battle.items():
                yield row("losses", unit.side, unit.unit, kind, mean)
        for use in self.orders:
            count = round(use.share_of_battles * self.runs)
            yield row("orders", use.side, use.order, "share of battles", Share.of(count, self.runs))
        for place in self.places:
            for fortune, share in place.chances.items():
                yield row("places", "", place.place, fortune, share)

    def _outcomes(self) -> Section:
        shares = self.possible_outcomes.items()
        lines = [(self.title_of(name), _estimate(share)) for name, share in shares]
        plot = Intervals(title="Outcomes", measure="share of battles", is_share=True, lines=lines)
        rows = [["outcome", "share", "95% interval"]]
        rows += ([name, percent(share.value), interval(share)] for name, share in lines)
        meters = [share.value for _, share in lines]
        return Section("Outcomes", [note(DICE_ONLY), plot, DataTable(rows, "<>>", meters)])

    def _losses(self) -> Section:
        """Past the first, leave out the kinds of loss that never happened."""
        first, *others = self.losses[0].per_battle
        kinds = [first, *(k for k in others if any(u.per_battle[k].mean for u in self.losses))]
        rows = [["side", "unit", "count", *map(_words, kinds)]]
        for unit in self.losses:
            means = (f"{unit.per_battle[kind].mean:,.2f}" for kind in kinds)
            rows.append([unit.side, unit.unit, f"{unit.count:,}", *means])
        return Section("Average losses", [DataTable(rows, "<<>" + ">" * len(kinds))])

    def _orders(self) -> Iterator[Section]:
        if self.orders:
            rows = [["side", "order", "times a battle", "in battles"]]
            for use in self.orders:
                times = f"{use.per_battle:,.2f}" if use.per_battle >= 0.005 else "<0.01"
                figures = [times, percent(use.share_of_battles)]
                rows.append([use.side, use.order, *(figures if use.per_battle else ["never", ""])])
            yield Section("Orders followed", [DataTable(rows, "<<>>")])

    def _places(self) -> Iterator[Section]:
        shares = {each.place: [c.share for c in each.chances.values()] for each in self.places}
        contested = sorted((name for name in shares if any(shares[name])), key=shares.__getitem__)
        if contested:
            headings = ["place", *map(_words, self.places[0].chances)]
            rows = [[name, *map(percent, shares[name])] for name in contested[::-1][:MOST_PLACES]]
            table = DataTable([headings, *rows], "<" + ">" * len(headings))
            yield Section(f"The most contested of {len(shares):,} places", [table])


def _estimate(found: _Found) -> Estimate:
    if isinstance(found, Estimate):
        return found
    return Estimate(found.share if isinstance(found, Share) else found.mean, found.low, found.high)


def _words(key: str) -> str:
    return key.replace("_", " ")
