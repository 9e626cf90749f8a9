"""Plotroom: a referee, computer opponent and playtest lab for tabletop space wargames.

>>> import plotroom
>>> plotroom.run("squadrons/duel", seed=1).outcome
'Blue'
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from plotroom.kernel.errors import InputError as InputError
    from plotroom.kernel.errors import PlotroomError as PlotroomError
    from plotroom.lab.chances import chances as chances
    from plotroom.lab.odds import Odds as Odds
    from plotroom.lab.odds import odds as odds
    from plotroom.lab.progress import Interrupted as Interrupted
    from plotroom.lab.progress import Progress as Progress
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
    from plotroom.scenarios.catalogue import new as new
    from plotroom.scenarios.forces import Forces as Forces
    from plotroom.scenarios.forces import check as check
    from plotroom.scenarios.rulebook import Rulebook as Rulebook
    from plotroom.scenarios.rulebook import rules as rules
    from plotroom.scenarios.scenario import Scenario as Scenario
    from plotroom.scenarios.scenario import load as load

# Each name is imported on first use, so that a command pays only for what it needs.
_EXPORTS = {
    "kernel.errors": ("InputError", "PlotroomError"),
    "lab.odds": ("Odds", "odds"),
    "lab.progress": ("Interrupted", "Progress"),
    "referee.match": ("Conflict",),
    "referee.position": ("Position",),
    "referee.prompts": ("Prompt",),
    "referee.session": ("Session", "resume", "start"),
    "referee.verbs": ("answer", "export", "hint", "show", "undo"),
    "lab.chances": ("chances",),
    "referee.advice": ("Advice",),
    "referee.run": ("Report", "run"),
    "scenarios.catalogue": ("Listing", "list_scenarios", "new"),
    "scenarios.forces": ("Forces", "check"),
    "scenarios.rulebook": ("Rulebook", "rules"),
    "scenarios.scenario": ("Scenario", "load"),
}

if not TYPE_CHECKING:
    __all__ = sorted(name for names in _EXPORTS.values() for name in names)

    def __getattr__(name: str) -> object:
        for module, names in _EXPORTS.items():
            if name in names:
                return getattr(importlib.import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
