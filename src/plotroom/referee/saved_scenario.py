"""The scenario of a saved game, as it was when the game began."""

from plotroom.kernel import plugins
from plotroom.kernel.errors import InputError, quote
from plotroom.referee.save import Save
from plotroom.referee.save_file import SaveError
from plotroom.scenarios.kept import load_kept
from plotroom.scenarios.scenario import Scenario


def scenario_in(save: Save) -> tuple[Scenario, int | None]:
    """With the seed, if there is one."""
    with save.reading():
        (name, data, seed), needed = save.game(), save.plugins()
    try:
        require_plugins(needed)
        return load_kept(data, name), seed
    except InputError as error:
        raise SaveError(f"{save.name}: {error}") from None


def require_plugins(names: list[str]) -> None:
    """Without them, the game would quietly go on under other rules."""
    given = {plugin.name for plugin in plugins.in_use().plugins}
    if missing := ", ".join(quote(name) for name in names if name not in given):
        raise InputError(f"this game was begun with plug-ins. Give --plugin for {missing}.")
