"""Every question can be given a standing order, and an order knows only what its side knows."""

from random import Random

from plotroom.kernel.orders.sight import readables, sight_of
from plotroom.kernel.primitives import clone
from plotroom.kernel.records import NOBODY
from plotroom.orders import Glossary, book_of
from plotroom.orders.glossary import OWN
from plotroom.orders.phrases import answers_to, sentence
from plotroom.players.base_table import Decision
from plotroom.scenarios.phrasebook import phrasebook_of
from plotroom.testing.checking import Cases, NotApplicable, check, require_equal, require_none
from plotroom.testing.checks.secrets import compare_twins
from plotroom.testing.wanderer import Wanderer

SCENARIOS = 5
BATTLES = 20
LOOKS_A_BATTLE = 8
_MOST_PLACES = 30


class _Spy(Wanderer):
    """Reads all that an order could, as the battle is and with other hidden facts."""

    looks = 0

    def answer(self, decision: Decision) -> int:
        is_due = self.looks < LOOKS_A_BATTLE and self.luck(decision).random() < 0.2
        if decision.side >= 0 and (is_due or len(self.decisions) == 1):
            self.looks += 1
            guess = clone(self.battle)
            self.game.reimagine(guess, decision.side, Random(self.looks))
            true, guessed = (self._read(battle, decision.side) for battle in (self.battle, guess))
            require_equal(true, guessed, "An order can read something that `reimagine` overwrites")
        return super().answer(decision)

    def _read(self, battle: object, side: int) -> dict[str, str]:
        glossary = Glossary(self.game, (), battle, self.cast, side)
        sight, own = sight_of(self.game)(battle), glossary.spans(OWN)
        units = {self.cast.name(unit): unit for unit in range(len(self.cast.units))}
        places = dict(list(glossary.places.items())[:_MOST_PLACES])
        located = {f"{name}'s place": sight.place_of(side, unit) for name, unit in units.items()}
        heres = {name: place for name, place in located.items() if place != NOBODY}
        subjects = {"side": {"the side": 0}, "unit": units, "place": places | heres}
        read: dict[str, float] = {**located}
        for each in readables(self.game).values():
            for name, subject in subjects.get(each.of, {"nowhere": NOBODY} | heres).items():
                read[f"{each.key} of {name}"] = (
                    sight.kept_stat(side, subject, each.number, own)
                    if each.is_kept
                    else sight.worked_stat(side, subject, each.number)
                )
        for name, unit in units.items():
            read[f"{name} is heard of"] = self.game.has_heard_of(battle, side, unit)
        return {name: repr(value) for name, value in read.items()}  # what is unknown is a NaN


@check("Every question can be given an order, and every answer that `orders` lists is read")
def orders(cases: Cases) -> None:
    answerable: dict[str, bool] = {}
    for scenario, _ in cases.take(SCENARIOS):
        for glossary in scenario.glossaries(*scenario.set_up()):
            questions = phrasebook_of(glossary).questions
            book_of([example for each in questions for example in each.examples], glossary)
            for topic in glossary.topics:
                answers = answers_to(glossary, topic)
                book_of([sentence("all", topic, answer) for answer in answers], glossary)
                answerable[topic.name] = answerable.get(topic.name) or bool(answers)
    if not answerable:
        raise NotApplicable("It asks no questions.")
    require_none("No order can answer", (name for name, can in answerable.items() if not can))


@check("Play under random orders ends and keeps the invariants, and they can read no secret")
def random_orders(cases: Cases) -> None:
    for scenario, seed in cases.take(BATTLES, with_orders=True):
        _Spy(scenario, seed, whimsy=0.1).play_out()


@check("No order's answer depends on a choice that its side is not told of")
def hidden_from_orders(cases: Cases) -> None:
    compare_twins(cases.take(BATTLES, with_orders=True))


CHECKS = (orders, random_orders, hidden_from_orders)
