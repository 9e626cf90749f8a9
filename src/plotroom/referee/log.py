"""The log of a battle: what happened, as it was told at the time."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from plotroom.kernel.cast import Cast
from plotroom.kernel.clock import Clock
from plotroom.kernel.dice import LARGEST_REAL_DIE
from plotroom.kernel.game import AnyGame
from plotroom.kernel.outline import DRAW
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject
from plotroom.kernel.vocabulary.subjects import Weight, short_name
from plotroom.players.base_table import Decision, Result, Rolled, Term, Throw

MOST_DICE_LISTED = 30
BY_ORDER = "by_order"
"""The fact that names a choice's standing order, and the entry that sums such choices up."""

Kind = Literal[Weight, "throw", "result", "choice", "ruling", "note", "ending", "step"]
"""A `ruling` takes effect between steps. A `note` is the referee's, on any other change."""


@dataclass(slots=True)
class Entry:
    round: int
    phase: str
    kind: Kind
    name: str  # of the event, the throw's purpose, the result or the question
    text: str
    facts: dict[str, Any] = field(default_factory=dict)  # units and sides by number, from 0
    audience: int = EVERYONE
    line: int | None = None  # how a referee's ruling names it

    @property
    def is_working(self) -> bool:
        return self.kind in ("throw", "result", "detail", "routine")

    @property
    def is_second_hand(self) -> bool:
        return self.kind in ("news", "routine")

    @property
    def is_seed(self) -> bool:
        """A throw that no real die could make, which only starts a stream of chances."""
        return self.kind == "throw" and self.facts["sides"] > LARGEST_REAL_DIE

    def with_date(self, round_name: str) -> str:
        return f"{round_name} {self.round}, {self.phase}: {self.text}"

    def to_json(self) -> dict[str, Any]:
        keys = ("round", "phase", "kind", "name", "text", "facts", "line")
        return {key: value for key in keys if (value := getattr(self, key)) is not None}


def by_phase(entries: Iterable[Entry], round_name: str) -> list[tuple[str, list[Entry]]]:
    """The entries under headings such as `Round 2: fire`. A note or an ending opens none."""
    phases: list[tuple[str, list[Entry]]] = []
    for entry in entries:
        heading = f"{round_name.capitalize()} {entry.round}: {entry.phase}"
        if entry.kind in ("note", "ending"):
            heading = phases[-1][0] if phases else ""
        if not phases or heading != phases[-1][0]:
            phases.append((heading, []))
        phases[-1][1].append(entry)
    return phases


def gather_orders(entries: Iterable[Entry]) -> list[Entry]:
    """With one entry for all the choices that a standing order settled in a phase."""
    gathered: list[Entry] = []
    firsts: dict[tuple[object, ...], int] = {}
    counts: Counter[int] = Counter()
    for entry in entries:
        place = len(gathered)
        if order := entry.kind == "choice" and entry.facts.get(BY_ORDER):
            place = firsts.setdefault((entry.round, entry.phase, entry.audience, order), place)
            counts[place] += 1
        if place == len(gathered):
            gathered.append(entry)
    for place, count in counts.items():
        first = gathered[place]
        how = "By order" if count == 1 else f"This and {count - 1:,} more, by order"
        text, facts = f"{first.text} {how}: {first.facts[BY_ORDER]}", first.facts | {"count": count}
        gathered[place] = replace(first, name=BY_ORDER, text=text, facts=facts)
    return gathered


