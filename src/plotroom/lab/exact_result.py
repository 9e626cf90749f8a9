"""The result of `exact`: as figures, as a page, and as one flat table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.prose import counted
from plotroom.lab.distribution import Distribution, Spread
from plotroom.lab.study import Study
from plotroom.reports.figures import Estimate, interval, percent
from plotroom.reports.page import (
    DataTable,
    Section,
    note,
)
from plotroom.reports.plots import Bars

MOST_ATTACKS_IN_FULL = 4  # in the terminal


@dataclass(frozen=True, kw_only=True)
class Exact(Study):
    scenario: str
    attacks: list[Distribution]

    def rows(self) -> Iterator[dict[str, Any]]:
        for attack in self.attacks:
            for spread in attack.effects:
                row = {"attack": attack.title, "is_exact": attack.is_exact, "effect": spread.effect}
                yield from (row | vars(chance) for chance in spread.chances)

    @property
    def used_dice(self) -> bool:
        return not all(attack.is_exact for attack in self.attacks)

    def footnote(self) -> str:
        if self.stopped_by == "runs" and not self.used_dice:
            return "Every dice path was walked."
        return super().footnote()

    def heading(self) -> str:
        return f"{self.title}: one attack"

    def findings(self) -> list[str]:
        if self._is_brief:
            return [f"{len(self.attacks)} attacks. Name a firer and a target to pick out one."]
        return [f"{attack.title}: {attack}." for attack in self.attacks]

    def sections(self) -> Iterator[Section]:
        if self._is_brief:
            rows = [["attack", "result"], *([each.title, str(each)] for each in self.attacks)]
            yield Section("Attacks", [DataTable(rows)])
        for attack in self.attacks:
            spreads = (spread for spread in attack.effects if not spread.is_yes_or_no)
            yield from (_section(attack, spread, self._is_brief) for spread in spreads)

    @property
    def _is_brief(self) -> bool:
        return len(self.attacks) > MOST_ATTACKS_IN_FULL


def _section(attack: Distribution, spread: Spread, is_detail: bool) -> Section:
    bars = {each.value: Estimate(each.chance, each.low, each.high) for each in spread.chances}
    table = [[spread.effect, "chance", "at least", "95% interval of the chance"]]
    for each in spread.chances:
        figures = percent(each.chance), percent(each.at_least), interval(bars[each.value])
        table.append([str(each.value), *figures])
    if attack.is_exact:
        method = f"Exact, from {counted(attack.paths, 'dice path')}."
        table = [row[:-1] for row in table]
    else:
        method = f"Too many dice paths to walk: sampled from {counted(attack.paths, 'attack')}."
    others = (
        f"{s.effect.capitalize()}: {percent(s.mean)}." for s in attack.effects if s.is_yes_or_no
    )
    summary = " ".join([f"Mean {spread.effect}: {spread.mean:.4f}.", *others, method])
    plot = Bars(title=attack.title, measure="chance", is_share=True, axis=spread.effect, bars=bars)
    return Section(attack.title, [note(summary), plot, DataTable(table, ">>>>")], is_detail)
