"""Plotroom: a referee, computer opponent and playtest lab for tabletop space wargames.

>>> import plotroom
>>> plotroom.run("squadrons/duel", seed=1).outcome
'Blue'
"""

import ast
import importlib
from pathlib import Path
from typing import TYPE_CHECKING

# The public API. Type checkers read this block, and so does the code below it.
if TYPE_CHECKING:
    from plotroom.kernel.errors import InputError as InputError
    from plotroom.kernel.errors import PlotroomError as PlotroomError
    from plotroom.kernel.plugins import replaces as replaces
    from plotroom.kernel.plugins import using as using
    from plotroom.lab.balance import Balance as Balance
    from plotroom.lab.balance import balance as balance
    from plotroom.lab.chances import chances as chances
    from plotroom.lab.compare import Comparison as Comparison
    from plotroom.lab.compare import compare as compare
    from plotroom.lab.design import Designs as Designs
    from plotroom.lab.design import design as design
    from plotroom.lab.exact import Exact as Exact
    from plotroom.lab.exact import exact as exact
    from plotroom.lab.odds import Odds as Odds
    from plotroom.lab.odds import odds as odds
    from plotroom.lab.progress import CutShort as CutShort
    from plotroom.lab.progress import Interrupted as Interrupted
    from plotroom.lab.progress import Progress as Progress
    from plotroom.lab.sweep import Sweep as Sweep
    from plotroom.lab.sweep import sweep as sweep
    from plotroom.lab.variants import Variant as Variant
    from plotroom.referee.advice import Advice as Advice
    from plotroom.referee.match import Conflict as Conflict
    from plotroom.referee.position import Position as Position
    from plotroom.referee.prompts import Prompt as Prompt
    from plotroom.referee.run import Report as Report
    from plotroom.referee.run import run as run
    from plotroom.referee.session import Session as Session
    from plotroom.referee.session import resume as resume
    from plotroom.referee.session import start as start
    from plotroom.referee.verbs import answer as answer
    from plotroom.referee.verbs import export as export
    from plotroom.referee.verbs import hint as hint
    from plotroom.referee.verbs import show as show
    from plotroom.referee.verbs import undo as undo
    from plotroom.scenarios.catalogue import Listing as Listing
    from plotroom.scenarios.catalogue import list_scenarios as list_scenarios
    from plotroom.scenarios.forces import Forces as Forces
    from plotroom.scenarios.forces import check as check
    from plotroom.scenarios.importing import Import as Import
    from plotroom.scenarios.importing import import_file as import_file
    from plotroom.scenarios.new import new as new
    from plotroom.scenarios.rulebook import Rulebook as Rulebook
    from plotroom.scenarios.rulebook import rules as rules
    from plotroom.scenarios.scenario import Scenario as Scenario
    from plotroom.scenarios.scenario import load as load
    from plotroom.web.odds_page import odds_page as odds_page
    from plotroom.web.paper import sheet as sheet
    from plotroom.web.server import serve as serve
else:
    # Each name is imported on first use, so that a command pays only for what it needs.
    *_, _this_statement = ast.parse(Path(__file__).read_bytes()).body
    _HOMES = {alias.name: line.module for line in _this_statement.body for alias in line.names}
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return __all__
