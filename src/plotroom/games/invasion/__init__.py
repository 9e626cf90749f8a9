"""Starfire's detailed ground combat, after Andrew St. John."""

from pathlib import Path

from plotroom.games.invasion import board, narration, rulings, schema, secrets, sequence, set_up
from plotroom.games.invasion.invariants import invariants
from plotroom.games.invasion.kinds import Ending, Loss, Phase
from plotroom.games.invasion.prompts import word_option
from plotroom.games.invasion.survivors import survivors
from plotroom.kernel.game import Game

GAME = Game(
    title="Planetary invasion",
    credit='Andrew St. John, in "Detailed Ground Combat", a draft for Starfire (2003)',
    folder=Path(__file__).parent,
    schema=schema.Scenario,
    phases=Phase,
    endings=Ending,
    losses=Loss,
    is_blind=True,
    playouts=2000,
    set_up=set_up.set_up,
    step=sequence.step,
    count_losses=sequence.count_losses,
    invariants=invariants,
    narrate=narration.narrate,
    weigh=narration.weigh,
    word_option=word_option,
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
