"""Plotroom: a referee, computer opponent and playtest lab for tabletop space wargames.

>>> import plotroom
>>> plotroom.run("squadrons/duel", seed=1).outcome
'Blue'
"""

import lazy_loader

# Each name in `__init__.pyi` is imported on first use, so that a command pays only for its own.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
