"""Futures of an open prompt, played by the rules from what one side knows."""

import dataclasses
import functools
import itertools
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from plotroom.games import is_plugged
from plotroom.kernel.dice import MOST_RUNS
from plotroom.kernel.errors import RuleFault
from plotroom.kernel.game import AnyGame
from plotroom.kernel.guessing import Hunch
from plotroom.kernel.native import Build, Checks, Image, NativeFunction, Program, can_compile
from plotroom.kernel.native.plain import PlainImage, plain_function
from plotroom.kernel.orders.records import Orders
from plotroom.kernel.orders.sight import sight_of
from plotroom.kernel.orders.table import Obedient, loop_under_orders
from plotroom.kernel.playouts import (
    DRAW,
    WIN,
    OptionTallies,
    OptionTally,
    OrderedPlayout,
    Playout,
    playout_player,
)
from plotroom.kernel.primitives import clone
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.stopping import StoppablePool, run_loop, wait_for
from plotroom.kernel.table import Table
from plotroom.players.tactics import as_known_to

LEAST_GUESSES, MOST_GUESSES = 8, 64  # with few, an option could win by suiting just those
_PLAYOUTS_PER_GUESS = 40  # making a guess costs about as much as these
_LEAST_RUNS_SHARED = 16
_PLAIN_ECONOMY = 25  # the plain engine's usual budget is so many times smaller
_RUNS_PER_AMENDING = 20  # which is done in plain Python


@dataclass(frozen=True)
class Situation:
    """A battle at a prompt. Only `reimagine` may look into `now`."""

    game: AnyGame
    side: int
    start: Any  # the battle as the step began
    tape: Sequence[int]  # what the table has returned since
    now: Any
    choices_made: int  # by this side, in this step
    modifiers: tuple[int, ...] = ()  # a referee's: for anyone's next throw, then for each side's
    amend: Callable[[Any], Any] | None = None  # what rulings make of the battle as the step ends
    orders: Orders | None = None  # every side's, so far as this side may know them


def playout_program(game: AnyGame, battle: object, has_orders: bool = False) -> Program:
    kind: type = type(battle)
    return _program(game, kind, has_orders)


@functools.cache
def _program(game: AnyGame, battle: type, has_orders: bool) -> Program:
    """Checked, because it plays from guesses and from saved files."""
    arguments = (
        OrderedPlayout if has_orders else Playout,
        battle,
        battle,
        OptionTallies,
        int,
        int,
        int,
        int,
    )
    checks = Checks.PYTHON if is_plugged(game) else Checks.BOUNDS
    if has_orders:
        return Program(
            functools.partial(loop_under_orders, playout_player, game), arguments, checks
        )
    return Program(functools.partial(_loop, game), arguments, checks)


def _loop(game: AnyGame) -> Callable[..., None]:
    return playout_player(game.step)


def compile_playouts(game: AnyGame, battle: object, has_orders: bool = False) -> NativeFunction:
    with Build(playout_program(game, battle, has_orders)) as build:
        if build.is_compiling:
            logging.getLogger("plotroom").warning(
                "Compiling the rules for search. This is done once, and takes a while."
            )
        return build.function()


