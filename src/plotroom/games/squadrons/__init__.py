"""Dice-pool combat between Traveller squadrons, after The Oz."""

from pathlib import Path

from plotroom.games.squadrons import board, narration, rulings, schema, secrets, sequence, set_up
from plotroom.games.squadrons.invariants import invariants
from plotroom.games.squadrons.records import Ending, Loss, Phase
from plotroom.games.squadrons.survivors import survivors
from plotroom.kernel.game import Game

GAME = Game(
    title="Dice-pool squadron combat",
    credit='The Oz, in the Traveller forum thread "Highly Abstract Squadron Design & Combat"',
    folder=Path(__file__).parent,
    schema=schema.Scenario,
    phases=Phase,
    endings=Ending,
    losses=Loss,
    set_up=set_up.set_up,
    step=sequence.step,
    count_losses=sequence.count_losses,
    invariants=invariants,
    narrate=narration.narrate,
    word_option=narration.word_option,
    word_ending=narration.word_ending,
    view=board.view,
    reimagine=secrets.reimagine,
    survivors=survivors,
    unit_values=rulings.UnitValues,
    set_values=rulings.set_values,
    reinforcements=schema.Units,
    reinforce=set_up.reinforce,
    detach=rulings.detach,
    amend=rulings.amend,
)
