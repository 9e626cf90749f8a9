"""Small invasions in which nothing happens unless it is ordered."""

from support import Rigged

from plotroom.games.invasion.events.throws import Check, Roll, Tries
from plotroom.games.invasion.kinds import Order, Phase, Task
from plotroom.games.invasion.questions.aiming import WhomToAttack
from plotroom.games.invasion.questions.commands import (
    WhichOrder,
    WhichPlace,
    WhichStation,
    WhichTask,
)
from plotroom.games.invasion.questions.units import Whether
from plotroom.games.invasion.setup.designs import sheet_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary.subjects import short_name

AAD = "DD(PCFv-6)D(PCFv-6)DD(PCFv-6)D(PCFv-6)Dc(PCFv-6)W(PCFv-6)W(PCFv-6)\nZM5MgMg(PCFv-6)"
WAITING = {"name": "Waiting", "sheet": "(PCF-6)x4"}  # aboard, so that the invasion goes on
DEPOT = {"name": "Depot", "sheet": "H", "facing": 6}

# Round numbers, which stay put when the defaults are tuned.
PLAIN = {
    "troops": {
        "pcfa": {"cfp": 1, "cost": 1.5, "lift": 2},
        "pcfv": {"cfp": 1.25, "cost": 2, "lift": 3},
        "pcfc": {"cfp": 1.5, "cost": 6, "lift": 2},
    },
    "combat": {"small_percent": 75, "large_percent": 50},
    "fire": {"dispersal": 0, "salvo_table": False},
}


def unit(name, sheet, facing=None, **values):
    return {"name": name, "sheet": sheet, "facing": facing, **values}


def ship(name, sheet, facing=1, **values):
    return unit(name, sheet, facing, kind="ship", **values)


def scenario(blue=(), red=(), blue_side=(), red_side=(), planet=(), rules=(), **keys):
    rules = dict(rules)
    return {
        "game": "invasion",
        "rounds": 100,
        "rules": rules | {key: values | rules.get(key, {}) for key, values in PLAIN.items()},
        "planet": {"people": 3200} | dict(planet),
        "side": [
            {"name": "Blue", "unit": [*blue, WAITING], **dict(blue_side)},
            {"name": "Red", "unit": [*red, DEPOT], **dict(red_side)},
        ],
    } | keys


def topic(subject):
    """`activation` for an activation roll, `join` for whether to join, `which_target` and so on."""
    is_general = (
        isinstance(subject, Check | Tries | Roll | Whether) or "quantity" in subject._fields
    )
    return subject[1].key if is_general else short_name(type(subject))


class Tabletop(Rigged):
    """Blue has the initiative. Any other die falls on its highest face, on which checks fail,
    unless it is given by topic. A list is used in turn, and its last entry goes on."""

    def __init__(self, *forces, **options):
        super().__init__(scenario(*forces, **options))
        self.orders, self.script = {}, {}

    def round(self, until=Phase.ORDERS, /, **given):
        """Names take what a person would type for that unit; topics take dice or answers."""
        self.orders = {k: v.split(", ") for k, v in given.items() if k[0].isupper()}
        self.script = {k: v if isinstance(v, list) else [v] for k, v in given.items()}
        self.events, self.throws, self.decisions = [], [], []
        self.step()
        while self.battle.clock.phase != until and not self.battle.clock.is_over:
            self.step()
        assert not any(self.orders.values()), f"never asked for: {self.orders}"
        return self

    def _scripted(self, subject):
        values = self.script.get(topic(subject))
        return values and (values.pop(0) if len(values) > 1 else values[0])

    def next_dice(self, throw):
        if topic(throw.subject) == "initiative":
            return 1 if throw.side else 10
        return self._scripted(throw.subject) or throw.dice * throw.sides

    def answer(self, decision):
        subject = decision.subject
        word = self._scripted(subject)
        is_order = isinstance(subject, WhichOrder | WhichPlace | WhichTask)
        if is_order and (queue := self.orders.get(self.cast.name(subject[0]))):
            word = queue.pop(0)
        if word is not None:
            return self._by_value(decision)[str(word)]
        if isinstance(subject, WhichStation):
            asked = self.battle.unit(subject.unit)
            return asked.station * 6 + asked.facing
        if isinstance(subject, WhomToAttack) and subject.is_first and decision.doctrine == NOBODY:
            return decision.options[min(1, len(decision.options) - 1)]
        passive = {WhichOrder: Order.HOLD, WhichTask: Task.NOTHING}.get(type(subject))
        is_declined = topic(subject) in ("lead_initiative", "maneuver", "air_support")
        passive = 0 if is_declined else passive
        return passive if passive in decision.options else decision.doctrine

    def _by_value(self, decision):
        word = self.scenario.game.word_option
        return {word(decision.subject, o, self.cast).value: o for o in decision.options}

    def offered(self, name, about="which_order"):
        """What could be typed the last time that a unit was asked."""
        put = (d for d in reversed(self.decisions) if topic(d.subject) == about)
        return list(self._by_value(next(d for d in put if self.cast.name(d.subject[0]) == name)))

    def thrown(self, about):
        return [throw for throw in self.throws if topic(throw.subject) == about]

    def needs(self, about):
        """The highest die that would have passed each of those checks."""
        return [throw.subject.at_most - throw.modifier for throw in self.thrown(about)]

    def news(self, kind: Choice):
        """The amount in each such event."""
        return [event[-1] for event in self.events if any(field is kind for field in event)]

    def __getitem__(self, name):
        names = map(self.cast.name, range(len(self.cast.units)))
        return self.battle.unit(list(names).index(name))

    def sheet(self, name):
        return sheet_of(self[name])

    def view(self, viewer):
        return self.scenario.game.view(self.battle, self.cast, viewer)
