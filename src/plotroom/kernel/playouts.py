"""Play a battle on from an open prompt, many times. This loop is compiled for the search player.

A step cannot be entered in the middle. So each playout begins at the step's start and is fed the
true inputs from a tape. When the tape runs out, the whole state is overwritten with a guess at it,
and from there on the dice are new, and doctrine plays every side under any orders.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from plotroom.kernel.batch import Battle
from plotroom.kernel.dice import LARGEST_REAL_DIE, POOL_SIDES, Pool
from plotroom.kernel.orders.records import Orders
from plotroom.kernel.primitives import Option, is_raised, overwrite, reset, same_kind
from plotroom.kernel.records import NOBODY
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject, Table

WIN, DRAW = 2, 1  # points


@dataclass(slots=True)
class Playout(Simulation):
    side: int = NOBODY
    camp: int = NOBODY  # under whose name it wins
    tape: tuple[int, ...] = ()  # what each verb returned; one number after another
    battle: int = 0  # the address of the battle's image
    guesses: tuple[int, ...] = ()  # and those of the guesses
    guess: int = 0
    option: int = 0  # to take at the prompt, if that is a choice
    usual: int = 0  # the one that doctrine, under any orders, would have taken
    position: int = 0
    choices: int = 0  # that the side has had from the prompt on
    modifiers: tuple[int, ...] = ()  # a referee's: for anyone's next throw, then for each side's
    ruled: int = 0  # a bit for each of those that is in force at the prompt
    unspent: int = 0  # the same, now
    stops_at_step_end: bool = False

    def rewind(self, seed: int, run: int, option: int) -> None:
        self.restart(seed, run)
        self.option, self.unspent = option, self.ruled
        self.position = self.choices = 0
        if self.guesses:
            self.guess = self.guesses[run % len(self.guesses)]
        else:  # the battle is itself a guess, and lies between two steps
            self.position = 1

    @property
    def is_replaying(self) -> bool:
        return self.position < len(self.tape)

    def replay(self) -> int:
        self.position += 1
        return self.tape[self.position - 1]

    def arrive(self) -> bool:
        """Whether this is the prompt. If so, the truth gives way to the guess."""
        if self.position > len(self.tape):
            return False
        self.position += 1
        overwrite(self.battle, self.guess)
        return True

    def spend_modifiers(self, side: int, dice: int, sides: int) -> int:
        if not self.unspent or dice <= 0 or sides > LARGEST_REAL_DIE:
            return 0
        own = max(side + 1, 0)
        due = self.unspent & (1 | 1 << own)
        self.unspent -= due
        return self.modifiers[0] * (due & 1) + self.modifiers[own] * (due > 1)

    def roll(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        sides: int = 6,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> int:
        if self.is_replaying:
            return self.replay()
        self.arrive()
        return self.dice.total(dice, sides) + modifier + self.spend_modifiers(side, dice, sides)

    def roll_under(self, side: int, purpose: Subject, dice: int, target: int) -> tuple[int, int]:
        if self.is_replaying:
            return self.replay(), self.replay()
        target += self.spend_modifiers(side, dice, POOL_SIDES)
        return self.roll(side, purpose, dice), target

    def pool(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> Pool:
        if self.is_replaying:
            return Pool(self.replay(), self.replay(), self.replay())
        self.arrive()
        return self.dice.pool(dice, modifier + self.spend_modifiers(side, dice, POOL_SIDES))

    def result(self, subject: Subject, value: int, most: int, to: int = EVERYONE) -> int:
        return self.replay() if self.is_replaying else value

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        return same_kind(doctrine, self.settle(side, int(doctrine)))

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        return self.settle(side, int(doctrine))

    def settle(self, side: int, doctrine: int) -> int:
        if self.is_replaying:
            return self.replay()
        self.choices += side == self.side
        if not self.arrive():
            return doctrine
        self.usual = doctrine
        return self.option


@dataclass(slots=True)
class OrderedPlayout(Playout):
    """To be played by `obeying`."""

    orders: Orders = field(kw_only=True)

    def restart(self, seed: int, run: int) -> None:
        self.dice.restart(seed, run)
        self.orders.restart(seed, run)


@dataclass(slots=True)
class OptionTally:
    """How one option has fared. Every option is tried on the same dice."""

    option: int
    playouts: int = 0
    wins: int = 0
    draws: int = 0
    gain: int = 0  # in points, over the first tally's option
    gain_squared: int = 0


@dataclass(slots=True)
class OptionTallies:
    tallies: list[OptionTally] = field(default_factory=list)
    choices_left: int = 0  # in the open step, for the side that is asked
    usual: int = 0  # the option that its orders and doctrine would take


def playout_player(
    step: Callable[[Table, Battle], None],
) -> Callable[[Playout, Battle, Battle, OptionTallies, int, int, int, int], None]:
    """The loop for one game. It gives up once the flag at the address `stop` is set."""

    def play_out(
        table: Playout,
        start: Battle,
        battle: Battle,
        results: OptionTallies,
        seed: int,
        first_run: int,
        runs: int,
        stop: int,
    ) -> None:
        for run in range(first_run, first_run + runs):
            baseline = -1
            for tally in results.tallies:
                table.rewind(seed, run, tally.option)
                reset(battle, start)
                is_open_step = True
                while not battle.clock.is_over:
                    if is_raised(stop):
                        return
                    step(table, battle)
                    if is_open_step:
                        results.choices_left, results.usual = table.choices, table.usual
                        is_open_step = False
                        if table.stops_at_step_end:
                            break
                is_win, is_draw = battle.clock.winner == table.camp, battle.clock.winner == NOBODY
                points = WIN * is_win + DRAW * is_draw
                baseline = points if baseline < 0 else baseline
                tally.playouts += 1
                tally.wins += is_win
                tally.draws += is_draw
                tally.gain += points - baseline
                tally.gain_squared += (points - baseline) * (points - baseline)

    return play_out
