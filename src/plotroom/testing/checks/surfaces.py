"""The same of a saved game, on all that a side can get from it: its position while it waits, its
exports, its list of inputs and its printed sheets."""

import shutil
from pathlib import Path
from random import Random

from plotroom.kernel.errors import InputError
from plotroom.referee.exports import FORMATS
from plotroom.referee.session import Session, resume, start
from plotroom.testing.checking import Cases, NotApplicable, check, require_equal
from plotroom.testing.checks.saves import any_option
from plotroom.web.paper import sheet

MOST_GAMES = 30
MOST_INPUTS = 40
LOOKS_A_GAME = 4
ENOUGH_LOOKS = 20


@check("Nor does it change a waiting side's prompt, exports or printed sheets")
def surfaces(cases: Cases) -> None:
    compared = 0
    for scenario, seed in cases.take(MOST_GAMES):
        side, luck, looks = scenario.sides[seed % len(scenario.sides)], Random(seed), 0
        path, before, twin = (cases.folder / f"{seed}{each}.plotroom" for each in "abc")
        with start(scenario, path, seed=seed, referee=True) as game:
            for _ in range(MOST_INPUTS):
                if looks >= LOOKS_A_GAME or not (prompt := game.show().prompt):
                    break
                answer, other = any_option(prompt, luck), any_option(prompt, luck)
                if prompt.side == side or answer == other or luck.random() < 0.5:
                    game.answer(luck.choice([answer, answer, "doctrine phase"]))
                    continue
                shutil.copy(path, before)
                with resume(shutil.copy(path, twin), referee=True) as otherwise:
                    otherwise.answer(other)
                game.answer(answer)
                looks += sum(_compare(path, each, side) for each in (before, twin))
        if (compared := compared + looks) >= ENOUGH_LOOKS:
            return
    if not compared:
        raise NotApplicable("No choice stays hidden until the next.")


def _compare(first: Path, second: Path, side: str) -> bool:
    """Return whether the side has been told the same in both games."""
    with resume(first, side=side) as one, resume(second, side=side) as other:
        if _told(one) != _told(other):
            return False
        problem = f"{side} has been told nothing new, and yet is shown something else"
        require_equal(_given(one, first, side), _given(other, second, side), problem)
        return True


def _told(own: Session) -> str:
    """In an open game, anyone may know who is asked, and when."""
    position = own.show(since=0)
    prompt = position.prompt
    if own.scenario.game.is_blind:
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
    return given | {
        "sheets": sheet(path, side=side),
        "briefing": own.briefing(),
        "summary": own.summary(),
    }


CHECKS = (surfaces,)