class LogWriter:
    """Words the entries of one battle."""

    def __init__(self, game: AnyGame, cast: Cast, clock: Clock) -> None:
        self.game = game
        self.cast = cast
        self.clock = clock
        self.begin_phase()

    def begin_phase(self) -> None:
        """Date what follows by the step that the clock is about to play."""
        self.round, self.phase = self.clock.round, self.game.phases(self.clock.phase).words

    def event(self, event: Subject, to: int) -> Entry:
        return self._entry(self.game.weigh(event), event, self.game.narrate(event, self.cast), to)

    def throw(self, throw: Throw, rolled: Rolled) -> Entry:
        text = f"{self.demand(throw, rolled.rulings)}: {_spell_rolled(throw, rolled)}"
        entry = self._entry("throw", throw.subject, text, throw.to)
        entry.facts |= {"thrown_by": throw.side, "dice": throw.dice, "sides": throw.sides}
        entry.facts["is_pool"] = throw.is_pool
        entry.facts |= {"faces": list(rolled.faces), "total": rolled.total}
        entry.facts["modifiers"] = [list(term) for term in terms_of(throw, rolled.rulings)]
        if throw.needs != NO_NUMBER:
            entry.facts["needs"] = throw.needs
        if throw.is_under:
            entry.facts["target"] = throw.modifier + rolled.bonus
        return entry

    def demand(self, throw: Throw, rulings: Iterable[Term] = ()) -> str:
        """`Defense of Atlantic, 4d6 (each -3 protection)`."""
        text = f"{self.game.narrate(throw.subject, self.cast)}, {throw.dice}d{throw.sides}"
        if throw.needs != NO_NUMBER:
            text += f" for {throw.needs}+"
        if throw.is_under:
            rulings = list(rulings)
            text += f" for {throw.modifier + sum(value for _, value in rulings)} or less"
        if terms := ", ".join(f"{value:+} {label}" for label, value in terms_of(throw, rulings)):
            text += f" (each {terms})" if throw.is_pool else f" ({terms})"
        return text

    def result(self, result: Result, ruled: int | None = None, note: str = "") -> Entry:
        """`ruled` is a referee's value, in place of the rules' own."""
        text = f"{self.game.narrate(result.subject, self.cast)}: {result.value}"
        if ruled is not None:
            text += f" -> {ruled} by ruling" + (f" ({note})" if note else "")
        entry = self._entry("result", result.subject, text, result.to)
        entry.facts["value"] = result.value if ruled is None else ruled
        return entry

    def choice(self, decision: Decision, answer: int, reason: str = "", order: str = "") -> Entry:
        """The `order` that settled it stays out of its text, which a script may show to anyone."""
        value, label = self.game.word_option(decision.subject, answer, self.cast)
        text = f"{self.game.narrate(decision.subject, self.cast)} {label}. {reason}".strip()
        entry = self._entry("choice", decision.subject, text, decision.side)
        entry.facts["value"] = value
        if order:
            entry.facts[BY_ORDER] = order
        return entry

    def remark(self, kind: Kind, text: str, audience: int = EVERYONE) -> Entry:
        return Entry(self.round, self.phase, kind, kind, text, {}, audience)

    def ending(self, battle: Any) -> Entry:
        name = self.game.endings(self.clock.ending).key
        text = self.game.word_ending(battle, self.cast)
        return Entry(self.round, self.phase, "ending", name, text, {"outcome": self.outcome()})

    def outcome(self) -> str | None:
        """The winner's name, `draw`, or None while the battle goes on."""
        if not self.clock.is_over:
            return None
        return DRAW if self.clock.winner == NOBODY else self.cast.sides[self.clock.winner]

    def _entry(self, kind: Kind, subject: Any, text: str, audience: int) -> Entry:
        facts = {
            key: value.key if isinstance(value, Choice) else value
            for key, value in zip(subject._fields, subject, strict=True)
        }
        return Entry(self.round, self.phase, kind, short_name(type(subject)), text, facts, audience)


def terms_of(throw: Throw, rulings: Iterable[Term]) -> list[Term]:
    unlabelled = throw.modifier - sum(value for _, value in throw.terms)
    return [*throw.terms, *([("other", unlabelled)] if unlabelled else []), *rulings]


def _spell_rolled(throw: Throw, rolled: Rolled) -> str:
    modifier = throw.modifier + rolled.bonus
    if throw.is_pool:
        scores = f" -> {_spell_dice(face + modifier for face in rolled.faces)}" if modifier else ""
        return _spell_dice(rolled.faces) + scores
    text = " + ".join(map(str, rolled.faces)) if 0 < len(rolled.faces) <= MOST_DICE_LISTED else ""
    if len(rolled.faces) != 1:
        text = f"{text} = {rolled.total}" if text else str(rolled.total)
    if throw.is_under:
        margin = modifier - rolled.total
        side = "under" if margin > 0 else "over"
        return f"{text}, {abs(margin)} {side}" if margin else f"{text}, exactly"
    if modifier:
        text += f" -> {rolled.total + modifier}"
    if throw.needs != NO_NUMBER:
        text += ", made" if rolled.total + modifier >= throw.needs else ", failed"
    return text


def _spell_dice(dice: Iterable[int]) -> str:
    """Highest first: `6 5 5 1`, or `12x6 9x5` for a heap."""
    faces = sorted(dice, reverse=True)
    if len(faces) <= MOST_DICE_LISTED:
        return " ".join(map(str, faces))
    return " ".join(f"{faces.count(face)}x{face}" for face in dict.fromkeys(faces))
