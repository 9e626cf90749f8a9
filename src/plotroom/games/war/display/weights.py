"""Which events are worth a line in a brief history."""

from plotroom.games.war.events.field import Fought
from plotroom.games.war.events.government import Reckoning
from plotroom.kernel.table import Subject
from plotroom.kernel.vocabulary import subjects

_SKIRMISH = 2  # squadrons, on the smaller side


def weigh(event: Subject) -> subjects.Weight:
    """As declared, but that skirmishes, minor worlds and mid-year reckonings are details."""
    match event:
        case Fought():
            is_notable = min(event.defending, event.attacking) > _SKIRMISH
        case Reckoning():
            is_notable = event.ends_a_year
        case _:
            is_notable = getattr(event, "is_notable", True)
    return subjects.weigh(event) if is_notable else "detail"
