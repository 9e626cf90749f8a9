"""Series of battles on the same dice, kept block by block so that they can be set side by side."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from plotroom.experiments.experiment import Experiment
from plotroom.lab.intervals import paired_difference
from plotroom.lab.job import Budget, Job, Result
from plotroom.lab.measures import Measure
from plotroom.lab.progress import Stop
from plotroom.lab.scheduler import Trial
from plotroom.reports.figures import Estimate


class Ledger(Trial):
    """A trial that keeps each measure's running total at the end of every block."""

    def __init__(self, experiment: Experiment, measures: Iterable[Measure]) -> None:
        super().__init__(experiment)
        self.measures = {measure.name: measure for measure in measures}
        self.totals: list[dict[str, float]] = []
        self.ends: list[int] = []

    def note(self, last_run: int) -> None:
        tally = self.tally
        if tally.runs % _block_size(tally.runs) == 0 or tally.runs == last_run:
            self.totals.append({name: m.sums(tally).total for name, m in self.measures.items()})
            self.ends.append(tally.runs)

    def running(self, name: str, blocks: int) -> list[float]:
        return [totals.get(name, 0) for totals in self.totals[:blocks]]


def keep_ledgers(job: Job[Result], ledgers: Sequence[Ledger], budget: Budget) -> Stop:
    own: dict[Trial, Ledger] = {ledger: ledger for ledger in ledgers}
    return job.refine(list(own), budget, _block_ends, lambda trial: own[trial].note(budget.runs))


def shared_ends(ledgers: Iterable[Ledger]) -> list[int]:
    """Of the blocks that all have played."""
    return min((ledger.ends for ledger in ledgers), key=len, default=[])


def change_in(ours: Ledger, theirs: Ledger, measure: str, ends: list[int], claims: int) -> Estimate:
    blocks = len(ends)
    return lead(ours.running(measure, blocks), theirs.running(measure, blocks), ends, claims)


def lead(ours: Sequence[float], theirs: Sequence[float], ends: list[int], claims: int) -> Estimate:
    """Per battle, of one series of running totals over another."""
    leads = [own - other for own, other in zip(ours, theirs, strict=True)]
    gaps = [after - before for before, after in itertools.pairwise([0, *leads])]
    sizes = [after - before for before, after in itertools.pairwise([0, *ends])]
    return paired_difference(gaps, sizes, claims)


def _block_size(runs: int) -> int:
    """Blocks end at the numbers of two figures, so that they do not depend on timing."""
    return int(10 ** max(0, len(str(runs)) - 2))


def _block_ends(start: int, end: int) -> Iterator[int]:
    while start < end:
        yield (start := min(start + _block_size(start), end))
