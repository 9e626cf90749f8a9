"""How the sides of a study were played, and how a report says so."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import tomli_w

from plotroom.kernel.prose import counted, listed
from plotroom.lab.cases import Case
from plotroom.lab.terms import terms_in
from plotroom.players import Player
from plotroom.players.tactics import NamedTactics, WeightedPlan, texts_of
from plotroom.practice import Effort, Entrant
from plotroom.reports.page import Block, Bullets, Paragraph, Section, Verbatim, note

MOST_PLANS_SHOWN = 3  # of a side, outside the details

TO_NARROW = "To narrow it, give the sides more practice, such as 5x the usual (--practice 5x)."


@dataclass(frozen=True)
class Play:
    practised: list[str]  # the sides that did
    as_written: dict[str, str]  # how each of the others was played, and why
    battles: int  # of practice
    is_finished: bool
    terms: dict[str, str]  # the words in the practised orders, each with its meaning

    @classmethod
    def of(cls, cases: Sequence[Case], effort: Effort, battles: int) -> Self:
        """The first case stands for the rest, as to who practised."""
        entrant, sides = cases[0].entrant, cases[0].entrant.scenario.sides
        practices = [case.practice for case in cases if case.practice]
        return cls(
            practised=[sides[side] for side in entrant.sides],
            as_written={
                name: f"{way_of(entrant, side)}, {_why(entrant, side, effort)}"
                for side, name in enumerate(sides)
                if side not in entrant.sides
            },
            battles=battles,
            is_finished=all(practice.is_finished for practice in practices),
            terms=_terms(cases),
        )

    def remarks(self) -> Iterator[str]:
        """What limits every figure in the report."""
        if not self.is_finished:
            yield (
                "Practice was not finished, so better tactics may change any of this. Let it run "
                "to its end, or give it a larger budget (--practice)."
            )
        by_way: dict[str, list[str]] = {}
        for side, way in self.as_written.items():
            by_way.setdefault(way, []).append(side)
        if ways := "; ".join(f"{listed(sides)} {way}" for way, sides in by_way.items()):
            yield (
                f"Played as written: {ways}. The figures hold for those tactics only. Better ones "
                "may change them by far more than any interval shows."
            )

    def sections(self, cases: Mapping[str, NamedTactics | None]) -> Iterator[Section]:
        """Each practised side's plans, ready to paste, and what their words mean. The cases are
        by the words that end their headings."""
        shown: list[str] = []
        for where, tactics in cases.items():
            for side, plans in (tactics or {}).items():
                if side in self.practised:
                    yield from tactics_sections(f"Tactics for {side}{where}", plans)
                    shown += (order for plan in plans[:MOST_PLANS_SHOWN] for order in plan.orders)
        yield from key_to(shown, self.terms)

    def details(self, cases: Mapping[str, NamedTactics | None]) -> Iterator[Section]:
        """The tactics in each of a study's cases, by name."""
        blocks: list[Block] = []
        orders: list[str] = []
        for name, tactics in cases.items():
            sides = {side: plans for side, plans in (tactics or {}).items() if plans}
            parts = [Section(side, plan_blocks(plans)) for side, plans in sides.items()]
            blocks += [Section(name, parts or [Paragraph("Doctrine.")], True)] * bool(tactics)
            orders += (order for own in sides.values() for plan in own for order in plan.orders)
        if blocks:
            yield Section("Tactics, case by case", [*blocks, *key_to(orders, self.terms)], True)


def key_to(orders: Sequence[str], terms: Mapping[str, str]) -> Iterator[Section]:
    """Those of the `terms` that the orders use."""
    if orders:
        how = note(
            "An order is WHO: QUESTION ANSWER. The first that fits settles a question, and "
            "doctrine answers the rest. To fix a side's tactics, paste a list into its side's "
            "table in the scenario."
        )
        text = "\n".join(orders)
        used = (word for word in terms if re.search(rf"\b{re.escape(word)}\b", text))
        yield Section("What the orders mean", [how, Bullets([f"{w}: {terms[w]}" for w in used])])


def tactics_sections(title: str, plans: Sequence[WeightedPlan]) -> Iterator[Section]:
    blocks = plan_blocks(plans, MOST_PLANS_SHOWN)
    if rest := plans[MOST_PLANS_SHOWN:]:
        share = sum(plan.weight for plan in rest)
        rarer = f"The other {share:.0%} goes to {counted(len(rest), 'rarer plan')}"
        blocks.append(note(f"{rarer}, which the HTML report and the JSON list."))
    yield Section(title, blocks)
    if rest:
        yield Section(f"{title}: every plan", plan_blocks(plans), is_detail=True)


def plan_blocks(plans: Sequence[WeightedPlan], most: int | None = None) -> list[Block]:
    if not plans:
        return [Paragraph("Doctrine. Practice has found no order that does better.")]
    blocks: list[Block] = []
    if len(plans) > 1:
        blocks.append(note(f"A mixture of {len(plans)} plans. It draws one for each battle."))
    for plan in plans[:most]:
        when = f"In {plan.weight:.0%} of battles" if len(plans) > 1 else "In every battle"
        if plan.orders:
            blocks += Paragraph(f"{when}:"), pasteable(plan.orders)
        else:
            blocks.append(Paragraph(f"{when}: doctrine, with no orders."))
    return blocks


def pasteable(orders: Sequence[str]) -> Verbatim:
    return Verbatim(tomli_w.dumps({"orders": orders}).rstrip(), is_command=True)


def _terms(cases: Sequence[Case]) -> dict[str, str]:
    terms: dict[str, str] = {}
    seen: set[str] = set()
    for case in cases:
        for side in case.entrant.sides if case.practice else ():
            assert case.practice
            if new := [t for t in texts_of(case.practice.tactics[side]) if t not in seen]:
                terms |= terms_in(new, case.glossaries[side])
                seen.update(new)
    return terms


def way_of(entrant: Entrant, side: int) -> str:
    """How a side plays if it does not practise."""
    scenario, player = entrant.scenario, entrant.seats[side]
    if player == Player.RANDOM:
        return "at random"
    orders, doctrine = len(scenario.orders[side]), scenario.doctrines[scenario.sides[side]]
    way = f"{player.key} play" if player.searches else f"the {doctrine} doctrine"
    return f"by {counted(orders, 'order')} and then {way}" if orders else f"by {way}"


def _why(entrant: Entrant, side: int, effort: Effort) -> str:
    scenario = entrant.scenario
    if entrant.seats[side] == Player.RANDOM:
        return "as asked"
    if scenario.is_as_written[side]:
        return f"since the scenario names its {'orders' if scenario.orders[side] else 'doctrine'}"
    return "as asked" if effort else "since practice is off"
