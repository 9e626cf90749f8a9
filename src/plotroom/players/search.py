"""The search player: try each option in many playouts, and leave doctrine only for good reason.

Playouts are spent by successive halving: every option gets a few, and the better half get more.
"""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from plotroom.kernel.errors import RuleFault
from plotroom.kernel.playouts import WIN, OptionTally
from plotroom.kernel.stopping import stoppably
from plotroom.players import Player
from plotroom.players.playouts import Playouts, Situation, pooled

FEWEST_RUNS = 4  # of an option, for it to be worth a place among those tried
MOST_AMOUNTS = 9  # tried, of a number within bounds
EVIDENCE = 1.0  # standard errors by which an option must beat doctrine's
CERTAINTY = 3.0  # and those by which it must lose for the search to stop early
_RUNS_TO_SEE_NO_DIFFERENCE = 200


@dataclass(frozen=True)
class Verdict:
    choice: int
    tallies: list[OptionTally]  # the choice's first; none if the budget was too small


def search(
    situation: Situation,
    options: Sequence[int],
    doctrine: int,
    player: Player,
    luck: Random,
    threads: int = 1,
    is_hint: bool = False,
) -> Verdict:
    """A hint has the whole budget; a player shares it over its phase."""

    def weigh() -> list[OptionTally]:
        budget = _budget(playouts, situation, doctrine, player, is_hint)
        candidates = _candidates(options, doctrine, budget, luck)
        if len(candidates) < 2 and not is_hint:
            return []
        playouts.widen(budget)
        return _halve(playouts, candidates, budget, may_stop_early=not is_hint)

    try:
        playouts = Playouts(situation, luck, threads)
        tallies = stoppably(weigh)
    except RuleFault as fault:
        raise RuleFault(
            f"Search could not play on from here. {fault} `odds` with doctrine or random players "
            "may show where. Those players need no search, so a game can go on with one of them."
        ) from fault
    if not tallies:
        return Verdict(doctrine, [])
    best = max(tallies, key=lambda tally: (tally.playouts, _gain(tally)))
    chosen = best if _evidence(best) >= EVIDENCE else tallies[0]
    tallies.sort(key=lambda tally: (tally is not chosen, -tally.playouts, -_gain(tally)))
    return Verdict(chosen.option, tallies)


def _budget(
    playouts: Playouts, situation: Situation, doctrine: int, player: Player, is_hint: bool
) -> int:
    """This decision's share, in playouts. Those of a time budget are timed first."""
    choices = situation.choices_made + playouts.play([doctrine], 1).choices_left
    shares = 1 if is_hint else max(choices, 1)
    if not player.seconds:
        return (player.playouts or playouts.usual_budget) // shares
    seconds, runs = player.seconds / shares, 1
    while True:
        began = time.perf_counter()
        playouts.play([doctrine], runs)
        taken = time.perf_counter() - began
        if taken > seconds / 25:
            return int(0.7 * seconds * runs / taken)  # the rest is for timing, and for guesses
        runs *= 3


def _candidates(options: Sequence[int], doctrine: int, budget: int, luck: Random) -> list[int]:
    """Doctrine's pick, then as many others as the budget can tell apart."""
    if isinstance(options, range) and len(options) > MOST_AMOUNTS:
        options = [
            options[(len(options) - 1) * n // (MOST_AMOUNTS - 1)] for n in range(MOST_AMOUNTS)
        ]
    others = [option for option in options if option != doctrine]
    count = len(others)
    while count and (count + 1) * _stages(count + 1) * FEWEST_RUNS > budget:
        count -= 1
    return [doctrine, *(others if count == len(others) else luck.sample(others, count))]


def _stages(candidates: int) -> int:
    return max(2, (candidates - 1).bit_length())


def _halve(
    playouts: Playouts, candidates: list[int], budget: int, may_stop_early: bool
) -> list[OptionTally]:
    """Doctrine's pick comes first and is never dropped, since the rest are measured against it."""
    tallies = {option: OptionTally(option) for option in candidates}
    doctrine, *rivals = candidates
    stages = _stages(len(candidates))
    for _ in range(stages):
        runs = max(1, budget // stages // (len(rivals) + 1))
        for result in playouts.play([doctrine, *rivals], runs).tallies:
            tallies[result.option] = pooled(tallies[result.option], result)
        rivals.sort(key=lambda option: -_gain(tallies[option]))
        del rivals[(len(rivals) + 1) // 2 :]
        if may_stop_early and not any(_is_in_doubt(tallies[option]) for option in rivals):
            break
    return list(tallies.values())


def _is_in_doubt(tally: OptionTally) -> bool:
    if not tally.gain_squared:
        return tally.playouts < _RUNS_TO_SEE_NO_DIFFERENCE
    return _evidence(tally) > -CERTAINTY


def _gain(tally: OptionTally) -> float:
    """Over doctrine's pick on the same dice, as a share of a win."""
    return tally.gain / WIN / tally.playouts


def _evidence(tally: OptionTally) -> float:
    return tally.gain / math.sqrt(tally.gain_squared) if tally.gain_squared else 0.0
