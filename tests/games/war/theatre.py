"""Shorthand for small wars, and a table that plays them week by week."""

from conformance.harness import Wanderer

RICH, POOR, DRY = "A867A99-F", "C565400-9", "X000400-9"
QUIET = {"upsets": {"disaster": 0, "triumph": 13}, "siege": {"rising_needs": 7}}


def world(hex, name, allegiance="Na", uwp=POOR, pbg="101", bases="-"):
    return "\t".join([hex, name, uwp, bases, "100" if uwp == DRY else pbg, allegiance])


def row(*allegiances, gap=2, **worlds):
    """Worlds A, B, C... down one column. The first and the last are rich."""
    lines = []
    for place, allegiance in enumerate(allegiances):
        name, is_end = chr(65 + place), place in (0, len(allegiances) - 1)
        uwp = worlds.get(name, RICH if is_end else POOR)
        lines.append(world(f"01{1 + gap * place:02}", name, allegiance, uwp))
    return lines


def squadrons(count, at=None, **ratings):
    unit = {"name": "Line", "count": count, "jump": 2, "attack": 6, "defense": 6} | ratings
    return unit | ({"at": at} if at else {})


def war(worlds, blue, red, *others, rounds=200, **rules):
    """Each side is a list of units, or a table."""
    sides = []
    for name, side in zip(("Blue", "Red", "Green"), (blue, red, *others), strict=False):
        table = {"unit": side} if isinstance(side, list) else side
        claim = {} if "pretender_to" in table else {"allegiances": [name[:2]]}
        sides.append({"name": name} | claim | table)
    for key, values in QUIET.items():
        rules[key] = values | rules.get(key, {})
    text = "\n".join(["Hex\tName\tUWP\tBases\tPBG\tAllegiance", *worlds])
    sector = [{"name": "Test", "worlds": text}]
    return {"game": "war", "rounds": rounds, "rules": rules, "sector": sector, "side": sides}


class Campaign(Wanderer):
    """Each side says what its `script` lists, in words. Otherwise its staff holds still, unless
    the side is among those left to `doctrine`."""

    def __init__(self, scenario, doctrine=(), seed=1, **scripts):
        super().__init__(scenario, seed, whimsy=0)
        self.doctrine = doctrine
        self.scripts = {side: words.split(", ") for side, words in scripts.items()}
        self.war = self.battle

    def answer(self, decision):
        side = "referee" if decision.side < 0 else self.cast.sides[decision.side]
        word = self.scenario.game.word_option
        values = {word(decision.subject, o, self.cast).value: o for o in decision.options}
        if script := self.scripts.get(side):
            return values[script.pop(0)]
        return decision.doctrine if side in self.doctrine else values.get("hold", decision.doctrine)

    def until(self, week):
        """Play through that week."""
        while self.war.clock.round <= week and not self.war.clock.is_over:
            self.step()
        return self

    def weeks_of(self, name, audience=None):
        return [e.round for e in self.log if e.name == name and audience in (None, e.audience)]

    def place(self, name):
        return self.cast.places.index(name)

    def holder(self, name):
        return self.war.worlds[self.place(name)].holder

    def fleets(self, side):
        return [fleet for fleet in self.war.fleets if fleet.exists and fleet.side == side]
