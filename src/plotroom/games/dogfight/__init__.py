"""The GURPS chase, flown as a dogfight, after Mailanka."""

from pathlib import Path

from plotroom.games.dogfight import questions, secrets, sequence, situation
from plotroom.games.dogfight.display import board, endings
from plotroom.games.dogfight.events import combat, flight, throws
from plotroom.games.dogfight.invariants import invariants
from plotroom.games.dogfight.records import Ending, Loss, Phase, craft_numbered
from plotroom.games.dogfight.setup import rulings, schema, set_up
from plotroom.games.dogfight.setup.survivors import REFIT, survivors
from plotroom.kernel.game import Game

GAME = Game(
    title="GURPS dogfights",
    credit='Mailanka, in the Psi-Wars post "Dogfighting Revisited", on David Pulver\'s rules',
    folder=Path(__file__).parent,
    schema=schema.Scenario,
    phases=Phase,
    endings=Ending,
    losses=Loss,
    unit=craft_numbered,
    vocabulary=(questions, throws, flight, combat, situation),
    locate=situation.locate,
    distance=situation.bands_between,
    practice=5e8,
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
    amend=rulings.amend,
)
