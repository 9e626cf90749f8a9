"""Shorthand for joust scenarios. Places near (0, 30) are beyond the star's pull."""

from support import Rigged, blue_and_red

from plotroom.games.joust.questions import WhichCourse
from plotroom.games.joust.records import Phase


def group(name, fighters, at, velocity=(0, 0), **others):
    unit = {"name": name, "kind": "strike", "fighters": fighters}
    return unit | {"at": list(at), "velocity": list(velocity)} | others


def ship(name, at, **others):
    return {"name": name, "hull": 16, "at": list(at)} | others


FAR_OFF = ship("Onlooker", (0, -100))


def battle(blue, red=(FAR_OFF,), begin="movement", rounds=1, doctrine="balanced", **rules):
    """Fighters have no thrust unless `fighter_thrust` gives them some, so they coast."""
    sides = blue_and_red(blue, red, doctrine=doctrine)
    rules = {"fighter_thrust": 0} | rules
    return {"game": "joust", "begin": begin, "rounds": rounds, "rules": rules, "side": sides}


class Tabletop(Rigged):
    """Choices are given by the kind of question. Once the given dice run out, all fall on
    `usual`, if there is one."""

    def __init__(self, scenario, dice=(), choices=None, usual=None):
        super().__init__(scenario, dice, choices)
        self.usual = usual

    def answer(self, decision):
        given = self.choices.get(type(decision.subject), decision.doctrine)
        if isinstance(given, list):
            given = given.pop(0) if given else decision.doctrine
        return self.by_value(decision)[given] if isinstance(given, str) else given

    def next_dice(self, throw):
        return self.usual if self.usual and not self.dice else super().next_dice(throw)

    def courses(self):
        """The options of the last decision about a course."""
        return self.by_value([d for d in self.decisions if type(d.subject) is WhichCourse][-1])

    def unit(self, name):
        return next(u for u in self.battle.units if self.cast.name(u.number) == name)

    def groups(self, side):
        """The armed and the spent fighters of each strike group."""
        units = (self.battle.units[number] for number in self.battle.fleet(side).groups)
        return [(unit.armed, unit.spent) for unit in units]

    def finish_turn(self):
        return self.through(Phase.END)
