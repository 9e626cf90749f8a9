"""Point-buy squadrons under "?" counters, on system boards and a jump board, after flykiller."""

from pathlib import Path

from plotroom.games.doubleblind import questions, secrets, sequence, situation
from plotroom.games.doubleblind.display import board, endings
from plotroom.games.doubleblind.events import combat, concealment, supply, travel
from plotroom.games.doubleblind.invariants import invariants
from plotroom.games.doubleblind.records import Ending, Loss, Phase, squadron_numbered
from plotroom.games.doubleblind.setup import rulings, schema, set_up
from plotroom.games.doubleblind.setup.survivors import REFIT, survivors
from plotroom.kernel.game import Game

GAME = Game(
    title="Point-buy squadrons, double-blind",
    credit='flykiller, in the Traveller forum thread "Highly Abstract Squadron Design & Combat"',
    folder=Path(__file__).parent,
    schema=schema.Scenario,
    phases=Phase,
    endings=Ending,
    losses=Loss,
    round_name="day",
    is_blind=True,
    practice=3.6e8,
    unit=squadron_numbered,
    vocabulary=(questions, concealment, travel, combat, supply, situation),
    set_up=set_up.set_up,
    step=sequence.step,
    count_losses=sequence.count_losses,
    invariants=invariants,
    word_ending=endings.word_ending,
    view=board.view,
    knows=situation.knows,
    locate=situation.locate,
    distance=situation.way_between,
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
