"""Whole wars on Traveller star maps, as robject wished for."""

from pathlib import Path

from plotroom.games.war import letters, questions, secrets, sequence, situation
from plotroom.games.war.display import board, endings, weights
from plotroom.games.war.events import field, government, politics
from plotroom.games.war.invariants import invariants
from plotroom.games.war.records import Ending, Fortune, Loss, Phase, command_numbered
from plotroom.games.war.setup import rulings, schema, set_up
from plotroom.games.war.setup.sides import Units
from plotroom.games.war.setup.survivors import aftermath, survivors
from plotroom.games.war.setup.tabletop import TABLETOP, engagement
from plotroom.kernel.game import Game
from plotroom.kernel.refit import Refit

GAME = Game(
    title="Whole wars on star maps",
    credit='robject, in the Traveller forum thread "Highly Abstract Squadron Design & Combat"',
    folder=Path(__file__).parent,
    schema=schema.Scenario,
    phases=Phase,
    endings=Ending,
    losses=Loss,
    fortunes=Fortune,
    round_name="week",
    is_blind=True,
    playouts=1000,
    practice=1.2e8,
    set_up=set_up.set_up,
    step=sequence.step,
    count_losses=sequence.count_losses,
    camp=lambda war, side: war.factions[side].charter.camp,
    invariants=invariants,
    unit=command_numbered,
    vocabulary=(questions, letters, field, government, politics, situation),
    knows=situation.knows,
    locate=situation.locate,
    distance=situation.parsecs,
    weigh=weights.weigh,
    word_ending=endings.word_ending,
    view=board.view,
    reimagine=secrets.reimagine,
    is_sealed=secrets.is_sealed,
    survivors=survivors,
    aftermath=aftermath,
    refit=Refit(lasting=("mothballed", "tech_level")),
    engagement=engagement,
    tabletop=TABLETOP,
    unit_values=rulings.UnitValues,
    set_values=rulings.set_values,
    fate=rulings.fate,
    reinforcements=Units,
    reinforce=rulings.reinforce,
    amend=rulings.amend,
)
