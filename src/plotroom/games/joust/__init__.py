"""Carriers on orbits and jousting fighters, after Mark Opaskar's Battle of Xìngyùn."""

from pathlib import Path

from plotroom.games.joust import questions, secrets, sequence, situation
from plotroom.games.joust.display import board, endings
from plotroom.games.joust.events import deck, fighting, flight
from plotroom.games.joust.invariants import invariants
from plotroom.games.joust.records import Ending, Loss, Phase, unit_numbered
from plotroom.games.joust.setup import rulings, schema, set_up
from plotroom.games.joust.setup.survivors import REFIT, survivors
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
    practice=8e7,
    unit=unit_numbered,
    vocabulary=(questions, flight, fighting, deck, situation),
    set_up=set_up.set_up,
    step=sequence.step,
    count_losses=sequence.count_losses,
    invariants=invariants,
    word_ending=endings.word_ending,
    view=board.view,
    locate=situation.locate,
    distance=situation.inches_between,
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
