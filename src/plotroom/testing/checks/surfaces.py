"""The same of a saved game, on all that a side can get from it: its position while it waits, its
exports, its list of inputs and its printed sheets."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from plotroom.kernel.errors import InputError
from plotroom.referee.exports import FORMATS
from plotroom.referee.session import Session, resume, start
from plotroom.scenarios.scenario import Scenario
from plotroom.testing.checking import Cases, NotApplicable, check, require_equal
from plotroom.testing.checks.saves import any_option
from plotroom.web.paper import sheet

PAIRS = 4
MOST_INPUTS = 24


@check("Nor does it change a waiting side's prompt, exports or printed sheets")
def surfaces(cases: Cases) -> None:
    compared = 0
    for scenario, seed in cases.take(PAIRS):
        side = scenario.sides[seed % len(scenario.sides)]
        seen: dict[str, object] = {}
        for twin in range(2):
            path = cases.folder / f"{seed}-{twin}.plotroom"
            for own in _play(scenario, seed, path, side, enemy_luck=Random(twin)):
                told = _told(own, scenario.game.is_blind)
                if twin and told not in seen:
                    continue
                given = _given(own, path, side)
                compared += told in seen
                problem = f"{side} has been told nothing new, and yet is shown something else"
                require_equal(seen.setdefault(told, given), given, problem)
    if not compared:
        raise NotApplicable("No choice stays hidden until the next.")


def _play(
    scenario: Scenario, seed: int, path: Path, side: str, enemy_luck: Random
) -> Iterator[Session]:
    """The side's own session, after each input of anyone's."""
    own_luck = Random(seed)
    with start(scenario, path, seed=seed, referee=True) as game, resume(path, side=side) as own:
        for _ in range(MOST_INPUTS):
            yield own
            if not (prompt := game.show().prompt):
                return
            luck = own_luck if prompt.side == side else enemy_luck
            game.answer("doctrine phase" if luck.random() < 0.3 else any_option(prompt, luck))


def _told(own: Session, is_blind: bool) -> str:
    """In an open game, anyone may know who is asked, and when."""
    position = own.show(since=0)
    prompt = position.prompt
    if is_blind:
        return repr((position.log, position.inputs, prompt and prompt.kind != "waiting"))
    asked = [each["by"] for each in own.inputs()], prompt and prompt.side
    return repr((position.log, position.round, position.phase, asked))


def _given(own: Session, path: Path, side: str) -> dict[str, object]:
    given: dict[str, object] = {"position": own.show(), "inputs": own.inputs(), "luck": own.luck()}
    for format in FORMATS:
        try:
            given[format] = own.export(format)
        except InputError as refusal:
            given[format] = str(refusal)
    return given | {"sheets": sheet(path, side=side)}


CHECKS = (surfaces,)
