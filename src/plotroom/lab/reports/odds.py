"""The odds as a page, and as one flat table."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from plotroom.lab.intervals import Estimate, Mean, Share
from plotroom.lab.reports.page import Intervals, Page, Section, interval, percent

if TYPE_CHECKING:
    from plotroom.lab.odds import Odds

MOST_PLACES = 10


def page_of(odds: "Odds") -> Page:
    endings = [[e.outcome, _words(e.ending), percent(e.share)] for e in odds.endings]
    length = odds.length
    figures = map("{:,}".format, (length.median, length.shortest, length.longest))
    sections = [
        _outcomes(odds),
        Section(
            title="How they ended", table=[["outcome", "ending", "share"], *endings], align="<<>"
        ),
        Section(
            title=f"Length in {odds.round_name}s",
            table=[["mean", "median", "shortest", "longest"], [f"{length.mean:,.2f}", *figures]],
            align=">>>>",
        ),
        _losses(odds),
        *_places(odds),
    ]
    return Page(odds.title, [_played_by(odds)], sections)


def rows_of(odds: "Odds") -> Iterator[dict[str, Any]]:
    def row(table: str, side: str, name: str, measure: str, found: Share | Mean) -> dict[str, Any]:
        labels = {"table": table, "side": side, "name": name, "measure": measure}
        return labels | vars(_estimate(found)) | {"runs": odds.runs}

    for outcome, share in odds.possible_outcomes.items():
        yield row("outcomes", outcome, "", "share", share)
    for each in odds.endings:
        yield row("endings", each.outcome, each.ending, "share", each)
    yield row("length", "", "", "rounds", odds.length)
    for unit in odds.losses:
        for kind, mean in unit.per_battle.items():
            yield row("losses", unit.side, unit.unit, kind, mean)
    for place in odds.places:
        for fortune, share in place.chances.items():
            yield row("places", "", place.place, fortune, share)


def _estimate(found: Share | Mean) -> Estimate:
    return Estimate(found.share if isinstance(found, Share) else found.mean, found.low, found.high)


def _words(key: str) -> str:
    return key.replace("_", " ")


def _outcomes(odds: "Odds") -> Section:
    lines = [
        (odds.title_of(name), _estimate(share)) for name, share in odds.possible_outcomes.items()
    ]
    rows = [[name, percent(share.value), interval(share)] for name, share in lines]
    return Section(
        title="Outcomes",
        plots=[Intervals(title="Outcomes", measure="share of battles", is_share=True, lines=lines)],
        table=[["outcome", "share", "95% interval"], *rows],
        align="<>>",
        meters=[share.value for _, share in lines],
    )


def _losses(odds: "Odds") -> Section:
    """Past the first, leave out the kinds of loss that never happened."""
    first, *others = odds.losses[0].per_battle
    kinds = [first, *(k for k in others if any(unit.per_battle[k].mean for unit in odds.losses))]
    table = [["side", "unit", "count", *map(_words, kinds)]]
    for unit in odds.losses:
        means = (f"{unit.per_battle[kind].mean:,.2f}" for kind in kinds)
        table.append([unit.side, unit.unit, f"{unit.count:,}", *means])
    return Section(title="Average losses", table=table, align="<<>" + ">" * len(kinds))


def _places(odds: "Odds") -> Iterator[Section]:
    shares = {each.place: [c.share for c in each.chances.values()] for each in odds.places}
    contested = sorted((name for name in shares if any(shares[name])), key=shares.__getitem__)
    if contested:
        headings = ["place", *map(_words, odds.places[0].chances)]
        rows = [[name, *map(percent, shares[name])] for name in contested[::-1][:MOST_PLACES]]
        yield Section(
            title=f"The most contested of {len(shares):,} places",
            table=[headings, *rows],
            align="<" + ">" * len(headings),
        )


def _played_by(odds: "Odds") -> str:
    ways = (
        f"{side} by the {doctrine} doctrine"
        if odds.players[side] == "doctrine"
        else f"{side} by {odds.players[side]} play"
        for side, doctrine in odds.doctrines.items()
    )
    return f"Played: {', '.join(ways)}."
