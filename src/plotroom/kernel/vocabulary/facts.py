"""A unit's stats as one viewer's board shows them."""

import operator
from collections.abc import Callable, Iterator
from typing import Any

from plotroom.kernel.caching import per_type
from plotroom.kernel.cast import Cast
from plotroom.kernel.schema import Choice
from plotroom.kernel.view import REFEREE, Force, Piece, View
from plotroom.kernel.vocabulary.stats import Known, Shown, UnitStat, stats_of


class Facts(dict[str, str | int]):
    """A piece's facts, by label. It knows the stat and the value behind each that has one."""

    def __init__(self, *facts: Any) -> None:
        super().__init__(*facts)
        self.stats: dict[str, tuple[UnitStat, Any]] = {}

    def show(self, stat: UnitStat, value: Any, text: str | int | None = None) -> None:
        self[stat.label] = _written(value) if text is None else text
        self.stats[stat.label] = stat, value

    def ratings(self) -> tuple[tuple[str, str | int], ...]:
        """For a card's large figures."""
        return tuple((label, self[label]) for label, _ in self._shown(Shown.RATING))

    def remarks(self) -> tuple[str, ...]:
        """For the lines beneath them."""
        shown = self._shown(Shown.ALWAYS, Shown.UNUSUAL)
        return tuple(filter(None, (_remark(label, self[label], value) for label, value in shown)))

    def _shown(self, *places: Shown) -> Iterator[tuple[str, Any]]:
        for label, (stat, value) in self.stats.items():
            if stat.stat.shown in places and label in self:
                yield label, value


def facts_of(unit: Any, rules: Any, viewer: int, is_owner: bool) -> Facts:
    """What a viewer who can see this unit may know of it."""
    facts = Facts()
    for stat, is_on in _on_the_board(type(unit)):
        if not (may_see(stat, viewer, is_owner) and (is_on is None or is_on(rules))):
            continue
        value = stat.get_now(unit)
        if stat.stat.shown is not Shown.UNUSUAL or value != stat.default:
            write = stat.stat.written
            facts.show(stat, value, write(stat.get_holder(unit)) if write else None)
    return facts


def open_board(unit: Callable[[Any, int], Any]) -> Callable[[Any, Cast, int], View]:
    """A `view` for a game in which every unit is in sight, and has only its stats to show."""

    def view(battle: Any, cast: Cast, viewer: int) -> View:
        pieces: list[list[Piece]] = [[] for _ in cast.sides]
        for number, each in enumerate(cast.units):
            facts = facts_of(unit(battle, number), battle.rules, viewer, viewer == each.side)
            pieces[each.side].append(Piece(cast.name(number), facts))
        return View(tuple(map(Force, cast.sides, map(tuple, pieces))))

    return view


def may_see(stat: UnitStat, viewer: int, is_owner: bool) -> bool:
    seen_by = stat.stat.seen_by
    return seen_by is Known.EVERYONE or viewer == REFEREE or (is_owner and seen_by is Known.OWNER)


@per_type
def _on_the_board(record: type) -> list[tuple[UnitStat, Any]]:
    """Each stat that is ever shown, and what reads the rule that it needs."""
    return [
        (stat, operator.attrgetter(stat.stat.needs) if stat.stat.needs else None)
        for stat in stats_of(record).values()
        if stat.stat.shown is not Shown.NEVER
    ]


def _written(value: Any) -> str | int:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Choice):
        return value.words
    return value if isinstance(value, int) else f"{value:g}"


def _remark(label: str, text: str | int, value: Any) -> str:
    if isinstance(value, bool):
        return label if value else ""
    return str(text) if isinstance(value, Choice) else f"{label} {text}"
