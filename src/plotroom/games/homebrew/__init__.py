"""A game with hardly any rules of its own. A scenario's clauses say what an attack does."""

from pathlib import Path

from plotroom.games.homebrew import events, questions, secrets, sequence, situation
from plotroom.games.homebrew.display import board, endings
from plotroom.games.homebrew.invariants import invariants
from plotroom.games.homebrew.records import Ending, Loss, Phase, unit_numbered
from plotroom.games.homebrew.setup import rulings, schema, set_up
from plotroom.games.homebrew.setup.survivors import survivors
from plotroom.kernel.game import Game

GAME = Game(
    title="Your own system",
    credit="whoever writes the scenario",
    folder=Path(__file__).parent,
    schema=schema.Scenario,
    phases=Phase,
    endings=Ending,
    losses=Loss,
    unit=unit_numbered,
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
    fate=rulings.fate,
    reinforcements=schema.Units,
    reinforce=set_up.reinforce,
    amend=rulings.amend,
)
