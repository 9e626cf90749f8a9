"""A study asked for in words, as from a form. A query can name no file, so it can run no code."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from plotroom.kernel.errors import InputError, quote
from plotroom.lab.balance import balance
from plotroom.lab.compare import compare
from plotroom.lab.design import design
from plotroom.lab.exact import exact
from plotroom.lab.exploit import exploit
from plotroom.lab.inquiry import Kind
from plotroom.lab.matters import matters
from plotroom.lab.odds import odds
from plotroom.lab.playtest import playtest
from plotroom.lab.progress import Watcher
from plotroom.lab.study import Study
from plotroom.lab.sweep import sweep
from plotroom.lab.variants import Variant
from plotroom.scenarios.scenario import Scenario

MOST_SECONDS = 600

Words = Annotated[str, Field(max_length=4000)]


class Query(BaseModel, str_strip_whitespace=True):
    kind: Kind
    seconds: float = Field(default=10, gt=0, le=MOST_SECONDS)
    path: Words = ""
    values: Words = ""
    second_path: Words = ""
    second_values: Words = ""
    measure: Words = ""
    variants: Words = ""
    side: Words = ""
    only: Words = ""
    firer: Words = ""
    target: Words = ""
    budget: int | None = None
    practice: Words = ""  # the usual
    against: Literal["written", "practised"] = "written"
    seed: int | None = None
    runs: int | None = None  # in place of the seconds
    is_rerun: bool = False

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
        seed = "from evidence" if self.is_rerun else self.seed is not None and f"seed {self.seed}"
        aim = self.firer, self.target and f"at {self.target}"
        parts = (
            *aim,
            *axes,
            self.measure,
            self.only,
            *self.variants.splitlines(),
            budget,
            side,
            against,
            practice,
        )
        return ", ".join(part for part in (*parts, seed) if part)

    def conduct(self, scenario: Scenario, progress: Watcher, workers: int) -> Study:
        given: dict[str, Any] = {"progress": progress, "workers": workers, "seed": self.seed}
        given["practice"] = self.practice or None
        timed = given | ({"seconds": self.seconds} if self.runs is None else {"runs": self.runs})
        match self.kind:
            case "odds":
                return odds(scenario, **timed)
            case "exploit":
                players = {"all": "practised"} if self.against == "practised" else None
                return exploit(scenario, self.side or None, players=players, **timed)
            case "exact":
                aim: dict[str, Any] = {
                    "firers": [self.firer] * bool(self.firer),
                    "target": self.target or None,
                }
                return exact(scenario, vary=self._axes(), seed=self.seed, progress=progress, **aim)
            case "sweep":
                measures = [self.measure] if self.measure else []
                return sweep(scenario, self._axes(), measures=measures, **timed)
            case "compare":
                return compare(scenario, self._variants(), **timed)
            case "balance":
                return balance(scenario, self.path, self.values, side=self.side or None, **timed)
            case "matters":
                only = [self.only] if self.only else []
                return matters(scenario, side=self.side or None, only=only, **timed)
            case "playtest":
                return playtest(scenario, **timed)
            case "design":
                return design(scenario, side=self.side or None, budget=self.budget, **given)

    def _axes(self) -> list[tuple[str, str]]:
        axes = [(self.path, self.values), (self.second_path, self.second_values)]
        return [(path, values) for path, values in axes if path]

    def _variants(self) -> list[Variant]:
        lines = [line for line in self.variants.splitlines() if line.strip()]
        for part in (part for line in lines for part in line.rstrip("; ").split(";")):
            if "=" not in part:
                raise InputError(
                    f"Variants: {quote(part.strip())} is not a change, and a browser cannot name a "
                    "file. Pick what to change and its new value, then Add it."
                )
        return list(map(Variant.parse, lines))
