"""The search player: try each option in many playouts, and leave the usual one for good reason.

The usual option is the one that the side's tactics, or else its doctrine, would take. Playouts are
spent by successive halving: every option gets a few, and the better half get more.

A battle has hundreds of choices, and most departures from good tactics lose a little. So a rule
that is fooled by luck one time in ten plays far worse than one that never departs at all.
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

LEAST_SHARE = 600  # playouts. With fewer for each choice, it is better to search only some.
FEWEST_RUNS = 6  # of an option, for it to be worth a place among those tried
MOST_AMOUNTS = 9  # tried, of a number within bounds
EVIDENCE = 1.5  # standard errors by which an option must beat the usual one, at the least
CERTAINTY = 3.0  # and at the most. To lose by as many stops the search early.
_CAUTION = 10  # further standard errors, for each whole win that one of them comes to
_RUNS_TO_SEE_NO_DIFFERENCE = 200
_GOLDEN_TURN = 0.618  # moves the searched choices on from round to round, without a cycle


@dataclass(frozen=True)
class Verdict:
    choice: int
    usual: int
    tallies: list[OptionTally]  # the choice's first; none if it had no share of the budget


def search(
    situation: Situation,
    options: Sequence[int],
    doctrine: int,
    player: Player,
    luck: Random,
    threads: int = 1,
    is_hint: bool = False,
) -> Verdict:
    """A player shares its budget over its phase, and its own tactics have already picked what
    comes as `doctrine`. A hint has the whole budget, and finds their pick in the `situation`."""

    def weigh() -> list[OptionTally]:
        first = playouts.play([doctrine], 1)
        choices = 1 if is_hint else max(1, situation.choices_made + first.choices_left)
        budget = _budget(playouts, doctrine, player, choices)
        budget = budget if is_hint else _share(budget, choices, situation)
        leaders = list(dict.fromkeys([first.usual if is_hint else doctrine, doctrine]))
        candidates = _candidates(options, leaders, budget, luck)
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
        return Verdict(doctrine, doctrine, [])
    usual, best = tallies[0], max(tallies, key=lambda tally: (tally.playouts, _gain(tally)))
    chosen = best if is_convincing(best) else usual
    tallies.sort(key=lambda tally: (tally is not chosen, -tally.playouts, -_gain(tally)))
    return Verdict(chosen.option, usual.option, tallies)


def is_convincing(tally: OptionTally) -> bool:
    """The rougher an estimate, the more of its gain is likely to be luck."""
    error = math.sqrt(tally.gain_squared) / WIN / tally.playouts
    return _evidence(tally) >= min(EVIDENCE + _CAUTION * error, CERTAINTY)


def _budget(playouts: Playouts, doctrine: int, player: Player, choices: int) -> int:
    """The whole phase's, in playouts. Those of a time budget are timed first."""
    if not player.seconds:
        return player.playouts or playouts.usual_budget
    runs = 1
    while True:
        began = time.perf_counter()
        playouts.play([doctrine], runs)
        taken = time.perf_counter() - began
        if taken > player.seconds / choices / 25:
            return int(0.7 * player.seconds * runs / taken)  # the rest is for timing and guesses
        runs *= 3


def _share(budget: int, choices: int, situation: Situation) -> int:
    """This choice's: an equal one, or else a useful one for every so many choices."""
    searched = min(max(1, budget // LEAST_SHARE), choices)
    offset = int(situation.now.clock.round * _GOLDEN_TURN % 1 * choices)
    is_searched = (situation.choices_made + offset) * searched % choices < searched
    return budget // searched if is_searched else 0


def _candidates(options: Sequence[int], leaders: list[int], budget: int, luck: Random) -> list[int]:
    """The `leaders`, then as many others as the budget can tell apart."""
    if isinstance(options, range) and len(options) > MOST_AMOUNTS:
        options = [
            options[(len(options) - 1) * n // (MOST_AMOUNTS - 1)] for n in range(MOST_AMOUNTS)
        ]
    others = [option for option in options if option not in leaders]
    count = min(len(others), budget // FEWEST_RUNS)
    while count and (count + 1) * _stages(count + 1) * FEWEST_RUNS > budget:
        count -= 1
    return [*leaders, *(others if count == len(others) else luck.sample(others, count))]


def _stages(candidates: int) -> int:
    return max(2, (candidates - 1).bit_length())


def _halve(
    playouts: Playouts, candidates: list[int], budget: int, may_stop_early: bool
) -> list[OptionTally]:
    """The usual option comes first and is never dropped, since the rest are measured against it."""
    tallies = {option: OptionTally(option) for option in candidates}
    usual, *rivals = candidates
    stages = _stages(len(candidates))
    for _ in range(stages):
        runs = max(1, budget // stages // (len(rivals) + 1))
        for result in playouts.play([usual, *rivals], runs).tallies:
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
    """Over the usual option on the same dice, as a share of a win."""
    return tally.gain / WIN / tally.playouts


def _evidence(tally: OptionTally) -> float:
    return tally.gain / math.sqrt(tally.gain_squared) if tally.gain_squared else 0.0
