"""The cases that a study played, as data from which to tell their single battles."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from plotroom.experiments.experiment import Experiment
from plotroom.lab.axes import spell_point, with_orders_that_fit
from plotroom.lab.balance_result import Balance
from plotroom.lab.compare_result import Comparison
from plotroom.lab.design_result import Designs
from plotroom.lab.exploit_result import Exploit
from plotroom.lab.study import Study
from plotroom.lab.sweep_result import Sweep
from plotroom.lab.twins import Parting, parting
from plotroom.lab.variants import Variant
from plotroom.players.tactics import WeightedPlan, by_name, by_number
from plotroom.practice import Effort
from plotroom.referee.recording import Recording
from plotroom.scenarios.document import Document
from plotroom.scenarios.scenario import Scenario
from plotroom.scenarios.values import changes_between

MOST_SAMPLES = 60


class Sample(BaseModel):
    """One of the cases that a study played, for looking at its single battles."""

    label: str
    seed: int
    rules: list[dict[str, Any]] = []
    changes: dict[str, Any] = {}
    players: dict[str, Any] = {}
    tactics: dict[str, list[WeightedPlan]] | None = None

    def battle(self, scenario: Scenario, number: int) -> Recording:
        rules = [Document(self.label, each) for each in self.rules]
        variant = Variant(self.label, (), rules, self.changes, self.players)
        entrant = variant.apply(scenario, None, Effort() if self.tactics else Effort(times=0))
        tactics = by_number(entrant.scenario, self.tactics) if self.tactics else None
        return Recording(entrant.scenario, entrant.seats, self.seed, number, tactics)


class SampleTwins(BaseModel):
    """A battle that a rule decided."""

    label: str
    battle: int
    used: Sample
    undone: Sample

    def tell(self, scenario: Scenario) -> Parting:
        return parting(
            *(each.battle(scenario, self.battle).log for each in (self.used, self.undone))
        )


def twins_of(result: Study) -> Iterator[SampleTwins]:
    """In its first scenario, and under the plug-ins of that."""
    given = result.inquiry.scenarios[0]

    def sample(experiment: Experiment) -> Sample:
        seats = zip(given.sides, experiment.seats, strict=True)
        return Sample(
            label="",
            seed=experiment.seed,
            changes=changes_between(given, experiment.scenario),
            players={side: player.key for side, player in seats},
            tactics=by_name(given.sides, experiment.tactics) if experiment.orders else None,
        )

    for each in result.twins:
        if each.used.scenario.game is given.game and each.used.scenario.name == given.name:
            used, undone = sample(each.used), sample(each.undone)
            yield SampleTwins(label=each.use.label, battle=each.battle, used=used, undone=undone)


def samples_of(result: Study) -> Iterator[Sample]:
    """In its first scenario."""
    scenario = result.inquiry.scenarios[0]

    def sample(label: str, **changes: Any) -> Sample:
        players = (result.inquiry.settings.players or {}) | changes.pop("players", {})
        return Sample(label=label, seed=result.seed, players=players, **changes)

    def at(values: dict[str, Any], tactics: object) -> Sample:
        return sample(spell_point(values), changes=values, tactics=tactics)

    match result:
        case Sweep():
            step = -(-len(result.points) // MOST_SAMPLES)
            yield from (at(point.values, point.tactics) for point in result.points[::step])
        case Balance():
            yield at({result.path: result.value}, result.tactics)
        case Designs():
            side = scenario.side_number(result.side) + 1
            for build in result.builds:
                changes = {f"side.{side}.{key}": value for key, value in build.side.items()}
                changes = with_orders_that_fit(scenario, changes)
                yield sample(f"Build {build.name}", changes=changes, tactics=build.tactics)
        case Comparison():
            yield sample("As given", tactics=result.baselines[0].tactics)
            for each in (each for each in result.inquiry.variants if not each.plugins):
                contrast = next(c for c in result.contrasts if c.variant == each.name)
                rules = [file.data for file in each.rules if isinstance(file, Document)]
                own = {"changes": dict(each.set), "players": dict(each.players), "rules": rules}
                yield sample(each.name, **own, tactics=contrast.tactics)
        case Exploit():
            found = {result.side: [WeightedPlan(1, result.orders)]}
            yield sample("Before", tactics=result.tactics_before)
            yield sample("With these orders", tactics=result.tactics_before | found)
        case _:
            yield sample("As given", tactics=getattr(result, "tactics", None))