class Playouts:
    def __init__(self, situation: Situation, luck: Random, threads: int) -> None:
        self._situation = situation
        rules = situation.game, situation.now, bool(situation.orders)
        self._function: Callable[..., None]
        self._image_of: Callable[[Any], Image[Any]]
        if can_compile():
            self._function, self._image_of = compile_playouts(*rules), Image.of
            self.usual_budget = situation.game.playouts
        else:
            self._function, self._image_of = plain_function(playout_program(*rules)), PlainImage.of
            self.usual_budget, threads = situation.game.playouts // _PLAIN_ECONOMY, 1
        self._seed = luck.getrandbits(62)
        self._hunch = Hunch(luck.getrandbits(62))
        self._hunch.table_for = self._stand_in
        self._threads = threads
        self._start = self._image_of(situation.start)
        unspent = self._hunch.getstate()
        self._guesses = [self._guess()]
        self._is_in_doubt = self._hunch.getstate() != unspent
        self._runs = 0
        self._openings = itertools.count(MOST_RUNS)  # runs whose dice no other has

    def widen(self, playouts: int) -> None:
        """Make as many guesses at the hidden facts as that many playouts deserve."""
        deserved = min(max(LEAST_GUESSES, playouts // _PLAYOUTS_PER_GUESS), MOST_GUESSES)
        while self._is_in_doubt and len(self._guesses) < deserved:
            self._guesses.append(self._guess())

    def play(self, options: Sequence[int], runs: int) -> OptionTallies:
        """Play each option `runs` times more. The result does not depend on the threads."""
        first, self._runs = self._runs, self._runs + runs
        if self._situation.amend:
            return self._play_amended(self._situation.amend, options, first, self._runs)
        parts = min(self._threads, runs // _LEAST_RUNS_SHARED)
        if parts < 2:
            return self._play(options, first, self._runs)
        bounds = [first + runs * part // parts for part in range(parts + 1)]
        with StoppablePool(parts) as pool:
            spans = itertools.pairwise(bounds)
            work = [pool.submit(functools.partial(self._play, options, *span)) for span in spans]
            shares = list(map(wait_for, work))
        by_option = zip(*(share.tallies for share in shares), strict=True)
        tallies = [functools.reduce(pooled, each) for each in by_option]
        return dataclasses.replace(shares[-1], tallies=tallies)

    def _play(self, options: Sequence[int], first: int, end: int) -> OptionTallies:
        battle = self._start.copy()
        return self._call(
            self._image_of(self._table(battle)), self._start, battle, options, first, end
        )

    def _play_amended(
        self, amend: Callable[[Any], Any], options: Sequence[int], first: int, end: int
    ) -> OptionTallies:
        """Finish the open step, amend the battle, and play several runs on from that."""
        results, battle = OptionTallies(list(map(OptionTally, options))), self._start.copy()
        table = self._image_of(dataclasses.replace(self._table(battle), stops_at_step_end=True))
        for run in range(first, end, _RUNS_PER_AMENDING):
            runs, points = min(_RUNS_PER_AMENDING, end - run), []
            opening = next(self._openings)
            for place, option in enumerate(options):
                opened = self._call(table, self._start, battle, [option], opening, opening + 1)
                results.choices_left, results.usual = opened.choices_left, opened.usual
                start = self._image_of(amend(battle.read()))
                later = dataclasses.replace(table.read(), tape=(), guesses=())
                later.ruled, later.stops_at_step_end = later.unspent, False
                played = self._call(
                    self._image_of(later), start, start.copy(), [option], run, run + runs
                )
                [tally] = played.tallies
                points.append(WIN * tally.wins + DRAW * tally.draws)
                tally.gain = points[-1] - points[0]
                tally.gain_squared = tally.gain**2  # runs with one opening are one sample
                results.tallies[place] = pooled(results.tallies[place], tally)
        return results

    def _table(self, battle: Image[Any]) -> Playout:
        situation = self._situation
        orders = situation.orders
        return (functools.partial(OrderedPlayout, orders=orders) if orders else Playout)(
            side=situation.side,
            camp=situation.game.camp(situation.now, situation.side),
            tape=tuple(situation.tape),
            battle=battle.address,
            guesses=tuple(guess.address for guess in self._guesses),
            modifiers=situation.modifiers,
            ruled=sum(1 << bit for bit, value in enumerate(situation.modifiers) if value),
        )

    def _call(
        self,
        table: Image[Playout],
        start: Image[Any],
        battle: Image[Any],
        options: Sequence[int],
        first: int,
        end: int,
    ) -> OptionTallies:
        results = self._image_of(OptionTallies(list(map(OptionTally, options))))
        run_loop(self._function, table, start, battle, results, self._seed, first, end - first)
        tallies: OptionTallies = results.read()
        return tallies

    def _guess(self) -> Image[Any]:
        guess = clone(self._situation.now)
        self._situation.game.reimagine(guess, self._situation.side, self._hunch)
        image = self._image_of(guess)
        if image.extent != self._start.extent:
            raise RuleFault("A guess at the battle does not have the battle's shape.")
        return image

    def _stand_in(self, battle: Any) -> Table:
        """Each enemy follows one of the lists of orders that it is thought to have."""
        if not (orders := self._situation.orders):
            return Simulation()
        orders = as_known_to(orders, self._situation.side)
        if any(len(books) > 1 for books in orders.books):
            orders.restart(self._hunch.getrandbits(62), 0)
        return Obedient(Simulation(), orders, sight_of(self._situation.game)(battle))


def pooled(first: OptionTally, second: OptionTally) -> OptionTally:
    _, *counts = map(sum, zip(dataclasses.astuple(first), dataclasses.astuple(second), strict=True))
    return OptionTally(first.option, *counts)
