"""The GURPS chase, flown as a dogfight, after Mailanka."""

from pathlib import Path

from plotroom.games.dogfight import board, narration, rulings, schema, secrets, sequence, set_up
from plotroom.games.dogfight.invariants import invariants
from plotroom.games.dogfight.records import Ending, Loss, Phase
from plotroom.games.dogfight.survivors import survivors
from plotroom.kernel.game import Game

GAME = Game(
    title="GURPS dogfights",
    credit='Mailanka, in the Psi-Wars post "Dogfighting Revisited", on David Pulver\'s rules',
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
    amend=rulings.amend,
)
