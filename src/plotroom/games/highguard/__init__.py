"""High Guard fleet battles, with the Rocky Mountain Navy blog's fighter squadrons."""

from pathlib import Path

from plotroom.games.highguard import questions, secrets, sequence, situation
from plotroom.games.highguard.display import board, endings
from plotroom.games.highguard.events import combat, movement, recovery, throws
from plotroom.games.highguard.invariants import invariants
from plotroom.games.highguard.records import Ending, Loss, Phase, unit_numbered
from plotroom.games.highguard.setup import rulings, schema, set_up
from plotroom.games.highguard.setup.survivors import REFIT, survivors
from plotroom.kernel.game import Game

GAME = Game(
    title="High Guard fleet battles, with fighter squadrons",
    credit=(
        "Classic Traveller Book 5, High Guard (GDW, 1980), and the Rocky Mountain Navy blog's "
        'article "Fighter Squadrons in Classic Traveller High Guard"'
    ),
    folder=Path(__file__).parent,
    schema=schema.Scenario,
    phases=Phase,
    endings=Ending,
    losses=Loss,
    unit=unit_numbered,
    vocabulary=(questions, throws, movement, combat, recovery, situation),
    practice=8e8,
    set_up=set_up.set_up,
    step=sequence.step,
    count_losses=sequence.count_losses,
    invariants=invariants,
    word_ending=endings.word_ending,
    view=board.view,
    reimagine=secrets.reimagine,
    is_sealed=secrets.is_sealed,
    survivors=survivors,
    refit=REFIT,
    unit_values=rulings.UnitValues,
    set_values=rulings.set_values,
    fate=rulings.fate,
    reinforcements=schema.Units,
    reinforce=set_up.reinforce,
    detach=rulings.detach,
    amend=rulings.amend,
)
