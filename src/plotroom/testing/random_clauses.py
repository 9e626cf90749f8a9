"""Clauses of every kind, whether or not they are sensible."""

import contextlib
from random import Random
from typing import Any

from plotroom.clauses import HookPoint, hooks_of
from plotroom.clauses.hooks import EFFECTS
from plotroom.clauses.lexicon import Lexicon
from plotroom.clauses.names import ClauseNames
from plotroom.clauses.reader import read_clause
from plotroom.clauses.schema import ClauseRule
from plotroom.kernel.house import Each
from plotroom.kernel.schema import Mistake
from plotroom.scenarios.scenario import Scenario, load

CLAUSES = 12

_DECLARED = {
    "parameters.knack": 2,
    "stats.nerve": {"start": 1, "least": -3, "most": 9},
    "stats.rattled": False,
    "stats.hunch": {"seen_by": "owner"},
    "stats.renown": {"of": "side"},
    "stats.omen": {"of": "side", "seen_by": "referee"},
    "tables.luck": {"-1 to 2": [0, 1], "3": [-1, 2.5], "4+": [3, 0]},
    "tables.mood": ["calm", "grim", "calm"],
}
_FORMS = (
    "{}",
    "{} + {}",
    "{} - {}",
    "{} // {}",
    "{} > {}",
    "{} if {} else {}",
    "{} and {}",
    "luck[{}, {}]",
    "mood[{}] == grim",
    "min({}, 3)",
)
_THROWS = ("d6", "2d3", "hits(3, 5)", "highest(2)", "paired(3, 2)", "unstopped(2, 2, -1)")


def with_random_clauses(scenario: Scenario, luck: Random) -> Scenario:
    scenario = load(scenario, set=_DECLARED)
    glossaries = scenario.glossaries(*scenario.set_up())
    lexicon = Lexicon(scenario.house, scenario.outline.rules, glossaries)
    by_kind: dict[str, list[HookPoint]] = {}
    for point in hooks_of(scenario.game, glossaries[0].topics).values():
        by_kind.setdefault(point.kind, []).append(point)
    clauses: list[dict[str, Any]] = []
    while len(clauses) < CLAUSES:
        point = luck.choice(luck.choice(list(by_kind.values())))
        clause = _clause(point, lexicon, luck) | {"name": f"Whim {len(clauses)}", "on": point.name}
        with contextlib.suppress(Mistake):  # such as one that would give a secret away
            read_clause(ClauseRule(**clause), 0, point, lexicon)
            clauses.append(clause)
    return load(scenario, set={"clause": clauses})


def _clause(point: HookPoint, lexicon: Lexicon, luck: Random) -> dict[str, Any]:
    each = luck.choice(list(Each)) if point.kind == "moment" else Each.BATTLE
    names = ClauseNames(lexicon, point, each)
    stats = {
        f"{owner}.{key}": stat
        for owner, (of, _) in names.owners.items()
        for key, stat in lexicon.stats[of].items()
    }
    counts = ["count(own)", "fielded(enemy)", "total(enemy.nerve)"] * names.has_side
    kinds = [["0", "1", "2", "knack"], list(names.terms), list(stats), counts]
    kinds.append(list(_THROWS) * (point.kind != "question"))

    def expression() -> str:
        return luck.choice(_FORMS).format(
            *(luck.choice(luck.choice([each for each in kinds if each])) for _ in range(3))
        )

    free = [key for key, stat in stats.items() if stat.bounds]
    effects: dict[str, Any] = {
        key: expression() for key in ("when", "modifier", "dice", "value", "forbid", "roll")
    }
    effects["dice"] = f"min({effects['dice']}, 6)"
    effects["set"] = [f"{luck.choice(free)} += {expression()}"] if free else []
    effects |= {"say": "{unit} of {side}.", "end": luck.choice(("win", "draw", *["no"] * 20))}
    allowed = [key for key in ("when", *EFFECTS[point.kind]) if key in effects]
    return {key: effects[key] for key in allowed if luck.random() < 0.6} | {"each": each}
