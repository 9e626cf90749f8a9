"""The two ways to play a batch of battles. They agree run for run."""

import functools
import threading
import traceback
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Protocol

from plotroom.experiments.order_counts import count_followed, loop_counting_orders
from plotroom.games import edition_for, is_plugged
from plotroom.kernel.batch import Tally, batch_player
from plotroom.kernel.errors import RuleFault
from plotroom.kernel.game import AnyGame
from plotroom.kernel.native import Checks, Image, NativeFunction, Program, can_compile
from plotroom.kernel.orders.table import obeying
from plotroom.kernel.plugins import adding
from plotroom.kernel.primitives import clone
from plotroom.kernel.schema import Choice
from plotroom.kernel.stopping import run_loop
from plotroom.players import Player, simulation_for
from plotroom.players.autopilot import Autopilot
from plotroom.players.playouts import playout_program
from plotroom.players.tactics import Tactics, orders_for, tactics_in_play, texts_of
from plotroom.scenarios.scenario import Scenario

_THIS_THREAD = threading.local()


class Engine(Choice):
    COMPILED = 0
    PLAIN = 1

    def or_plain(self) -> "Engine":
        """This one, if this computer has it."""
        return self if self == Engine.PLAIN or can_compile() else Engine.PLAIN


class PlayBatch(Protocol):
    def __call__(self, first_run: int, runs: int) -> Tally: ...


class Experiment:
    """One scenario, its players and a seed: an endless series of battles, numbered from 0."""

    loop: ClassVar[Callable[..., Callable[..., None]]] = staticmethod(batch_player)

    def __init__(
        self,
        scenario: Scenario,
        seats: Sequence[Player],
        seed: int,
        tactics: Sequence[Tactics] | None = None,
    ) -> None:
        """`tactics` are by side. Without them, each side follows the scenario's orders."""
        self.scenario = scenario
        self.seats = seats
        self.seed = seed
        self.start, self.cast = scenario.set_up()
        self.camps = [scenario.game.camp(self.start, side) for side in range(len(seats))]
        self.contenders = sorted(set(self.camps))  # the sides that can be named as the winner
        self.tactics = tactics_in_play(scenario, seats, tactics)
        self.orders = orders_for(scenario, self.start, self.cast, seats, tactics)
        self.table = simulation_for(seats, self.orders)
        self.searches = any(player.searches for player in seats)

    def is_like(self, other: "Experiment") -> bool:
        """Whether the two have the same rules, forces and players."""
        ours, theirs = self.scenario, other.scenario
        is_same_game = ours.game is theirs.game and list(self.seats) == list(other.seats)
        return is_same_game and ours.to_data() == theirs.to_data()

    def blank_tally(self) -> Tally:
        game, cast = self.scenario.game, self.cast
        rounds = self.start.clock.last_round
        return Tally.blank(
            len(cast.sides),
            len(game.endings),
            rounds,
            len(cast.groups),
            len(game.losses),
            len(cast.places),
            len(game.fortunes or ()),
            sum(len(texts_of(own)) for own in self.tactics),
            sum(len(house.upshots) for house in self.start.clock.house),
        )

    def checks(self, checked: bool) -> Checks:
        """Plug-ins and clauses are always checked, so that a slip is an error and not a crash."""
        if is_plugged(self.scenario.game):
            return Checks.PYTHON
        return Checks.BOUNDS if checked or self.scenario.game.has_clauses else Checks.NONE

    def program(self, checked: bool = False) -> Program:
        game = self.scenario.game
        if self.searches:
            return playout_program(game, self.start, bool(self.orders))
        make_loop = functools.partial(
            loop_counting_orders if self.orders else _loop, self.loop, game
        )
        records = (type(self.table), type(self.start), type(self.start), Tally)
        return Program(make_loop, (*records, int, int, int, int), self.checks(checked))

    def plain(self, before_step: Callable[[], None] = lambda: None, at: Any = None) -> PlayBatch:
        """A player of batches in plain Python. `before_step` may raise to abandon a batch. Each
        has a fresh table, unless one is given to play `at`."""
        game = self.scenario.game
        play_step = obeying(game) if self.orders else game.step

        def step(table: Any, battle: Any) -> None:
            before_step()
            if self.searches:
                table.begin_step(battle)
            play_step(table, battle)

        def play_plain(first_run: int, runs: int) -> Tally:
            table: Any = at or (self._autopilot() if self.searches else clone(self.table))
            tally = self.blank_tally()
            records = (table, self.start, clone(self.start), tally)
            run_loop(self.loop(step, game.count_losses), *records, self.seed, first_run, runs)
            if self.orders:
                count_followed(table.orders, tally)
            return tally

        return play_plain

    def compiled(self, function: NativeFunction) -> PlayBatch:
        """A player of batches that any number of threads may call at once."""
        if self.searches:
            return self.plain()  # nearly all its time goes to playouts, which are compiled
        table, start = Image.of(self.table), Image.of(self.start)
        blank = Image.of(self.blank_tally())

        def play_compiled(first_run: int, runs: int) -> Tally:
            tally = blank.copy()
            records = (table.copy(), start, _working_copy(start), tally)
            try:
                run_loop(function, *records, self.seed, first_run, runs)
            except RuleFault:
                self._show_where(first_run + tally.read().runs)
                raise
            return tally.read()

        return play_compiled

    def _autopilot(self) -> Autopilot:
        bound = [bool(orders) for orders in self.scenario.orders]
        return Autopilot(self.scenario.game, self.seats, orders=clone(self.orders), bound=bound)

    def _show_where(self, run: int) -> None:
        """Compiled rules cannot say where they failed, so play that battle again in Python."""
        try:
            with adding((), to=edition_for(self.scenario.game)):  # which names a plug-in's line
                self.plain()(run, 1)
        except (ArithmeticError, AssertionError, LookupError, NameError, ValueError) as error:
            *_, place = traceback.extract_tb(error.__traceback__)
            raise RuleFault(
                f"The rules failed in battle {run + 1:,} of seed {self.seed}. {place.filename}, "
                f"line {place.lineno}: {type(error).__name__}: {error}"
            ) from error


def _loop(make_loop: Callable[..., Callable[..., None]], game: AnyGame) -> Callable[..., None]:
    return make_loop(game.step, game.count_losses)


def _working_copy(start: Image[Any]) -> Image[Any]:
    """Each battle resets it, so a thread keeps its latest. A large one is slow to allocate."""
    kept: dict[str, Image[Any]] = vars(_THIS_THREAD)
    if kept.get("start") is not start:
        kept.update(start=start, copy=start.copy())
    return kept["copy"]
