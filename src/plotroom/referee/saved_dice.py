"""The dice of a live game."""

import hashlib
import random

from plotroom.kernel.dice import Dice
from plotroom.referee.keys import Key
from plotroom.referee.save import Save

_UNPREDICTABLE = random.SystemRandom()


class SavedDice:
    """Generates each named throw once, and keeps it in the save, so that undo never rerolls.

    Without a seed the dice come from the operating system when they are first needed.
    """

    def __init__(self, save: Save, seed: int | None, luck: str | None = None) -> None:
        """Play that is shown before it is written, as in the preview of a ruling, must come true.
        Without a seed, its dice come from the `luck` instead."""
        self._save = save
        self.seed = seed
        self.luck = luck if seed is None else seed
        self._steps: dict[str, dict[str, list[int]]] = {}
        self._changed: set[str] = set()

    def throw(self, step: str, key: Key, dice: int, sides: int) -> list[int]:
        """A throw that has grown since it was first made keeps the dice that it had."""
        if step not in self._steps:
            self._steps[step] = self._save.dice(step)
        thrown = self._steps[step]
        former = thrown.get(f"{key.former} d{sides}", [])
        faces = former or thrown.setdefault(f"{key.text} d{sides}", [])
        if len(faces) < dice:
            faces += self._generate(key.text, dice, sides)[len(faces) :]
            self._changed.add(step)
        return faces[:dice]

    def _generate(self, key: str, dice: int, sides: int) -> list[int]:
        if self.seed is None:
            source = _UNPREDICTABLE if self.luck is None else random.Random(f"{self.luck} {key}")
            return source.choices(range(1, sides + 1), k=dice)
        stream = Dice()
        stream.restart(self.seed, int.from_bytes(hashlib.sha256(key.encode()).digest()[:7]))
        return [stream.die(sides) for _ in range(dice)]

    def keep(self, save: Save) -> None:
        for step in self._changed:
            save.keep_dice(step, self._steps[step])
