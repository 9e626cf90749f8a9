"""Sending a war's battle to the table."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from plotroom.kernel.errors import InputError
from plotroom.players import Player
from plotroom.players.tactics import Tactics
from plotroom.referee.match import Match
from plotroom.referee.rehearsal import Budget, PracticeWatcher
from plotroom.referee.session import Session, resume, start
from plotroom.referee.table_battles import Awaited, awaited_by, enter_result
from plotroom.scenarios.fields import as_typed
from plotroom.scenarios.scenario import FilePath, Scenario

Coach = Callable[[Scenario], Sequence[Tactics] | None]


@dataclass(frozen=True)
class TableBattle:
    title: str
    save: Path
    sides: tuple[str, ...]
    outcome: str | None  # once it is over, and the war has its result


def to_table(
    war: FilePath,
    *,
    practice: Budget = None,
    progress: PracticeWatcher | None = None,
    coach: Coach | None = None,
) -> TableBattle:
    """Begin the battle that a war has stopped at, as a saved game beside it, with the same players
    and dice. Its result returns to the war when it ends. If it has begun already, it goes on.

    A computer player first practises it, as in `start`, unless a `coach` gives the tactics.
    """
    with resume(war, referee=True) as session:
        with session.held_still():
            awaited, seen = _awaited(session), session.show()
        scenario, path, seed = awaited.scenario, awaited.path, session.match.seed
        if not path.exists():
            players = {side: seen.players[side] for side in scenario.sides}
            practises = any(Player.named(each).needs_practice for each in players.values())
            start(
                scenario,
                path,
                players=players,
                dice={side: seen.dice[side] for side in scenario.sides},
                seed=None if seed is None else zlib.crc32(f"{seed} {scenario.title}".encode()),
                practice=practice,
                progress=progress,
                tactics=coach(scenario) if coach and practises else None,
            ).match.close()
        battle = Match.open(path)
        enter_result(session, battle)
        with battle.reading():
            outcome = battle.now.writer.outcome()
        if not (outcome or awaited.is_sent):
            assert session.scenario.game.tabletop
            session.answer(session.scenario.game.tabletop.send, expect=seen.inputs)
    return TableBattle(scenario.title, path, tuple(scenario.sides), outcome)


def _awaited(session: Session) -> Awaited:
    game = session.scenario.game
    if not game.tabletop:
        raise InputError(f"{session.file}: {game.name} has no battles to send to the table.")
    if not (awaited := awaited_by(session.match)):
        advice = " and ".join(f'"{words}"' for words in stopping_rulings(session))
        how = f" To stop at each one, make the ruling {advice}." if advice else ""
        raise InputError(f"{session.file}: no battle is waiting.{how}")
    return awaited


def stopping_rulings(session: Session) -> list[str]:
    """Those that would make a war stop at its battles, unless it does already."""
    tabletop = session.scenario.game.tabletop
    with session.held_still():
        changed = session.match.now.stage_to_come().scenario.house_rules
    rules = dict(tabletop.house_rules) if tabletop else {}
    return [f"house {key}={as_typed(value)}" for key, value in rules.items() if key not in changed]
