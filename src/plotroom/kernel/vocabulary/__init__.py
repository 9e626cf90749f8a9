"""What a game's numbers mean, declared once.

Rulings, boards, cards, forms, survivors, orders and help all follow from these declarations. None
of it is compiled, so rewording changes no fingerprint.
"""

from plotroom.kernel.vocabulary.answers import (
    Amount,
    Meaning,
    Named,
    OneOf,
    Ref,
    Refers,
    Wording,
    YesNo,
    means,
)
from plotroom.kernel.vocabulary.facts import Facts, facts_of, open_board
from plotroom.kernel.vocabulary.situation import landmark, of_place, of_side, of_unit
from plotroom.kernel.vocabulary.stats import Each, Known, Part, Shown, Stat, stats_of
from plotroom.kernel.vocabulary.subjects import (
    EnemyId,
    PlaceId,
    Question,
    SideId,
    UnitId,
    asks,
    asks_by,
    event,
    result,
    throw,
)
from plotroom.kernel.vocabulary.values import StatOf, assign, carried, given

__all__ = [
    "Amount",
    "Each",
    "EnemyId",
    "Facts",
    "Known",
    "Meaning",
    "Named",
    "OneOf",
    "Part",
    "PlaceId",
    "Question",
    "Ref",
    "Refers",
    "Shown",
    "SideId",
    "Stat",
    "StatOf",
    "UnitId",
    "Wording",
    "YesNo",
    "asks",
    "asks_by",
    "assign",
    "carried",
    "event",
    "facts_of",
    "given",
    "landmark",
    "means",
    "of_place",
    "of_side",
    "of_unit",
    "open_board",
    "result",
    "stats_of",
    "throw",
]
