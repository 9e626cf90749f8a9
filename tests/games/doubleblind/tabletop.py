"""Small games in which nothing happens unless it is ordered."""

from support import Rigged, blue_and_red

from plotroom.games.doubleblind.questions import WhereToMove, WhereToPlaceCounter, WhichTarget
from plotroom.games.doubleblind.records import HOLD, Phase
from plotroom.games.doubleblind.words import label_of
from plotroom.games.doubleblind.worlds import score_of

# The star is in 0909.
HOME = {"name": "Home", "hex": "0101", "radius": 8, "world_at": "0905", "gas_giant_at": "0915"}
AWAY = HOME | {"name": "Away", "hex": "0301"}
FAR = HOME | {"name": "Far", "hex": "0701"}
BYSTANDER = {"name": "Bystander", "defense": 1, "start": "1709"}

_RULES = {"deployment_spread": 0, "side_one": "first", "budget": 10_000, "needs_fuel": True}
_PASSIVE = (WhereToMove, WhichTarget, WhereToPlaceCounter)


def unit(name, start, **values):
    return {"name": name, "start": start, **values}


def scenario(blue, red=(BYSTANDER,), systems=(HOME,), blue_side=(), red_side=(), **rules):
    return {
        "game": "doubleblind",
        "rounds": 20,
        "rules": _RULES | rules,
        "system": list(systems),
        "side": blue_and_red(blue, red, (blue_side, red_side)),
    }


class Tabletop(Rigged):
    """A game that has been deployed. Orders are what a person would type, but may name an enemy
    squadron in place of its counter."""

    def __init__(self, *forces, shuffles=(1, 1), **options):
        super().__init__(scenario(*forces, **options), dice=shuffles)
        self.orders = {}
        self.step()

    def play(self, phase, **orders):
        """Play up to the end of a phase. In it, give orders to squadrons, `blank`s or sides."""
        self.up_to(phase)
        self.orders = {name: words.split() for name, words in orders.items()}
        self.step()
        assert not any(self.orders.values()), "an order was never asked for"
        return self

    def move(self, **orders):
        is_first = not Phase.FIRST_MOVEMENT < self.battle.clock.phase <= Phase.SECOND_MOVEMENT
        return self.play(Phase.FIRST_MOVEMENT if is_first else Phase.SECOND_MOVEMENT, **orders)

    def fire(self, **orders):
        is_first = not Phase.FIRST_VOLLEY < self.battle.clock.phase <= Phase.SECOND_VOLLEY
        return self.play(Phase.FIRST_VOLLEY if is_first else Phase.SECOND_VOLLEY, **orders)

    def answer(self, decision):
        if not (queue := self.orders.get(self._asked(decision))):
            return HOLD if isinstance(decision.subject, _PASSIVE) else decision.doctrine
        word = queue.pop(0)
        if word in map(self.cast.name, range(len(self.cast.units))):
            word = label_of(self.counter(word).tag, self.cast)
        return self.by_value(decision)[word]

    def offered(self, name, kind):
        """What could be typed the last time that a question was put."""
        put = (d for d in reversed(self.decisions) if type(d.subject) is kind)
        return list(self.by_value(next(d for d in put if self._asked(d) == name)))

    def _asked(self, decision):
        if hasattr(decision.subject, "side"):
            return self.cast.sides[decision.side]
        squadron = getattr(decision.subject, "squadron", -1)
        return self.cast.name(squadron) if squadron >= 0 else "blank"

    def squadron(self, name):
        return next(s for s in self.battle.squadrons if self.cast.name(s.number) == name)

    def now(self, name):
        return self.squadron(name).now

    def counter(self, name):
        squadron = self.squadron(name)
        counters = self.battle.fleets[squadron.side].counters
        return next(counter for counter in counters if counter.squadron == squadron.number)

    def scores(self):
        return [score_of(self.battle, fleet) for fleet in self.battle.fleets]
