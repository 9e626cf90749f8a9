"""Starfire's detailed ground combat, after Andrew St. John."""

from pathlib import Path

from plotroom.games.invasion import secrets, sequence, situation
from plotroom.games.invasion.display import board, endings
from plotroom.games.invasion.events import fighting, reports, throws, world
from plotroom.games.invasion.invariants import invariants
from plotroom.games.invasion.kinds import Ending, Loss, Phase
from plotroom.games.invasion.questions import aiming, commands, sides, units
from plotroom.games.invasion.records import unit_numbered
from plotroom.games.invasion.setup import rulings, schema, set_up
from plotroom.games.invasion.setup.survivors import REFIT, survivors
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
    practice=3.5e8,
    unit=unit_numbered,
    vocabulary=(commands, aiming, units, sides, throws, fighting, reports, world, situation),
    knows=situation.knows,
    has_heard_of=situation.has_heard_of,
    locate=situation.locate,
    distance=situation.distance,
    places=situation.places,
    set_up=set_up.set_up,
    step=sequence.step,
    count_losses=sequence.count_losses,
    invariants=invariants,
    word_ending=endings.word_ending,
    view=board.view,
    reimagine=secrets.reimagine,
    survivors=survivors,
    refit=REFIT,
    unit_values=rulings.Whereabouts,
    set_values=rulings.set_values,
    fate=rulings.fate,
    reinforcements=schema.Units,
    reinforce=set_up.reinforce,
    amend=rulings.amend,
)
