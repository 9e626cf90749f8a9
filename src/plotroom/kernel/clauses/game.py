"""A game under clauses is a game too, so whatever plays games plays it."""

import dataclasses
import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from plotroom.kernel.batch import Losses
from plotroom.kernel.cast import Cast
from plotroom.kernel.clauses import events, stats
from plotroom.kernel.clauses.table import clause_step
from plotroom.kernel.game import AnyGame, Game
from plotroom.kernel.homes import HOMES
from plotroom.kernel.house import Moment
from plotroom.kernel.narration import verdict
from plotroom.kernel.schema import Choice
from plotroom.kernel.table import Subject
from plotroom.kernel.view import View
from plotroom.kernel.vocabulary import subjects

BY_CLAUSE = "HOUSE_RULE"


@dataclass(frozen=True, kw_only=True)
class GameUnderClauses(Game[Any, Any]):
    """Its battles have a `House` in their clock. That holds the clauses, so this serves for any."""

    has_clauses: ClassVar[bool] = True

    original: AnyGame

    def __reduce__(self) -> tuple[Callable[[AnyGame], AnyGame], tuple[AnyGame]]:
        return with_clauses, (self.original,)


def without_clauses(game: AnyGame) -> AnyGame:
    return game.original if isinstance(game, GameUnderClauses) else game


@functools.cache
def with_clauses(game: AnyGame) -> AnyGame:
    count_losses, by_clause = game.count_losses, len(game.endings)

    def count_upshots_too(battle: Any, losses: Losses) -> None:
        count_losses(battle, losses)
        upshots = battle.clock.house[0].upshots
        for place in range(losses.upshots):
            losses.amounts[len(losses.amounts) - losses.upshots + place] += upshots[place] > 0

    def is_ended_by_a_clause(battle: Any) -> bool:
        return bool(battle.clock.is_over and battle.clock.ending == by_clause)

    def narrate(subject: Subject, cast: Cast) -> str:
        return (subjects.narrate if _is_of_a_clause(subject) else game.narrate)(subject, cast)

    def weigh(subject: Subject) -> subjects.Weight:
        return (subjects.weigh if _is_of_a_clause(subject) else game.weigh)(subject)

    def word_ending(battle: Any, cast: Cast) -> str:
        if not is_ended_by_a_clause(battle):
            return game.word_ending(battle, cast)
        house = battle.clock.house[0]
        name = house.statutes.clauses[house.ended_by].name
        return verdict(battle.clock, cast, f"so says the house rule {name}")

    def invariants(battle: Any) -> Iterable[tuple[bool, str]]:
        return () if is_ended_by_a_clause(battle) else game.invariants(battle)

    def view(battle: Any, cast: Cast, viewer: int) -> View:
        return stats.shown(game.view(battle, cast, viewer), game, battle, cast, viewer)

    def reimagine(battle: Any, side: int, luck: Random) -> None:
        stats.forget(game, battle, side)
        game.reimagine(battle, side, luck)

    def aftermath(battle: Any, cast: Cast, sides: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return stats.carried(battle, cast, game.aftermath(battle, cast, sides))

    def amend(battle: Any, rules: Any) -> None:
        """A clause's verdict stands, unless it was on an ending that the ruling undoes."""
        clock, was_by_a_clause = battle.clock, is_ended_by_a_clause(battle)
        house, last_round, winner = clock.house[0], clock.round, clock.winner
        game.amend(battle, rules)
        if was_by_a_clause:
            hook = house.statutes.clauses[house.ended_by].hook
            if clock.is_over or hook.kind != Moment.BATTLE_END:
                clock.end(by_clause, winner)
                clock.round = last_round

    endings = {member.name: int(member) for member in game.endings} | {BY_CLAUSE: by_clause}
    parts: dict[str, Any] = {
        each.name: getattr(game, each.name) for each in dataclasses.fields(Game)
    }
    parts |= {
        "endings": Choice("Ending", endings),  # type: ignore[call-arg, arg-type]
        "step": clause_step(game),
        "count_losses": count_upshots_too,
        "narrate": narrate,
        "weigh": weigh,
        "word_ending": word_ending,
        "invariants": invariants,
        "view": view,
        "reimagine": reimagine,
        "aftermath": aftermath,
        "amend": amend,
    }
    derived = GameUnderClauses(**parts, original=game)
    HOMES[derived] = HOMES[game]
    return derived


def _is_of_a_clause(subject: Subject) -> bool:
    return type(subject).__module__ == events.__name__
