"""A study asked for in words, as from a form. A query can name no file, so it can run no code."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from plotroom.kernel.errors import InputError
from plotroom.lab.axes import with_orders_that_fit, word
from plotroom.lab.balance import balance
from plotroom.lab.balance_result import Balance
from plotroom.lab.compare import compare
from plotroom.lab.compare_result import Comparison
from plotroom.lab.design import design
from plotroom.lab.design_result import Designs
from plotroom.lab.exact import exact
from plotroom.lab.exploit import exploit
from plotroom.lab.exploit_result import Exploit
from plotroom.lab.odds import odds
from plotroom.lab.odds_result import Odds
from plotroom.lab.progress import Watcher
from plotroom.lab.study import Study
from plotroom.lab.sweep import sweep
from plotroom.lab.sweep_result import Sweep
from plotroom.lab.variants import Variant
from plotroom.players.tactics import WeightedPlan, by_number
from plotroom.practice import Effort
from plotroom.referee.recording import Recording
from plotroom.scenarios.rulebook import rulebook_of
from plotroom.scenarios.scenario import Scenario

MOST_SECONDS = 600
MOST_SAMPLES = 60

Words = Annotated[str, Field(max_length=4000)]


class Sample(BaseModel):
    """One of the cases that a study played, for looking at its single battles."""

    label: str
    seed: int
    changes: dict[str, Any] = {}
    players: dict[str, Any] = {}
    tactics: dict[str, list[WeightedPlan]] | None = None

    def battle(self, scenario: Scenario, number: int) -> Recording:
        variant = Variant(self.label, set=self.changes, players=self.players)
        entrant = variant.apply(scenario, None, Effort() if self.tactics else Effort(times=0))
        tactics = by_number(entrant.scenario, self.tactics) if self.tactics else None
        return Recording(entrant.scenario, entrant.seats, self.seed, number, tactics)


class Query(BaseModel, str_strip_whitespace=True):
    kind: Literal["odds", "exploit", "exact", "sweep", "compare", "balance", "design"]
    seconds: float = Field(default=10, gt=0, le=MOST_SECONDS)
    path: Words = ""
    values: Words = ""
    second_path: Words = ""
    second_values: Words = ""
    measure: Words = ""
    variants: Words = ""
    side: Words = ""
    budget: int | None = None
    practice: Words = ""  # the usual
    against: Literal["written", "practised"] = "written"

    @property
    def summary(self) -> str:
        """What tells it from other queries of its kind."""
        axes = (f"{path} = {values}" if values else path for path, values in self._axes())
        side, budget = (
            f"for {self.side}" * bool(self.side),
            self.budget and f"{self.budget:,} points",
        )
        practice = self.practice and (
            "no practice" if self.practice == "0" else f"{self.practice} practice"
        )
        against = "against practised play" * (self.against == "practised")
        parts = (*axes, self.measure, *self.variants.splitlines(), budget, side, against, practice)
        return ", ".join(part for part in parts if part)

    def conduct(self, scenario: Scenario, progress: Watcher, workers: int) -> Study:
        given: dict[str, Any] = {"progress": progress, "workers": workers}
        given["practice"] = self.practice or None
        timed: dict[str, Any] = given | {"seconds": self.seconds}
        match self.kind:
            case "odds":
                return odds(scenario, **timed)
            case "exploit":
                players = {"all": "practised"} if self.against == "practised" else None
                return exploit(scenario, self.side or None, players=players, **timed)
            case "exact":
                return exact(scenario, progress=progress)
            case "sweep":
                measures = [self.measure] if self.measure else []
                return sweep(scenario, self._axes(), measures=measures, **timed)
            case "compare":
                return compare(scenario, self._variants(), **timed)
            case "balance":
                return balance(scenario, self.path, self.values, side=self.side or None, **timed)
            case "design":
                return design(scenario, side=self.side or None, budget=self.budget, **given)

    def samples(self, scenario: Scenario, result: Study) -> Iterator[Sample]:
        def sample(label: str, **changes: Any) -> Sample:
            return Sample(label=label, seed=result.seed, **changes)

        def at(values: dict[str, Any], tactics: object) -> Sample:
            label = ", ".join(f"{path} = {word(value)}" for path, value in values.items())
            return sample(label, changes=values, tactics=tactics)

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
                for each, contrast in zip(self._variants(), result.contrasts, strict=True):
                    own = {"changes": dict(each.set), "players": dict(each.players)}
                    yield sample(each.name, **own, tactics=contrast.tactics)
            case Exploit():
                found = {result.side: [WeightedPlan(1, result.orders)]}
                yield sample("Before", tactics=result.tactics_before)
                yield sample("With these orders", tactics=result.tactics_before | found)
            case _:
                yield sample(
                    "As given", tactics=result.tactics if isinstance(result, Odds) else None
                )

    def _axes(self) -> list[tuple[str, str]]:
        axes = [(self.path, self.values), (self.second_path, self.second_values)]
        return [(path, values) for path, values in axes if path]

    def _variants(self) -> list[Variant]:
        variants = [Variant.parse(line) for line in self.variants.splitlines() if line.strip()]
        if any(variant.plugins or variant.rules for variant in variants):
            raise InputError("A variant from a browser cannot name a file. Give PATH=VALUE.")
        return variants


def suggested_variants(scenario: Scenario) -> Iterator[str]:
    """Each house rule undone, then other rules' other choices."""
    rules, changed = rulebook_of(scenario.game).rules, scenario.house_rules
    yield from (f"{rule.name}={word(rule.value)}" for rule in rules if rule.name in changed)
    for rule in (rule for rule in rules if rule.choices and rule.name not in changed):
        yield f"{rule.name}={next(each for each in rule.choices if each != rule.value)}"
