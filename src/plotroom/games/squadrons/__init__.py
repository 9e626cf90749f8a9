"""Dice-pool combat between Traveller squadrons, after The Oz."""

from pathlib import Path

from plotroom.games.squadrons import events, questions, secrets, sequence, situation
from plotroom.games.squadrons.display import board, endings
from plotroom.games.squadrons.invariants import invariants
from plotroom.games.squadrons.records import Ending, Loss, Phase, squadron_numbered
from plotroom.games.squadrons.setup import rulings, schema, set_up
from plotroom.games.squadrons.setup.survivors import REFIT, survivors
from plotroom.kernel.game import Game

GAME = Game(
    title="Dice-pool squadron combat",
    credit='The Oz, in the Traveller forum thread "Highly Abstract Squadron Design & Combat"',
    folder=Path(__file__).parent,
    schema=schema.Scenario,
    phases=Phase,
    endings=Ending,
    losses=Loss,
    practice=6.5e8,
    unit=squadron_numbered,
    vocabulary=(questions, events, situation),
    set_up=set_up.set_up,
    step=sequence.step,
    count_losses=sequence.count_losses,
    recount=sequence.recount,
    invariants=invariants,
    word_ending=endings.word_ending,
    view=board.view,
    reimagine=secrets.reimagine,
    is_sealed=secrets.is_sealed,
    survivors=survivors,
    refit=REFIT,
    set_values=rulings.set_values,
    fate=rulings.fate,
    reinforcements=schema.Units,
    reinforce=set_up.reinforce,
    detach=rulings.detach,
    amend=rulings.amend,
)
