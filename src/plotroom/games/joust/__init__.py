"""Carriers on orbits and jousting fighters, after Mark Opaskar's Battle of Xìngyùn."""

from pathlib import Path

from plotroom.games.joust import board, narration, rulings, schema, secrets, sequence, set_up
from plotroom.games.joust.invariants import invariants
from plotroom.games.joust.records import Ending, Loss, Phase
from plotroom.games.joust.survivors import survivors
from plotroom.kernel.game import Game

GAME = Game(
    title="Carriers on orbits, and jousting fighters",
    credit='Mark Opaskar of Purple Fuzzy Monster Games, in "The Battle of Xìngyùn" for Starships',
    folder=Path(__file__).parent,
    schema=schema.Scenario,
    phases=Phase,
    endings=Ending,
    losses=Loss,
    round_name="turn",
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
