"""The result of `exact` over a range of values."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.lab.attacks import Key
from plotroom.lab.axes import along, spell_point, word
from plotroom.lab.distribution import Distribution, Spread
from plotroom.lab.exact_result import MOST_ATTACKS_IN_FULL, Exact
from plotroom.reports.figures import Estimate, percent
from plotroom.reports.page import DataTable, Section, note
from plotroom.reports.plots import Curves, HeatMap, Plot

MOST_CHARTED = 12  # attacks


@dataclass(frozen=True)
class AttackAt:
    values: dict[str, Any]  # by path
    attack: Distribution

    def spread(self, effect: str) -> Spread | None:
        return next((each for each in self.attack.effects if each.effect == effect), None)


@dataclass(frozen=True)
class Series:
    """One attack, at each point at which it can be made."""

    title: str
    points: list[AttackAt]

    @property
    def effects(self) -> dict[str, bool]:
        """Whether each is a yes or a no."""
        spreads = (spread for point in self.points for spread in point.attack.effects)
        return {spread.effect: spread.is_yes_or_no for spread in spreads}


def series_of(
    found: Mapping[tuple[int, Key], Distribution], points: Sequence[dict[str, Any]]
) -> list[Series]:
    """Where a point lacks one of a firer's attacks, the rest are known by their titles."""
    ways: dict[tuple[int, ...], set[int]] = defaultdict(set)
    for number, key in found:
        ways[key].add(number)
    series: dict[object, list[AttackAt]] = defaultdict(list)
    for (number, key), attack in found.items():
        is_steady = all(at == ways[key] for other, at in ways.items() if other[:2] == key[:2])
        series[key if is_steady else attack.title].append(AttackAt(points[number], attack))
    return [Series(_shared([at.attack.title for at in own]), own) for own in series.values()]


def _shared(titles: list[str]) -> str:
    """With a gap for each word that changes."""
    words = zip(*map(str.split, titles), strict=False)
    return " ".join(each[0] if len(set(each)) == 1 else "..." for each in words).replace(
        "... ...", "..."
    )


@dataclass(frozen=True, kw_only=True)
class ExactSweep(Exact):
    """Its own `attacks` are empty."""

    axes: dict[str, list[Any]]
    series: list[Series]

    @property
    def used_dice(self) -> bool:
        return not all(point.attack.is_exact for each in self.series for point in each.points)

    def heading(self) -> str:
        return f"{self.title}: one attack, by {' and '.join(self.axes)}"

    def rows(self) -> Iterator[dict[str, Any]]:
        for series in self.series:
            for point in series.points:
                row = point.values | {"attack": series.title, "is_exact": point.attack.is_exact}
                for spread in point.attack.effects:
                    yield from (row | {"effect": spread.effect} | vars(c) for c in spread.chances)

    def findings(self) -> list[str]:
        if len(self.series) > MOST_ATTACKS_IN_FULL:
            return [f"{len(self.series)} attacks. Name a firer and a target to pick out one."]
        return [f"{each.title}: {_extremes(each)}" for each in self.series]

    def sections(self) -> Iterator[Section]:
        is_brief = len(self.series) > MOST_ATTACKS_IN_FULL
        if is_brief:
            rows = [["attack", "result"], *([each.title, _extremes(each)] for each in self.series)]
            yield Section("Attacks", [DataTable(rows)])
        for series in self.series:
            is_sampled = not all(point.attack.is_exact for point in series.points)
            key = [
                note(f"* has too many dice paths to walk: sampled {self.runs:,} times.")
            ] * is_sampled
            plots = self._plots(series) if len(self.series) <= MOST_CHARTED else ()
            yield Section(series.title, [*key, *plots, self._table(series)], is_brief)

    def _table(self, series: Series) -> DataTable:
        rows = [list(self.axes)]
        for effect, is_yes_or_no in series.effects.items():
            rows[0] += [effect] if is_yes_or_no else [f"mean {effect}", "spread", "none"]
        for point in series.points:
            rows.append(list(map(word, point.values.values())))
            rows[-1][-1] += "" if point.attack.is_exact else " *"
            for effect, is_yes_or_no in series.effects.items():
                spread = point.spread(effect)
                rows[-1] += _cells(spread) if spread else [""] * (1 if is_yes_or_no else 3)
        return DataTable(rows, ">" * len(rows[0]))

    def _plots(self, series: Series) -> Iterator[Plot]:
        points = {spell_point(point.values): point for point in series.points}

        def mean(effect: str, *values: Any) -> Estimate | None:
            point = points.get(spell_point(dict(zip(self.axes, values, strict=True))))
            spread = point and point.spread(effect)
            return Estimate(spread.mean, spread.mean, spread.mean) if spread else None

        (first, values), *others = self.axes.items()
        for effect, is_yes_or_no in list(series.effects.items())[:2]:
            measure = effect if is_yes_or_no else f"mean {effect}"
            plot: dict[str, Any] = {"measure": measure, "is_share": is_yes_or_no}
            plot["title"] = f"{series.title}: {measure}"
            if not others:
                line = [mean(effect, value) for value in values]
                yield Curves(axis=first, values=along(values), series={measure: line}, **plot)
            for second, columns in others:
                cells = [[mean(effect, row, column) for column in columns] for row in values]
                across, down = list(map(word, columns)), list(map(word, values))
                yield HeatMap(
                    across=second, down=first, columns=across, rows=down, cells=cells, **plot
                )


def _cells(spread: Spread) -> list[str]:
    if spread.is_yes_or_no:
        return [percent(spread.mean)]
    least, most = spread.chances[0], spread.chances[-1]
    none = percent(least.chance if least.value == 0 else 0)
    return [f"{spread.mean:.3f}", f"{least.value} to {most.value}", none]


def _extremes(series: Series) -> str:
    """Of its first effect."""
    ranked = sorted(series.points, key=lambda point: point.attack.effects[0].mean)
    least, most = ranked[0], ranked[-1]
    if all(point.attack.effects == least.attack.effects for point in ranked):
        return f"{least.attack}, at every point. What was varied never came into play."
    return (
        f"from {least.attack.effects[0]} at {spell_point(least.values)}, "
        f"to {most.attack.effects[0]} at {spell_point(most.values)}."
    )
