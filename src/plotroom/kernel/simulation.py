"""Silent tables for playing many battles. They are records, so they run plain or compiled."""

from collections.abc import Callable
from dataclasses import dataclass, field

from plotroom.kernel.dice import Dice, Pool
from plotroom.kernel.primitives import Option, same_kind
from plotroom.kernel.records import Context, Roster
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject


@dataclass(slots=True)
class Simulation:
    """Seeded dice, and doctrine on every side. Compiled, the offers and the telling vanish."""

    dice: Dice = field(default_factory=Dice)

    def restart(self, seed: int, run: int) -> None:
        self.dice.restart(seed, run)

    def modifier(self, label: str | int, value: int) -> int:
        return value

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
        return self.dice.total(dice, sides) + modifier

    def roll_under(self, side: int, purpose: Subject, dice: int, target: int) -> tuple[int, int]:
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
        return self.dice.pool(dice, modifier)

    def result(self, subject: Subject, value: int, most: int, to: int = EVERYONE) -> int:
        return value

    def asking(self, side: int, question: Subject = ()) -> bool:
        return False

    def offer(self, option: int) -> None:
        pass

    def offer_units(
        self, units: Roster, is_legal: Callable[[Context, int], bool], context: Context
    ) -> None:
        for unit in units:
            if is_legal(context, unit):
                self.offer(unit)

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        return doctrine

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        return doctrine

    def consulting(self, side: int, question: Subject) -> bool:
        return False

    def consult(self, side: int, question: Subject, doctrine: Option) -> Option:
        return doctrine

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        pass


@dataclass(slots=True)
class RandomPlay(Simulation):
    """A simulation in which some sides pick evenly among their legal options."""

    is_random: tuple[bool, ...] = ()  # by side
    whims: Dice = field(default_factory=Dice)
    offers: int = 0
    picked: int = 0

    def restart(self, seed: int, run: int) -> None:
        self.dice.restart(seed, run)
        self.whims.restart(seed, run, 1)

    def asking(self, side: int, question: Subject = ()) -> bool:
        return side >= 0 and self.is_random[side]

    def offer(self, option: int) -> None:
        self.offers += 1
        if self.whims.die(self.offers) == 1:
            self.picked = option

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        self.offers = 0
        return same_kind(doctrine, self.picked) if self.asking(side) else doctrine

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        return least + self.whims.die(most - least + 1) - 1 if self.asking(side) else doctrine
