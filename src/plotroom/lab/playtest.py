"""Is it a good game? Its draws, its length at the table, its suspense, and what is never used."""

import functools
import itertools
from collections.abc import Iterator

from plotroom.experiments.experiment import Experiment
from plotroom.experiments.traces import Tracer
from plotroom.kernel.errors import InputError, require_between
from plotroom.lab import summary
from plotroom.lab.absences import Absence, absences_in
from plotroom.lab.cases import Case
from plotroom.lab.clerk import Choice, Clerk, Watched
from plotroom.lab.examination import Examination, Exhibit, under
from plotroom.lab.intervals import Share
from plotroom.lab.job import Budget, Job
from plotroom.lab.ledger import Ledger, change_in, keep_ledgers, shared_ends
from plotroom.lab.measures import score_measure, score_of
from plotroom.lab.playtest_result import OptionWorth, Playtest, UnitWorth, Work
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.suspense import Course, Suspense, course_of, pauses_in
from plotroom.orders.phrases import sentence
from plotroom.players import Players
from plotroom.players.tactics import orders_that_fit
from plotroom.practice import Entrant
from plotroom.reports.figures import Estimate
from plotroom.scenarios.scenario import Source, load

RUNS, SECONDS = 20_000, 10
USUAL_SAMPLE, LEAST_SAMPLE, LARGEST_SAMPLE = 300, 12, 100_000
_ENOUGH_VERBS = 400_000  # for a usual sample of large battles


def playtest(
    scenario: Source,
    *,
    sample: int | None = None,
    runs: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    players: Players | None = None,
    practice: int | str | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Playtest:
    """Let the sides practise, and find what their battles would be like to play.

    It watches the first `sample` battles closely. Then it counts `runs` battles: as given, without
    each kind of unit, and with each option that was never taken. Ctrl-C raises `Interrupted`.
    """
    scenario, budget = load(scenario), Budget.usually(runs, seconds, (RUNS, SECONDS))
    if sample is not None:
        require_between("sample", sample, 1, LARGEST_SAMPLE)
    job: Job[Playtest] = Job(seed, workers, cluster, progress, practice)
    entrant = job.entrant(scenario, players)
    if not all(player.is_by_the_book for player in entrant.seats):
        raise InputError("--player: a playtest needs `practised` or `doctrine` players.")
    job.inquire("playtest", [scenario], players, sample=sample)
    test = _Test(job, entrant, sample)
    return job.conduct(lambda: test.run(budget), test.report)


class _Test:
    def __init__(self, job: Job[Playtest], entrant: Entrant, sample: int | None) -> None:
        self.job, self.case, self.sample = job, Case.untried(entrant), sample
        self.ledgers: list[Ledger] = []  # the first is as given
        self.watched: list[Watched] = []
        self.courses: list[Course] = []

    def run(self, budget: Budget) -> Stop:
        job = self.job
        (self.case,) = job.practise([self.case.entrant])
        with job.off_the_clock():
            scenario, seats, _ = self.case.entrant
            self.given = given = Experiment(scenario, seats, job.seed, self.case.mixtures)
            job.warnings += given.cast.warnings
            self.clerk = Clerk(given, self.case.glossaries)
            self._watch()
            self.absences = {
                each: [_ledger(under(s, given)) for s in (each.without, each.traded) if s]
                for each in absences_in(scenario)
            }
            self.insisting = dict(self._insisting())
        others = [*itertools.chain(*self.absences.values()), *self.insisting.values()]
        self.ledgers, job.stage = [_ledger(given), *others], "trying each unit and option"
        stopped_by = keep_ledgers(job, self.ledgers, budget)
        Examination(job, self.ledgers[0].tally.runs).of_rules([Exhibit(given)])
        return stopped_by

    def _watch(self) -> None:
        job, given = self.job, self.given
        job.compile([given])
        trace, verbs = job.executor.player(Tracer(given)), 0.0
        (at_first,) = job.gather([functools.partial(job.executor.player(given), 0, 200)], "")
        for run in range(1 if job.is_stopping else self.sample or USUAL_SAMPLE):
            stage = f"watching battle {run + 1:,}"
            job.preparing(stage)
            ((known,),) = job.gather([functools.partial(trace, run, 1, 1)], stage)
            battle = self.clerk.watch(run, pauses_in(known.rounds))
            if course := course_of(job, given, battle, at_first, stage):
                self.courses.append(course)
            battle.states.clear()
            self.watched.append(battle)
            verbs += battle.verbs
            if not self.sample and verbs > _ENOUGH_VERBS and len(self.watched) >= LEAST_SAMPLE:
                break

    def _insisting(self) -> Iterator[tuple[Choice, Ledger]]:
        """For each option that was never taken: the battle in which it always is."""
        given = self.given
        for choice in (each for each in self.clerk.offered if not self.clerk.taken[each]):
            order = sentence("all", choice.topic, choice.word)
            if orders_that_fit([order], self.case.glossaries[choice.side]):
                tactics = list(given.tactics)
                tactics[choice.side] = [(n, (order, *plan)) for n, plan in tactics[choice.side]]
                yield choice, _ledger(Experiment(given.scenario, given.seats, given.seed, tactics))

    def report(self, stopped_by: Stop) -> Playtest | None:
        if not (ends := shared_ends(self.ledgers)):
            return None
        given, usual, scenario = self.given, self.ledgers[0], self.given.scenario
        sides, claims = scenario.sides, max(len(self.ledgers) - 1, 1)

        def lead(ours: Ledger, theirs: Ledger, side: int) -> Estimate:
            return change_in(ours, theirs, score_measure(given, side).name, ends, claims)

        def unit(absence: Absence) -> UnitWorth:
            worths = (lead(usual, ledger, absence.side) for ledger in self.absences[absence])
            return UnitWorth(
                sides[absence.side], absence.unit, absence.count, absence.price, *worths
            )

        def option(choice: Choice) -> OptionWorth:
            side, topic, word = choice
            ledger = self.insisting.get(choice)
            change = lead(ledger, usual, side) if ledger else None
            times = self.clerk.offered[choice], self.clerk.taken[choice]
            return OptionWorth(sides[side], topic.name, word, topic.question.help, *times, change)

        scores = {side: score_of(usual, side) for side in range(len(sides))}
        ranges = {sides[n]: self.case.range(given, n, scores[n]) for n in given.contenders}
        return Playtest(
            scenario=scenario.name,
            title=scenario.title,
            house_rules=scenario.house_rules,
            round_name=scenario.game.round_name,
            scores={sides[side]: score for side, score in scores.items()},
            ranges={side: each for side, each in ranges.items() if each} or None,
            tactics=self.case.tactics,
            draws=Share.of(sum(usual.tally.endings[0]), usual.tally.runs),
            timed_out=Share.of(usual.tally.lengths[-1], usual.tally.runs),
            length=summary.length(usual.tally),
            watched=len(self.watched),
            work={
                kind: Work.of([getattr(battle, kind) for battle in self.watched])
                for kind in ("throws", "dice", "choices")
            },
            suspense=Suspense.of(self.courses) if self.courses else None,
            units=list(map(unit, self.absences)),
            options=list(
                map(option, sorted(self.clerk.offered, key=lambda c: (c.side, c.topic.name)))
            ),
            runs=ends[-1],
            **self.job.facts(stopped_by, [self.case]),
        )


def _ledger(experiment: Experiment) -> Ledger:
    sides = range(len(experiment.seats))
    return Ledger(experiment, [score_measure(experiment, side) for side in sides])
